"""What rides on a class tablet's one request: its presence on the way in, and the signal back."""

from collections.abc import Mapping
from typing import Any

from edu_pyramid.store.classes import presences, turns
from edu_pyramid.store.database import now
from edu_pyramid.web.common import visitor


def signal() -> presences.Signal:
    """What a class's tablet follows. Every tablet polls it, so a pupil's takes one query."""
    if found := presences.of_tablet(visitor.token()):
        return found.signal
    who = visitor.current()
    classroom = who.remembered_class if who.is_at_class_tablet else None
    live = who.class_session
    # With no child signed in, only a session of stations has another screen to show.
    calling = live.id if live and live.stations else None
    paused = bool(live and live.paused)
    return presences.Signal(classroom.id if classroom else None, None, calling, paused)


def exchange(report: Mapping[str, Any]) -> dict[str, Any]:
    """`report` has `idle`, and `hand` if that has just gone up or down. Commit after it."""
    found = presences.of_tablet(visitor.token())
    if found is None:
        return {"hand": False, "signal": signal()._asdict()}
    if _is_overdue(found) and (live := visitor.current().class_session):
        turns.end_overdue(live)
        return {"hand": False, "signal": found.signal._replace(pupil=None)._asdict()}
    state = {"idle": report.get("idle") is True, "hand_raised": bool(found.hand_raised)}
    if "hand" in report:
        state["hand_raised"] = report["hand"] is True
    is_due = presences.should_save_last_seen(found.seen_at)
    changes = {name: value for name, value in state.items() if value != getattr(found, name)}
    if found.signal.session and found.signal.pupil and (is_due or changes):
        presences.hear_from(found.signal.session, found.signal.pupil, **changes)
    is_present = found.hand_raised is not None
    return {"hand": is_present and state["hand_raised"], "signal": found.signal._asdict()}


def _is_overdue(tablet: presences.Tablet) -> bool:
    ends_at = None if tablet.signal.paused else tablet.turn_ends_at
    return ends_at is not None and now() - ends_at > turns.OVERTIME


def riding_on(body: Mapping[str, Any]) -> dict[str, Any]:
    """What to add to the reply to a request that brought play. Commit after it."""
    report = body.get("presence")
    return {"class": exchange(report)} if isinstance(report, dict) else {}
