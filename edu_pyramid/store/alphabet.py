"""Alphabetical order. It is worked out here, since databases differ on capitals and accents."""

import re
import unicodedata
from functools import lru_cache

from edu_pyramid.roster.names import folded

# Unicode does not take these apart into a letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'’ʻ", "")
    | {"-": " "}
)
_AFTER_EVERY_LETTER = "\U0010ffff"


def letters(name: str) -> str:
    """What is left of a name without its capitals and accents."""
    return key(name)[0]


@lru_cache(maxsize=4096)
def key(name: str) -> tuple[str, str]:
    """Accents only break ties, but Ñ follows N as in Spanish, and "Ada 10" follows "Ada 9"."""
    lower = unicodedata.normalize("NFC", name.casefold())
    plain = folded(lower.replace("ñ", f"n{_AFTER_EVERY_LETTER}")).translate(_PLAIN)
    return re.sub(r"\d+", lambda number: number[0].zfill(9), plain), lower
