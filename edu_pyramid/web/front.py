"""The front page, where a child starts a game or says who they are."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store import children
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult
from edu_pyramid.web.common import languages, visitor
from edu_pyramid.web.join.device import remembered_class

blueprint = Blueprint("front", __name__)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    account = visitor.current().account
    family = children.of_parent(account.id) if account else []
    return render_template("front/index.html", family=family, classroom=remembered_class())


@blueprint.post("/play-as/<child_id>")
def play_as(child_id: str) -> ResponseReturnValue:
    """Hand a family's device to one of its children."""
    if visitor.current().account is None:
        return redirect(url_for("front.index"))
    visitor.hand_to(child_id)
    db.session.commit()
    return redirect(url_for("play.table"))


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
    return {"status": "ok"}


@blueprint.get("/help")
def help_page() -> ResponseReturnValue:
    return render_template("front/help.html")
