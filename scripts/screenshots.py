"""Make the manual's screenshots, of simulated children: `make screenshots`.

Name a folder, and a language such as `es`, to fill it with every page on a phone and a laptop.
"""

import re
import sys
from base64 import b64decode
from io import BytesIO
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from flask import Flask
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import throwaway_app
from edu_pyramid.sample import family
from edu_pyramid.store.accounts import adults, children
from edu_pyramid.store.database import db
from tests.browser.chromium import HOST, launch
from tests.browser.tour import Tour, serving, visit
from tests.browser.welcome import WELCOME_TAPS
from tests.support.cast import PASSWORD, Cast
from tests.support.deals import deal_with, whole_game

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREENS = {"phone": (360, 640), "laptop": (1366, 650)}
_FRAME_SECONDS = 0.08


def moving_table(page: Page, cast: Cast) -> None:
    """A child's first pyramid, as the browser painted it."""
    size = {"width": 800, "height": 500}
    tablet = page.context.browser.new_page(base_url=page.url.removesuffix("/help"), viewport=size)
    visit(tablet, cast.outsider.tablet_for(cast.outsider.child_id), "/play")
    frames, tools = [], tablet.context.new_cdp_session(tablet)

    def keep(frame: dict[str, Any]) -> None:
        tools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        if not frames or frame["metadata"]["timestamp"] - frames[-1][0] > _FRAME_SECONDS:
            frames.append((frame["metadata"]["timestamp"], b64decode(frame["data"])))

    tools.on("Page.screencastFrame", keep)
    tablet.wait_for_selector(".card.pointed")
    tools.send("Page.startScreencast", {"format": "png"})
    for target in WELCOME_TAPS:
        tablet.wait_for_timeout(550)
        tablet.locator(f"button[data-target='{target}']").click()
    tablet.wait_for_timeout(3000)
    tools.remove_listener("Page.screencastFrame", keep)
    tools.send("Page.stopScreencast")
    tablet.close()
    first, *rest = (Image.open(BytesIO(png)).convert("RGB") for _time, png in frames)
    waits = [1000 * (later[0] - each[0]) for each, later in pairwise(frames)]
    first.save(
        IMAGES / "play.webp",
        save_all=True,
        append_images=rest,
        duration=[*waits, 2000],
        loop=0,
        quality=60,
    )


def report(page: Page, app: Flask, username: str) -> None:
    with app.app_context():
        _first, stuck, *_others = family.add_children(adults.find(username))
        db.session.commit()
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/signin")
    page.fill("[name=username]", username)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name=stuck).tap()
    page.wait_for_url("**/reports/*")
    page.screenshot(path=IMAGES / "report.png")


def journey(page: Page, cast: Cast) -> None:
    """After `report`, which adds the sample children."""
    with cast.app.app_context():
        child_id = children.of_parent(cast.parent.id)[0].id
    other = page.context.browser.new_page(
        base_url=page.url.partition("/reports")[0], viewport={"width": 1024, "height": 600}
    )
    visit(other, cast.parent.tablet_for(child_id), "/mine")
    other.wait_for_selector("#friend[data-mood=point]")
    other.screenshot(path=IMAGES / "journey.png", animations="disabled")


def board(page: Page, cast: Cast) -> None:
    names = [f"Sample {number:02}" for number in range(1, 19)]
    classroom_id, pupil_ids = cast.parent.add_class("Sample class", names)
    cast.parent.start_session(classroom_id, games=1)
    deal, events, _score = whole_game()
    slips = deal_with("7H 2H 9S 9C 6D 6H"), [{"wrong": "7H+2H", "ms": 3000}] * 2
    for number, tablet in enumerate(map(cast.pupil_tablet, pupil_ids[:-2])):
        tablet.get("/play")
        tablet.play(*(slips if number in (4, 9) else (deal, events[: 6 + 2 * number])))
        tablet.post("/api/class/presence", json={"hand": number == 6})
    page.set_viewport_size({"width": 1140, "height": 560})
    page.goto(f"/classes/{classroom_id}/live")
    page.screenshot(path=IMAGES / "board.png")


def every_page(page: Page, cast: Cast, folder: Path) -> None:
    numbers = count(1)

    def shoot(_page: Page, label: str) -> None:
        name = f"{next(numbers):03}-{re.sub('[^a-z]+', '-', label)}.png"
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=folder / screen / name, full_page=True)

    Tour(cast, page, shoot).run()


def main() -> None:
    with throwaway_app() as app, serving(app) as server, sync_playwright() as tool:
        page = launch(tool).new_page(
            base_url=f"http://{HOST}:{server.port}",
            viewport={"width": 1024, "height": 600},
            has_touch=True,
            reduced_motion="reduce",
            locale=sys.argv[2] if sys.argv[2:] else "en",
        )
        cast = Cast(app)
        if sys.argv[1:]:
            every_page(page, cast, Path(sys.argv[1]))
        else:
            page.goto("/help")
            moving_table(page, cast)
            report(page, app, cast.parent.username)
            journey(page, cast)
            board(page, cast)


if __name__ == "__main__":
    main()
