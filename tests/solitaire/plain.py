"""Slow and obvious players, built on the rules alone, to hold the fast ones against."""

from functools import cache

from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import PILES, Variant, most_rows
from tests.support.deadlines import deadline

VARIANTS = [
    Variant(piles, rows, total)
    for total in TOTALS
    for rows in range(3, most_rows(total) + 1)
    for piles in PILES
]


def name_of(variant):
    return f"{variant.piles} piles, {variant.rows} rows, total {variant.total}"


def naive_par(table):
    seen, waiting, best = {table}, [table], table.score
    in_time = deadline()
    while in_time() and waiting and best:
        table = waiting.pop()
        best = min(best, table.score)
        if best:
            new = [after for after in map(table.play, table.moves()[::-1]) if after not in seen]
            seen.update(new)
            waiting += new
    return best


def spotted_score(table, random):
    in_time = deadline()
    while in_time() and not table.over:
        table = table.play(random.choice(table.takes() or table.moves()))
    return table.score


def clear_chance(start):
    @cache
    def chance(table):
        if table.over:
            return float(table.score == 0)
        moves = table.takes() or table.moves()
        return sum(chance(table.play(move)) for move in moves) / len(moves)

    return chance(start)
