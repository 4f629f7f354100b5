"""Keeps from every route what no browser sends: a NUL, which PostgreSQL refuses, or a stray file.

Lone surrogates get no further than Werkzeug, which decodes them as U+FFFD. JSON is checked field
by field where it is read.
"""

from io import BytesIO
from typing import IO, Any

from flask import Flask, Request, abort, request
from werkzeug.datastructures import FileStorage, ImmutableMultiDict, MultiDict
from werkzeug.formparser import FormDataParser

#: The name of every upload field. WTForms would hand a file under another name to a text field.
_UPLOAD = "file"
#: Another control character, so that the form can say what is wrong and keep what was typed.
_IN_PLACE_OF_NUL = "\x01"


def _in_memory(*_args: object, **_options: object) -> IO[bytes]:
    return BytesIO()


class _FormParser(FormDataParser):
    def parse(
        self, *args: Any, **options: Any
    ) -> tuple[IO[bytes], MultiDict[str, str], MultiDict[str, FileStorage]]:
        # Werkzeug would put a big upload, which names children, in a temporary file.
        self.stream_factory = _in_memory
        stream, form, files = super().parse(*args, **options)
        texts = [(k, text.replace("\0", _IN_PLACE_OF_NUL)) for k, text in form.items(multi=True)]
        uploads = [(_UPLOAD, file) for file in files.getlist(_UPLOAD)]
        for name, file in files.items(multi=True):
            if name != _UPLOAD:
                file.close()
        return stream, ImmutableMultiDict(texts), ImmutableMultiDict(uploads)


class _Request(Request):
    form_data_parser_class = _FormParser


def _check_address() -> None:
    if request.url_rule is None:
        return
    if "\0" in request.path:
        abort(404)
    try:
        if any("\0" in text for _name, text in request.args.items(multi=True)):
            abort(400)
    except UnicodeDecodeError:
        abort(400)


def init_app(app: Flask) -> None:
    app.request_class = _Request
    app.before_request(_check_address)
