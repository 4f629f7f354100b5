"""Static files, under an address that changes with their content, so that they cache for good."""

import gzip
import hashlib
import posixpath
import re
from functools import cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from flask import Flask, Response, abort, request

from edu_pyramid import paths

# Windows takes types from its registry, and may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_SMALLEST_PACKED_PAGE = 1024
_IMPORT = re.compile(r'^import (?:[^";]* from )?"(\..+)";', re.MULTILINE)


class _Assets(NamedTuple):
    version: str
    files: dict[str, bytes]


@cache
def _assets() -> _Assets:
    files = {
        path.relative_to(paths.STATIC).as_posix(): path.read_bytes()
        for path in sorted(paths.STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    digest = hashlib.sha256()
    for name, content in files.items():
        # A language's clips.json holds the digests of its clips.
        if not name.endswith(".mp3"):
            digest.update(name.encode() + content)
    # A device keeps blank pages under this version too, so their words are part of it.
    for folder, kind in ((paths.TEMPLATES, "*.html"), (paths.TRANSLATIONS, "*.po")):
        for path in sorted(folder.rglob(kind)):
            digest.update(path.read_bytes())
    return _Assets(digest.hexdigest()[:12], files)


def version() -> str:
    return _assets().version


def names() -> list[str]:
    return list(_assets().files)


@cache
def _packed(filename: str) -> bytes:
    return gzip.compress(_assets().files[filename])


@cache
def _imported_by(script: str) -> list[str]:
    """The modules for a page to preload. Found one by one, they load slowly on bad Wi-Fi."""
    found = [script]
    for name in found:
        for relative in _IMPORT.findall(_assets().files[name].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            found += [] if path in found else [path]
    return found[1:]


def _takes_gzip() -> bool:
    return bool(request.accept_encodings["gzip"])


def _send(version: str, filename: str) -> Response:
    if filename not in _assets().files:
        abort(404)
    response = Response(_assets().files[filename], mimetype=_TYPES[PurePosixPath(filename).suffix])
    if _takes_gzip() and not filename.endswith(".mp3"):
        response.set_data(_packed(filename))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    current = version == _assets().version
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
    return response


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values.setdefault("version", _assets().version)


def _pack_page(response: Response) -> Response:
    is_page = response.mimetype == "text/html"
    if is_page and (response.content_length or 0) > _SMALLEST_PACKED_PAGE and _takes_gzip():
        response.set_data(gzip.compress(response.get_data(), compresslevel=3))
        response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
    return response


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:filename>", "static", _send)
    app.url_defaults(_add_version)
    app.add_template_global(_imported_by, "imported_by")
    app.after_request(_pack_page)
