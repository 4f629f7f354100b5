"""Tables, drawn as text."""

from edu_pyramid.solitaire.cards import deck
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.table import Table


def dealt(pyramid, stock="", last="", piles=1, total=10):
    """The drawn pyramid, over a stock that starts with `stock` and ends with `last`."""
    first, last = pyramid.split() + stock.split(), last.split()
    rest = [name for name in map(str, deck(total)) if name not in first + last]
    rows = len(pyramid.strip().splitlines())
    return parse_deal({"cards": first + rest + last, "piles": piles, "rows": rows, "total": total})


def after(deal, moves=""):
    table = Table.start(deal)
    for move in moves.split():
        table = table.play(parse_move(move))
    return table


def names(cards):
    return " ".join(str(card or "--") for card in cards)
