"""The numbers that a spoken line's placeholders can take. Each set of them needs a clip."""

from edu_pyramid.solitaire.cards import TOTALS, deck


def _pairs(total: int) -> list[tuple[int, int]]:
    ranks = {card.rank for card in deck(total)}
    return [(rank, total - rank) for rank in sorted(ranks) if total - rank in ranks]


_PAIRS = [pair for total in TOTALS for pair in _pairs(total)]
_GOING_ALONE = [total for total in TOTALS if any(card.rank == total for card in deck(total))]

#: A line takes the rows under the names of its placeholders, in whatever order it has them.
RANGES: dict[tuple[str, ...], list[tuple[int, ...]]] = {
    (): [()],
    ("number",): [(number,) for number in range(1, max(TOTALS) + 1)],
    ("total",): [(total,) for total in TOTALS],
    ("rank",): [(rank,) for rank in _GOING_ALONE],
    ("given", "total"): [(given, given + gap) for given, gap in _PAIRS],
    ("first", "second"): list(_PAIRS),
    ("first", "second", "sum"): [(first, second, first + second) for first, second in _PAIRS],
    # A full row of a ten frame is five, and a full frame is ten.
    ("whole",): [(5,), (10,)],
    ("number", "whole", "more"): [
        (whole + more, whole, more) for whole in (5, 10) for more in range(1, whole)
    ],
}
