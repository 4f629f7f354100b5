"""The service worker and its blank pages, with which a device opens with no network."""

import json

from flask import (
    Blueprint,
    Response,
    abort,
    g,
    render_template,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import force_locale

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.web.activities import pyramid
from edu_pyramid.web.common import visitor
from edu_pyramid.web.setup import assets

blueprint = Blueprint("offline", __name__)

#: By name: the template of each page that is kept, and the addresses at which it stands in.
PAGES = {
    "front": ("offline/front.html", ["/"]),
    "mine": ("activities/home.html", ["/mine"]),
    "today": ("activities/today.html", ["/today", "/lesson"]),
    "quick": ("activities/quick.html", ["/quick"]),
    "ending": ("activities/done.html", ["/today/ending"]),
    "table": ("activities/pyramid/table.html", ["/play"]),
}
_KEPT_FOLDERS = ("activities/", "art/", "common/", "journey/", "offline/", "play/", "sessions/")


@blueprint.get("/worker.js")
def worker() -> Response:
    """A browser installs it anew when its text changes, so the text holds the version."""
    app = {
        "version": assets.version(),
        "files": [
            url_for("static", filename=name)
            for name in assets.names()
            if name.startswith(_KEPT_FOLDERS)
        ],
        "pages": {path: name for name, (_template, paths) in PAGES.items() for path in paths},
        "languages": list(LANGUAGES),
    }
    script = json.dumps(url_for("static", filename="offline/worker.js"))
    text = f"self.APP = {json.dumps(app)};\nimportScripts({script});\n"
    return Response(text, mimetype="text/javascript")


@blueprint.get("/offline/<language>/<name>")
def blank_page(language: str, name: str) -> ResponseReturnValue:
    """A child's page with no game, token or visitor in it, so that anyone may be shown it."""
    if language not in LANGUAGES or name not in PAGES:
        abort(404)
    g.is_blank, g.visitor = True, visitor.Visitor()
    with force_locale(language):
        if name == "table":
            return pyramid.draw_table(None, None)
        return render_template(PAGES[name][0])
