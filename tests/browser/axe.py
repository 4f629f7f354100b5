"""A page checked by axe-core, which the app never serves, and with its text doubled."""

from contextlib import contextmanager
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_VIOLATIONS = """async (tags) => {
    const quickly = {resultTypes: ["violations"], preload: false, selectors: false};
    const {violations} = await axe.run({runOnly: tags, ...quickly});
    return violations.map(({id, nodes: [first]}) => `${id}: ${first.html} ${first.failureSummary}`);
}"""
_TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
#: Text that spills out of its button, or that a box which does not scroll cuts off.
#: The pointing hand overhangs its button on purpose.
_CUT_OFF = """() => [...document.querySelectorAll("body *:not(svg, svg *, .visually-hidden)")]
    .filter((node) => node.clientWidth && node.innerText.trim() && !node.matches("input, select"))
    .filter((node) => node.matches(".button, .face") || getComputedStyle(node).overflow == "hidden")
    .filter((node) => !node.querySelector(".guide-hand"))
    .filter((node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight)
    .map((node) => `It cuts off: ${node.outerHTML.slice(0, 200)}`)"""
_OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
_TABLET = {"width": 1024, "height": 768}


@contextmanager
def doubled_text(page):
    """A tablet whose browser is set to twice the usual size of text."""
    before, tools = page.viewport_size, page.context.new_cdp_session(page)
    tools.send("Page.enable")
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.set_viewport_size(_TABLET)
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    yield
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    tools.detach()
    page.set_viewport_size(before)


class Audit:
    """Gathers the faults of many pages, so that one run names them all."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, label, frame=None):
        """The home edition shows its pages in a `frame`."""
        evaluate = (frame or page).evaluate
        if not evaluate("'axe' in window"):
            evaluate(SCRIPT.read_text(encoding="utf-8") + ";0")
            if not frame:
                page.add_init_script(path=SCRIPT)
        evaluate(_OPEN_FOLDS)
        faults = evaluate(_VIOLATIONS, TAGS)
        if evaluate(_TOO_WIDE):
            faults.append("It scrolls sideways.")
        with doubled_text(page):
            cramped = evaluate(_CUT_OFF) + ["It scrolls sideways."] * evaluate(_TOO_WIDE)
        faults += [f"With text at 200%: {fault}" for fault in cramped]
        self.faults += [f"{label}: {fault}" for fault in faults]

    def assert_clean(self):
        assert not self.faults, "\n".join(self.faults)
