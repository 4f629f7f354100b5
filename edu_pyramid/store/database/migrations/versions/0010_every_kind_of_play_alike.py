"""Every kind of play has the same owner, evidence has a version, and a session keeps its roll"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_NEW_LINKS = {
    "rounds": {},
    "card_games": {"classroom_id": "classrooms", "session_id": "class_sessions"},
    "bluff_results": {"session_id": "class_sessions"},
}


def upgrade() -> None:
    for name, links in _NEW_LINKS.items():
        with op.batch_alter_table(name) as table:
            table.alter_column("child_id", existing_type=sa.String(64), nullable=True)
            table.add_column(sa.Column("guest_key", sa.String(64), nullable=True))
            table.create_index(f"ix_{name}_guest_key", ["guest_key"])
            for column, target in links.items():
                table.add_column(sa.Column(column, sa.String(64), nullable=True))
                table.create_index(f"ix_{name}_{column}", [column])
                table.create_foreign_key(
                    f"fk_{name}_{column}", target, [column], ["id"], ondelete="SET NULL"
                )
    with op.batch_alter_table("rounds") as rounds:
        rounds.alter_column("evidence", existing_type=sa.JSON(), nullable=True)
        rounds.alter_column("over", existing_type=sa.Boolean(), server_default=None)
    op.drop_index("ix_games_without_evidence", "games")
    for name in ("games", "rounds"):
        version = sa.Column("evidence_version", sa.Integer(), server_default="0", nullable=False)
        op.add_column(name, version)
        op.execute(f"UPDATE {name} SET evidence_version = 1 WHERE evidence IS NOT NULL")
        op.create_index(f"ix_{name}_evidence_version", name, ["evidence_version"])
    op.add_column("games", sa.Column("earlier_sittings", sa.JSON(), nullable=True))
    op.add_column("children", sa.Column("picked", sa.JSON(), nullable=True))
    op.add_column("children", sa.Column("settings_saved_at", sa.DateTime(), nullable=True))
    op.execute(
        """UPDATE bluff_results SET session_id = (
            SELECT max(s.id) FROM class_sessions s
            WHERE s.classroom_id = bluff_results.classroom_id AND s.activity = 'bluff'
            AND s.started_at <= bluff_results.played_at
            AND (s.ended_at IS NULL OR s.ended_at >= bluff_results.played_at)
        )"""
    )
    # Ended sessions kept no roll. The best guess is the pupils who had been added by then.
    op.execute(
        """INSERT INTO presences (session_id, pupil_id, hand_raised, idle, turns)
        SELECT s.id, p.id, false, false, 0
        FROM class_sessions s JOIN pupils p ON p.classroom_id = s.classroom_id
        WHERE p.created_at <= s.ended_at"""
    )
