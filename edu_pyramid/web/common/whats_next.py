"""The one place that decides what comes next on a device.

It says who is there, whether they may play, and what, with which settings. Every page of play asks
when it opens, and again between games.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from flask import abort, make_response, redirect, render_template, session, url_for

from edu_pyramid.learning.path import MAIN_STEP
from edu_pyramid.store.classes import class_sessions, presences, work
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, ClassSession, Pupil
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import companions, dates, visitor
from edu_pyramid.web.common.activity_list import ACTIVITIES
from edu_pyramid.web.common.companions import Companion
from edu_pyramid.web.common.dates import Period

#: In the session: what a guest has picked in the table's menu.
_PICKED = "picked"


class Settings(NamedTuple):
    #: None follows the child's path.
    step: str | None = MAIN_STEP
    piles: int = 1
    #: None lets the sheet fade.
    sheet_pinned: bool | None = None
    #: The deals that a whole class plays, in turn.
    shared_deals: Sequence[dict[str, Any]] = ()
    #: The step that the player picked in the menu, where `step` is their own choice.
    picked_step: str | None = None
    #: A deal from before this time was made for other settings.
    saved_at: datetime | None = None
    frames_pinned: bool = False
    #: The pairs that a teacher has set, by their smaller numbers.
    pairs: Sequence[int] = ()


class Allowance(NamedTuple):
    """How many more games may be finished: in a turn at school, or today at home."""

    left: int
    until: datetime | None = None


@dataclass(frozen=True)
class Next:
    player: Player
    settings: Settings
    allowance: Allowance | None = None
    #: The endpoint to which the device must go before anyone plays what was asked for.
    detour: str | None = None
    #: What is left of a timed turn.
    turn_left: timedelta | None = None

    @property
    def is_done_for_today(self) -> bool:
        return self.detour is None and self.allowance is not None and self.allowance.left <= 0


class Wish(NamedTuple):
    """What a child asked for on their home page. It rides in the table's address."""

    #: The key of a step to play again, and of a companion to take turns with.
    step: str | None = None
    companion: str | None = None


def decide(activity: str | None, wish: Wish | None = None) -> Next:
    """`activity` is the key of the kind of play that is wanted, or None for a page of no play.

    Asking for an activity also marks a pupil as present in their class's session. Commit after it.
    """
    who = visitor.current()
    if who.pupil and who.child and who.class_session and activity:
        return _in_session(who.class_session, who.pupil, who.child, activity, wish)
    settings = _with_work(_of_child(who.child), who.pupil) if who.child else guest_settings()
    decision = Next(who.player, settings, _daily_amount(), who_must_sign_in())
    return _granting(wish, decision) if wish and not decision.detour else decision


def _granting(wish: Wish, decision: Next) -> Next:
    settings = (
        decision.settings._replace(step=wish.step, pairs=()) if wish.step else decision.settings
    )
    if wish.companion is None:
        return replace(decision, settings=settings)
    companion = next((each for each in free_companions() if each.key == wish.companion), None)
    if companion is None:
        return replace(decision, detour="activities.mine")
    return replace(
        decision, settings=settings, player=companions.joined_by(decision.player, companion)
    )


def free_companions() -> list[Companion]:
    """Playing together does not get a brother or sister round their own daily amount."""
    amounts = {each: _amount_of(db.session.get(Child, each.key)) for each in companions.at_home()}
    return [each for each, amount in amounts.items() if amount is None or amount.left > 0]


def require(activity: str | None, wish: Wish | None = None) -> Next:
    """For a page: as `decide`, but a device that must be elsewhere is sent there."""
    decision = decide(activity, wish)
    db.session.commit()
    if decision.detour:
        abort(redirect(url_for(decision.detour)))
    return decision


def stop_if_done_for_today(decision: Next) -> None:
    """Call it before starting a game of any kind. One that is under way may be finished."""
    if decision.is_done_for_today:
        abort(make_response(render_template("activities/done.html")))


def who_must_sign_in() -> str | None:
    """On a class's tablet with no child, the page that finds the next one."""
    who = visitor.current()
    if who.pupil or not who.is_at_class_tablet:
        return None
    if who.class_session and who.class_session.stations:
        return "sessions.call"
    if session.get(visitor.AS_GUEST):
        return None
    return "join.faces" if who.remembered_class else "front.index"


