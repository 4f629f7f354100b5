"""How fast, fair and varied deals are, and how much more practice a pair in focus gets."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from random import Random
from statistics import fmean, median
from time import process_time

from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import PILES, Deal, Variant
from edu_pyramid.solitaire.dealer import LEVELS, make_deal
from edu_pyramid.solitaire.moves import Take
from edu_pyramid.solitaire.table import Table

PLAYS = 200


def shared_slots(one: Deal, other: Deal) -> float:
    return fmean(a.rank == b.rank for a, b in zip(one.cards, other.cards, strict=True))


def report_level(variant: Variant, level: str, count: int) -> None:
    random, deals, times = Random(0), [], []
    for _ in range(count):
        start = process_time()
        deals.append(make_deal(variant, level, random))
        times.append(1000 * (process_time() - start))
    clears = [fmean(not s for s in islice(spotter.scores(deal, random), PLAYS)) for deal in deals]
    print(
        f"{level:8} {variant.piles} pile(s)  median {median(times):4.1f} ms  "
        f"longest {max(times):3.0f} ms  spotter clears {min(clears):.0%} to {max(clears):.0%}  "
        f"slots shared {fmean(shared_slots(*two) for two in combinations(deals, 2)):.1%}  "
        f"opening matches {fmean(len(Table.start(deal).takes()) for deal in deals):.1f}"
    )


def pairs_made(deal: Deal, random: Random) -> Iterator[int]:
    """The smaller number of each pair that the spotter makes in one play."""
    table = Table.start(deal)
    while not table.over:
        move = random.choice(table.takes() or table.moves())
        table = table.play(move)
        if isinstance(move, Take) and len(move.cards) == 2:
            yield min(move.cards).rank


def practice(variant: Variant, level: str, focus: tuple[int, ...], count: int) -> Counter[int]:
    random = Random(0)
    deals = (make_deal(variant, level, random, focus) for _ in range(count))
    return Counter(low for deal in deals for low in pairs_made(deal, random))


def report_focus(variant: Variant, level: str, count: int) -> None:
    plain = practice(variant, level, (), count)
    for focus in (3,), (3, 4):
        leaning = practice(variant, level, focus, count)
        before, after = (fmean(made[low] for low in focus) / count for made in (plain, leaning))
        print(
            f"{level:6} {variant.rows} rows, focus {focus}: each is made {before:.1f} -> "
            f"{after:.1f} times a game ({after / before - 1:+.0%})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    count = parser.parse_args().deals
    for level in LEVELS:
        for piles in PILES:
            report_level(Variant(piles), level, count)
    for rows, level in (3, "sure"), (4, "sure"), (5, "sure"), (6, "gentle"), (6, "even"):
        report_focus(Variant(rows=rows), level, 2 * count)


if __name__ == "__main__":
    main()
