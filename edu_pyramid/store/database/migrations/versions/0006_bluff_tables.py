"""Bluff tables"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "bluff_results",
        sa.Column("id", sa.String(length=64), nullable=False),
        sa.Column("child_id", sa.String(length=64), nullable=False),
        sa.Column("classroom_id", sa.String(length=64), nullable=True),
        sa.Column("played_at", sa.DateTime(), nullable=False),
        sa.Column("make_ten", sa.Boolean(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("pebbles", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"],
            ["children.id"],
            name=op.f("fk_bluff_results_child_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["classroom_id"],
            ["classrooms.id"],
            name=op.f("fk_bluff_results_classroom_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bluff_results")),
    )
    with op.batch_alter_table("bluff_results", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_bluff_results_child_id"), ["child_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_bluff_results_classroom_id"), ["classroom_id"], unique=False
        )

    op.create_table(
        "bluff_tables",
        sa.Column("id", sa.String(length=64), nullable=False),
        sa.Column("code", sa.String(length=16), nullable=False),
        sa.Column("adult_id", sa.String(length=64), nullable=True),
        sa.Column("device", sa.String(length=64), nullable=True),
        sa.Column("session_id", sa.String(length=64), nullable=True),
        sa.Column("house", sa.JSON(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=True),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.Column("secret", sa.String(length=64), nullable=False),
        sa.Column("event_count", sa.Integer(), nullable=False),
        sa.Column("over", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("changed_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["adult_id"], ["adults.id"], name=op.f("fk_bluff_tables_adult_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["class_sessions.id"],
            name=op.f("fk_bluff_tables_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bluff_tables")),
        sa.UniqueConstraint("code", name=op.f("uq_bluff_tables_code")),
    )
    with op.batch_alter_table("bluff_tables", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_bluff_tables_adult_id"), ["adult_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_bluff_tables_session_id"), ["session_id"], unique=False
        )

    op.create_table(
        "bluff_seats",
        sa.Column("id", sa.String(length=64), nullable=False),
        sa.Column("table_id", sa.String(length=64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("avatar", sa.Text(), nullable=False),
        sa.Column("robot", sa.Text(), nullable=True),
        sa.Column("child_id", sa.String(length=64), nullable=True),
        sa.Column("pupil_id", sa.String(length=64), nullable=True),
        sa.Column("adult_id", sa.String(length=64), nullable=True),
        sa.Column("device", sa.String(length=64), nullable=True),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.Column("away", sa.Boolean(), nullable=False),
        sa.Column("played", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["adult_id"], ["adults.id"], name=op.f("fk_bluff_seats_adult_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name=op.f("fk_bluff_seats_child_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name=op.f("fk_bluff_seats_pupil_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["table_id"],
            ["bluff_tables.id"],
            name=op.f("fk_bluff_seats_table_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bluff_seats")),
    )
    with op.batch_alter_table("bluff_seats", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_bluff_seats_adult_id"), ["adult_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_bluff_seats_child_id"), ["child_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_bluff_seats_pupil_id"), ["pupil_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_bluff_seats_table_id"), ["table_id"], unique=False)
