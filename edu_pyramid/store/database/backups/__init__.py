"""All the data, out to one file and back into either kind of database."""

from edu_pyramid.store.database.backups.restoring import restore
from edu_pyramid.store.database.backups.saving import save

__all__ = ["restore", "save"]
