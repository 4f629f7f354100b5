"""What hides behind the pyramids. static/journey/collection.js is this module's twin.

The first clear of each day brings a new find, so a slow child collects as fast as a quick one, and
playing for longer gains no more of them. Later clears bring extras for the finds, and then gems.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

#: Raise it whenever the same clears would bring a different collection.
VERSION = 3
FINDS = 84
#: These finds all shine before the last place opens.
_FIRST_FINDS = 72
#: Each find comes round once more to be made shiny.
MOST_FINDS = 2 * FINDS
#: A gift, and two little ones.
_EXTRAS_A_FIND = 3
#: A new child gets this many finds however soon they come.
_WELCOME = 3


class Collection(NamedTuple):
    """Everything comes in a fixed order, so three counts say all that a child has."""

    #: Finds and shines together.
    finds: int = 0
    extras: int = 0
    gems: int = 0

    @property
    def found(self) -> int:
        """How many finds the child has. The rest of `finds` is shines."""
        return min(self.finds, max(_FIRST_FINDS, self.finds - _FIRST_FINDS), FINDS)

    def after_clear(self, *, is_first_today: bool) -> "Collection":
        if self.finds < _WELCOME or (is_first_today and self.finds < MOST_FINDS):
            return self._replace(finds=self.finds + 1)
        if self.extras < _EXTRAS_A_FIND * self.found:
            return self._replace(extras=self.extras + 1)
        return self._replace(gems=self.gems + 1)


def collect(days: Iterable[date], earlier: Collection | None = None) -> Collection:
    """From the day of each cleared pyramid, oldest first. `earlier` is what came before them."""
    collection, last_day = earlier or Collection(), None
    for day in days:
        collection, last_day = collection.after_clear(is_first_today=day != last_day), day
    return collection
