"""Languages"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    with op.batch_alter_table("adults", schema=None) as batch_op:
        batch_op.add_column(sa.Column("language", sa.Text(), nullable=True))

    with op.batch_alter_table("children", schema=None) as batch_op:
        batch_op.add_column(sa.Column("language", sa.Text(), nullable=True))
