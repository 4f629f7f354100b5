"""Check an exported file and replay its games. Nothing here touches the database."""

import json
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from edu_pyramid import access
from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning.finds import Collection
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import PILES
from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database.encoded import Encoded, decode
from edu_pyramid.store.play.fields import Fields, one_of
from edu_pyramid.store.play.kind import Kind
from edu_pyramid.store.play.kinds import JUDGED, KINDS, PYRAMID
from edu_pyramid.store.play.transfer import FORMAT, VERSION
from edu_pyramid.store.progress import finds

#: The settings that an older file lacks.
_ADDED_LATER: Fields = {"frames_pinned": False}
_LOGS = frozenset(kind.log for kind in JUDGED)

#: Version 1 had no finds. Each of its clears brings one, but some are left to find.
_MOST_FINDS_FOR_VERSION_1 = 48


class Fault(Enum):
    EMPTY = auto()
    NOT_JSON = auto()
    CUT_SHORT = auto()
    NOT_AN_EXPORT = auto()
    NEWER = auto()
    TOO_MANY = auto()


class WrongFileError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Record(NamedTuple):
    """A file's rows, each as its table's columns, without ids. Logs and evidence are `Encoded`."""

    child: Fields
    play: dict[Kind, list[Fields]]
    badges: list[Fields]
    found: Collection
    spots: finds.Spots


def read(content: bytes) -> Record:
    """Raises WrongFileError for the file as a whole, and InputError for a part of it."""
    file = _load(content)
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise WrongFileError(Fault.NOT_AN_EXPORT)
    if type(file.get("version")) is int and file["version"] > VERSION:
        raise WrongFileError(Fault.NEWER)
    one_of(file, "version", range(1, VERSION + 1))
    # A file from before a kind of play was added has no list of it.
    file = {kind.list_name: [] for kind in KINDS if kind is not PYRAMID} | file
    child = _part("child", file.get("child"), _child)
    play = {kind: _each(file, kind.list_name, kind.from_export) for kind in KINDS}
    cleared = sum(row["score"] == 0 and not row["branch"] for row in play[PYRAMID])
    owed = min(cleared, _MOST_FINDS_FOR_VERSION_1) if file["version"] == 1 else 0
    return Record(
        child,
        play,
        _each(file, "badges", _badge),
        finds.parse_counts(file.get("found", [owed, 0, 0])),
        finds.parse_spots(file.get("spots", {})),
    )


def _load(content: bytes) -> object:
    if not content.strip():
        raise WrongFileError(Fault.EMPTY)
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without a mark.
        return json.loads(content, object_hook=_shrink_piece)
    except (ValueError, RecursionError):
        ours = FORMAT.encode() in content[:200].replace(b"\0", b"")
        raise WrongFileError(Fault.CUT_SHORT if ours else Fault.NOT_JSON) from None


def _shrink_piece(fields: Fields) -> Fields | Encoded:
    """Keep a piece as text, since as objects a large file would take hundreds of megabytes."""
    if _LOGS.isdisjoint(fields) or "format" in fields:
        return fields
    return Encoded.of(fields)


def _shrink_row(row: Fields) -> Fields:
    return row | {name: Encoded.of(row[name]) for name in (*_LOGS, "evidence") if row.get(name)}


def _each(file: Fields, name: str, check: Callable[[Fields], Fields]) -> list[Fields]:
    if not isinstance(items := file.get(name), list):
        raise InputError(f'"{name}" must be a list, not {quoted(items)}')
    if len(items) > limits.IMPORT_ROWS:
        raise WrongFileError(Fault.TOO_MANY)
    one = name.removesuffix("s")
    # Each item is replaced in the list, so that its memory is free for the next.
    for index, item in enumerate(items):
        items[index] = _part(f"{one} {index + 1}", item, check)
    return items


def _part(where: str, item: object, check: Callable[[Fields], Fields]) -> Fields:
    try:
        if not isinstance(item := decode(item), dict):
            raise InputError(f"expected an object, not {quoted(item)}")
        return _shrink_row(check(item))
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def _child(fields: Fields) -> Fields:
    if not isinstance(name := fields.get("name"), str):
        raise InputError(f'"name" must be text, not {quoted(name)}')
    choices: dict[str, Iterable[object]] = {
        "avatar": children.AVATARS,
        "piles": PILES,
        "step": (None, *STEPS),
        "sheet_open": (None, True, False),
        "sheet_pinned": (None, True, False),
        "frames_pinned": (True, False),
        "sound": (True, False),
        "daily_games": (None, *range(1, limits.MOST_SET_GAMES + 1)),
    }
    settings = {key: one_of(_ADDED_LATER | fields, key, among) for key, among in choices.items()}
    settings["access"] = access.parse(fields.get("access")).stored()
    # Another server may have a language that this one lacks.
    language = fields.get("language")
    return {"name": name, "language": language if language in LANGUAGES else None, **settings}


def _badge(fields: Fields) -> Fields:
    pairs = [pair for total in TOTALS for pair in pairs_of(total)]
    low = one_of(fields, "low", (pair.low for pair in pairs))
    high = one_of(fields, "high", (pair.high for pair in pairs if pair.low == low))
    return {"low": low, "high": high, "level": one_of(fields, "level", range(4))}
