"""What it takes to end a former teacher's, a substitute's or an old device's access"""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    now = sa.bindparam("now", datetime.now(UTC).replace(tzinfo=None), type_=sa.DateTime())
    _order_teachers()
    _mark_sign_ins(now)
    _add_cut_offs(now)
    _add_letter_bars()
    with op.batch_alter_table("substitute_passes") as batch:
        batch.add_column(sa.Column("adult_id", sa.String(64), nullable=True))
        batch.create_foreign_key(
            "fk_substitute_passes_adult_id", "adults", ["adult_id"], ["id"], ondelete="CASCADE"
        )
        batch.create_index("ix_substitute_passes_adult_id", ["adult_id"])


def _belongs_to(table: str, column: str, owners: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{owners}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )


def _order_teachers() -> None:
    """Only the order in which the rows are stored says who joined a class first."""
    op.add_column(
        "teacher_links", sa.Column("arrival", sa.Integer(), nullable=False, server_default="0")
    )
    stored = "rowid" if op.get_bind().dialect.name == "sqlite" else "ctid"
    op.execute(
        "UPDATE teacher_links SET arrival = (SELECT count(*) FROM teacher_links AS earlier "
        "WHERE earlier.classroom_id = teacher_links.classroom_id "
        f"AND earlier.{stored} < teacher_links.{stored})"
    )


def _mark_sign_ins(now: sa.BindParameter[datetime]) -> None:
    op.add_column("sign_ins", sa.Column("by_pictures_at", sa.DateTime(), nullable=True))
    op.add_column(
        "sign_ins",
        sa.Column("lent_to_class", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    # Nothing says whether a pupil used pictures or a card, so they get the lesser rights.
    op.execute(
        sa.text("UPDATE sign_ins SET by_pictures_at = :now WHERE pupil_id IS NOT NULL").bindparams(
            now
        )
    )
    op.execute(
        "UPDATE sign_ins SET lent_to_class = true WHERE pupil_id IS NOT NULL AND NOT EXISTS ("
        "SELECT 1 FROM pupils JOIN parent_links ON parent_links.child_id = pupils.child_id "
        "WHERE pupils.id = sign_ins.pupil_id AND parent_links.adult_id = sign_ins.adult_id)"
    )


def _add_cut_offs(now: sa.BindParameter[datetime]) -> None:
    op.add_column(
        "pupils", sa.Column("pass_number", sa.Integer(), nullable=False, server_default="1")
    )
    op.create_table(
        "ended_passes",
        sa.Column("pupil_id", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("child_id", sa.String(64), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=False),
        _belongs_to("ended_passes", "child_id", "children"),
        sa.PrimaryKeyConstraint("pupil_id", "number", name="pk_ended_passes"),
    )
    op.create_index("ix_ended_passes_child_id", "ended_passes", ["child_id"])
    op.create_table(
        "ended_tokens",
        sa.Column("game_id", sa.String(64), nullable=False),
        sa.Column("token", sa.String(64), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=False),
        _belongs_to("ended_tokens", "game_id", "games"),
        sa.PrimaryKeyConstraint("game_id", "token", name="pk_ended_tokens"),
    )
    archived = "classroom_id IN (SELECT id FROM classrooms WHERE archived)"
    op.execute(
        sa.text(
            "INSERT INTO ended_passes (pupil_id, number, child_id, ended_at) "
            f"SELECT id, 1, child_id, :now FROM pupils WHERE {archived}"
        ).bindparams(now)
    )
    op.execute(f"UPDATE pupils SET pass_number = 2 WHERE {archived}")


def _add_letter_bars() -> None:
    op.create_table(
        "letter_bars",
        sa.Column("invitation_id", sa.String(64), nullable=False),
        sa.Column("adult_id", sa.String(64), nullable=False),
        _belongs_to("letter_bars", "invitation_id", "invitations"),
        _belongs_to("letter_bars", "adult_id", "adults"),
        sa.PrimaryKeyConstraint("invitation_id", "adult_id", name="pk_letter_bars"),
    )
    op.create_index("ix_letter_bars_adult_id", "letter_bars", ["adult_id"])
    op.execute(
        "INSERT INTO letter_bars (invitation_id, adult_id) SELECT id, adult_id FROM invitations "
        "WHERE kind = 'parent' AND classroom_id NOT IN ("
        "SELECT classroom_id FROM teacher_links WHERE adult_id = invitations.adult_id)"
    )
