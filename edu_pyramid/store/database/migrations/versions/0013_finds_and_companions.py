"""Where a child's finds stand, and who else played a game"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for name in ("spots", "most_found"):
        op.add_column("children", sa.Column(name, sa.JSON(), nullable=True))
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("companion_id", sa.String(64), nullable=True))
        games.create_index("ix_games_companion_id", ["companion_id"])
        games.create_foreign_key(
            "fk_games_companion_id", "children", ["companion_id"], ["id"], ondelete="SET NULL"
        )
