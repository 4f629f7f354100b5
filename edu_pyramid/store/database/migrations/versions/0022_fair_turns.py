"""A queue that lasts from day to day, summaries that stay as they were, and a class's own week"""

from datetime import UTC
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

_classrooms = sa.table("classrooms", sa.column("id"), sa.column("routine", sa.JSON))
_sessions = sa.table(
    "class_sessions",
    *map(sa.column, ("id", "classroom_id", "ended_at")),
    sa.column("started_at", sa.DateTime),
)
_presences = sa.table(
    "presences", sa.column("session_id"), sa.column("pupil_id"), sa.column("was_absent", sa.Boolean)
)
_absences = sa.table("absences", sa.column("pupil_id"), sa.column("day", sa.Date))
_ZONES = """
    SELECT classroom_id, time_zone FROM teacher_links JOIN adults ON adults.id = adult_id
    ORDER BY adults.created_at DESC
"""


def upgrade() -> None:
    op.add_column("classrooms", sa.Column("tablets", sa.Integer()))
    op.add_column("classrooms", sa.Column("first_weekday", sa.Integer()))
    op.add_column("pupils", sa.Column("last_turn_at", sa.DateTime()))
    op.add_column("pupils", sa.Column("owed_ms", sa.Integer(), nullable=False, server_default="0"))
    with op.batch_alter_table("presences") as batch:
        batch.drop_column("misses")
        batch.add_column(sa.Column("passed_over_at", sa.DateTime()))
        batch.add_column(sa.Column("turn_began_at", sa.DateTime()))
        batch.add_column(sa.Column("name", sa.Text(), nullable=False, server_default=""))
        batch.add_column(
            sa.Column("was_absent", sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.execute("UPDATE presences SET name = (SELECT name FROM pupils WHERE id = pupil_id)")
    op.execute("UPDATE presences SET turn_began_at = called_at WHERE seen_at IS NOT NULL")
    op.execute("""
        UPDATE pupils SET last_turn_at = (
            SELECT max(started_at) FROM class_sessions
            JOIN presences ON session_id = class_sessions.id
            WHERE pupil_id = pupils.id AND stations AND turns > 0
        )
    """)
    _record_absences()
    _join_two_routines()


def _record_absences() -> None:
    run = op.get_bind().execute
    zones = {row.classroom_id: row.time_zone for row in run(sa.text(_ZONES))}
    for session in run(sa.select(_sessions).where(_sessions.c.ended_at.is_not(None))).all():
        zone = ZoneInfo(zones.get(session.classroom_id) or "UTC")
        day = session.started_at.replace(tzinfo=UTC).astimezone(zone).date()
        away = sa.select(_absences.c.pupil_id).where(_absences.c.day == day)
        theirs = _presences.c.session_id == session.id, _presences.c.pupil_id.in_(away)
        run(_presences.update().where(*theirs).values(was_absent=True))


def _join_two_routines() -> None:
    """Each child's own day now gives a group its own activity, which was a choice of its own."""
    run = op.get_bind().execute
    for classroom_id, routine in run(sa.select(_classrooms)).all():
        if routine and routine.get("activity") == "groups":
            own_day = routine | {"activity": "lesson"}
            run(_classrooms.update().filter_by(id=classroom_id).values(routine=own_day))
