"""Every link in the manual leads to a page, a picture or a heading that exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_somewhere(page):
    links = re.findall(
        r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8")
    )
    broken = []
    for path, anchor in links:
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchors(target).count(anchor) != 1):
            broken.append(f"{path}#{anchor}")
    assert not broken
