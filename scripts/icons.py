"""Draw the home screen's icons from the favicon: `python -m scripts.icons`."""

from playwright.sync_api import sync_playwright

from edu_pyramid.paths import STATIC
from edu_pyramid.web.front import FELT, ICONS
from tests.browser.chromium import launch

# Android may crop an icon to a circle four fifths as wide, so the picture keeps inside that.
PAGE = f"""<style>
  body {{ margin: 0; background: {FELT}; }}
  svg {{ position: fixed; top: 14%; left: 19%; width: 62%; height: 62%; }}
</style>"""


def main() -> None:
    with sync_playwright() as tool:
        page = launch(tool).new_page()
        page.set_content(PAGE + (STATIC / "art" / "favicon.svg").read_text())
        for size, filename in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=STATIC / filename)


if __name__ == "__main__":
    main()
