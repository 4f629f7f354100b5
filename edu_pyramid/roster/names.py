"""Splitting a whole name, and keeping as little of one as tells children apart."""

import hmac
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_PARTICLES = re.compile(
    "van|von|vom|zu|de|del|della|dela|der|den|di|da|das|do|dos|du|des|la|le|ten|ter|al|el|bin"
    "|binti|ibn|ap|af|mac|mc|ní|nic|ó|st\\.?|'t",
    re.IGNORECASE,
)
_PATRONYMIC = re.compile(r" \w+(вич|вна|ична)$")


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


def marked_split(whole: str) -> Name | None:
    """Where a comma or CAPITALS show which part is the family name."""
    family, comma, given = whole.partition(",")
    if comma and given.strip(", "):
        return Name(given.split(",")[-1].strip() or given.strip(", "), family.strip())
    words = whole.split()
    capitals = [word for word in words if word.isupper() and len(word.replace(".", "")) > 2]
    if capitals and not whole.isupper():
        in_family = [word.isupper() or bool(_PARTICLES.fullmatch(word)) for word in words]
        if not all(in_family):
            return Name(
                " ".join(word for word, taken in zip(words, in_family, strict=True) if not taken),
                " ".join(word for word, taken in zip(words, in_family, strict=True) if taken),
            )
    return None


def split(whole: str, *, family_first: bool) -> Name:
    """With nothing to show otherwise, the given name is one word, which keeps the least."""
    if marked := marked_split(whole):
        return marked
    if family_first:
        family, _, given = _PATRONYMIC.sub("", whole).rpartition(" ")
        return Name(given, family)
    words = whole.strip(", ").split()
    particles = (at for at in range(1, len(words) - 1) if _PARTICLES.fullmatch(words[at]))
    cut = next(particles, 1)
    return Name(" ".join(words[:cut]), " ".join(words[cut:]))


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
