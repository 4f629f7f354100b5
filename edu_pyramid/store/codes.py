"""Short codes that people read out and type."""

import hashlib
import hmac
import secrets
import textwrap

from edu_pyramid.solitaire.deal import Deal

#: No vowels, so no words; and neither of any two that look alike, such as 0 and O, or 5 and S.
ALPHABET = "3479CDFHJKMNPRTWX"
_DEAL_CODE_LENGTH = 8


def tidy(typed: str) -> str:
    """Forgive letter case, spaces and hyphens."""
    return "".join(filter(str.isalnum, typed)).upper()


def spaced(code: str) -> str:
    """In groups of four, or of three where four do not fit."""
    return " ".join(textwrap.wrap(code, 3 if len(code) % 4 else 4))


def new_secret(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def derived_secret(key: str, message: str, length: int) -> str:
    """The same code each time for a key and a message. Without the key it cannot be guessed."""
    number = int.from_bytes(hmac.digest(key.encode(), message.encode(), "sha256"))
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**digit % base] for digit in range(length))


def hashed(typed: str) -> str:
    return hashlib.sha256(tidy(typed).encode()).hexdigest()


def for_deal(deal: Deal) -> str:
    digest = hashlib.sha256(repr(deal.to_json()).encode()).digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:_DEAL_CODE_LENGTH])
