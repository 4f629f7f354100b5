"""A kept copy of each child's standing, and a mark on an import that was cut short"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column(
        "imports", sa.Column("is_whole", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.create_table(
        "kept_results",
        sa.Column("child_id", sa.String(64), nullable=False),
        sa.Column("scope", sa.String(64), nullable=False),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("source", sa.String(64), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name="fk_kept_results_child_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("child_id", "scope", "name", name="pk_kept_results"),
    )
