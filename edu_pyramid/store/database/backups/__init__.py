"""All the data, out to one file and back into either kind of database."""

from edu_pyramid.store.database.backups.restoring import check, newest_whole, restore, start_afresh
from edu_pyramid.store.database.backups.saving import save, write

__all__ = ["check", "newest_whole", "restore", "save", "start_afresh", "write"]
