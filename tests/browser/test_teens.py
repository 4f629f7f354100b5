"""Past ten: the table, the lessons and the day's mixed questions."""

import json

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.rounds import is_right
from edu_pyramid.solitaire.cards import TOTALS, deck
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.database import db
from edu_pyramid.store.play import kinds
from tests.browser.playing import (
    button,
    card,
    open_deal,
    stored_game,
    table,
    tap_move,
    wait_until_sent,
)
from tests.browser.questions import (
    answer_until_the_table,
    hurry,
    key,
    mark_as_tried,
    tap_what_is_wanted,
    what_shows,
)
from tests.browser.tour import visit
from tests.support.deadlines import deadline
from tests.support.records import a_day_passes

BOTTOM = ["8H", "5C", "7C", "4S", "9S"]
REST = [str(each) for each in deck(13) if str(each) not in BOTTOM]
MAKE_13 = {"cards": REST[:10] + BOTTOM + REST[10:], "rows": 5, "total": 13}
#: Whether each cell of the frames in a part of the page holds a dot.
DOTS = "(cells) => cells.map((cell) => Number(cell.matches('.cell-0, .cell-1'))).join('')"


FACTS = "(all) => Object.fromEntries(all.map(({dataset}) => [dataset.fact, dataset.%s]))"


def stored(app, kind):
    with app.app_context():
        rows = db.session.scalars(select(kind.model))
        return {row.total: (list(row.answers), getattr(row, "taps", None)) for row in rows}


def change_the_first_state(page, **changes):
    """The path takes weeks to reach such a state, so it is put into the server's first answer."""
    page.add_init_script(
        f"""{{
        const real = fetch;
        fetch = async (path, how) => {{
            const reply = await real(path, how);
            if (!String(path).startsWith("/api/state") || sessionStorage.asked) return reply;
            sessionStorage.asked = "yes";
            return Response.json({{...(await reply.json()), ...{json.dumps(changes)}}});
        }};
    }}"""
    )


def follow_the_hand(page):
    """Tap whatever the hand shows until a question comes."""
    in_time = deadline()
    while in_time() and what_shows(page).get("pointed"):
        tap_what_is_wanted(page)


@pytest.mark.feature
def test_taking_8_and_5_slides_two_dots_over_and_leaves_three(new_page):
    page = new_page(reduced_motion="no-preference")
    open_deal(page, MAKE_13)
    expect(page.locator(".flash[data-rule='13']")).to_be_visible()
    button(page, "Cheat sheet").click()
    expect(page.locator("#sheet .sum")).to_have_text(["10 + 3", "9 + 4", "8 + 5", "7 + 6"])
    for other, verdict in (("7C", "over"), ("4S", "under")):
        card(page, "8H").click()
        card(page, other).click()
        expect(page.locator(f"#equation .bubble-{verdict}")).to_be_visible()
    page.evaluate(
        f"""new MutationObserver(() => {{
            const cells = [...document.querySelectorAll(".making-ten .big-frame > .cell")];
            if (cells.length) (window.seen ??= []).push(({DOTS})(cells));
        }}).observe(board, {{childList: true, subtree: true}})"""
    )
    card(page, "5C").click()
    card(page, "8H").click()
    expect(table(page)).to_have_attribute("data-score", "13")
    expect(page.locator("#equation")).to_have_text("8 + 5 = 13")
    page.wait_for_function("() => window.seen?.at(-1) === '11111111111110000000'")
    assert page.evaluate("seen[0]") == "11111111001111100000"


def test_help_on_a_phone_makes_ten_and_leaves_its_card_in_sight(new_page):
    page = new_page(640, 360)
    open_deal(page, MAKE_13)
    for name in ("8H", "7C") * 2:
        card(page, name).click()
    help_box = page.locator(".flash[data-gap='5']").bounding_box()
    card_box = card(page, "8H").bounding_box()
    assert any(
        help_box[start] >= card_box[start] + card_box[size]
        or card_box[start] >= help_box[start] + help_box[size]
        for start, size in (("x", "width"), ("y", "height"))
    )
    button(page, "Hint").click()
    expect(page.locator(".flash")).to_have_text("8 + 2 + 3")


@pytest.mark.parametrize(
    ("total", "low", "way"),
    [
        (13, 3, "ten-and-more"),
        (14, -1, "three-numbers"),
        (13, 4, "making-ten"),
        (12, 6, "double"),
        (13, -2, "taking-away"),
    ],
)
def test_a_lesson_is_followed_without_reading_and_resumed(page, app, cast, total, low, way):
    hurry(page)
    for _question in range(2):
        visit(page, cast.tablet, f"/lesson?total={total}&low={low}")
        follow_the_hand(page)
        assert page.get_attribute("body", "data-way") == way
        key(page, what_shows(page)["right"]).click()
        wait_until_sent(page)
    page.wait_for_url("**/mine")
    answers, _taps = stored(app, kinds.LESSON)[total]
    assert [is_right(answer, total) for answer in answers] == [True, True]


