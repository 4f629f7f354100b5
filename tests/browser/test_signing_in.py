import pytest
from playwright.sync_api import expect

from edu_pyramid.store.models import Classroom, Game, Pupil
from tests.browser.playing import (
    button,
    cut_off_the_games_api,
    open_deal,
    play_the_end,
    stop_the_clock,
    table,
    tap_events,
    wait_until_sent,
)
from tests.browser.tour import visit
from tests.support import school
from tests.support.deals import whole_game
from tests.support.school import stored

DEAL, EVENTS, _ = whole_game()


@pytest.fixture
def thirty(cast):
    """The link to a class, and its pupils."""
    names = [f"Sample {'Alexandra' if n % 3 else 'Jo'} {n}" for n in range(30)]
    classroom_id, pupil_ids = cast.teacher.add_class("Sample Class", names)
    code = stored(cast, Classroom, classroom_id).code
    return f"/join/{code}", [stored(cast, Pupil, pupil_id) for pupil_id in pupil_ids]


def tap_pictures(page, names):
    page.wait_for_load_state()
    for name in names:
        button(page, name.title()).tap()


def sign_in(page, pupil):
    page.get_by_role("link", name=pupil.name, exact=True).tap()
    page.wait_for_url(f"**/{pupil.id}")
    tap_pictures(page, pupil.pictures.split())
    page.wait_for_url("**/mine")
    page.goto("/play")


def test_thirty_faces_fit_a_tablet(page, thirty):
    page.goto(thirty[0])
    for width, height in [(1024, 690), (768, 950), (1366, 650), (600, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollHeight") <= height, width


@pytest.mark.feature
def test_a_child_recovers_from_wrong_pictures_and_slips(page, thirty):
    link, [pupil, *_] = thirty
    first, second, third = pupil.pictures.split()
    page.goto(link)
    page.goto(f"/class/pupils/{pupil.id}")
    tap_pictures(page, [third, second, first])
    expect(page.get_by_role("alert")).to_contain_text("another go")
    tap_pictures(page, [first, first, third])
    button(page, "Take one back").tap()
    tap_pictures(page, [second, third])
    expect(page.locator(".traveller")).to_be_visible()


def test_passing_a_tablet_on_loses_no_unsent_game(page, cast, thirty):
    link, [first, second, *_] = thirty
    page.goto(link)
    sign_in(page, first)
    open_deal(page, DEAL)
    mend = cut_off_the_games_api(page)
    button(page, "More games").tap()
    button(page, "Try this deal again").tap()
    tap_events(page, EVENTS[:6])
    unsent = table(page).get_attribute("data-game")
    button(page, "Next child").tap()
    sign_in(page, second)
    expect(table(page)).not_to_have_attribute("data-game", unsent)
    assert stored(cast, Game, unsent) is None
    mend()
    wait_until_sent(page)
    game = stored(cast, Game, unsent)
    assert (game.child_id, game.classroom_id) == (first.child_id, first.classroom_id)
    assert sum("move" in event for event in game.events) == 6


def test_a_third_picture_with_no_network_can_be_tapped_again(page, thirty):
    link, [pupil, *_] = thirty
    page.goto(link)
    page.goto(f"/class/pupils/{pupil.id}")
    page.context.set_offline(True)
    tap_pictures(page, pupil.pictures.split())
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    tap_pictures(page, pupil.pictures.split()[2:])
    page.wait_for_url("**/mine")


def test_a_picture_taken_back_on_a_failing_network_is_the_only_one_to_go(page, thirty):
    link, [pupil, *_] = thirty
    page.goto(link)
    page.goto(f"/class/pupils/{pupil.id}")
    page.clock.install()
    stop_the_clock(page)
    page.route("**/healthz", lambda route: None)
    tap_pictures(page, pupil.pictures.split())
    button(page, "Take one back").tap()
    page.clock.run_for(4000)
    expect(page.get_by_text("No connection")).to_be_visible()
    expect(page.locator(".picked > *")).to_have_count(2)


def test_a_station_is_handed_on_from_an_ending_with_time_left(page, cast):
    cast.teacher.start_session(cast.classroom_id, stations="y", turn_minutes=5)
    tablet = school.class_tablet(cast)
    school.tap_pictures(cast, tablet, cast.pupil_ids[0])
    visit(page, tablet, "/play")
    play_the_end(page, DEAL, EVENTS)
    expect(button(page, "Next game")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 640})
    button(page, "Next child").tap()
    page.wait_for_url("**/class/station")


def test_a_tablet_that_has_forgotten_its_class_starts_no_guests_game(page, cast):
    page.goto(f"/join/{school.class_code(cast)}")
    expect(page.locator(".face")).to_have_count(3)
    page.context.clear_cookies()
    expect(page.get_by_role("link", name="Join a class")).to_be_visible()
