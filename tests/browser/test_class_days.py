"""Days of a class that has fewer tablets than children."""

from datetime import timedelta

from playwright.sync_api import expect
from sqlalchemy import update

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Classroom, Presence, Pupil
from tests.browser.playing import button, stored_game, table, tap_move, wait_until_sent
from tests.browser.questions import answer_until_the_table, hurry
from tests.browser.tour import visit
from tests.browser.welcome import go_on, play_the_welcome
from tests.support.records import a_day_passes
from tests.support.school import class_code, stored

ACTIVITIES = {"Bee": "Pyramid", "Cat": "Quick tens", "Dog": "Lesson"}


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def take_turn(cast, tablet, name):
    expect(tablet.locator(".called")).to_have_text(f"Sample {name}")
    pupil_id = tablet.locator(".called").get_attribute("href").split("/")[-1]
    tablet.locator(".called").tap()
    for picture in stored(cast, Pupil, pupil_id).pictures.split():
        button(tablet, picture.title()).tap()
    expect(tablet.locator("html")).to_have_attribute("data-shell", "open")


def time_runs_out(cast, tablet):
    """The tablet hears that its turn has a moment left, and the child makes one more move."""
    wait_until_sent(tablet)
    with cast.app.app_context():
        timed = update(Presence).where(Presence.turn_ends_at.is_not(None))
        db.session.execute(timed.values(turn_ends_at=now()))
        db.session.commit()
    # The page repeats this by itself, since a call from here could meet it on its way out.
    tablet.evaluate(
        """document.dispatchEvent(new Event("visibilitychange"));
        setInterval(() => dispatchEvent(new Event("online")), 1500)"""
    )
    tablet.wait_for_url("**/class/done", timeout=60_000)
    expect(tablet.get_by_text("Your game will wait for you.")).to_be_visible()
    button(tablet, "Next child").tap()


def test_enter_presses_the_start_that_is_in_sight(cast, page):
    visit(page, cast.teacher, f"/classes/{cast.classroom_id}/live")
    page.get_by_text("Something else").click()
    expect(page.locator("#usual-start")).to_be_hidden()
    page.get_by_label("Pyramids only").check()
    page.get_by_label("Keep this as our routine").check()
    page.get_by_label("How many tablets").press("Enter")
    expect(button(page, "End the session")).to_be_visible()
    assert stored(cast, Classroom, cast.classroom_id).routine["activity"] == "own"


def test_two_days_of_stations(cast, new_page):
    teacher, tablet, substitute = new_page(1366, 650), new_page(), new_page(360, 640)
    room, today = f"/classes/{cast.classroom_id}", now().date()
    visit(teacher, cast.teacher, f"{room}/groups")
    for name, activity in ACTIVITIES.items():
        teacher.get_by_role("checkbox", name=name).check()
        button(teacher, "Keep them as a group").click()
        teacher.locator("#kept li", has_text=name).locator("summary").click()
        button(teacher.locator("#kept li", has_text=name), activity).click()
        expect(teacher.get_by_role("status")).to_have_text("Saved.")
    link(teacher, "Play now").click()
    teacher.get_by_label("How many tablets").fill("1")
    button(teacher, "Start").click()
    teacher.on("dialog", lambda question: question.accept())

    hurry(tablet)
    tablet.goto(f"/join/{class_code(cast)}")
    take_turn(cast, tablet, "Bee")
    tap_move(tablet, "9H+AS")
    begun = stored_game(tablet)
    time_runs_out(cast, tablet)
    take_turn(cast, tablet, "Cat")
    answer_until_the_table(tablet, knows=True)
    answers = int(tablet.inner_text("#tens"))
    # The turn is five minutes, so one round does not end it.
    expect(tablet.get_by_role("link", name="Again")).to_be_visible()
    assert tablet.locator("#turn-over").is_hidden()
    time_runs_out(cast, tablet)
    take_turn(cast, tablet, "Dog")
    assert answer_until_the_table(tablet, knows=True) == []
    tap_move(tablet, "9H+AS")
    wait_until_sent(tablet)
    expect(teacher.locator(".pupil-tile", has_text="Dog")).to_have_attribute(
        "data-state", "playing"
    )
    button(teacher, "End the session").click()
    expect(teacher.locator("#headline")).to_contain_text("3 children played.")

    a_day_passes(cast)
    link(teacher, "Play now").click()
    teacher.get_by_text("Who is absent today?").click()
    teacher.locator("#absent").get_by_role("checkbox", name="Dog").check()
    button(teacher.locator("#absent"), "Save").click()
    expect(teacher.locator("#absent summary")).to_have_text("1 absent today")
    link(teacher, "A pass for a substitute").click()
    teacher.get_by_role("checkbox").first.check()
    button(teacher, "Make the pass").click()
    substitute.goto("/substitute")
    substitute.get_by_label("The code on the pass").fill(teacher.inner_text("#code"))
    button(substitute, "Open the class").tap()
    button(substitute, "Start").tap()

    take_turn(cast, tablet, "Bee")
    assert stored_game(tablet)["cards"] == begun["cards"]
    expect(table(tablet)).to_have_attribute("data-score", str(begun["score"]))
    for _past_any_nudge in range(2):
        tap_move(tablet, "turn")
    time_runs_out(cast, tablet)
    take_turn(cast, tablet, "Cat")
    answer_until_the_table(tablet, knows=True)
    second = int(tablet.inner_text("#tens"))
    wait_until_sent(tablet)
    expect(substitute.locator(".pupil-tile[data-state=absent]")).to_contain_text("Dog")

    for day, played in ((today - timedelta(days=1), ACTIVITIES), (today, ["Bee", "Cat"])):
        teacher.goto(f"{room}/week?day={day}")
        rows = teacher.locator(f"tr:has(.practised[data-day='{day}']) th")
        assert sorted(rows.all_inner_texts()) == [f"Sample {name}" for name in played]
    expect(teacher.locator("tr:has(.absent) th")).to_have_text("Sample Dog")
    teacher.goto(f"/pupils/{cast.pupil_ids[1]}/support")
    right = teacher.locator("#checks td:nth-child(2)")
    expect(right).to_have_text([f"{count} of {count}" for count in (answers, second)])


