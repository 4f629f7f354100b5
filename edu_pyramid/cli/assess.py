"""`edu-pyramid assess`"""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

import click

from edu_pyramid.cli.json_lines import answer_each_line
from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning import fluency
from edu_pyramid.learning.evidence import Evidence, from_game, from_round
from edu_pyramid.learning.fluency import Finding, Reason
from edu_pyramid.learning.rounds import parse_answers
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.events import is_try, parse_events

_FIRST, _LAST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_WHY = {
    Reason.TOO_LITTLE: "Too little seen to say.",
    Reason.MISTAKES: "Often tries the wrong partner first.",
    Reason.OVERLOOKED: "Often turns a card while this pair is showing.",
    Reason.SLOW: "Takes about {slowness} times the child's own pace, so may be counting.",
    Reason.ASKS: "Often takes a hint or opens the cheat sheet for it.",
    Reason.SHEET: "Has not yet shown it enough without the cheat sheet.",
    Reason.BY_HEART: "Finds it without help, at the child's own pace.",
}
_COUNTS = (
    " Right unaided: {right}; with the sheet in sight: {with_sheet}; after asking for help:"
    " {asked}; wrong: {wrong}; overlooked: {overlooked}."
)


@click.command()
def assess() -> None:
    """Say which pairs each child knows, from JSON Lines on standard input.

    \b
    In:  {"games": [{"cards": [...], "piles": 1, "events": [...]}, ...]}
    Out: {"facts": {"1+9": "fluent", "2+8": "learning", "3+7": "unknown", ...}, "why": {...}}

    A line is one child, oldest game first; a child's JSON export is such a line. It may also
    hold "rounds" of Quick tens, each with "total", "answers" and "played_at".
    """
    answer_each_line(_report)


def _report(child: object) -> dict[str, object]:
    if not isinstance(child, dict) or "games" not in child:
        raise InputError('expected an object with "games"')
    games = list(_read(child["games"], "game", _game, _FIRST))
    rounds = list(_read(child.get("rounds", []), "round", _round, _LAST))
    history = [evidence for _, evidence in sorted(games + rounds, key=lambda each: each[0])]
    findings = fluency.assess(history)
    return {
        "facts": {str(pair): finding.status for pair, finding in findings.items()},
        "why": {str(pair): _in_words(finding) for pair, finding in findings.items()},
    }


def _read(
    items: object, name: str, read: Callable[[dict[str, Any]], Evidence | None], undated: datetime
) -> Iterator[tuple[datetime, Evidence]]:
    """Each item that counts, with its time. One with no time follows the one before it."""
    if not isinstance(items, list):
        raise InputError(f'"{name}s" must be a list, not {quoted(items)}')
    when = undated
    for number, item in enumerate(items, 1):
        try:
            if not isinstance(item, dict):
                raise InputError(f"expected an object, not {quoted(item)}")
            if item.get("played_at") is not None:
                when = _parse_time(item["played_at"])
            if evidence := read(item):
                yield when, evidence
        except InputError as error:
            raise InputError(f"{name} {number}: {error}") from None


def _game(fields: dict[str, Any]) -> Evidence | None:
    if fields.get("branch") is True or fields.get("partners") is True:
        return None
    deal, events = parse_deal(fields), parse_events(fields.get("events"))
    evidence = from_game(deal, events)
    return evidence if any(map(is_try, events)) else None


def _round(fields: dict[str, Any]) -> Evidence | None:
    total = fields.get("total", 10)
    answers = parse_answers(fields.get("answers"), total)
    return from_round(total, answers) if answers else None


def _parse_time(text: Any) -> datetime:
    try:
        when = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise InputError(
            f'"played_at" must be a time like 2026-03-01T16:30:00Z, not {quoted(text)}'
        ) from None
    return when if when.tzinfo else when.replace(tzinfo=UTC)


def _in_words(finding: Finding) -> str:
    return (_WHY[finding.reason] + (_COUNTS if finding.seen else "")).format(**finding._asdict())
