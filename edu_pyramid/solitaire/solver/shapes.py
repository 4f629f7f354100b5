"""What is left of a pyramid, as a bit mask of its slots. Six rows have only 429 shapes."""

from functools import cache

from edu_pyramid.solitaire.table import LEFT_COVER, Table


def shape_of(table: Table) -> int:
    return sum(1 << slot for slot, card in enumerate(table.pyramid) if card)


@cache
def uncovered(shape: int) -> tuple[int, ...]:
    return tuple(
        slot for slot, left in enumerate(LEFT_COVER) if shape >> slot & 1 and not shape >> left & 3
    )


@cache
def lying_on(slot: int) -> int:
    """Every slot that must be emptied before this one is uncovered."""
    left = LEFT_COVER[slot]
    if left >= len(LEFT_COVER):
        return 0
    return 3 << left | lying_on(left) | lying_on(left + 1)
