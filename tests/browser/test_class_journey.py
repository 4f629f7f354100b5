import re

import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store import limits
from edu_pyramid.store.models import Classroom, Pupil
from tests.browser.chromium import HOST
from tests.browser.hearing import heard, listen
from tests.browser.playing import button, sign_up, stored_game, table, tap_move
from tests.browser.tour import visit
from tests.support.school import stored

CLASS_LIST = (
    "Class list;;\r\nNachname;Vorname;Klasse\r\nSample;Bee;1a\r\nSample;Cat;1a\r\nSample;Dög;1a\r\n"
)

SAY_NUMBER = """async (number) => {
    const folder = document.querySelector("script[src]").src;
    const {numberLine, speak} = await import(new URL("speech.js", folder));
    await speak(numberLine(number));
}"""


def link(page, name):
    return page.get_by_role("link", name=name).first


def tile(teacher, name):
    return teacher.locator(".pupil-tile", has_text=name)


def make_class(teacher):
    """Returns the class's link, and each child's pictures as their printed card gives them."""
    sign_up(teacher, "sample-teacher")
    link(teacher, "Classes").tap()
    teacher.locator("[name=name]").fill("Sample class")
    button(teacher, "Make the class").tap()
    upload = {"name": "list.csv", "mimeType": "text/csv", "buffer": CLASS_LIST.encode("cp1252")}
    teacher.locator("[name=file]").set_input_files(upload)
    button(teacher, "Check the names").tap()
    button(teacher, "Add the ticked children").tap()
    link(teacher, "Next: sign the children in").tap()
    join_link = teacher.locator(".class-code a").inner_text()
    link(teacher, "Print the cards").tap()
    expect(teacher.locator(".slip")).to_have_count(3)
    pictures = {
        card.locator("h2").inner_text().strip(): [
            picture.get_attribute("aria-label") or picture.text_content().strip()
            for picture in card.locator(".three-pictures > *").all()
        ]
        for card in teacher.locator(".slip").all()
    }
    teacher.go_back()
    return join_link, pictures


def open_class(teacher, cast):
    """Like make_class, for the tests that are not about making it."""
    classroom_id, pupil_ids = cast.teacher.add_class("Sample class", ["Bee", "Cat", "Dög"])
    visit(teacher, cast.teacher, f"/classes/{classroom_id}")
    pupils = [stored(cast, Pupil, pupil_id) for pupil_id in pupil_ids]
    pictures = {pupil.name: pupil.pictures.title().split() for pupil in pupils}
    return f"/join/{stored(cast, Classroom, classroom_id).code}", pictures


def sign_in(child, join_link, name, pictures):
    child.goto(join_link)
    link(child, name).tap()
    child.wait_for_url("**/class/pupils/*")
    for picture in pictures[name]:
        button(child, picture).tap()
    child.wait_for_url(re.compile("/(play|mine)$"))


def clear_the_pyramid(child):
    game = stored_game(child)
    for move in best_line(Table.start(parse_deal(game)), seconds=5):
        tap_move(child, str(move))
    return game


def test_a_class_from_its_list_to_its_summary_through_a_restart(new_page, server):
    teacher, bee, cat, late = new_page(1366, 650), new_page(), new_page(640, 360), new_page()
    join_link, pictures = make_class(teacher)
    assert "localhost" not in join_link
    for child, name in ((bee, "Bee"), (cat, "Cat")):
        sign_in(child, join_link, name, pictures)
        expect(child.locator(".traveller")).to_be_visible()

    link(teacher, "Play now").tap()
    teacher.get_by_text("Something else").tap()
    teacher.get_by_role("radio", name="The same deal for all").check(force=True)
    teacher.get_by_text("More choices").tap()
    teacher.get_by_label("How many games?").select_option("1")
    button(teacher, "Start").tap()
    button(cat, "Raise my hand").tap()
    expect(teacher.locator(".pupil-tile").first).to_contain_text("Hand up")
    expect(tile(teacher, "Bee")).to_contain_text("21 cards left")
    button(teacher, "Helped").tap()

    button(teacher, "Eyes on me").tap()
    expect(bee.get_by_role("alertdialog")).to_be_visible()
    board = teacher.url
    server.kill()
    teacher.goto("about:blank")
    server.start()
    teacher.goto(board)
    button(teacher, "Carry on").tap()
    expect(bee.get_by_role("alertdialog")).to_be_hidden()

    game = clear_the_pyramid(bee)
    expect(bee.get_by_text("All done!")).to_be_visible()
    expect(tile(teacher, "Bee")).to_contain_text("Finished")
    sign_in(late, join_link, "Dög", pictures)
    expect(table(late)).to_be_visible()
    assert stored_game(late)["cards"] == stored_game(cat)["cards"] == game["cards"]
    expect(tile(teacher, "Dög")).to_contain_text("Playing")

    teacher.once("dialog", lambda question: question.accept())
    button(teacher, "End the session").tap()
    expect(teacher.locator("#headline")).to_contain_text("1 child played.")
    expect(teacher.locator("tbody td").nth(1)).to_have_text("1")
    cat.wait_for_url("**/mine")


