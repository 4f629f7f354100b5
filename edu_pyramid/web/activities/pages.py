"""The child's home, the day's questions and lessons, Quick tens, and the day's happy ending."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.learning.lessons import lows_taught
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store.database import db
from edu_pyramid.store.play import kinds
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.play import permission


@blueprint.get("/mine")
def mine() -> ResponseReturnValue:
    granted = permission.ask()
    db.session.commit()
    granted.require()
    return render_template("activities/home.html")


@blueprint.get("/today")
def today() -> ResponseReturnValue:
    granted = permission.ask(kinds.LESSON.key)
    db.session.commit()
    granted.require()
    return render_template("activities/today.html")


@blueprint.get("/lesson")
def lesson() -> ResponseReturnValue:
    require_topic()
    return today()


def require_topic() -> None:
    """A lesson is asked for by its `total` and `low`, which the page reads from its address."""
    total, low = request.args.get("total", 10, int), request.args.get("low", 1, int)
    if total not in TOTALS or low not in lows_taught(total):
        abort(404)


@blueprint.get("/quick")
def quick() -> ResponseReturnValue:
    granted = permission.ask(kinds.QUICK.key)
    db.session.commit()
    granted.require_new_game()
    return render_template("activities/quick.html")


@blueprint.get("/today/ending")
def end_of_day() -> ResponseReturnValue:
    granted = permission.ask()
    db.session.commit()
    granted.require()
    return render_template("activities/done.html")
