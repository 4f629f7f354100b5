"""Alembic's entry point. `schema.upgrade` supplies the connection and owns the transaction."""

from typing import Literal

from alembic import context

from edu_pyramid.store.database.connection import UtcDateTime
from edu_pyramid.store.models import Game


def _render_item(kind: str, item: object, _context: object) -> str | Literal[False]:
    """Keep generated migrations free of the app's own types, which may change."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UtcDateTime) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Game.metadata,
    render_as_batch=True,
    render_item=_render_item,
)
context.run_migrations()
