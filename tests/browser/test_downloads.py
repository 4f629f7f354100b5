"""Downloads, in a browser and inside an iPad's home-screen icon."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.tour import serving, visit


@pytest.mark.feature
def test_inside_the_icon_a_download_gives_advice_and_no_dead_end(cast, page):
    link, advice = page.get_by_role("link", name="Download everything"), page.get_by_role("alert")
    with serving(cast.app) as server:
        address = f"http://{HOST}:{server.port}/family/children/{cast.child_id}/edit"
        visit(page, cast.parent, address)
        with page.expect_download():
            link.click()
        expect(advice).to_have_count(0)

        page.add_init_script("navigator.standalone = true")
        page.reload()
        page.evaluate("addEventListener('click', (e) => (window.held = e.defaultPrevented))")
        link.click()
        expect(advice).to_contain_text("Open Edu Pyramid in Safari")
        assert page.evaluate("held")
