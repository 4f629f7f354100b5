"""The front page, where a child starts a game or says who they are."""

from flask import (
    Blueprint,
    Response,
    abort,
    jsonify,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult
from edu_pyramid.web.common import languages, visitor

blueprint = Blueprint("front", __name__)

FELT = "#1f6f5c"
#: By width. An iPad takes the first, which base.html also names.
ICONS = {size: f"art/icon-{size}.png" for size in (180, 192, 512)}


@blueprint.get("/")
def index() -> ResponseReturnValue:
    who = visitor.current()
    return render_template("front/index.html", family=who.family, classroom=who.remembered_class)


@blueprint.post("/play-as/<child_id>")
def play_as(child_id: str) -> ResponseReturnValue:
    """Give a family's device to one of its children."""
    if visitor.current().family_account is None:
        return redirect(url_for("front.index"))
    visitor.give_to(child_id)
    db.session.commit()
    return redirect(url_for("activities.mine"))


@blueprint.post("/language")
def switch_language() -> ResponseReturnValue:
    if request.form.get("language") not in LANGUAGES:
        abort(400)
    session.permanent = True
    session[languages.SWITCHED] = request.form["language"]
    return redirect(url_for("front.index"))


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    # A real table, since SQLite answers SELECT 1 without opening its file.
    db.session.execute(select(Adult.id).limit(1))
    # Committing is what finds that the file has gone.
    db.session.commit()
    return {"status": "ok"}


@blueprint.get("/help")
def help_page() -> ResponseReturnValue:
    return render_template("front/help.html")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    """The name and icon on a tablet's home screen, and no browser bars."""
    response = jsonify(
        name="Edu Pyramid",
        start_url=url_for("front.index"),
        scope=url_for("front.index"),
        display="standalone",
        background_color=FELT,
        theme_color=FELT,
        icons=[
            {
                "src": url_for("static", filename=filename),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size, filename in ICONS.items()
        ],
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "max-age=86400"
    return response
