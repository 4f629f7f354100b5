"""Games whose outcome is known, from tests/cases."""

import json
from pathlib import Path

from edu_pyramid.solitaire.cards import deck

CASES = Path(__file__).parents[1] / "cases"
REPLAYS = [json.loads(line) for line in (CASES / "replay.jsonl").read_text().splitlines()]
PARS = [json.loads(line) for line in (CASES / "par.jsonl").read_text().splitlines()]


def whole_game(piles=1, cleared=True):
    """A legal game played to its end: its deal, its events and its score."""
    case = next(
        case
        for case in REPLAYS
        if case["illegal"] is None
        and case["over"]
        and case["piles"] == piles
        and (case["score"] == 0) == cleared
    )
    return {"cards": case["cards"], "piles": piles}, events_of(case["moves"]), case["score"]


def events_of(moves, ms=1500):
    return [{"move": move, "ms": ms} for move in moves]


def deal_with(bottom, stock="", piles=1):
    """A deal with the given bottom row and first stock cards, and the rest in deck order."""
    bottom, stock = bottom.split(), stock.split()
    rest = [str(card) for card in deck(10) if str(card) not in bottom + stock]
    return {"cards": rest[:15] + bottom + stock + rest[15:], "piles": piles}
