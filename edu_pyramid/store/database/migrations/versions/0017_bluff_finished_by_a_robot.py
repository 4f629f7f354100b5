"""Whether a robot finished a child's game of bluff"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column(
        "bluff_results",
        sa.Column("finished_by_robot", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
