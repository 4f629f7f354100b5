"""Who is next when a class has fewer tablets than children, and for how long."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

#: A child who did not come when called stands at the back for this long, and then has their place.
STEP_BACK = timedelta(minutes=5)
_NEVER = datetime.min.replace(tzinfo=UTC)


class Waiting(NamedTuple):
    """A child who is present, and is not having a turn."""

    id: str
    last_turn_at: datetime | None = None
    passed_over_at: datetime | None = None


def queue(children: Iterable[Waiting], now: datetime) -> list[str]:
    """Whoever has waited longest comes first. Those who have waited as long keep their order."""

    def waiting_since(child: Waiting) -> datetime:
        missed = child.passed_over_at
        recently_missed = missed if missed and now - missed < STEP_BACK else _NEVER
        return max(child.last_turn_at or _NEVER, recently_missed)

    return [child.id for child in sorted(children, key=waiting_since)]


def call(
    waiting: Sequence[str], called_elsewhere: Collection[str], called_here: str | None
) -> str | None:
    """Whom a free tablet calls. Between them, the free tablets call the front of the queue.

    A tablet keeps its child while they are in that front, so that calls do not hop about.
    """
    front = waiting[: 1 + sum(child in called_elsewhere for child in waiting)]
    if called_here in front:
        return called_here
    return next((child for child in front if child not in called_elsewhere), None)


def length(usual: timedelta, owed: timedelta) -> timedelta:
    """How long a timed turn lasts: from half the usual time to half as long again."""
    return usual + max(-usual / 2, min(owed, usual / 2))


class CutShort(NamedTuple):
    keeps_place: bool
    #: What to add to the child's next turn. It may be less than nothing.
    owed: timedelta


def cut_short(usual: timedelta, left: timedelta) -> CutShort:
    """The session has ended during a timed turn, and the child is to lose none of it.

    With over half a turn left they have the rest first next time. Less is added to their next turn.
    """
    return CutShort(True, left - usual) if left > usual / 2 else CutShort(False, left)
