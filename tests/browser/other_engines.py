"""A whole game through WebDriver's calls, which Firefox's driver and WebKit's both offer."""

from time import sleep

from tests.browser.chromium import HOST
from tests.support.deadlines import deadline
from tests.support.deals import whole_game

_CALL_API = """const [path, body, done] = arguments;
fetch(path, body ? {
    method: "POST", body: JSON.stringify(body),
    headers: {"X-CSRFToken": document.querySelector("[name=csrf-token]").content},
} : {}).then((reply) => reply.json()).then(done);"""


def play_a_whole_game(driver, port, open_page, run_script):
    """The drivers differ in `open_page(address)` and `run_script(script, arguments)`."""

    def find(selector):
        return driver.find_elements("css selector", selector)

    def wait_for(selector):
        in_time = deadline()
        while in_time() and not (found := find(selector)):
            sleep(0.05)
        return found[0]

    def click(target):
        wait_for(f"button[data-target='{target}']:enabled").click()

    deal, events, _ = whole_game(piles=3)
    open_page(f"http://{HOST}:{port}/play")
    wait_for("[data-outbox=sent]")
    game = run_script(_CALL_API, ["/api/games", deal])
    driver.refresh()
    wait_for(f"[data-game='{game['id']}'] .stock")
    for move in (event["move"] for event in events):
        for target in ["stock"] if move.startswith("turn") else move.split("+"):
            click(target)
        if find(".drop:not([hidden])"):
            click(f"pile:{move.partition(':')[2] or 1}")
    wait_for("[data-outbox=sent] #ending:not([hidden])")
    assert wait_for("#ending-title").text == "You cleared the pyramid!"
    assert wait_for("#ending-score").text.split() == ["0", "cards", "left"]
    stored = run_script(_CALL_API, [f"/api/games/{game['id']}", None])
    assert (stored["score"], len(stored["events"])) == (0, len(events))
