"""All the data, out to one file and back into either kind of database."""

from edu_pyramid.store.database.backups.restoring import check, restore, start_afresh
from edu_pyramid.store.database.backups.saving import save, write

__all__ = ["check", "restore", "save", "start_afresh", "write"]
