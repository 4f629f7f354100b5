"""Lessons, the questions that open a day, and ten frames that fade"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    # Earlier games showed every frame, which is what no list means.
    op.add_column("games", sa.Column("frames", sa.JSON(), nullable=True))
    for table, name in (("rounds", "opening"), ("children", "frames_pinned")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    op.create_table(
        "lessons",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("child_id", sa.String(64), nullable=True),
        sa.Column("guest_key", sa.String(64), nullable=True),
        sa.Column("classroom_id", sa.String(64), nullable=True),
        sa.Column("session_id", sa.String(64), nullable=True),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("low", sa.Integer(), nullable=False),
        sa.Column("over", sa.Boolean(), nullable=False),
        sa.Column("played_at", sa.DateTime(), nullable=False),
        sa.Column("arrived_at", sa.DateTime(), nullable=False),
        sa.Column("evidence", sa.JSON(), nullable=True),
        sa.Column("evidence_version", sa.Integer(), server_default="0", nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.Column("answer_count", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_lessons"),
        *(
            sa.ForeignKeyConstraint(
                [column], [f"{target}.id"], name=f"fk_lessons_{column}", ondelete=on_delete
            )
            for column, target, on_delete in (
                ("child_id", "children", "CASCADE"),
                ("classroom_id", "classrooms", "SET NULL"),
                ("session_id", "class_sessions", "SET NULL"),
            )
        ),
    )
    for column in ("child_id", "guest_key", "classroom_id", "session_id", "evidence_version"):
        op.create_index(f"ix_lessons_{column}", "lessons", [column])
