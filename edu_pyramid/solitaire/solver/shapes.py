"""What is left of a pyramid, as a bit mask of its places. Six rows have only 429 shapes."""

from functools import cache

from edu_pyramid.solitaire.table import LEFT_COVER, Table


def shape_of(table: Table) -> int:
    return sum(1 << place for place, card in enumerate(table.pyramid) if card)


@cache
def uncovered(shape: int) -> tuple[int, ...]:
    return tuple(
        place
        for place, left in enumerate(LEFT_COVER)
        if shape >> place & 1 and not shape >> left & 3
    )


@cache
def lying_on(place: int) -> int:
    """Every place that must be emptied before this one is uncovered."""
    left = LEFT_COVER[place]
    if left >= len(LEFT_COVER):
        return 0
    return 3 << left | lying_on(left) | lying_on(left + 1)
