"""The path, rounds and badges"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "badges",
        sa.Column("child_id", sa.String(length=64), nullable=False),
        sa.Column("scope", sa.String(length=64), nullable=False),
        sa.Column("low", sa.Integer(), nullable=False),
        sa.Column("high", sa.Integer(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name=op.f("fk_badges_child_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("child_id", "scope", "low", "high", name=op.f("pk_badges")),
    )
    op.create_table(
        "rounds",
        sa.Column("id", sa.String(length=64), nullable=False),
        sa.Column("child_id", sa.String(length=64), nullable=False),
        sa.Column("classroom_id", sa.String(length=64), nullable=True),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.Column("played_at", sa.DateTime(), nullable=False),
        sa.Column("arrived_at", sa.DateTime(), nullable=False),
        sa.Column("answer_count", sa.Integer(), nullable=False),
        sa.Column("evidence", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name=op.f("fk_rounds_child_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["classroom_id"],
            ["classrooms.id"],
            name=op.f("fk_rounds_classroom_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rounds")),
    )
    with op.batch_alter_table("rounds", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_rounds_child_id"), ["child_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_rounds_classroom_id"), ["classroom_id"], unique=False)

    with op.batch_alter_table("children", schema=None) as batch_op:
        batch_op.add_column(sa.Column("sheet_pinned", sa.Boolean(), nullable=True))
        batch_op.add_column(sa.Column("step", sa.Text(), nullable=True))

    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(sa.Column("step", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("code", sa.String(length=16), nullable=True))
        batch_op.add_column(sa.Column("par", sa.Integer(), nullable=True))
        batch_op.add_column(sa.Column("usual", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("evidence", sa.JSON(none_as_null=True), nullable=True))
        batch_op.create_index(batch_op.f("ix_games_code"), ["code"], unique=False)
        batch_op.create_index(
            "ix_games_without_evidence",
            ["arrived_at"],
            unique=False,
            sqlite_where=sa.text("evidence IS NULL"),
            postgresql_where=sa.text("evidence IS NULL"),
        )
        batch_op.create_index(
            "ix_games_without_usual",
            ["started_at"],
            unique=False,
            sqlite_where=sa.text("usual IS NULL"),
            postgresql_where=sa.text("usual IS NULL"),
        )
