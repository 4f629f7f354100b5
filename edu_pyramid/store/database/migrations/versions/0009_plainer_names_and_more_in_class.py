"""Plainer names, a language in class, and waiting for a bluff table"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    with op.batch_alter_table("adults") as adults:
        adults.drop_index("ix_adults_partner_id")
        adults.drop_constraint("fk_adults_partner_id", type_="foreignkey")
        adults.alter_column("partner_id", new_column_name="second_adult_id")
    with op.batch_alter_table("adults") as adults:
        adults.create_index("ix_adults_second_adult_id", ["second_adult_id"])
        adults.create_foreign_key(
            "fk_adults_second_adult_id", "adults", ["second_adult_id"], ["id"], ondelete="SET NULL"
        )
    op.alter_column("parent_links", "shared", new_column_name="borrowed")
    op.alter_column("presences", "tablet", new_column_name="device")
    op.add_column("presences", sa.Column("waiting_since", sa.DateTime(), nullable=True))
    op.add_column(
        "class_sessions",
        sa.Column("classic_bluff", sa.Boolean(), server_default=sa.false(), nullable=False),
    )
    op.add_column("pupils", sa.Column("language", sa.Text(), nullable=True))
    # Only where no family holds the child is the language known to be a teacher's choice.
    op.execute(
        "UPDATE pupils SET language = (SELECT language FROM children WHERE id = pupils.child_id)"
        " WHERE child_id NOT IN (SELECT child_id FROM parent_links)"
    )
    op.execute(
        "UPDATE children SET language = NULL WHERE id NOT IN (SELECT child_id FROM parent_links)"
    )
