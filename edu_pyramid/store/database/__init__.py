"""The database itself: its connection, schema, migrations, backups and throttles."""

from edu_pyramid.store.database.connection import db, is_sqlite, lock, new_public_id, now, upsert

__all__ = ["db", "is_sqlite", "lock", "new_public_id", "now", "upsert"]
