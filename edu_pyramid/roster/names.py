"""A child's name, and keeping as little of it as tells children apart."""

import hmac
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class Name(NamedTuple):
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()

    def keyed_hash(self, key: bytes, namesakes_before: int) -> str:
        """The same however the name was split, capitalised or accented."""
        letters = re.sub(r"[\s'’`.-]", "", folded(str(self)))
        return hmac.new(key, f"roster:{namesakes_before}:{letters}".encode(), "sha256").hexdigest()


def folded(text: str) -> str:
    """Without capitals or accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold())).replace(
        "ı", "i"
    )


def short_names(names: Sequence[Name], in_class: Sequence[str]) -> list[str]:
    """What to call each new child, beside those whom the class already calls something."""
    taken = {folded(name) for name in in_class}
    wholes = [folded(str(name)) for name in names]
    shorts = []
    for name, whole in zip(names, wholes, strict=True):
        rivals = {*map(folded, in_class), *(other for other in wholes if other != whole)}
        short = base = _shortest(name, rivals)
        number = 1
        while folded(short) in taken:
            number += 1
            short = f"{base} {number}"
        taken.add(folded(short))
        shorts.append(short)
    return shorts


def _shortest(name: Name, rivals: set[str]) -> str:
    given = name.given.title() if name.given.isupper() and len(name.given) > 2 else name.given
    family = name.family.title() if name.family.isupper() else name.family
    start = folded(given) + " "
    namesakes = [rival for rival in rivals if (rival + " ").startswith(start)]
    if not namesakes:
        return given
    for length in range(1, len(family)):
        short = f"{given} {family[0].upper()}{family[1:length]}"
        whole_letter = (
            family[length - 1].isalpha() and unicodedata.category(family[length])[0] != "M"
        )
        if whole_letter and not any(rival.startswith(folded(short)) for rival in namesakes):
            return short
    return f"{given} {family}".strip()
