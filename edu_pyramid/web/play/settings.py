"""The settings of a player's next game. A teacher, a family and the player each have a say."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from flask import session

from edu_pyramid.learning.path import MAIN_STEP
from edu_pyramid.store.classes import work
from edu_pyramid.store.models import Child, ClassSession, Pupil
from edu_pyramid.web.common import dates, visitor

#: In the cookie: what a guest has picked in the table's menu.
_PICKED = "picked"


class Settings(NamedTuple):
    #: None follows the child's path.
    step: str | None = MAIN_STEP
    piles: int = 1
    #: None lets the sheet fade.
    sheet_pinned: bool | None = None
    #: The deals that a whole class plays, in order.
    shared_deals: Sequence[dict[str, Any]] = ()
    #: The step that the player picked in the menu, where `step` is their own choice.
    picked_step: str | None = None
    #: A deal from before this time was made for other settings.
    saved_at: datetime | None = None
    frames_pinned: bool = False
    #: The pairs that a teacher has set, by their smaller numbers.
    pairs: Sequence[int] = ()


def of_child(child: Child, pupil: Pupil | None) -> Settings:
    """A pyramid that the child picked lasts for the day, and then the path takes over again."""
    picked = child.picked or {}
    step = picked.get("step") if picked.get("on") == dates.today().isoformat() else None
    own = Settings(
        step or child.step,
        picked.get("piles", child.piles),
        child.sheet_pinned,
        picked_step=step,
        saved_at=child.settings_saved_at,
        frames_pinned=child.frames_pinned,
    )
    return _with_work(own, pupil)


def in_session(live: ClassSession, child: Child, pupil: Pupil) -> Settings:
    pinned = child.sheet_pinned if live.sheet_pinned is None else live.sheet_pinned
    for_all = Settings(
        live.step or child.step, live.piles, pinned, live.deals, frames_pinned=child.frames_pinned
    )
    return _with_work(for_all, pupil)


def _with_work(settings: Settings, pupil: Pupil | None) -> Settings:
    """What a teacher has set for one pupil comes before the session's and the family's choices."""
    if pupil is None or pupil.work_set_at is None:
        return settings
    own = work.of(pupil)
    return settings._replace(
        step=settings.picked_step or own.step_in_place_of(settings.step),
        pairs=() if settings.picked_step else own.pairs,
        frames_pinned=settings.frames_pinned if own.frames_pinned is None else own.frames_pinned,
        sheet_pinned=settings.sheet_pinned if own.sheet_pinned is None else own.sheet_pinned,
        saved_at=max(pupil.work_set_at, settings.saved_at or pupil.work_set_at),
    )


def of_guest() -> Settings:
    picked = session.get(_PICKED, {})
    step = picked.get("step")
    return Settings(step or MAIN_STEP, picked.get("piles", 1), picked_step=step)


def on_projector(live: ClassSession | None) -> Settings:
    """What was picked in the projector's own menu comes before the session's settings."""
    picked = of_guest()
    if live is None or picked.picked_step:
        return picked
    return picked._replace(step=live.step or picked.step, piles=max(live.piles, picked.piles))


def remember_pick(pick: dict[str, Any]) -> None:
    """Keep the `step` or `piles` that whoever is playing has picked in the table's menu."""
    if child := visitor.current().child:
        day = {"on": dates.today().isoformat()} if "step" in pick else {}
        child.picked = (child.picked or {}) | pick | day
    else:
        session[_PICKED] = session.get(_PICKED, {}) | pick
