"""A family's tablet with the home edition on it."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.playing import button
from tests.browser.questions import hurry
from tests.support.cast import PIN

PYTHON_MS = 120_000
#: A page's clock and a worker's are moved on in the same way.
_LATER = """{
    const real = (self.realNow ??= Date.now);
    Date.now = () => real() + %d * 24 * 60 * 60 * 1000;
}"""


class HomeTablet:
    def __init__(self, browser, address, *, is_installed=True, **options):
        self.address, self.days_later, self.faults = address, 0, []
        options = {"reduced_motion": "reduce", "timezone_id": "UTC", "has_touch": True, **options}
        self.context = browser.new_context(**options)
        self.context.on("weberror", lambda failure: self.faults.append(failure.error.stack))
        self.context.on("console", self._note_fault)
        if is_installed:
            self.context.add_init_script("navigator.standalone = true")

    def _note_fault(self, message):
        if any(sign in message.text for sign in ("Content Security Policy", "Traceback")):
            self.faults.append(message.text)

    def open(self, path=""):
        """A new tab. Returns the frame with the app in it."""
        self.page = self.context.new_page()
        hurry(self.page)
        self.page.add_init_script(_LATER % self.days_later)
        self.page.on("worker", lambda worker: worker.evaluate(_LATER % self.days_later))
        self.page.goto(self.address + path)
        self.app = self.page.wait_for_selector("iframe").content_frame()
        return self.app

    def reload(self):
        self.page.reload()
        self.app = self.page.wait_for_selector("iframe").content_frame()
        return self.app

    def wait_for_python(self, status="ready"):
        root = self.page.locator("html")
        expect(root).to_have_attribute("data-python", status, timeout=PYTHON_MS)

    def go(self, path):
        self.app.goto(f"{self.address}app{path}")

    def kill_the_tab(self):
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://kill", timeout=2000)
        self.page.close()

    def add_child(self, name, animal):
        self.app.get_by_role("link", name="Add a child").first.tap()
        self.app.locator("[name=name]").fill(name)
        self.app.get_by_role("radio", name=animal).check(force=True)
        button(self.app, "Add child").tap()
        expect(self.app.get_by_role("heading", name=name)).to_be_visible()

    def give_pin(self, action="Unlock"):
        self.app.locator("[name=pin]").fill(PIN)
        button(self.app, action).tap()
        expect(self.app.locator("[name=pin]")).to_have_count(0)