def test_a_mixed_day_hides_each_sum_and_still_has_two_plain_taps(page, app, cast):
    questions = [
        {"total": 13, "given": 8, "sum": True},
        {"total": 7, "given": 3, "sum": True},
        {"total": 15, "given": 7, "minus": True},
        {"total": 12, "given": 9},
        {"total": 10, "given": 6},
    ]
    hurry(page)
    change_the_first_state(page, questions=questions)
    visit(page, cast.tablet, "/today")
    expect(page.locator("#question")).to_have_text("8 + 5 = ?")
    expect(page.locator("#numbers button")).to_have_count(20)
    key(page, 12).click()
    cells = page.locator("#picture .big-frame > .cell")
    expect(page.locator("#picture .cell-whole")).to_have_count(10)
    assert cells.evaluate_all(DOTS) == "11111111111110000000"
    for part in ("#question", "#picture", "#result", "#announcer"):
        expect(page.locator(part)).not_to_contain_text("13")

    def no_total_is_announced():
        assert not page.locator(".flash[data-rule]").count()

    answer_until_the_table(page, knows=True, look=no_total_is_announced)
    wait_until_sent(page)
    rounds = stored(app, kinds.QUICK)
    marks = {total: [is_right(each, total) for each in rounds[total][0]] for total in rounds}
    assert marks == {13: [False, True], 7: [True], 15: [True], 12: [True], 10: [True]}
    (shared,) = {tuple(taps) for _answers, taps in rounds.values()}
    assert len(shared) == 2


def test_quick_tens_asks_only_a_teens_own_numbers(page, app, cast):
    hurry(page)
    cast.parent.set_access(cast.child_id, step="total17")
    visit(page, cast.tablet, "/quick")
    givens = []
    in_time = deadline()
    while in_time() and len(givens) < 4:
        shows = what_shows(page)
        if not page.locator(".balloon").count():
            givens.append(17 - shows["right"])
        mark_as_tried(page)
        key(page, shows["right"]).click()
    assert sorted(givens) == [7, 8, 9, 10]


def test_many_badges_are_shown_a_shelf_at_a_time_and_lead_to_lessons(page, cast):
    badges = [
        {"low": pair.low, "high": pair.high, "level": 1}
        for total in TOTALS
        for pair in pairs_of(total)
    ]
    change_the_first_state(page, badges=badges)
    visit(page, cast.tablet, "/mine")
    for name in ("More", "My badges", "13"):
        button(page, name).click()
    expect(page.locator(".medal:visible")).to_have_text(["3+10", "4+9", "5+8", "6+7"])
    page.locator("[data-pair='5+8']").click()
    expect(page.locator("#question")).to_have_text("8 + 5 = ?")


def test_from_ten_by_heart_through_the_teens_to_a_cleared_make_13(page, new_page, cast):
    pupil_id = cast.pupil_ids[0]
    tablet = cast.pupil_tablet(pupil_id)
    for _day in range(2):
        tablet.answer([(given, 10 - given) for given in range(1, 10)] * 2)
        a_day_passes(cast)
    assert tablet.mine()["byHeart"] == [10]
    hurry(page)
    visit(page, tablet, "/mine")
    days = []
    for _day in range(3):
        a_day_passes(cast)
        page.goto("/today")
        days.append(answer_until_the_table(page, knows=True))
        wait_until_sent(page)
    assert days == [["questions", f"lesson {each}"] for each in ("13 3", "14 -1", "13 4")]

    expect(page.locator(".flash[data-rule='13']")).to_be_visible()
    deal = parse_deal(stored_game(page))
    assert (deal.variant.total, deal.pairs) == (13, (3, 4))
    for move in solve(Table.start(deal)).moves:
        tap_move(page, str(move))
    assert stored_game(page)["score"] == 0

    teacher = new_page()
    visit(teacher, cast.teacher, f"/reports/{pupil_id}")
    marks = teacher.locator(".verdict [data-fact]").evaluate_all(FACTS % "mark")
    expect(teacher.locator("#headline")).to_contain_text("making ten with 9", ignore_case=True)
    teacher.goto(f"/classes/{cast.classroom_id}/progress")
    expect(teacher.locator("tr.past-ten")).to_contain_text("making ten with 9", ignore_case=True)
    counts = teacher.locator("[data-fact][data-count]").evaluate_all(FACTS % "count")
    known = {fact for fact, mark in marks.items() if mark in ("by_heart", "works_it_out")}
    assert marks["4+9"] != marks["5+8"] == "unknown"
    assert {"3+7"} < known == {fact for fact, count in counts.items() if count == "1"}
