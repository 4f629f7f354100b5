"""What tells one installation's data from another's."""

import hashlib
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Secret

#: In the app's config: this installation's identity.
IDENTITY = "INSTALLATION"
_RESTORED_AT = "restored-at"


def identity(secret_key: str) -> str:
    """A hash of the secret key, so a backup of any age has it and a restore brings it along."""
    return hashlib.sha256(f"installation:{secret_key}".encode()).hexdigest()[:16]


def save_restore_time(connection: Connection) -> None:
    connection.execute(delete(Secret).filter_by(name=_RESTORED_AT))
    connection.execute(insert(Secret).values(name=_RESTORED_AT, value=now().isoformat()))


def was_restored_after(moment: datetime) -> bool:
    """Whether a backup was restored since then, so that records from then may be gone."""
    saved = db.session.scalar(select(Secret.value).filter_by(name=_RESTORED_AT))
    return saved is not None and datetime.fromisoformat(saved) > moment
