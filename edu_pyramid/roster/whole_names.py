"""Splitting whole names into given and family names."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from edu_pyramid.roster.names import Name, folded
from edu_pyramid.roster.problems import FAMILY_FIRST, GIVEN_FIRST, GIVEN_ONLY

PARTICLES = re.compile(
    "van|von|vom|zu|de|del|della|dela|der|den|di|da|das|do|dos|du|des|la|le|ten|ter|al|el|bin"
    "|los|las|binti|ibn|ap|af|mac|mc|ní|nic|ó|st\\.?|'t",
    re.IGNORECASE,
)
_PATRONYMIC = re.compile(r" \w+(вич|вна|ична)$")
_SUFFIX = re.compile(r",? ?(?<=[ ,])([JjSs]n?r\.?|[JS]N?R\.|I{2,3}\.?|IV\.?|2nd|3rd|4th)(?=,|$)")
# These are also names or initials, so they go only when two other words are left.
_DOUBTFUL_SUFFIX = re.compile(r"(,? (J[uú]nior|J[UÚ]NIOR|JR|SR|Filho|FILHO)|, V)(?=,|$)")
_LONGEST_DOUBLE = 4
# The halves of double given names, which a child would not know by the first word alone.
_FIRST = (
    "maria|ma\\.|ana|anna|anne|ann|marie|mary|rosa|luz|dulce|eva|sarah?|jose|juan|luis|miguel"
    "|carlos|francisco|pedro|victor|julio|marco|jesus|joao|jean|john|pierre|lily|ella|emma"
)
# None of these is common as a family name.
_SECOND = (
    "guadalupe|lupe|jose|maria|marie|fernanda|isabel|elena|luisa|luiza|paula|sofia|lucia|victoria"
    "|camila|clara|eduarda|julia|laura|alejandra|gabriela|carolina|teresa|ines|belen|emilia"
    "|valentina|beatriz|cecilia|alice|carmen|pilar|jesus|angel|antonio|carlos|luis|manuel|miguel"
    "|pablo|pedro|david|diego|javier|eduardo|fernando|alberto|ignacio|sebastian|andres|felipe"
    "|enrique|francisco|gabriel|daniel|cesar|hugo|kate|jane|beth|anne?|ellen|jo|lou|sue|mae"
    "|grace|claire|louise|sophie|lena|luc|baptiste|paul"
)
_DEVOTION = "carmen|pilar|mar|rosario|rocio|angeles|luz|paz|jesus|dios|lourdes|fatima|guadalupe"
_DOUBLE = re.compile(
    rf"({_FIRST}) ({_SECOND})|(maria|ma\.|jose|juan) (de|del|de la|de los) ({_DEVOTION})"
    r"|\w+ guadalupe|abd(ul|el)? (al[ -])?(rahman|aziz|karim|malik)"
)


class Marked(NamedTuple):
    """A name that a comma or CAPITALS cut in two."""

    first: str
    second: str
    order: str


def without_suffix(name: str) -> str:
    name = _SUFFIX.sub("", name)
    shorter = _DOUBTFUL_SUFFIX.sub("", name)
    return shorter if len(shorter.replace(",", " ").split()) > 1 else name


def _by_comma(whole: str) -> Marked | None:
    parts = [part.strip() for part in whole.split(",") if part.strip()]
    return Marked(parts[0], parts[1], FAMILY_FIRST) if len(parts) > 1 else None


def _by_capitals(whole: str, shortest: int = 3) -> Marked | None:
    words = whole.split()
    if not any(word.isupper() and len(word.replace(".", "")) >= shortest for word in words):
        return None
    in_family = [word.isupper() or bool(PARTICLES.fullmatch(word)) for word in words]
    if all(in_family):
        return None
    given, family = (
        " ".join(word for word, taken in zip(words, in_family, strict=True) if taken == wanted)
        for wanted in (False, True)
    )
    if in_family[0]:
        return Marked(family, given, FAMILY_FIRST)
    return Marked(given, family, GIVEN_FIRST)


def _marks(wholes: Sequence[str]) -> list[Marked | None]:
    """Cut each name in two, where a comma or capitals show how.

    Two capitals may be initials (AJ Moss), unless the list writes family names so (LY Zoé).
    """
    in_capitals = sum(bool(_by_capitals(whole)) for whole in wholes)
    shortest = 2 if in_capitals * 2 >= len(wholes) else 3
    return [_by_comma(whole) or _by_capitals(whole, shortest) for whole in wholes]


def capitals_come_first(wholes: Sequence[str]) -> bool:
    """Whether most names are like "MOSS Ada", so that the rest have that order too."""
    orders = [mark.order for mark in map(_by_capitals, wholes) if mark]
    return orders.count(FAMILY_FIRST) * 2 > len(wholes)


def unmarked(wholes: Sequence[str]) -> list[str]:
    """The names of several words whose order nothing shows."""
    marks = zip(wholes, _marks(wholes), strict=True)
    return [whole for whole, mark in marks if " " in whole and not mark]


def split(whole: str, order: str) -> Name:
    """Cut a name in two. If unsure, take one word as the given name, which stores the least."""
    if order == GIVEN_ONLY:
        return Name(whole)
    words = (_PATRONYMIC.sub("", whole) if order == FAMILY_FIRST else whole).split()
    lengths = range(min(_LONGEST_DOUBLE, len(words)), 1, -1)
    if order == FAMILY_FIRST:
        cut = next((n for n in lengths if n < len(words) and _is_double(words[-n:])), 1)
        return Name(" ".join(words[-cut:]), " ".join(words[:-cut]))
    particles = (at for at in range(1, len(words) - 1) if PARTICLES.fullmatch(words[at]))
    cut = next((n for n in lengths if _is_double(words[:n])), 0) or next(particles, 1)
    return Name(" ".join(words[:cut]), " ".join(words[cut:]))


def split_all(wholes: Sequence[str], usual: str, told: str | None) -> tuple[list[Name], str]:
    """The names, and the order that most of them were read in.

    `usual` is the order of a name that shows none. `told` overrules even one that does.
    """
    if told == GIVEN_ONLY:
        return [Name(whole) for whole in wholes], told
    kept_whole = set() if told or usual == FAMILY_FIRST else _among_first_names(wholes)
    names, orders = [], Counter[str]()
    for whole, mark in zip(wholes, _marks(wholes), strict=True):
        order = told or (mark.order if mark else GIVEN_ONLY if whole in kept_whole else usual)
        if mark is None:
            names.append(split(whole, order))
        elif order == GIVEN_FIRST:
            names.append(Name(mark.first, mark.second))
        else:
            names.append(Name(mark.second, mark.first))
        orders[order] += bool(mark) or " " in whole
    return names, orders.most_common(1)[0][0]


def _among_first_names(wholes: Sequence[str]) -> set[str]:
    """The entries to take whole as given names, where most of the list is single words.

    Two words are then one name, unless the second tells namesakes apart.
    """
    if sum(" " not in whole for whole in wholes) * 3 <= len(wholes) * 2:
        return set()
    starts = Counter(folded(whole).partition(" ")[0] for whole in wholes)
    return {whole for whole in wholes if starts[folded(whole).partition(" ")[0]] == 1}


def _is_double(words: Sequence[str]) -> bool:
    return bool(_DOUBLE.fullmatch(folded(" ".join(words))))
