"""Make the manual's screenshots: .venv/bin/python -m scripts.screenshots"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import HOST, launch
from tests.browser.playing import button, open_deal, tap_events
from tests.deals import whole_game
from tests.servers import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(folder)
        try:
            page = launch(playwright).new_page(
                base_url=f"http://{HOST}:{server.port}",
                viewport={"width": 1024, "height": 600},
                has_touch=True,
                reduced_motion="reduce",
            )
            deal, events, _ = whole_game(piles=3)
            open_deal(page, deal)
            button(page, "Cheat sheet").tap()
            tap_events(page, events[:3])
            page.screenshot(path=IMAGES / "table.png")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
