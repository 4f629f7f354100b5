"""Games that were set aside, frames for every game, and the finds of games from before finds"""

from collections import defaultdict
from datetime import UTC, date
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

_MOST_EVENTS = 2000
_games = sa.table(
    "games",
    *map(sa.column, ("child_id", "guest_key", "classroom_id", "started_at")),
    *(sa.column(name, sa.Integer) for name in ("total", "tries", "score", "event_count")),
    *(sa.column(name, sa.Boolean) for name in ("over", "branch", "set_aside")),
    sa.column("played_at", sa.DateTime),
    sa.column("frames", sa.JSON),
)
_children = sa.table("children", sa.column("id"), sa.column("most_found", sa.JSON))
_ZONES = """
    SELECT links.child_id, adults.time_zone FROM adults JOIN (
        SELECT child_id, adult_id, 1 AS is_parent FROM parent_links
        UNION ALL SELECT child_id, adult_id, 0 FROM pupils JOIN teacher_links USING (classroom_id)
    ) AS links ON links.adult_id = adults.id ORDER BY is_parent, adults.created_at DESC
"""


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("set_aside", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    in_brief = ["child_id", "played_at", "classroom_id", "total"]
    of_games = ["step", "tries", "score", "over", "branch", "partners", "set_aside"]
    op.create_index("ix_games_in_brief", "games", [*in_brief, *of_games, "id"])
    op.create_index("ix_rounds_in_brief", "rounds", [*in_brief, "id"])
    _set_aside_abandoned_games()
    _keep_finds()
    # A game with no frames stored showed them all.
    for total in op.get_bind().scalars(sa.select(_games.c.total).distinct()).all():
        bare = sa.update(_games).where(_games.c.frames.is_(None), _games.c.total == total)
        op.execute(bare.values(frames=list(range(1, total // 2 + 1))))


def _set_aside_abandoned_games() -> None:
    """Only the latest game could be resumed, and a full one was stored as unfinished."""
    old, new = _games.c, _games.alias().c
    for owner in ("child_id", "guest_key"):
        has_newer = sa.exists().where(
            new[owner] == old[owner],
            new.classroom_id.is_not_distinct_from(old.classroom_id),
            new.started_at > old.started_at,
            new.tries > 0,
            ~new.branch,
        )
        abandoned = ~old.over & (has_newer | (old.event_count >= _MOST_EVENTS))
        op.execute(sa.update(_games).where(abandoned).values(set_aside=True))


def _collect(clears: list[tuple[date, bool]], finds: int = 0) -> list[int]:
    """The finds, extras and gems. A game with no frames brought a find, up to 48."""
    extras, gems, last_day = 0, 0, None
    for day, has_no_frames in clears:
        if finds < 3 or (has_no_frames and finds < 48) or (day != last_day and finds < 144):
            finds += 1
        elif extras < 3 * min(finds, 72):
            extras += 1
        else:
            gems += 1
        last_day = day
    return [finds, extras, gems]


def _keep_finds() -> None:
    """Give each child the head start that brings as many finds as their games did before."""
    run, games = op.get_bind().execute, _games.c
    zones = {row.child_id: row.time_zone for row in run(sa.text(_ZONES))}
    won = games.score == 0, games.tries > 0, ~games.branch
    owed = sa.select(games.child_id).where(*won, games.frames.is_(None)).correlate(None)
    cleared = sa.select(games.child_id, games.classroom_id, games.played_at, games.frames.is_(None))
    clears: dict[Any, list[tuple[date, bool]]] = defaultdict(list)
    for child_id, classroom_id, played_at, has_no_frames in run(
        cleared.where(*won, games.child_id.in_(owed)).order_by(games.played_at)
    ):
        moment = played_at.replace(tzinfo=played_at.tzinfo or UTC)
        day = moment.astimezone(ZoneInfo(zones.get(child_id, "UTC"))).date()
        for view in ("home", "class") if classroom_id else ("home",):
            clears[child_id, view].append((day, has_no_frames))
    for (child_id, view), each in clears.items():
        this_child = _children.c.id == child_id
        marks = run(sa.select(_children.c.most_found).where(this_child)).scalar() or {}
        had = list(map(max, _collect(each), marks.get(view, [0, 0, 0])))
        plain = [(day, False) for day, _ in each]
        head_start = next((n for n in range(144) if _collect(plain, n)[0] >= had[0]), 144)
        marks |= {view: had, f"{view}_head_start": [head_start]}
        run(sa.update(_children).where(this_child).values(most_found=marks))
