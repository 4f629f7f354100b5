"""When a parent last looked, so that the family page can say what is new"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    for name in ("looked_at", "news_since"):
        op.add_column("parent_links", sa.Column(name, sa.DateTime(), nullable=True))
