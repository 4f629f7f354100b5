"""How each child presses things, and whether their times are judged"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("children", sa.Column("access", sa.JSON(none_as_null=True), nullable=True))
