"""What a child's page is told when it asks what comes next. The page itself holds none of it."""

from datetime import timedelta
from typing import Any

from flask import Flask, url_for
from flask_babel import get_locale
from flask_wtf.csrf import generate_csrf

from edu_pyramid.store.classes import presences
from edu_pyramid.store.database import now
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.whats_next import Next

_MILLISECOND = timedelta(milliseconds=1)


def signal() -> dict[str, Any]:
    """What a class's tablet follows. Every tablet polls it, so a pupil's takes one query."""
    if found := presences.of_tablet(visitor.token()):
        return found.signal._asdict()
    who = visitor.current()
    classroom = who.remembered_class if who.is_at_class_tablet else None
    live = who.class_session
    # With no child signed in, only a session of stations has another screen to show.
    calling = live.id if live and live.stations else None
    paused = bool(live and live.paused)
    return presences.Signal(classroom.id if classroom else None, None, calling, paused)._asdict()


def answer(decision: Next) -> dict[str, Any]:
    """What every page needs. static/common/shell.js describes the fields."""
    who, player, allowance = visitor.current(), decision.player, decision.allowance
    live = who.class_session if player.session_id else None
    traits = {
        "guest": player.child_id is None,
        "child": player.child_id and not who.pupil,
        "pupil": who.pupil,
        "session": live,
        "stations": live and live.stations,
    }
    return {
        "player": player.child_id or player.guest_key,
        "face": who.face and {"name": who.face.name, "avatar": who.face.avatar},
        "traits": [trait for trait, applies in traits.items() if applies],
        "session": player.session_id,
        "signal": signal() if who.is_at_class_tablet else None,
        "go": decision.detour and url_for(decision.detour),
        "allowance": allowance
        and {
            "left": allowance.left,
            "forMs": allowance.until and (allowance.until - now()) // _MILLISECOND,
        },
        "turnMs": decision.turn_left and decision.turn_left // _MILLISECOND,
        "sound": who.wants_sound,
        "access": who.access._asdict(),
        "language": str(get_locale()).replace("_", "-"),
        "csrf": generate_csrf(),
    }


def init_app(app: Flask) -> None:
    app.add_template_global(signal, "class_signal")