def test_three_days_on_the_defaults_with_fewer_turns_than_children(cast, new_page):
    teacher, tablet = new_page(1366, 650), new_page()
    room, today = f"/classes/{cast.classroom_id}", now().date()
    teacher.on("dialog", lambda question: question.accept())
    visit(teacher, cast.teacher, f"{room}/live")
    teacher.get_by_label("How many tablets").fill("1")
    hurry(tablet)
    tablet.goto(f"/join/{class_code(cast)}")
    # Cat is a beginner, and the others know their pairs.
    days = [
        {"Bee": [], "Cat": ["lesson 10 0", "lesson 5 1", "lesson 5 2"]},
        {"Dog": [], "Bee": ["questions"]},
        {"Cat": ["questions", "lesson 10 0"], "Dog": ["questions"]},
    ]
    summaries, welcomed = {}, set()
    for due in days:
        a_day_passes(cast)
        button(teacher, "Start").click()
        for name, parts in due.items():
            take_turn(cast, tablet, name)
            if name not in welcomed:
                welcomed.add(name)
                tablet.wait_for_url("**/play?today")
                play_the_welcome(tablet, knows=name != "Cat")
                go_on(tablet)
            assert answer_until_the_table(tablet, knows=name != "Cat")[: len(parts)] == parts
            for _past_any_nudge in range(2):
                tap_move(tablet, "turn")
            time_runs_out(cast, tablet)
        expect(teacher.locator("[data-state=played]")).to_have_count(2)
        button(teacher, "End the session").click()
        expect(teacher.locator("#headline")).to_contain_text("2 children played.")
        assert teacher.locator("tbody th").all_inner_texts() == [f"Sample {n}" for n in sorted(due)]
        summaries[teacher.url] = teacher.locator("section.panel").inner_text()
        link(teacher, "Play now").click()

    for address, words in summaries.items():
        teacher.goto(address)
        assert teacher.locator("section.panel").inner_text() == words
    for ago, played in enumerate(reversed(days)):
        day = today - timedelta(days=ago)
        teacher.goto(f"{room}/week?day={day}")
        rows = teacher.locator(f"tr:has(.practised[data-day='{day}']) th")
        assert sorted(rows.all_inner_texts()) == [f"Sample {name}" for name in sorted(played)]


def test_a_poll_does_not_cancel_a_childs_tap_on_their_name(cast, page):
    session_id = cast.teacher.start_session(cast.classroom_id, stations="y")
    page.goto(f"/join/{class_code(cast)}")
    on_its_way = []
    page.route("**/class/pupils/*", lambda route: on_its_way.append(route))
    with page.expect_request("**/class/pupils/*"):
        page.locator(".called").tap(no_wait_after=True)
    cast.teacher.submit(f"/sessions/{session_id}/end")
    with page.expect_response(lambda reply: "/signal" in reply.url):
        pass
    page.wait_for_timeout(500)
    on_its_way[0].continue_()
    page.wait_for_url("**/class/pupils/*")
