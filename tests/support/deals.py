"""Games whose outcome is known, from tests/cases."""

import json
from pathlib import Path
from random import Random

from edu_pyramid.solitaire.cards import deck
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.table import Table
from tests.support.deadlines import deadline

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


def lost_game(seed, variant, level="even"):
    """A deal that can be cleared, and the moves with which the spotter fails to."""
    random = Random(seed)
    deal = make_deal(variant, level, random)
    in_time = deadline()
    while True:
        table, moves = Table.start(deal), []
        while in_time() and not table.over:
            moves.append(random.choice(table.takes() or table.moves()))
            table = table.play(moves[-1])
        if table.score:
            return deal, moves
