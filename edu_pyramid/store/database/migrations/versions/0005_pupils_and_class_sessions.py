"""Pupils and class sessions"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "class_sessions",
        sa.Column("id", sa.String(length=64), nullable=False),
        sa.Column("classroom_id", sa.String(length=64), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("step", sa.Text(), nullable=True),
        sa.Column("sheet_pinned", sa.Boolean(), nullable=True),
        sa.Column("piles", sa.Integer(), nullable=False),
        sa.Column("deals", sa.JSON(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=True),
        sa.Column("stations", sa.Boolean(), nullable=False),
        sa.Column("partners", sa.Boolean(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["classroom_id"],
            ["classrooms.id"],
            name=op.f("fk_class_sessions_classroom_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_class_sessions")),
    )
    with op.batch_alter_table("class_sessions", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_class_sessions_classroom_id"), ["classroom_id"], unique=False
        )
        batch_op.create_index(
            "ix_class_sessions_live",
            ["classroom_id"],
            unique=True,
            sqlite_where=sa.text("ended_at IS NULL"),
            postgresql_where=sa.text("ended_at IS NULL"),
        )

    op.create_table(
        "presences",
        sa.Column("session_id", sa.String(length=64), nullable=False),
        sa.Column("pupil_id", sa.String(length=64), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=True),
        sa.Column("hand_raised", sa.Boolean(), nullable=False),
        sa.Column("idle", sa.Boolean(), nullable=False),
        sa.Column("plays_with", sa.String(length=64), nullable=True),
        sa.Column("tablet", sa.String(length=64), nullable=True),
        sa.Column("called_at", sa.DateTime(), nullable=True),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["plays_with"], ["pupils.id"], name=op.f("fk_presences_plays_with"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name=op.f("fk_presences_pupil_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["class_sessions.id"],
            name=op.f("fk_presences_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", "pupil_id", name=op.f("pk_presences")),
    )
    with op.batch_alter_table("presences", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_presences_plays_with"), ["plays_with"], unique=False)
        batch_op.create_index(batch_op.f("ix_presences_pupil_id"), ["pupil_id"], unique=False)

    with op.batch_alter_table("classrooms", schema=None) as batch_op:
        batch_op.add_column(sa.Column("code", sa.String(length=16), nullable=False))
        batch_op.add_column(sa.Column("archived", sa.Boolean(), nullable=False))
        batch_op.create_unique_constraint(batch_op.f("uq_classrooms_code"), ["code"])

    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.add_column(sa.Column("session_id", sa.String(length=64), nullable=True))
        batch_op.add_column(
            sa.Column("partners", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.create_index(batch_op.f("ix_games_session_id"), ["session_id"], unique=False)
        batch_op.create_foreign_key(
            batch_op.f("fk_games_session_id"),
            "class_sessions",
            ["session_id"],
            ["id"],
            ondelete="SET NULL",
        )

    with op.batch_alter_table("pupils", schema=None) as batch_op:
        batch_op.add_column(sa.Column("name", sa.Text(), nullable=False))
        batch_op.add_column(sa.Column("avatar", sa.Text(), nullable=False))
        batch_op.add_column(sa.Column("roster_hash", sa.String(length=64), nullable=True))
        batch_op.add_column(sa.Column("pictures", sa.Text(), nullable=False))
        batch_op.add_column(sa.Column("card_token", sa.String(length=64), nullable=False))
        batch_op.add_column(sa.Column("shares_home", sa.Boolean(), nullable=False))
        batch_op.create_unique_constraint(batch_op.f("uq_pupils_card_token"), ["card_token"])
        batch_op.create_unique_constraint(
            batch_op.f("uq_pupils_classroom_id_child_id"), ["classroom_id", "child_id"]
        )

    with op.batch_alter_table("rounds", schema=None) as batch_op:
        batch_op.add_column(sa.Column("session_id", sa.String(length=64), nullable=True))
        batch_op.add_column(
            sa.Column("over", sa.Boolean(), server_default=sa.true(), nullable=False)
        )
        batch_op.create_index(batch_op.f("ix_rounds_session_id"), ["session_id"], unique=False)
        batch_op.create_foreign_key(
            batch_op.f("fk_rounds_session_id"),
            "class_sessions",
            ["session_id"],
            ["id"],
            ondelete="SET NULL",
        )

    with op.batch_alter_table("sign_ins", schema=None) as batch_op:
        batch_op.add_column(sa.Column("pupil_id", sa.String(length=64), nullable=True))
        batch_op.create_index(batch_op.f("ix_sign_ins_pupil_id"), ["pupil_id"], unique=False)
        batch_op.create_foreign_key(
            batch_op.f("fk_sign_ins_pupil_id"), "pupils", ["pupil_id"], ["id"], ondelete="SET NULL"
        )
