"""What each button says that it will do. A new button needs a line in `promise_of`."""

import re
from collections.abc import Callable
from typing import NamedTuple

#: Any of these in the table's menu gives up the game on the table.
STARTS_A_GAME = ("New game", "Try this deal again", "Go back", "Deal")
_PLAY = ("table", "question", "lesson")
#: A long day ends a game sooner, but the wanderer is too quick to have one.
_GAMES_A_DAY = 3


class Promise(NamedTuple):
    words: str = "a way on"
    #: It is given each sight that follows the press.
    holds: Callable = lambda _sight: True


def _screen(*names):
    return Promise(" or ".join(names), lambda sight: sight.screen in names)


def _table(words, holds):
    return Promise(words, lambda sight: sight.screen == "table" and holds(sight.game))


def _table_with(partner, waiting):
    """The game that waits for these players, or else any."""
    games = [game for game in waiting if game.partner == partner]
    if not games:
        return _table(f"a table with {partner or 'nobody'}", lambda game: game.partner == partner)
    return _table(
        f"a waiting game as it was left: {[game.id[:6] for game in games]}",
        lambda game: any((game.id, game.layout) == (each.id, each.layout) for each in games),
    )


def _part(name):
    return Promise(name, lambda sight: sight.screen in _PLAY and sight.part.startswith(name))


def _what_comes_next(child, waiting):
    if any(game.partner is None for game in waiting):
        return _table_with(None, waiting)
    if child.unfinished_part:
        return _part(child.unfinished_part)
    if child.has_seen_days_end:
        return _screen(*_PLAY)
    if child.games_today < _GAMES_A_DAY:
        return _screen(*_PLAY)
    return _screen("day's end")


def after_a_reload(before):
    if before.game and not before.game.is_over:
        old = before.game
        return _table(
            "the same game, as it was",
            lambda game: (game.id, game.layout) == (old.id, old.layout),
        )
    return Promise()


def promise_or_rewound(offer, before, child, diary):
    """`before` is the sight in which the offer was made."""
    words, holds = promise_of(offer, before, child, diary)
    if offer.name in ("Play", "Play more", "Go on with my game") or offer.href.startswith("/play"):
        return Promise(words, lambda sight: holds(sight) or diary.is_only_rewound(sight.game))
    return Promise(words, holds)


def promise_of(offer, before, child, diary):
    name, href, old, waiting = offer.name, offer.href, before.game, diary.waiting(child)
    partners = {each.name: each.avatar for each in diary.children}
    if before.screen == "front" and name in partners:
        return Promise(f"{name}'s home", lambda sight: sight.player == name and not sight.game)
    if "?with=" in href:
        return _table_with(partners.get(name, "grown-up"), waiting)
    if "?step=" in href:
        return _table("a table for one", lambda game: game.partner is None)
    if asked := re.fullmatch(r"/lesson\?total=(\d+)&low=(\d+)", href):
        return _part("lesson {} {}".format(*asked.groups()))
    if href.startswith("/lesson") or name == "Lesson":
        return _part("lesson")
    if name in ("Go back", "Try this deal again"):
        return _table(
            "the same deal, with the same partner",
            lambda game: (
                (game.deal, game.partner) == (old.deal, old.partner)
                and (name == "Go back" or not game.has_moves)
            ),
        )
    if name in ("New game", "Deal"):
        return _table(
            "a new game, with the same partner",
            lambda game: game.id != old.id and game.partner == old.partner and not game.has_moves,
        )
    if name == "Go on with my game":
        return _table("a waiting game", lambda game: game.id in [each.id for each in waiting])
    if href == "/play":
        return _table_with(None, waiting)
    if name in ("Play", "Play more") and not old:
        return _what_comes_next(child, waiting)
    if name in ("Quick tens", "Again"):
        return Promise(
            "Quick tens", lambda sight: sight.question and sight.address.startswith("/quick")
        )
    if name == "Done for today!":
        return _screen("day's end")
    if name in ("Home", "My journey"):
        return _screen("front" if href == "/" else "home")
    if len(href) > 1 and href.startswith("#"):
        return _screen("place")
    if name == "Who is playing?":
        return _screen("front")
    if name == "More games":
        return _screen("menu")
    if name == "More":
        return Promise("badges", lambda sight: any(o.name == "My badges" for o in sight.offers))
    if name == "Close":
        return Promise("no panel", lambda sight: all(each.name != name for each in sight.offers))
    if name == "Finish the game":
        return _screen("ending")
    if name == "Undo":
        return _table("a move taken back", lambda game: game.layout != old.layout)
    if name == "Hint":
        return Promise(
            "a hand that points, or a card that is picked already",
            lambda sight: any(each.is_pointed or each.is_picked for each in sight.offers),
        )
    if href.startswith("/"):
        return Promise(f"to leave for {href}", lambda sight: sight.address != before.address)
    return Promise()
