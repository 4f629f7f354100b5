"""Check an exported file and replay its games. Nothing here touches the database."""

import json
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple

from edu_pyramid.bluff.house import FEWEST_PLAYERS, MOST_PLAYERS
from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.learning.rounds import parse_answers
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import PILES, Variant, parse_deal
from edu_pyramid.solitaire.dealer import LEVELS
from edu_pyramid.solitaire.events import parse_events
from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import now
from edu_pyramid.store.models import Origin
from edu_pyramid.store.play import game_events, games, rounds
from edu_pyramid.store.play.transfer import FORMAT, VERSION

_MOST_PEBBLES = 10_000
Fields = dict[str, Any]
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
#: Two servers' clocks and calendars may differ a little.
_CLOCK_SLACK = timedelta(days=2)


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
    """A file's rows, each as its table's columns, without ids."""

    child: Fields
    games: list[Fields]
    rounds: list[Fields]
    card_games: list[Fields]
    bluff_results: list[Fields]
    badges: list[Fields]


def read(content: bytes) -> Record:
    """Raises WrongFileError for the file as a whole, and InputError for a part of it."""
    file = _load(content)
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise WrongFileError(Fault.NOT_AN_EXPORT)
    if type(file.get("version")) is int and file["version"] > VERSION:
        raise WrongFileError(Fault.NEWER)
    _one_of(file, "version", [VERSION])
    return Record(
        _part("child", file.get("child"), _child),
        _each(file, "game", _game),
        _each(file, "round", _round),
        _each(file, "card_game", _card_game),
        _each({"bluff_results": [], **file}, "bluff_result", _bluff_result),
        _each(file, "badge", _badge),
    )


def _load(content: bytes) -> object:
    if not content.strip():
        raise WrongFileError(Fault.EMPTY)
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without a mark.
        return json.loads(content)
    except (ValueError, RecursionError):
        ours = FORMAT.encode() in content[:200].replace(b"\0", b"")
        raise WrongFileError(Fault.CUT_SHORT if ours else Fault.NOT_JSON) from None


def _each(file: Fields, name: str, check: Callable[[Fields], Fields]) -> list[Fields]:
    if not isinstance(items := file.get(f"{name}s"), list):
        raise InputError(f'"{name}s" must be a list, not {quoted(items)}')
    if len(items) > limits.IMPORT_ROWS:
        raise WrongFileError(Fault.TOO_MANY)
    return [_part(f"{name} {number}", item, check) for number, item in enumerate(items, 1)]


def _part(place: str, item: object, check: Callable[[Fields], Fields]) -> Fields:
    try:
        if not isinstance(item, dict):
            raise InputError(f"expected an object, not {quoted(item)}")
        return check(item)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _one_of(fields: Fields, name: str, allowed: Iterable[object]) -> Any:
    value = fields.get(name)
    if not any(type(value) is type(each) and value == each for each in allowed):
        raise InputError(f'"{name}" cannot be {quoted(value)}')
    return value


def _time(fields: Fields, name: str) -> datetime:
    try:
        when = datetime.fromisoformat(fields.get(name, ""))
    except (TypeError, ValueError):
        raise InputError(f'"{name}" must be a date, not {quoted(fields.get(name))}') from None
    when = when if when.tzinfo else when.replace(tzinfo=UTC)
    if not _EARLIEST <= when <= now() + _CLOCK_SLACK:
        raise InputError(f'"{name}" is {when.date()}, which is too long ago or still to come')
    return when.astimezone(UTC)


def _child(fields: Fields) -> Fields:
    if not isinstance(name := fields.get("name"), str):
        raise InputError(f'"name" must be text, not {quoted(name)}')
    choices: dict[str, Iterable[object]] = {
        "avatar": children.AVATARS,
        "piles": PILES,
        "step": (None, *STEPS),
        "sheet_open": (None, True, False),
        "sheet_pinned": (None, True, False),
        "sound": (True, False),
        "daily_games": (None, *range(1, limits.MOST_SET_GAMES + 1)),
    }
    settings = {key: _one_of(fields, key, among) for key, among in choices.items()}
    # Another server may have a language that this one lacks.
    language = fields.get("language")
    return {"name": name, "language": language if language in LANGUAGES else None, **settings}


def _game(fields: Fields) -> Fields:
    deal, events = parse_deal(fields), parse_events(fields.get("events"))
    return {
        **games.deal_fields(deal),
        "level": _one_of(fields, "level", ("chosen", *LEVELS)),
        "step": _one_of(fields, "step", (None, *STEPS)),
        "origin": _one_of(fields, "origin", map(str, Origin)),
        **{name: _one_of(fields, name, (True, False)) for name in ("retry", "branch", "partners")},
        **{name: _time(fields, name) for name in ("started_at", "played_at")},
        "arrived_at": now(),
        "events": events,
        **game_events.derived_fields(deal, events),
    }


def _round(fields: Fields) -> Fields:
    answers = parse_answers(fields.get("answers"), fields.get("total"))
    return {
        "total": fields["total"],
        **rounds.answer_fields(fields["total"], answers),
        "over": _one_of({"over": True, **fields}, "over", (True, False)),
        "played_at": _time(fields, "played_at"),
        "arrived_at": now(),
    }


def _card_game(fields: Fields) -> Fields:
    return {
        "played_on": _time(fields, "played_on").date(),
        "score": _one_of(fields, "score", range(Variant().size + 1)),
        "created_at": _time(fields, "created_at"),
    }


def _bluff_result(fields: Fields) -> Fields:
    return {
        "played_at": _time(fields, "played_at"),
        "players": _one_of(fields, "players", range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
        "pebbles": _one_of(fields, "pebbles", range(_MOST_PEBBLES)),
        **{name: _one_of(fields, name, (True, False)) for name in ("make_ten", "won")},
    }


def _badge(fields: Fields) -> Fields:
    pairs = [pair for total in TOTALS for pair in pairs_of(total)]
    low = _one_of(fields, "low", (pair.low for pair in pairs))
    high = _one_of(fields, "high", (pair.high for pair in pairs if pair.low == low))
    return {"low": low, "high": high, "level": _one_of(fields, "level", range(4))}
