"""Evidence for the model's tests, from games played by the real rules."""

from datetime import date, timedelta
from random import Random

from edu_pyramid.learning.evidence import Played, from_game, from_lesson, from_round
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.pairs import pairs_of, smaller
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.table import Table
from tests.support.deadlines import deadline

FIRST_DAY = date(2026, 3, 2)
ALL = (1, 2, 3, 4, 5)


def game(seed, ms=2000, slow=(), missed=(), sheet=None, frames=(), total=10, rows=6):
    """Every match is taken. `slow` pairs take three times as long; `missed` ones two tries."""
    deal = shuffle(Variant(3, rows, total), Random(seed))
    table, events = Table.start(deal), []
    if sheet is not None:
        events.append({"sheet": True, "pairs": list(sheet), "ms": 0})
    in_time = deadline()
    while in_time() and not table.over:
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
    return from_game(deal, events, frames)


def games(count, **how):
    return [game(seed, **how) for seed in range(count)]


def quick_round(total=10, ms=1500, missed=(), times=3, taps=(), **more):
    """`ms` may be a function of the pair's smaller number."""
    answers = []
    for given in sorted({number for pair in pairs_of(total) for number in pair}) * times:
        low = smaller(given, total)
        answer = 0 if low in missed else total - given
        answers.append({"given": given, "answer": answer, "ms": ms(low) if callable(ms) else ms})
    return from_round(total, [answer | more for answer in answers], taps)


def lesson(low, total=10):
    return from_lesson(total, low, [{"given": low, "answer": total - low, "ms": 900}] * 2)


def counting(passed):
    return from_lesson(10, 0, [{"given": 3, "answer": 3 if passed else 4, "ms": 900}] * 2)


def day(number):
    return FIRST_DAY + timedelta(days=number)


def daily(pieces):
    """One on each day."""
    return [Played(piece, day(number)) for number, piece in enumerate(pieces)]


def judged(pieces):
    return assess(daily(pieces))


def knowing(*totals):
    return [quick_round(total) for total in totals for _ in range(3)]


def standing(*pieces, today=0):
    """All on the first day. A piece is evidence, or a step's key, a game and whether it cleared."""
    return Standing(
        [
            Played(each[1], day(0), each[0], *each[2:] or [True])
            if isinstance(each, tuple)
            else Played(each, day(0))
            for each in pieces
        ],
        day(today),
    )
