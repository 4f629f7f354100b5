"""The number of games a day that a family has set for a child. It does not hold in class."""

from datetime import timedelta
from typing import NamedTuple

from flask import abort, make_response, render_template

from edu_pyramid.store.database import now
from edu_pyramid.store.play import games
from edu_pyramid.web.common import dates, visitor
from edu_pyramid.web.common.dates import Period


class Allowance(NamedTuple):
    left: int
    #: Until the day ends.
    lasts: timedelta


def allowance() -> Allowance | None:
    current = visitor.current()
    if current.pupil or not (current.child and current.child.daily_games):
        return None
    today = dates.today()
    start, end = Period(today, today).moments(dates.zone())
    played = games.finished_since(current.player, start)
    return Allowance(current.child.daily_games - played, end - now())


def is_used_up() -> bool:
    found = allowance()
    return found is not None and found.left <= 0


def stop_if_used_up() -> None:
    """Call it before starting a game of any kind."""
    if is_used_up():
        abort(make_response(render_template("activities/done.html")))
