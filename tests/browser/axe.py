"""axe-core, put into a page by the test. The app never serves it."""

from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_VIOLATIONS = """async (tags) => {
    const quickly = {resultTypes: ["violations"], preload: false, selectors: false};
    const {violations} = await axe.run({runOnly: tags, ...quickly});
    return violations.map(({id, nodes: [first]}) => `${id}: ${first.html} ${first.failureSummary}`);
}"""
_TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


class Audit:
    """Gathers the faults of many pages, so that one run names them all."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, label):
        if not page.evaluate("'axe' in window"):
            page.evaluate(SCRIPT.read_text(encoding="utf-8") + ";0")
            page.add_init_script(path=SCRIPT)
        faults = page.evaluate(_VIOLATIONS, TAGS)
        if page.evaluate(_TOO_WIDE):
            faults.append("It scrolls sideways.")
        self.faults += [f"{label}: {fault}" for fault in faults]

    def assert_clean(self):
        assert not self.faults, "\n".join(self.faults)
