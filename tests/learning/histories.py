"""Evidence for the model's tests, from games played by the real rules."""

from random import Random

from edu_pyramid.learning.evidence import from_game, from_round
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.pairs import smaller
from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.table import Table


def game(seed, ms=2000, slow=(), missed=(), sheet=None, total=10, rows=6):
    """Every match is taken. `slow` pairs take three times as long; `missed` ones two tries."""
    deal = shuffle(Variant(3, rows, total), Random(seed))
    table, events = Table.start(deal), []
    if sheet is not None:
        events.append({"sheet": True, "pairs": list(sheet), "ms": 0})
    while not table.over:
        move, time = f"turn:{len(table.stock) % 3 + 1}", ms
        for take in table.takes()[:1]:
            move, first = str(take), take.cards[0]
            low = smaller(first.rank, total)
            time *= 3 if low in slow else 1
            others = [c for c in table.available() if c != first and c.rank + first.rank != total]
            if low in missed and others:
                events.append({"wrong": f"{first}+{others[0]}", "ms": ms})
        events.append({"move": move, "ms": time})
        table = table.play(parse_move(move))
    return from_game(deal, events)


def games(count, **how):
    return [game(seed, **how) for seed in range(count)]


def quick_round(total=10, ms=1500):
    numbers = [*range(1, total)] * 3
    return from_round(total, [{"given": n, "answer": total - n, "ms": ms} for n in numbers])


def knowing(*totals):
    return assess([quick_round(total) for total in totals for _ in range(3)])
