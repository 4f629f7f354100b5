"""An adult's PIN, and what it takes to undo an import"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("adults", sa.Column("pin_hash", sa.Text(), nullable=True))
    op.add_column(
        "sign_ins", sa.Column("by_pin", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("sign_ins", sa.Column("first_hash", sa.String(64), nullable=True))
    op.create_table(
        "imports",
        sa.Column("id", sa.String(64), nullable=False),
        sa.Column("child_id", sa.String(64), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["child_id"], ["children.id"], name="fk_imports_child_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
    )
    op.create_index("ix_imports_child_id", "imports", ["child_id"])
