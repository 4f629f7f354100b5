"""Groups, each pupil's work, routines, absences, notes and a substitute's pass"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_ID = sa.String(64)
_NEW_COLUMNS: dict[str, dict[str, Any]] = {
    "classrooms": {"routine": sa.JSON(), "weekly_goal": sa.Integer()},
    "pupils": {
        "work": sa.JSON(),
        "work_set_at": sa.DateTime(),
        "access": sa.JSON(),
        "goal_rate": sa.Integer(),
        "goal_day": sa.Date(),
    },
    "class_sessions": {"turn_minutes": sa.Integer(), "paused_at": sa.DateTime()},
    "presences": {"turn_ends_at": sa.DateTime()},
}


def _create(name: str, owner: tuple[str, str], key: list[str], *rest: sa.schema.SchemaItem) -> None:
    column, table = owner
    op.create_table(
        name,
        sa.Column(column, _ID, nullable=False),
        *rest,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            [column], [f"{table}.id"], name=f"fk_{name}_{column}", ondelete="CASCADE"
        ),
    )
    if column not in key:
        op.create_index(f"ix_{name}_{column}", name, [column])


def upgrade() -> None:
    of_class, of_pupil = ("classroom_id", "classrooms"), ("pupil_id", "pupils")
    _create(
        "pupil_groups",
        of_class,
        ["id"],
        sa.Column("id", _ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("low", sa.Integer(), nullable=True),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    )
    _create("absences", of_pupil, ["pupil_id", "day"], sa.Column("day", sa.Date(), nullable=False))
    _create(
        "notes",
        of_pupil,
        ["id"],
        sa.Column("id", _ID, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    )
    _create(
        "observations",
        of_pupil,
        ["pupil_id", "low"],
        sa.Column("low", sa.Integer(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("app_stage", sa.Text(), nullable=False),
    )
    _create(
        "substitute_passes",
        of_class,
        ["classroom_id"],
        sa.Column("code_hash", _ID, nullable=False),
        sa.Column("days", sa.JSON(), nullable=False),
        sa.UniqueConstraint("code_hash", name="uq_substitute_passes_code_hash"),
    )
    for table, columns in _NEW_COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind, nullable=True))
    op.add_column(
        "class_sessions",
        sa.Column("by_group", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column(
        "presences", sa.Column("misses", sa.Integer(), server_default="0", nullable=False)
    )
    with op.batch_alter_table("pupils") as pupils:
        pupils.add_column(sa.Column("group_id", _ID, nullable=True))
        pupils.create_index("ix_pupils_group_id", ["group_id"])
        pupils.create_foreign_key(
            "fk_pupils_group_id", "pupil_groups", ["group_id"], ["id"], ondelete="SET NULL"
        )
