"""A family's tablet: what it shows, the ways to press it, its network and its date."""

from datetime import datetime, timedelta
from pathlib import Path
from time import monotonic
from types import SimpleNamespace

from playwright.sync_api import Error

from edu_pyramid.store.database import connection
from tests.browser.fingers import Fingers

#: How long a page may take to do what it said, on a busy machine.
PATIENCE_SECONDS = 15
_BETWEEN_LOOKS_MS = 30


def _with_attributes(value):
    if isinstance(value, dict):
        return SimpleNamespace(**{key: _with_attributes(each) for key, each in value.items()})
    return [_with_attributes(each) for each in value] if isinstance(value, list) else value


def describe(sight):
    game = sight.game and f" game {sight.game.id[:6]} with {sight.game.score} left"
    return f"{sight.screen or repr(sight.heading)} at {sight.address} {sight.part}{game or ''}"


class Device:
    """A *sight* is what `sight()` in inside.js returns, and an *offer* is one of its controls."""

    def __init__(self, page, server, monkeypatch):
        self.page, self.server, self.fingers = page, server, Fingers(page)
        self.is_online, self.day = True, 0
        page.context.add_init_script(path=Path(__file__).with_name("inside.js"))
        device = self

        class Later(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + timedelta(days=device.day)

        monkeypatch.setattr(connection, "datetime", Later)

    def look(self, wanted="a way on", holds=lambda _sight: True):
        """Wait for a known screen, with something to press, of which `holds` is true."""
        end, sight = monotonic() + PATIENCE_SECONDS, None
        while monotonic() < end:
            try:
                seen = self.page.evaluate("window.wanderer?.look(2000)")
            except Error as error:
                if "navigat" not in error.message and "context" not in error.message:
                    raise
                continue
            sight = _with_attributes(seen) or sight
            if seen and sight.screen and sight.offers and holds(sight):
                return sight
            self.page.wait_for_timeout(_BETWEEN_LOOKS_MS)
        got = (
            f"{describe(sight)}, offering {[o.name for o in sight.offers]}" if sight else "no rest"
        )
        raise AssertionError(f"Wanted {wanted}, and got {got}")

    def press(self, offer, by):
        """`by` is "finger", "switch", or "felt" for a switch that is a tap anywhere."""
        if by == "finger":
            self.fingers.press(0, offer.point)
            self.fingers.lift(0)
            return
        assert self.page.evaluate(f"wanderer.bringLightTo({offer.index})"), (
            f"The light never came to {offer.name!r}"
        )
        # A switch acts as it goes down, and the driver can hang on a lift as the page is leaving.
        if by == "felt":
            self.page.evaluate("wanderer.touchFelt()")
        else:
            self.page.evaluate("wanderer.pressSwitch()")

    def press_in_haste(self, offer, has_switch):
        """Returns what shows at once, while the move may still be on its way to the server."""
        press = "bringLightTo(index) && !wanderer.pressSwitch()" if has_switch else "click(index)"
        seen = self.page.evaluate(
            f"(index) => (wanderer.{press}) !== false && wanderer.glance()", offer.index
        )
        assert seen, f"The light never came to {offer.name!r}"
        return _with_attributes(seen)

    def drag(self, start, end):
        self.fingers.press(0, start)
        self.fingers.slide(0, end)
        self.fingers.lift(0)

    def lose_network(self):
        self.server.kill()
        self.is_online = False

    def regain_network(self, tells_the_page):
        """A browser says when its Wi-Fi is back, but not when a server is."""
        self.server.start()
        self.is_online = True
        if tells_the_page:
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def pass_midnight(self):
        self.day += 1
        script = f"window.daysAhead = Math.max(window.daysAhead ?? 0, {self.day})"
        self.page.context.add_init_script(script)
        self.page.evaluate(script)
