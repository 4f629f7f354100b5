"""Answering questions and following lessons, by what the screen shows."""

from tests.support.deadlines import deadline

#: Shortens the pauses in which a child would look and listen.
_HURRY = """
const wait = window.setTimeout;
const isPause = (work) => work.name === "" && String(work).includes("native");
// The home edition's shell has no pauses for a child, and its own waits must be real.
if (!(top === self && location.pathname.endsWith("/maths/")))
  window.setTimeout = (work, ms) => wait(work, isPause(work) && !window.table ? ms / 20 : ms);
"""
#: What the hand points at. Where three cards wait with no hand, any one that is not picked.
_WANTED = """(document.querySelector(".wanted") ??
  document.querySelector("button.one-of-three[aria-pressed=false]:enabled"))"""
_WHAT_SHOWS = """() => {
  if (document.querySelector("#table .card, #ending:not([hidden])")) return {done: true};
  const part = document.body.dataset.part, question = document.getElementById("question");
  if (!question) return false;
  const {given} = question.dataset, text = question.textContent;
  if (%s) return {part, pointed: true};
  const isPlain = document.querySelector("#picture [data-count], .balloon");
  const isFresh = !document.querySelector("[data-tried]");
  if (!given || !isFresh) return false;
  if (isPlain) return {part, right: Number(given)};
  const [first, ...others] = text.match(/\\d+/g).map(Number);
  const added = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  if (text.includes("−")) return {part, right: first - others[0]};
  if (text.endsWith("?")) return {part, right: first + added(others)};
  return {part, right: others.pop() - first - added(others)};
}""".replace("%s", _WANTED)


def hurry(page):
    page.add_init_script(_HURRY)


def key(page, number):
    return page.locator("#numbers").get_by_role("button", name=str(number), exact=True)


def what_shows(page):
    """Wait for the hand, the table, or a question that has not been tried. `right` is its key."""
    return page.wait_for_function(_WHAT_SHOWS).json_value()


def mark_as_tried(page):
    """So that `what_shows` waits for the next question."""
    page.evaluate("document.querySelector('#question > *, .balloon').dataset.tried = ''")


def tap_what_is_wanted(page):
    page.evaluate(f"{_WANTED}?.click()")


def answer_any_question(page):
    """Tap the right key, if a sum to ten or a balloon is waiting for one."""
    if given := page.get_attribute("#question", "data-given"):
        key(page, given if page.locator(".balloon").count() else 10 - int(given)).tap()


def answer_until_the_table(page, knows, look=lambda: None):
    """Returns the parts of the day that came. One who does not know misses until shown."""
    parts = []
    in_time = deadline()
    while in_time() and not (shows := what_shows(page)).get("done"):
        if shows.get("part") and shows["part"] not in parts:
            parts.append(shows["part"])
        look()
        if shows.get("pointed"):
            tap_what_is_wanted(page)
            continue
        mark_as_tried(page)
        if knows:
            key(page, shows["right"]).click()
        else:
            key(page, 2 if shows["right"] == 1 else 1).click(click_count=2)
    return parts
