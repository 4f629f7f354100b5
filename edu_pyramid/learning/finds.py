"""What hides behind the pyramids. static/journey/collection.js is this module's twin.

The first clear of each day brings a new find, so a slow child collects as fast as a quick one, and
playing for longer gains no more of them. Later clears bring extras for the finds, and then gems.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

#: Raise it whenever the same clears would bring a different collection.
VERSION = 1
FINDS = 72
#: After the last find, each comes round once more to be made shiny.
_WITH_SHINY = 2 * FINDS
#: A gift, and two little ones.
_EXTRAS_A_FIND = 3
#: A new child gets this many finds however soon they come.
_WELCOME = 3
#: Pyramids from before there were finds bring one each, up to this many, which leaves some to find.
_MOST_FOR_OLD_GAMES = 48


class Collection(NamedTuple):
    """Everything comes in a fixed order, so three counts say all that a child has."""

    finds: int = 0
    extras: int = 0
    gems: int = 0

    def after_clear(self, *, is_first_today: bool) -> "Collection":
        if self.finds < _WELCOME or (is_first_today and self.finds < _WITH_SHINY):
            return self._replace(finds=self.finds + 1)
        if self.extras < _EXTRAS_A_FIND * min(self.finds, FINDS):
            return self._replace(extras=self.extras + 1)
        return self._replace(gems=self.gems + 1)


class Clear(NamedTuple):
    day: date
    #: It was played with a version that had no finds.
    is_old: bool = False


def collect(clears: Iterable[Clear], earlier: Collection | None = None) -> Collection:
    """From the cleared pyramids, oldest first. `earlier` is what the days before them brought."""
    collection, last_day = earlier or Collection(), None
    for day, is_old in clears:
        is_owed = is_old and collection.finds < _MOST_FOR_OLD_GAMES
        collection, last_day = (
            collection.after_clear(is_first_today=is_owed or day != last_day),
            day,
        )
    return collection