def test_paused_time_counts_for_nothing_and_a_station_calls_the_next_child(new_page):
    teacher, station = new_page(), new_page()
    join_link, pictures = make_class(teacher)
    link(teacher, "Play now").tap()
    teacher.get_by_text("Something else").tap()
    teacher.get_by_role("radio", name="The same deal for all").check(force=True)
    teacher.get_by_label("How many tablets").fill("1")
    teacher.get_by_label("a turn lasts").select_option("")
    button(teacher, "Start").tap()
    expect(tile(teacher, "Bee")).to_be_visible()
    station.clock.install()
    listen(station)
    sign_in(station, join_link, "Bee", pictures)
    expect(table(station)).to_be_visible()

    button(teacher, "Eyes on me").tap()
    expect(station.get_by_role("alertdialog")).to_be_visible()
    station.clock.run_for(60_000)
    station.evaluate(SAY_NUMBER, 6)
    assert "6" not in heard(station)
    button(teacher, "Carry on").tap()
    expect(station.get_by_role("alertdialog")).to_be_hidden()
    station.evaluate(SAY_NUMBER, 7)
    assert "7" in heard(station)
    tap_move(station, "turn")
    assert stored_game(station)["events"][-1]["ms"] < 55_000
    button(station, "Undo").tap()

    clear_the_pyramid(station)
    expect(station.locator(".called")).to_have_text("Cat")
    expect(tile(teacher, "Dög")).to_contain_text("Not played yet")


def test_a_tablet_speaks_to_the_board_from_every_activity(new_page, cast):
    teacher, bee = new_page(), new_page()
    teacher.on("dialog", lambda question: question.accept())
    join_link, pictures = open_class(teacher, cast)
    sign_in(bee, join_link, "Bee", pictures)
    for activity, heading in (("Quick tens", "Quick tens"), ("Bluff", "Finding your table…")):
        link(teacher, "Play now").tap()
        teacher.get_by_text("Something else").tap()
        teacher.get_by_role("radio", name=activity).check(force=True)
        with bee.expect_response("**/api/class/presence") as sign_of_life:
            button(teacher, "Start").tap()
        assert sign_of_life.value.status == 200
        expect(bee.get_by_role("heading", level=1)).to_have_text(heading)
        if activity == "Quick tens":
            button(bee, "Raise my hand").tap()
            expect(tile(teacher, "Bee")).to_contain_text("Hand up")
        button(teacher, "End the session").tap()


def test_a_session_that_starts_while_a_childs_home_is_loading_still_calls_them(new_page, cast):
    teacher, bee = new_page(), new_page()
    join_link, pictures = open_class(teacher, cast)
    sign_in(bee, join_link, "Bee", pictures)
    link(teacher, "Play now").tap()
    teacher.get_by_text("Something else").tap()
    teacher.get_by_role("radio", name="Quick tens").check(force=True)
    held = []
    bee.route("**/api/state*", lambda route: held.append(route), times=1)
    with bee.expect_request("**/api/state*"):
        bee.reload()
    button(teacher, "Start").tap()
    expect(button(teacher, "End the session")).to_be_visible()
    bee.wait_for_timeout(1)
    held[0].continue_()
    expect(bee.get_by_role("heading", level=1)).to_have_text("Quick tens")


@pytest.mark.feature
def test_ending_a_session_leads_to_its_summary_however_slow_the_reply(page, cast):
    open_class(page, cast)
    link(page, "Play now").tap()
    button(page, "Start").tap()
    page.on("dialog", lambda question: question.accept())

    def after_a_poll(route):
        reply = route.fetch(
            url=route.request.url.replace(HOST, "127.0.0.1"),
            headers=route.request.all_headers(),
            max_redirects=0,
        )
        page.wait_for_timeout(2500)
        route.fulfill(response=reply)

    page.route("**/end", after_a_poll)
    button(page, "End the session").tap()
    expect(page.locator("#headline")).to_have_text("Nobody played in this session.")


def test_a_locked_out_child_gets_the_pictures_back_when_the_teacher_says(new_page, cast):
    teacher, child = new_page(), new_page()
    join_link, pictures = open_class(teacher, cast)
    child.goto(join_link)
    link(child, "Bee").tap()
    child.wait_for_url("**/class/pupils/*")
    wrong = [name for name in ("Apple", "Ball", "Boat", "Cake") if name != pictures["Bee"][0]]
    for _try in range(limits.PICTURE_TRIES.attempts):
        with child.expect_navigation():
            for picture in wrong[:3]:
                button(child, picture).tap()
    expect(child.get_by_role("alert")).to_contain_text("Put your hand up")
    link(teacher, "Play now").tap()
    button(teacher, "Let them try again").tap()
    expect(button(teacher, "Start")).to_be_visible()
    expect(button(child, "Apple")).to_be_visible()


def test_signing_out_in_another_tab_takes_the_names_off_the_board(page, cast):
    open_class(page, cast)
    link(page, "Play now").tap()
    button(page, "Start").tap()
    expect(tile(page, "Bee")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("form[action$=signout]").first.evaluate("(form) => form.submit()")
    page.wait_for_url(re.compile("/signin"))


@pytest.mark.parametrize("view", ["live", "projector"])
def test_an_open_board_or_projector_shows_a_new_class_code(page, cast, view):
    room = f"/classes/{cast.classroom_id}"
    cast.teacher.start_session(cast.classroom_id)
    visit(page, cast.teacher, f"{room}/{view}")
    cast.teacher.submit(f"{room}/new-code")
    code = stored(cast, Classroom, cast.classroom_id).code
    expect(page.locator(".big-code, .board-code strong")).to_have_text(f"{code[:3]} {code[3:]}")
