"""Deals of each level. Only the seed decides a deal: no search here looks at a clock."""

import math
from collections.abc import Collection, Iterator
from itertools import accumulate, islice
from random import Random

from edu_pyramid.errors import InputError, require_one_of
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.cards import deck
from edu_pyramid.solitaire.deal import Deal, Variant, shuffle
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.solver.bound import Pyramid
from edu_pyramid.solitaire.table import Table

LEVELS = ("sure", "gentle", "tricky", "shuffled", "even")

_ATTEMPTS = 20_000
#: The promise is 80%. The margin lets a sample of a few hundred plays show it too.
_GENTLE_CHANCE = 0.92
#: The promise is 60% to 85%, with the same kind of margin on each side.
_EVEN_LEAST, _EVEN_MOST = 0.67, 0.79
#: How often a stock card is left to luck, so that the child must also see when nothing matches.
_LUCK = 0.4
#: Luck multiplies the states that the plays are in, so it waits while there are many.
_MOST_STATES_FOR_LUCK = 6
_MOST_STATES = 60
#: The first part of the stock.
_EARLY = 0.25
_FIRST_PLAYS, _TRICKY_PLAYS, _EVEN_PLAYS = 8, 150, 500
_MOST_SOLVER_STATES = 1000


def make_deal(
    variant: Variant,
    level: str,
    random: Random,
    focus: Collection[int] = (),
    pairs: Collection[int] | None = None,
) -> Deal:
    """`focus` names the pairs to lean toward, by their smaller numbers. A shuffle never leans.

    `pairs` names the only pairs in the deck, in the same way. Without it the deck is full.
    """
    require_one_of("level", level, LEVELS)
    if level == "shuffled":
        return shuffle(variant, random, pairs)
    for _ in range(_ATTEMPTS):
        deal = _leaning(shuffle(variant, random, pairs), focus, random)
        if _is_short_of_pairs(deal) or not _might_clear(deal):
            continue
        if level == "tricky":
            deal = _nearer_tricky(deal, random)
            if _is_tricky(deal, random):
                return deal
        elif level == "even":
            if even := _even_from(deal, random):
                return even
        else:
            deal, plays = _with_helpful_stock(deal, random)
            if not plays.waiting or (level == "gentle" and plays.cleared >= _GENTLE_CHANCE):
                return deal
    raise InputError(f"no {level} deal was found for these rows, total and piles")


def _leaning(deal: Deal, focus: Collection[int], random: Random) -> Deal:
    """Put one number of each pair in the pyramid, where each of its cards needs its own take."""
    if not focus:
        return deal
    total, size = deal.variant.total, deal.variant.size
    ranks = {random.choice((low, total - low)) for low in sorted(focus)}
    chosen = [card for card in deal.cards if card.rank in ranks][: size // 2]
    rest = [card for card in deal.cards if card not in chosen]
    random.shuffle(rest)
    cards = chosen + rest
    return Deal((*random.sample(cards[:size], size), *cards[size:]), deal.variant)


def _is_short_of_pairs(deal: Deal) -> bool:
    """In a small deck, the totals that go alone could fill the pyramid and leave little to add."""
    total, size = deal.variant.total, deal.variant.size
    alone = sum(card.rank == total for card in deal.cards[:size])
    return len(deal.cards) < len(deck(total)) and alone > size // 3


def _might_clear(deal: Deal) -> bool:
    pyramid = Pyramid(Table.start(deal))
    return pyramid.bound(pyramid.shape, pyramid.unspent) == 0


def _with_helpful_stock(deal: Deal, random: Random) -> tuple[Deal, spotter.EveryPlay]:
    """Keep the pyramid, and order the stock by following every play that the spotter can make."""
    size, plays = deal.variant.size, spotter.EveryPlay(deal)
    cards, rest = list(deal.cards[:size]), list(deal.cards[size:])
    while rest and 0 < len(plays.waiting) <= _MOST_STATES:
        wanted = plays.wanted()
        if len(plays.waiting) <= _MOST_STATES_FOR_LUCK and random.random() < _LUCK:
            card = random.choice(rest)
        else:
            card = max(rest, key=lambda card: wanted[card.rank])
            if not wanted[card.rank]:
                break
        rest.remove(card)
        cards.append(card)
        plays.turn(card.rank)
    return Deal((*cards, *rest), deal.variant), plays


def _even_from(deal: Deal, random: Random) -> Deal | None:
    """The same pyramid with a stock that makes it even, if the first stock tried does."""
    if deal.variant.piles == 3 and deal.variant.rows <= 4:
        # Plays that fail here wander through a long stock, in too many states to follow exactly.
        deal = _nearer_tricky(deal, random)
        return deal if _sample_is_even(spotter.scores(deal, random)) else None
    deal, plays = _with_helpful_stock(deal, random)
    for card in deal.cards[deal.variant.size + plays.turns :]:
        if plays.cleared > _EVEN_MOST or len(plays.waiting) > _MOST_STATES:
            return None
        plays.turn(card.rank)
    return deal if _EVEN_LEAST <= plays.cleared <= _EVEN_MOST else None


def _sample_is_even(scores: Iterator[int]) -> bool:
    """Stop as soon as the clears stray from the middle by about two standard deviations."""
    middle = (_EVEN_LEAST + _EVEN_MOST) / 2
    clears = accumulate(score == 0 for score in islice(scores, _EVEN_PLAYS))
    return all(
        abs(count - middle * played) <= 0.8 * math.sqrt(played)
        for played, count in enumerate(clears, 1)
    )


def _nearer_tricky(deal: Deal, random: Random) -> Deal:
    """Reorder the stock, since large shuffles are mostly too hard and small ones too easy."""
    variant = deal.variant
    if variant.rows >= 5 and variant.piles == 1:
        return _with_helpful_stock(deal, random)[0]
    if variant.rows == 3 and variant.piles == 3:
        # The top card's partners come early, so one must be kept within reach until the end.
        partner = variant.total - deal.cards[0].rank
        stock = sorted(
            deal.cards[variant.size :],
            key=lambda card: random.random() * (_EARLY if card.rank == partner else 1),
        )
        return Deal((*deal.cards[: variant.size], *stock), variant)
    return deal


def _is_tricky(deal: Deal, random: Random) -> bool:
    """Whether the deal can be cleared, but seldom without planning. Cheap checks come first."""
    scores = spotter.scores(deal, random)
    return (
        _seldom_clear(scores, _FIRST_PLAYS)
        and solve(Table.start(deal), math.inf, _MOST_SOLVER_STATES).par == 0
        and _seldom_clear(scores, _TRICKY_PLAYS)
    )


def _seldom_clear(scores: Iterator[int], plays: int) -> bool:
    """Whether under 10% of plays clear. That leaves room for luck below the promised 30%."""
    clears = accumulate(score == 0 for score in islice(scores, plays))
    return all(count <= 1 + played / 12 for played, count in enumerate(clears, 1))
