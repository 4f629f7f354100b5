"""`edu-pyramid assess`"""

from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

import click

from edu_pyramid import access
from edu_pyramid.cli.json_lines import answer_each_line
from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Evidence, Played, from_game, from_round
from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.learning.rounds import parse_answers, parse_taps
from edu_pyramid.learning.stages import Finding, Reason, Stage
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.events import is_try, parse_events, parse_frames

_FIRST, _LAST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_FACTS = {
    Stage.UNKNOWN: "unknown",
    Stage.NOT_YET: "learning",
    Stage.WORKS_IT_OUT: "learning",
    Stage.BY_HEART: "fluent",
}
_WHY = {
    Reason.TOO_LITTLE: "Too little seen to say.",
    Reason.MISTAKES: "Often tries the wrong partner first.",
    Reason.OVERLOOKED: "Often turns a card while this pair is showing.",
    Reason.ASKS: "Often needs a hint or the cheat sheet for it.",
    Reason.SLOW: "Takes much longer than a tap that needs no sum, so may be counting.",
    Reason.SLOW_OR_HAND: "Is slow, which may be counting or the hand. No plain tap has been timed.",
    Reason.SLOWER_THAN_OTHERS: "Takes longer than the child's quickest pairs, so may be counting.",
    Reason.SHORT_COUNT: "Is quick to count, and the child seems to count the longer pairs.",
    Reason.LATELY: "Many of the latest tries were slow or missed.",
    Reason.SLIPPED: "Goes well, but one or two of the few bare tries were missed.",
    Reason.UNCONFIRMED: "Goes well, but has too few answers from bare numerals to say more.",
    Reason.ONE_DAY: "Goes well from bare numerals, but on only one day so far.",
    Reason.MAKES_TEN: "Is right, in no more time than making ten takes. That is the goal here.",
    Reason.BY_HEART: "Answers from bare numerals, at the child's own pace, on more than one day.",
}
_COUNTS = (
    " Right unaided: {0.right}; with frames or the sheet in sight: {0.aided}; after asking for"
    " help: {0.asked}; wrong: {0.mistakes}; overlooked: {0.overlooked}."
)


class _Item(NamedTuple):
    #: For ordering. An item with no time follows the one before it.
    when: datetime
    day: date | None
    evidence: Evidence


@click.command()
def assess() -> None:
    """Say which pairs each child knows, from JSON Lines on standard input.

    \b
    In:  {"games": [{"cards": [...], "piles": 1, "frames": [3, 4], "events": [...]}, ...]}
    Out: {"stages": {"1+9": "by_heart", "2+8": "works_it_out", "3+7": "not_yet", ...}, ...}

    A line is one child, oldest game first; a child's JSON export is such a line. It may also
    hold "rounds" of questions, each with "total", "answers" and any "taps". A game with no
    "frames" had bare numerals. Days come from "played_at"; play without it is a day of its own.
    With "child": {"access": {"untimed": true}}, as in an export, no time is judged.
    """
    answer_each_line(_report)


def _report(child: object) -> dict[str, object]:
    if not isinstance(child, dict) or "games" not in child:
        raise InputError('expected an object with "games"')
    # Every game in an export of version 1 showed all its frames.
    read_game = partial(_game, all_framed=child.get("version") == 1)
    games = list(_read(child["games"], "game", read_game, _FIRST))
    rounds = list(_read(child.get("rounds", []), "round", _round, _LAST))
    items = sorted(games + rounds, key=lambda item: item.when)
    findings = fluency.assess(
        [
            Played(item.evidence, item.day or date.min + timedelta(n))
            for n, item in enumerate(items)
        ],
        untimed=_is_untimed(child.get("child")),
    )
    return {
        "facts": {str(pair): _FACTS[found.stage] for pair, found in findings.items()},
        "stages": {str(pair): found.stage for pair, found in findings.items()},
        "take_away": {str(pair): found.take_away for pair, found in findings.items()},
        "why": {str(pair): _in_words(found) for pair, found in findings.items()},
    }


def _is_untimed(settings: object) -> bool:
    return isinstance(settings, dict) and access.parse(settings.get("access")).is_untimed


def _read(
    items: object, name: str, read: Callable[[dict[str, Any]], Evidence | None], undated: datetime
) -> Iterator[_Item]:
    """Each item that counts."""
    if not isinstance(items, list):
        raise InputError(f'"{name}s" must be a list, not {quoted(items)}')
    when = undated
    for number, item in enumerate(items, 1):
        try:
            if not isinstance(item, dict):
                raise InputError(f"expected an object, not {quoted(item)}")
            if is_dated := item.get("played_at") is not None:
                when = _parse_time(item["played_at"])
            if evidence := read(item):
                yield _Item(when, when.date() if is_dated else None, evidence)
        except InputError as error:
            raise InputError(f"{name} {number}: {error}") from None


def _game(fields: dict[str, Any], all_framed: bool) -> Evidence | None:
    if fields.get("branch") is True or fields.get("partners") is True:
        return None
    deal, events = parse_deal(fields), parse_events(fields.get("events"))
    unstated = lows_of(deal.variant.total) if all_framed else ()
    frames = unstated if fields.get("frames") is None else parse_frames(fields["frames"])
    evidence = from_game(deal, events, frames)
    return evidence if any(map(is_try, events)) else None


def _round(fields: dict[str, Any]) -> Evidence | None:
    total = fields.get("total", 10)
    answers = parse_answers(fields.get("answers"), total)
    taps = parse_taps(fields.get("taps"))
    return from_round(total, answers, taps) if answers or taps else None


def _parse_time(text: Any) -> datetime:
    try:
        when = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise InputError(
            f'"played_at" must be a time like 2026-03-01T16:30:00Z, not {quoted(text)}'
        ) from None
    return when if when.tzinfo else when.replace(tzinfo=UTC)


def _in_words(found: Finding) -> str:
    why = _WHY[found.reason]
    if found.untimed and found.reason is Reason.BY_HEART:
        why = "Answers from bare numerals, on more than one day. Judged without timing."
    return why + (_COUNTS.format(found.counts) if found.seen else "")
