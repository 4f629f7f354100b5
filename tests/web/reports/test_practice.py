from collections import Counter
from datetime import date
from random import Random

import pytest

from edu_pyramid.learning.pairs import Pair, pairs_of, smaller
from edu_pyramid.learning.path import STEPS
from edu_pyramid.learning.stages import Finding, Reason, Stage
from edu_pyramid.learning.standing import Standing
from edu_pyramid.web.reports.practice import make_sheet
from tests.support.cast import soup
from tests.support.school import link


def given(page):
    return [int(number.text) for number in soup(page).select(".sums .given")]


def test_every_step_has_a_whole_pyramid_with_true_answers(cast):
    for step in ("", *STEPS):
        cast.parent.set_access(cast.child_id, step=step)
        page = soup(cast.parent.get(f"/reports/{cast.child_id}/practice"))
        total = STEPS[step].total if step else 10
        numbers = [int(number.text) for number in page.select(".sums .given")]
        assert len(numbers) in (10, 15), step
        assert all(0 < number < total for number in numbers), step
        answers = [answer.text for answer in page.select(".answers span")]
        assert answers == [f"{number} + {total - number}" for number in numbers], step
        assert [len(frame.select("circle")) for frame in page.select(".sums .dots")] == numbers, (
            step
        )


def test_a_teachers_sheet_is_for_the_step_that_the_pupil_plays_in_class(cast):
    pupil_id = cast.pupil_ids[0]
    link(cast, pupil_id)
    step = next(key for key, each in STEPS.items() if each.total == 7)
    cast.parent.set_access(cast.child_id, step=step)
    assert cast.pupil_tablet(pupil_id).game()["total"] == 7
    answers = soup(cast.teacher.get(f"/reports/{pupil_id}/practice")).select(".answers span")
    assert {sum(map(int, answer.text.split("+"))) for answer in answers} == {7}


def test_a_sheet_stays_the_same_until_another_is_asked_for(cast):
    address = f"/reports/{cast.child_id}/practice"
    first, again, other = (given(cast.parent.get(address + end)) for end in ("", "", "?sheet=2"))
    assert first == again != other
    assert cast.parent.get(f"{address}?sheet=0").status_code == 404


def test_the_hardest_pair_comes_most_and_alone_keeps_its_frames():
    stands = Standing([], date(2026, 1, 1), "rows6")
    known = dict.fromkeys(pairs_of(10), Finding(Stage.BY_HEART, Reason.BY_HEART))
    vars(stands)["findings"] = known | {Pair(3, 7): Finding(Stage.NOT_YET, Reason.MISTAKES)}
    sheets = [make_sheet(stands, Random(seed)) for seed in range(10)]
    cards = [card for sheet in sheets for row in sheet.rows for card in row]
    assert Counter(smaller(card.number, 10) for card in cards).most_common(1)[0][0] == 3
    assert {card.number for card in cards if card.has_frame} == {3, 7}


@pytest.mark.parametrize("total", sorted({step.total for step in STEPS.values()}))
def test_the_smallest_decks_fill_a_pyramid_of_their_own_pairs(total):
    key = next(key for key, step in STEPS.items() if step.total == total)
    for pair in pairs_of(total):
        stands = Standing([], date(2026, 1, 1))
        # As for a child who is stuck on this pair.
        vars(stands)["step"] = STEPS[key]._replace(key="", rows=3)
        vars(stands)["findings"] = {pair: Finding(Stage.NOT_YET, Reason.MISTAKES)}
        rows = make_sheet(stands, Random(1)).rows
        assert len(rows) >= 3
        lows = {smaller(card.number, total) for row in rows for card in row}
        assert pair.low in lows <= {each.low for each in stands.pairs}
