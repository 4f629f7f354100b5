"""The double-click app's pages for backups, with no terminal."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser import axe, playing
from tests.browser.playing import button
from tests.support.servers import Server, note_browser

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform == "win32", reason="An open file cannot be removed there."),
    pytest.mark.skipif(not axe.SCRIPT.exists(), reason="These need axe-core: run npm ci"),
]


class App(Server):
    def start(self):
        self._launch("edu_pyramid", "open", "--port", str(self.port))


def test_a_parent_saves_a_copy_restores_it_and_is_offered_one(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", note_browser(tmp_path)[0])
    audit, folder = axe.Audit(), tmp_path / "data"
    with App(folder) as app:
        address, phone = f"http://127.0.0.1:{app.port}", {"width": 360, "height": 640}
        page = browser.new_page(base_url=address, has_touch=True, viewport=phone)
        playing.sign_up(page)
        playing.add_child(page, "Sample Fox")
        page.wait_for_url("**/family")
        page.goto("/computer")
        audit(page, "computer")
        with page.expect_download() as download:
            button(page, "Save a copy").tap()
        download.value.save_as(saved := tmp_path / download.value.suggested_filename)
        playing.add_child(page, "Sample Owl", "Owl")
        page.wait_for_url("**/family")
        page.goto("/computer")
        page.get_by_role("link", name="Restore a copy").tap()
        page.wait_for_url("**/restore")
        audit(page, "restore")
        page.set_input_files("#file", saved)
        button(page, "Restore").tap()
        expect(page.locator("h1")).to_have_text("The copy is restored")
        audit(page, "restored")
        page.get_by_role("link", name="Open Edu Pyramid").tap()
        expect(page.locator("[data-child] h2")).to_have_text(["Sample Fox"])

        app.process.terminate()
        app.process.wait(60)
        (folder / "edu-pyramid.sqlite3").unlink()
        app.start()
        page.goto("/family")
        expect(page.locator("h1")).to_have_text("Bring back your games")
        audit(page, "rescue")
        button(page, "Restore this copy").tap()
        page.get_by_role("link", name="Open Edu Pyramid").tap()
        expect(page.locator("[data-child] h2")).to_have_text(["Sample Fox"])
        page.goto("/computer")
        page.on("dialog", lambda question: question.accept())
        page.get_by_role("button", name="Stop").tap()
        expect(page.locator("h1")).to_contain_text("stopped")
        audit(page, "stopped")
        page.close()
    audit.assert_clean()