def _in_session(
    live: ClassSession, pupil: Pupil, child: Child, activity: str, wish: Wish | None
) -> Next:
    presence = presences.arrive(live, pupil, visitor.current().device)
    pinned = child.sheet_pinned if live.sheet_pinned is None else live.sheet_pinned
    for_all = Settings(
        live.step or child.step, live.piles, pinned, live.deals, frames_pinned=child.frames_pinned
    )
    turn_left = presence.turn_ends_at - (live.paused_at or now()) if presence.turn_ends_at else None
    decision = Next(visitor.current().player, _with_work(for_all, pupil), turn_left=turn_left)
    if turn_left is not None and turn_left <= timedelta():
        return replace(decision, detour="sessions.done")
    theirs = class_sessions.activity_of(live, pupil)
    # The day's questions and lessons lead on to a table, as they do at home.
    is_led_on = (theirs, activity) == (kinds.LESSON.key, kinds.PYRAMID.key) and wish is not None
    if theirs != activity and not is_led_on:
        return replace(decision, detour=ACTIVITIES[theirs].page)
    if live.partners and presence.plays_with is None:
        return replace(decision, detour="sessions.partner")
    if live.games is None:
        return decision
    turn_began = presence.called_at if live.stations else None
    left = live.games - class_sessions.finished(live, pupil, turn_began)
    return replace(
        decision, allowance=Allowance(left), detour=None if left > 0 else "sessions.done"
    )


def _with_work(settings: Settings, pupil: Pupil | None) -> Settings:
    """What a teacher has set for one pupil comes before the session's and the family's choices."""
    if pupil is None or pupil.work_set_at is None:
        return settings
    own = work.of(pupil)
    return settings._replace(
        step=settings.picked_step or own.step or (None if own.pairs else settings.step),
        pairs=() if settings.picked_step else own.pairs,
        frames_pinned=settings.frames_pinned if own.frames_pinned is None else own.frames_pinned,
        sheet_pinned=settings.sheet_pinned if own.sheet_pinned is None else own.sheet_pinned,
        saved_at=max(pupil.work_set_at, settings.saved_at or pupil.work_set_at),
    )


def _of_child(child: Child) -> Settings:
    """A pyramid that the child picked lasts for the day, and then the path takes over again."""
    picked = child.picked or {}
    step = picked.get("step") if picked.get("on") == dates.today().isoformat() else None
    return Settings(
        step or child.step,
        picked.get("piles", child.piles),
        child.sheet_pinned,
        picked_step=step,
        saved_at=child.settings_saved_at,
        frames_pinned=child.frames_pinned,
    )


def guest_settings() -> Settings:
    picked = session.get(_PICKED, {})
    step = picked.get("step")
    return Settings(step or MAIN_STEP, picked.get("piles", 1), picked_step=step)


def remember_pick(pick: dict[str, Any]) -> None:
    """Keep the `step` or `piles` that whoever is playing has picked in the table's menu."""
    if child := visitor.current().child:
        day = {"on": dates.today().isoformat()} if "step" in pick else {}
        child.picked = (child.picked or {}) | pick | day
    else:
        session[_PICKED] = session.get(_PICKED, {}) | pick


def _daily_amount() -> Allowance | None:
    """A family's amount does not hold in class."""
    who = visitor.current()
    if who.pupil or who.adult:
        return None
    if who.child:
        return _amount_of(who.child)
    if kept := session.get(visitor.AMOUNT_LEFT):
        left, since, until = kept
        if now() < until:
            return Allowance(left - games.finished_since(who.player, since), until)
    return None


def _amount_of(child: Child | None) -> Allowance | None:
    if child is None or not child.daily_games:
        return None
    start, end = Period(dates.today(), dates.today()).moments(dates.zone())
    return Allowance(child.daily_games - games.finished_since(Player(child.id), start), end)


def sign_out() -> None:
    """A child's daily amount stays with the device until an adult signs in, or the day ends."""
    amount = _daily_amount()
    visitor.sign_out()
    if amount:
        session.permanent = True
        session[visitor.AMOUNT_LEFT] = amount.left, now(), amount.until
