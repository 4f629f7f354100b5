"""The home edition beside the served app, on one link and one cheap tablet. `page` runs it too."""

import gzip
import shutil
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Frame, Page, sync_playwright

from benchmarks.harness import throwaway_app
from benchmarks.slow_link import SlowLink
from edu_pyramid.store.database import db
from edu_pyramid.store.play.players import Player
from tests.browser.chromium import HOST, launch
from tests.browser.home_tablet import HomeTablet
from tests.browser.playing import button, sign_up
from tests.support import static_host
from tests.support.cast import Cast
from tests.support.deadlines import deadline
from tests.support.records import fill, simulated_rows
from tests.support.servers import Server

LOADS = 3
#: Each time is from the start of the top page, which in the home edition is the shell.
_WATCH = """
const now = () => performance.timeOrigin + performance.now() - top.performance.timeOrigin;
new MutationObserver(() => {
    if (document.querySelector(".card:enabled"))
        requestAnimationFrame(() => setTimeout(() => (top.playableAt ??= now())));
    const {python} = document.documentElement?.dataset ?? {};
    if (python) (window.pythonAt ??= {})[python] ??= now();
}).observe(document, {childList: true, subtree: true, attributeFilter: ["data-python"]});
"""
_LONGEST_FRAME = """() => new Promise((done) => {
    let last = performance.now(), longest = 0;
    requestAnimationFrame(function frame() {
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        top.pythonAt?.ready ? done(longest) : requestAnimationFrame(frame);
    });
})"""
_BARE = """() => new Promise((done) => {
    const start = performance.now(), module = new URL("/bare/pyodide.mjs", location).href;
    const code = `await (await import("${module}")).loadPyodide(); postMessage(0)`;
    const address = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
    new Worker(address, {type: "module"}).onmessage = () => done(performance.now() - start);
})"""
_FETCH_TIMES = """async (address) => {
    const times = [];
    while (times.length < 10) {
        const start = performance.now(), text = await (await fetch(address)).text();
        if (!text.includes("verdict")) throw new Error("This is not a report");
        times.push(performance.now() - start);
    }
    return times;
}"""


@cache
def _packed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class PackingFiles(static_host.Files):
    """As a real static host does, it keeps connections open and compresses what it sends."""

    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self) -> None:  # noqa: N802
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(_packed(file))))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(_packed(file))
        return None


def _read(page: Page, script: str) -> float:
    in_time = deadline()
    while in_time() and not (value := page.evaluate(script)):
        time.sleep(0.2)
    return float(value)


def _open(tablet: HomeTablet, address: str) -> tuple[Page, float]:
    page = tablet.context.new_page()
    page.add_init_script(_WATCH)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(address, wait_until="commit")
    ms = _read(page, "window.playableAt")
    # Slowing a page keeps one of the two cores busy, and does not slow a worker.
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return page, ms


def _python_ms(page: Page) -> float:
    return _read(page, "window.pythonAt?.ready - window.pythonAt?.starting")


def _visits(browser: Browser, served: SlowLink, host: SlowLink, bare: str) -> dict[str, float]:
    home = f"http://localhost:{host.port}/{static_host.SUB_PATH}/#/play"
    tablet, found = HomeTablet(browser, home, reduced_motion="no-preference"), {}
    for visit in ("first", "later"):
        page, found[f"served, a table on a {visit} visit"] = _open(
            tablet, f"http://{HOST}:{served.port}/play"
        )
        page.close()
        host.is_slow = True
        page, found[f"home, a table on a {visit} visit"] = _open(tablet, home)
        host.is_slow = False
        found[f"home, the longest frame until Python, {visit}"] = page.frames[1].evaluate(
            _LONGEST_FRAME
        )
        found[f"home, Python's start, {visit}"] = _python_ms(page)
        page.close()
    page = tablet.context.new_page()
    page.goto(f"{bare}/package.json")
    page.evaluate(_BARE)
    found["bare Pyodide's start, from the cache"] = page.evaluate(_BARE)
    tablet.context.close()
    return found


def _report_ms(app: Frame, export: Path, root: str) -> tuple[float, float]:
    """The first time, and the usual time."""
    app.goto(f"{root}/family/import")
    app.set_input_files("[name=file]", export)
    button(app, "See what it would add").click()
    app.get_by_role("button", name="Import").click(timeout=120_000)
    child_id = app.locator("[data-child]").get_attribute("data-child", timeout=120_000)
    first, *later = app.evaluate(_FETCH_TIMES, f"{root}/reports/{child_id}?range=all")
    return first, median(later)


def _export_of_200_games(file: Path) -> Path:
    with throwaway_app() as app:
        cast = Cast(app)
        child_id = cast.child_id
        with app.app_context():
            fill(Player(child_id), simulated_rows(60), 200)
            db.session.commit()
        file.write_bytes(cast.parent.export(child_id))
    return file


def _largest_renderer_mb() -> float:
    ours = psutil.Process().children(recursive=True)
    renderers = [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().pss for each in renderers) / 1e6


def compare(browser: Browser, served_port: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = static_host.build(Path(name))
        shutil.copytree("node_modules/pyodide", folder / "bare")
        files = (each for each in (folder / static_host.SUB_PATH).rglob("*") if each.is_file())
        size = sum(len(_packed(each)) for each in files if each.suffix != ".mp3")
        print(f"home, the download less the voice: {size / 1e6:.1f} MB")
        with static_host.serving(folder, PackingFiles) as host:
            links = SlowLink(served_port), SlowLink(host.server_port)
            bare = f"http://localhost:{host.server_port}/bare"
            runs = [_visits(browser, *links, bare) for _load in range(LOADS)]
            for measure in runs[0]:
                print(f"{measure}: {median(run[measure] for run in runs):.0f} ms")

            export, tablet = (
                _export_of_200_games(folder / "a.json"),
                HomeTablet(browser, host.address),
            )
            app = tablet.open()
            tablet.wait_for_python()
            print(f"home, the tab once Python is ready: {_largest_renderer_mb():.0f} MB")
            times = {"home": _report_ms(app, export, f"{host.address}app")}
            print(f"home, the tab after an import and reports: {_largest_renderer_mb():.0f} MB")
            page = browser.new_page(base_url=f"http://{HOST}:{served_port}")
            sign_up(page)
            times["served"] = _report_ms(page.main_frame, export, "")
            for edition, (first, usual) in times.items():
                print(
                    f"{edition}, a report of 200 games: {usual:.0f} ms; the first, {first:.0f} ms"
                )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tool:
        compare(launch(tool), server.port)
