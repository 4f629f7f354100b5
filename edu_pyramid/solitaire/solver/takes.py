"""The takes on a table of bare ranks, with any number of piles."""

from collections.abc import Iterator

from edu_pyramid.solitaire.solver.bound import RANK_BITS, RANK_MASK, Pyramid

#: Sorted, since piles are all alike.
Piles = tuple[int, ...]


def takes(
    pyramid: Pyramid, shape: int, turned: int, piles: Piles
) -> Iterator[tuple[int, int, int, Piles]]:
    """Each take, as one of its ranks and the shape, turned rank and piles that it leaves."""
    total = pyramid.total
    alone, pairs, showing, _wanted = pyramid.face(shape)
    while alone:
        yield total, shape ^ (alone & -alone), turned, piles
        alone &= alone - 1
    if turned == total:
        yield total, shape, 0, piles
    for bits, rank in pairs:
        yield rank, shape ^ bits, turned, piles
    for bit in showing.get(total - turned, ()):
        yield turned, shape ^ bit, 0, piles
    for index, pile in enumerate(piles):
        top = pile & RANK_MASK
        if top == total:
            yield top, shape, turned, _without_top(piles, index)
        for bit in showing.get(total - top, ()):
            yield top, shape ^ bit, turned, _without_top(piles, index)
    for index, pile in enumerate(piles):
        if 0 < (top := pile & RANK_MASK) < total:
            if top + turned == total:
                yield top, shape, 0, _without_top(piles, index)
            for other in range(index):
                if top + (piles[other] & RANK_MASK) == total:
                    yield top, shape, turned, _without_top(piles, index, other)


def discarded(piles: Piles, index: int, rank: int) -> Piles:
    if not rank:
        return piles
    changed = list(piles)
    changed[index] = changed[index] << RANK_BITS | rank
    changed.sort()
    return tuple(changed)


def _without_top(piles: Piles, *indexes: int) -> Piles:
    changed = list(piles)
    for index in indexes:
        changed[index] >>= RANK_BITS
    changed.sort()
    return tuple(changed)
