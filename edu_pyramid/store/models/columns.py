"""The kinds of column that the tables share."""

from datetime import datetime
from typing import Annotated, Any

from sqlalchemy import ForeignKey, String, text
from sqlalchemy.orm import mapped_column

from edu_pyramid.store.database import new_public_id, now

# Ids are random and never reused, so that they can stand in addresses.
PublicId = Annotated[str, mapped_column(String(64), primary_key=True, default=new_public_id)]
CreatedAt = Annotated[datetime, mapped_column(default=now)]


def belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def refers_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="SET NULL")


def where_missing(column: str) -> dict[str, Any]:
    """The options for a partial index, over the rows in which a column is NULL."""
    return dict.fromkeys(("sqlite_where", "postgresql_where"), text(f"{column} IS NULL"))
