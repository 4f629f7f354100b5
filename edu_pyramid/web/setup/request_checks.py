"""Keeps from every route what no browser sends: a NUL, which PostgreSQL refuses, or a stray file.

Lone surrogates get no further than Werkzeug, which decodes them as U+FFFD. JSON is checked field
by field where it is read.
"""

from flask import Flask, abort, request
from flask_babel import gettext as _

from edu_pyramid.web.forms import uploads

#: The name of every upload field. WTForms would hand a file under another name to a text field.
_UPLOAD = "file"


def _check_address() -> None:
    if "\0" in request.path:
        abort(404)
    try:
        if any("\0" in text for _name, text in request.args.items(multi=True)):
            abort(400)
    except UnicodeDecodeError:
        abort(400)


def _check_form() -> None:
    if any(name != _UPLOAD for name in request.files):
        abort(400)
    if any("\0" in text for _name, text in request.form.items(multi=True)):
        abort(400, _("This holds a hidden control character. Please type it afresh."))


def _check_request() -> None:
    if request.url_rule is None:
        return
    _check_address()
    # The API takes its body as JSON whatever the content type, so it must stay unread here.
    if not request.path.startswith("/api/"):
        uploads.make_room()
        _check_form()


def init_app(app: Flask) -> None:
    """This sets the limit on a form's size, so call it before adding any hook that reads one."""
    app.before_request(_check_request)
