"""What tells one installation's data from another's."""

import hashlib

#: In the app's config: this installation's identity.
IDENTITY = "INSTALLATION"


def identity(secret_key: str) -> str:
    """It follows from the key, so a backup of any age has it, and a restore brings it along."""
    return hashlib.sha256(f"installation:{secret_key}".encode()).hexdigest()[:16]
