"""Who is at a device, whether they may play there, and how much.

Which piece of play then comes next is decided in static/play/next.js, which also works offline.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from flask import abort, make_response, redirect, render_template, request, session, url_for

from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.classes import class_sessions, turns
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Child, ClassSession, Pupil
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import standing
from edu_pyramid.web.common import dates, visitor
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.dates import Period
from edu_pyramid.web.play import settings
from edu_pyramid.web.play.settings import Settings
from edu_pyramid.web.play.types import Allowance


@dataclass(frozen=True)
class Permission:
    player: Player
    settings: Settings
    allowance: Allowance | None = None
    #: The endpoint to which the device must go before anyone plays what was asked for.
    detour: str | None = None
    #: What is left of a timed turn.
    turn_ms: int | None = None
    is_projector: bool = False
    #: A game that a pupil left in another session comes first on this page.
    leads_to_table: bool = False

    @property
    def is_done_for_today(self) -> bool:
        return self.allowance is not None and self.allowance.left <= 0

    def read_standing(self) -> Standing:
        """It is slow, and may write, so commit both before and after it."""
        return standing.of(self.player, dates.zone(), self.settings.step, self.settings.pairs)

    def require(self) -> None:
        """For a page: a device that must be elsewhere is sent there."""
        if self.detour:
            abort(redirect(url_for(self.detour)))

    def require_new_game(self) -> None:
        """A game that is under way may always be finished, so only a new one needs this."""
        self.require()
        if self.is_done_for_today:
            abort(make_response(render_template("activities/done.html")))


def ask(activity: str | None = None) -> Permission:
    """`activity` is the key of the kind of play that is wanted, or None for a page of no play.

    It also marks a pupil as present in their class's session. Commit after it.
    """
    who = visitor.current_in_session()
    live = who.class_session
    # At a station, a turn runs on and ends whichever page the child is on.
    if who.pupil and who.child and live and (activity or live.stations):
        granted = _in_session(live, who.pupil, who.child, activity)
    else:
        own = settings.of_child(who.child, who.pupil) if who.child else settings.of_guest()
        granted = Permission(who.player, own, _daily_amount(), _page_that_finds_a_child())
    # In a session the teacher has asked for lessons, so those come before any game.
    is_own_day = activity == kinds.LESSON.key and not granted.player.session_id
    return replace(granted, leads_to_table=is_own_day or activity == kinds.PYRAMID.key)


def on_projector(classroom_id: str) -> Permission:
    """Games on the projector are a guest's, so they count for no child."""
    whole_class = Player(guest_key=f"projector:{classroom_id}")
    shown = settings.on_projector(class_sessions.live(classroom_id))
    return Permission(whole_class, shown, is_projector=True)


def _page_that_finds_a_child() -> str | None:
    """None unless this is a class's tablet with no child signed in."""
    who = visitor.current()
    if who.pupil or not who.is_at_class_tablet:
        return None
    if who.class_session and who.class_session.stations:
        return "sessions.call"
    if who.has_chosen_guest:
        return None
    return "join.faces" if who.remembered_class else "front.index"


def _in_session(live: ClassSession, pupil: Pupil, child: Child, activity: str | None) -> Permission:
    presence = turns.arrive(live, pupil, visitor.current().device)
    time_left = turns.time_left(live, presence)
    turn_ms = None if time_left is None else time_left // timedelta(milliseconds=1)
    allowance = None
    if live.games is not None:
        turn_began = presence.turn_began_at if live.stations else None
        allowance = Allowance(live.games - class_sessions.finished(live, pupil, turn_began))
    own = settings.in_session(live, child, pupil)
    granted = Permission(visitor.current().player, own, allowance, turn_ms=turn_ms)
    if granted.is_done_for_today or (turn_ms is not None and turn_ms <= 0):
        return replace(granted, detour="sessions.done")
    if activity is None:
        return granted
    theirs = class_sessions.activity_of(live, pupil)
    # The day's questions and lessons lead on to a table, as they do at home.
    is_led_on = (theirs, activity) == (kinds.LESSON.key, kinds.PYRAMID.key)
    if theirs != activity and not (is_led_on and "today" in request.args):
        return replace(granted, detour=ACTIVITIES[theirs].page)
    if live.partners and presence.plays_with is None:
        return replace(granted, detour="sessions.partner")
    return granted


def bounds_of_today() -> tuple[datetime, datetime]:
    return Period(dates.today(), dates.today()).moments(dates.zone())


def _daily_amount() -> Allowance | None:
    """A family's amount does not hold in class."""
    who = visitor.current()
    if who.pupil or who.adult:
        return None
    if who.child:
        return amount_of(who.child)
    if kept := session.get(visitor.AMOUNT_LEFT):
        left, since, until = kept
        if now() < until:
            return Allowance(left - games.finished_since(who.player, since))
    return None


def amount_of(child: Child) -> Allowance | None:
    if not child.daily_games:
        return None
    finished = games.finished_since(Player(child.id), bounds_of_today()[0])
    return Allowance(child.daily_games - finished, child.daily_games)


def sign_out() -> None:
    """A child's daily amount stays with the device until an adult signs in, or the day ends."""
    amount, kept = _daily_amount(), session.get(visitor.AMOUNT_LEFT)
    until = kept[-1] if kept and not visitor.current().child else bounds_of_today()[1]
    visitor.sign_out()
    if amount:
        session.permanent = True
        session[visitor.AMOUNT_LEFT] = amount.left, now(), until
