"""Adults' accounts, their passwords and PINs, and the codes that reset a password once."""

import secrets
import threading
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from sqlalchemy import select, update

from edu_pyramid.store import codes, withdrawal
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Adult, SignIn

if TYPE_CHECKING:
    from argon2 import PasswordHasher

_hashing = threading.BoundedSemaphore(2)
#: A recovery code has over 80 bits, so a fast hash is enough for it.
_RECOVERY_CODE_LENGTH = 20


def username_key(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip().casefold()


def _hasher() -> "PasswordHasher":
    # The home edition loads this module too. It has no passwords, and no argon2.
    from argon2 import PasswordHasher

    # OWASP's Argon2id settings. The library's 64 MiB a hash is too much for a classroom laptop.
    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def hash_secret(secret: str) -> str:
    with _hashing:
        return _hasher().hash(_encoded(secret))


def matches(secret_hash: str | None, secret: str) -> bool:
    """Takes as long without a hash as with one, so that timing does not give usernames away."""
    from argon2.exceptions import VerificationError

    expected = secret_hash or _decoy_hash()
    try:
        with _hashing:
            return _hasher().verify(expected, _encoded(secret))
    except VerificationError:
        return False


def _encoded(secret: str) -> bytes:
    # Keyboards differ in how they compose accented letters.
    return unicodedata.normalize("NFKC", secret).encode(errors="replace")


@cache
def _decoy_hash() -> str:
    return hash_secret(secrets.token_hex())


def find(username: str) -> Adult | None:
    return db.session.scalar(select(Adult).where(Adult.username_key == username_key(username)))


def create(username: str, password: str, time_zone: str = "UTC") -> Adult | None:
    """Make an account, or return None where the username is taken."""
    insert = upsert(Adult).values(
        username=username,
        username_key=username_key(username),
        password_hash=hash_secret(password),
        time_zone=time_zone,
    )
    return db.session.scalar(insert.on_conflict_do_nothing().returning(Adult))


def set_password(adult: Adult, password: str) -> None:
    set_password_hash(adult, hash_secret(password))


def set_password_hash(adult: Adult, password_hash: str) -> None:
    adult.password_hash = password_hash
    withdrawal.of_old_password(adult)


def set_pin(adult: Adult, pin: str | None) -> None:
    """Set, change or remove the PIN, and lock each device that the old one opened."""
    adult.pin_hash = hash_secret(pin) if pin else None
    opened = update(SignIn).filter_by(adult_id=adult.id, by_pin=True)
    db.session.execute(opened.values(handed_over=True))


def _swap_recovery_hash(adult: Adult, old: str | None, new: str | None) -> bool:
    swap = update(Adult).filter_by(id=adult.id, recovery_hash=old).values(recovery_hash=new)
    return db.session.scalar(swap.returning(Adult.id)) is not None


def new_recovery_code(adult: Adult) -> str | None:
    """A code for an adult who has none. It cannot be read again."""
    code = codes.new_secret(_RECOVERY_CODE_LENGTH)
    return code if _swap_recovery_hash(adult, None, codes.hashed(code)) else None


def use_recovery_code(adult: Adult, code: str) -> bool:
    """True for the right code, and for only one of any who try it together."""
    return _swap_recovery_hash(adult, codes.hashed(code), None)
