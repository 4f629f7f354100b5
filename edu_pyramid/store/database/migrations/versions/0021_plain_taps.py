"""The plain taps of a round"""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("taps", sa.JSON(), nullable=False, server_default="[]"))
