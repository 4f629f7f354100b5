"""Branch and bound for one pile. The bound is loose here, so the search must be cheap."""

from edu_pyramid.solitaire.moves import Move, Take, Turn
from edu_pyramid.solitaire.solver.bound import PAIR_MASK, RANK_BITS, RANK_MASK, Pyramid, packed
from edu_pyramid.solitaire.solver.budget import Budget, Solution, StoppedError
from edu_pyramid.solitaire.table import Table

#: A choice is the bits of the pyramid cards that it takes, with these for the other two slots.
#: A choice that takes nothing is a turn.
_TURNED, _PILE = 1 << 21, 1 << 22
_CHECK_EVERY = 1023


def search(table: Table, budget: Budget) -> Solution:
    pyramid = Pyramid(table)
    total, cost = table.total, pyramid.cost
    faces, face_of, bounds, bound = pyramid.faces, pyramid.face, pyramid.bounds, pyramid.bound
    # Turning costs nothing while no card is turned, so here one always is, until the 0 at the end.
    stock = [*(card.rank for card in (table.turned, *table.stock) if card), 0]
    last = len(stock) - 2
    paired_later = [pyramid.partners_of(stock[i:-1]) | 1 << total for i in range(len(stock))]
    floor = bound(pyramid.shape, pyramid.unspent)
    seen: set[int] = set()
    path: list[int] = []
    best, best_path = table.score, []

    def visit(shape: int, drawn: int, pile: int, unspent: int, choice: int) -> None:
        nonlocal best, best_path
        alone, pairs, showing, wanted = faces.get(shape) or face_of(shape)
        # Under a card that can never leave, nothing matters. Many states then become one.
        if pile and not (wanted | paired_later[drawn]) >> (pile & RANK_MASK) & 1:
            pile = 0
        state = (pile << 6 | drawn) << 21 | shape
        if state in seen:
            return
        seen.add(state)
        if not len(seen) & _CHECK_EVERY and budget.is_spent(len(seen)):
            raise StoppedError
        if choice and (bounds.get(unspent << 21 | shape) or bound(shape, unspent)) >= best:
            return
        path.append(choice)
        if shape.bit_count() < best:
            best, best_path = shape.bit_count(), path[1:]
            if best == floor:
                raise StoppedError
        turned, top = stock[drawn], pile & RANK_MASK
        # Taking a card alone can do no harm, so nothing else is tried.
        if alone:
            visit(shape ^ (alone & -alone), drawn, pile, unspent, alone & -alone)
        elif turned == total:
            visit(shape, drawn + 1, pile, unspent, _TURNED)
        elif top == total:
            visit(shape, drawn, pile >> RANK_BITS, unspent, _PILE)
        else:
            # The last two cards of a pair have no other partners to be saved for. So taking them
            # can do no harm either, and that take is forced: the moves after it are not tried.
            forced = False
            for bits, rank in pairs:
                visit(shape ^ bits, drawn, pile, unspent - cost[rank], bits)
                if forced := unspent // cost[rank] & PAIR_MASK == 1:
                    break
            if not forced and total - turned in showing:
                for bit in showing[total - turned]:
                    visit(shape ^ bit, drawn + 1, pile, unspent - cost[turned], bit | _TURNED)
                forced = unspent // cost[turned] & PAIR_MASK == 1
            if not forced and total - top in showing:
                for bit in showing[total - top]:
                    visit(shape ^ bit, drawn, pile >> RANK_BITS, unspent - cost[top], bit | _PILE)
                forced = unspent // cost[top] & PAIR_MASK == 1
            if not forced and turned + top == total:
                visit(shape, drawn + 1, pile >> RANK_BITS, unspent - cost[top], _TURNED | _PILE)
                forced = unspent // cost[top] & PAIR_MASK == 1
            if not forced and drawn < last:
                # Nor does a card at the bottom matter, where the pyramid has no use for it.
                covered = pile << RANK_BITS | turned if pile or wanted >> turned & 1 else 0
                visit(shape, drawn + 1, covered, unspent, 0)
        path.pop()

    proven = True
    try:
        visit(pyramid.shape, 0, packed(table.piles[0]), pyramid.unspent, 0)
    except StoppedError:
        proven = best == floor
    return Solution(best, proven, _moves(table, best_path))


def _moves(table: Table, choices: list[int]) -> list[Move]:
    moves: list[Move] = []
    for choice in choices:
        if table.turned is None and (choice & _TURNED or not choice):
            moves.append(Turn())
            table = table.play(Turn())
        cards = [card for slot, card in enumerate(table.pyramid) if card and choice >> slot & 1]
        if choice & _TURNED and table.turned:
            cards.append(table.turned)
        if choice & _PILE:
            cards.append(table.piles[0][-1])
        moves.append(Take(tuple(cards)) if cards else Turn())
        table = table.play(moves[-1])
    return moves
