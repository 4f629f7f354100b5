"""The play page on a cheap tablet: the CPU slowed four times, and a link of 1.6 Mbit/s."""

import tempfile
import time
from statistics import median, quantiles
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import home_edition
from benchmarks.clients import spread
from tests.browser.chromium import HOST, launch
from tests.browser.playing import open_deal
from tests.support.deals import whole_game
from tests.support.servers import Server

LOADS = 3
LINK = {"offline": False, "latency": 40, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
FINGER_DOWN_SECONDS = 0.08
MIDDLE = """(selector) => {
    const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
}"""
#: The least that any page could do for a tap, to show what the machine itself takes.
#: Every second tap does only this, so that both kinds meet the same load.
ONLY_A_DIGIT = """addEventListener("touchend", (event) => {
    if (taps.length % 2 === 0) return;
    event.preventDefault();
    event.stopPropagation();
    document.getElementById("tens").textContent = (taps.length >> 1) % 10;
}, {capture: true, passive: false})"""
WATCH = """
window.taps = [];
const afterPaint = (then) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = then;
    channel.port2.postMessage(0);
});
const time = ({timeStamp}) => afterPaint(() => taps.push(performance.now() - timeStamp));
addEventListener("touchend", time, true);
new MutationObserver((_changes, observer) => {
    if (!document.querySelector(".card:enabled")) return;
    observer.disconnect();
    afterPaint(() => (window.playableAt = performance.now()));
}).observe(document, {childList: true, subtree: true});
"""


class Reply(NamedTuple):
    #: In bytes, headers included.
    size: int
    #: A drawing or a clip, which the table does not wait for.
    is_art: bool


def cheap_tablet(browser: Browser, port: int) -> tuple[Page, list[Reply]]:
    """Also returns a list that fills with each reply."""
    page = browser.new_page(
        base_url=f"http://{HOST}:{port}", viewport={"width": 1024, "height": 600}, has_touch=True
    )
    page.add_init_script(WATCH)
    replies: list[Reply] = []
    types: dict[str, str] = {}
    tools: Any = page.context.new_cdp_session(page)
    tools.send("Network.enable")

    def note_type(event: dict[str, Any]) -> None:
        types[event["requestId"]] = event["response"]["mimeType"]

    def note_reply(event: dict[str, Any]) -> None:
        is_art = types.get(event["requestId"], "").startswith(("image/", "audio/"))
        replies.append(Reply(event["encodedDataLength"], is_art))

    tools.on("Network.responseReceived", note_type)
    tools.on("Network.loadingFinished", note_reply)
    tools.send("Network.emulateNetworkConditions", LINK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page, replies


def load(page: Page, replies: list[Reply]) -> tuple[float, float, float]:
    """The time until it is playable, the kilobytes that it needs for that, and those in all."""
    replies.clear()
    page.goto("/play", wait_until="networkidle")
    ms = page.wait_for_function("() => window.playableAt").json_value()
    needed = sum(reply.size for reply in replies if not reply.is_art)
    return ms, needed / 1000, sum(reply.size for reply in replies) / 1000


def tap_times(page: Page) -> tuple[list[float], list[float]]:
    """From each lifting of the finger: the game's taps, and those that change one digit.

    Bare touches, so that no script of the robot's is timed.
    """
    deal, events, _score = whole_game()
    open_deal(page, deal)
    page.evaluate(ONLY_A_DIGIT)
    tools = page.context.new_cdp_session(page)
    for move in (event["move"] for event in events):
        for target in ["stock"] if move.startswith("turn") else move.split("+"):
            finger = page.evaluate(MIDDLE, f"button[data-target='{target}']")
            for _kind in ("the game's", "a digit"):
                tools.send(
                    "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
                )
                time.sleep(FINGER_DOWN_SECONDS)
                tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
                time.sleep(0.5)
    taps = page.evaluate("taps")
    return taps[::2], taps[1::2]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as tool,
    ):
        browser, first, again = launch(tool), [], []
        for _load in range(LOADS):
            page, replies = cheap_tablet(browser, server.port)
            first.append(load(page, replies))
            again.append(load(page, replies))
            # Slowing a page down keeps a core busy for as long as it is open.
            page.context.close()
        for name, loads in (("first load", first), ("next load", again)):
            ms, needed, whole = map(median, zip(*loads, strict=True))
            print(f"page, {name}: playable with {needed:.0f} kB of {whole:.0f}, in {ms:.0f} ms")
        real, least = tap_times(cheap_tablet(browser, server.port)[0])
        for name, taps in (("tap to paint", real), ("a tap that changes one digit", least)):
            print(f"page, {name}, {len(taps)} times: {spread(taps)}")
        usual = median(real) / median(least)
        slow = (
            quantiles(real, n=20, method="inclusive")[-1]
            / quantiles(least, n=20, method="inclusive")[-1]
        )
        print(f"page, a tap against one digit: {usual:.2f} times at the median, {slow:.2f} at 95%")
        browser.close()
        home_edition.compare(launch(tool), server.port)


if __name__ == "__main__":
    main()
