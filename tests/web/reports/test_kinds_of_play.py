"""Every kind of play counts everywhere, on the day that it was done."""

import csv
import json
from datetime import UTC, timedelta
from io import BytesIO

import pytest
from sqlalchemy import select, update

from edu_pyramid import jobs
from edu_pyramid.learning import evidence
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game, Pupil, Round
from edu_pyramid.store.play.kinds import BY_KEY, KINDS
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import standing
from edu_pyramid.web.common.activity_list import ACTIVITIES
from tests.support.cast import soup, words
from tests.support.deals import deal_with, whole_game
from tests.support.filled import play_bluff
from tests.support.records import store_game
from tests.support.school import link, stored

DEAL, EVENTS, _ = whole_game()
DAY_MS = 24 * 60 * 60 * 1000
WAYS_TO_PLAY = {
    "pyramid": lambda cast: cast.tablet.play(DEAL, EVENTS),
    "quick": lambda cast: cast.tablet.answer([(7, 3)]),
    "lesson": lambda cast: cast.tablet.take_lesson(3),
    "real_cards": lambda cast: cast.parent.note_card_game(
        cast.child_id, 4, now().date().isoformat()
    ),
    "bluff": play_bluff,
}
#: The tables with a child's id that are not play, and what joining two records does with each.
NOT_PLAY = {
    "ended_passes": "they go with the child, and follow a pupil who is joined to another",
    "badges": "the higher level is kept",
    "kept_results": "they are worked out again",
    "bluff_seats": "follows the child",
    "pupils": "follows the child",
    "imports": "only a family's child has any",
    "invitations": "withdrawn",
    "parent_links": "a child who has any cannot be joined to another",
    "sign_ins": "only a family's child has any",
}


def report(cast):
    return soup(cast.parent.get(f"/reports/{cast.child_id}"))


def days_practised(cast):
    return [cell["data-day"] for cell in report(cast).select(".practised")]


def test_every_table_with_a_childs_id_is_accounted_for():
    with_child = {
        table.name
        for table in db.metadata.sorted_tables
        if any(key.column.table.name == "children" for key in table.foreign_keys)
        or "child_id" in table.columns
    }
    assert with_child == {kind.model.__tablename__ for kind in KINDS} | set(NOT_PLAY)
    assert set(ACTIVITIES) == set(WAYS_TO_PLAY) == set(BY_KEY)


@pytest.mark.parametrize("key", WAYS_TO_PLAY)
def test_one_piece_of_any_kind_shows_everywhere(cast, key):
    WAYS_TO_PLAY[key](cast)
    with cast.app.test_request_context():
        one = ACTIVITIES[key].counted(1)
    family = words(cast.parent.get("/family"))
    assert "Last played on" in family
    assert f"New since you last looked: {one}." in family
    assert [row["data-kind"] for row in report(cast).select("tr[data-kind]")] == [key]
    assert days_practised(cast) == [now().date().isoformat()]
    sheet = cast.parent.get(f"/reports/{cast.child_id}/games.csv").text
    assert [row["Date"] for row in csv.DictReader(sheet.splitlines())] == [now().date().isoformat()]
    assert one in words(cast.parent.get(f"/family/children/{cast.child_id}/delete"))
    file = BytesIO(cast.parent.export(cast.child_id)), "child.json"
    assert f"{one}." in words(cast.outsider.submit("/family/import", file=file, child="new"))


def test_mix_ups_in_rounds_are_listed(cast):
    cast.tablet.answer([(7, 2)] * 4)
    assert "Tries 7 with 2 to make 10 (4 times)" in report(cast).text


def test_a_mix_up_counts_whichever_card_comes_first(cast):
    slips = [{"wrong": pair, "ms": 900} for pair in ("7H+2H", "2H+7H") * 2]
    cast.tablet.play(deal_with("7H 2H 3S 8S 6D 5H"), slips)
    assert "Tries 7 with 2 to make 10 (4 times)" in report(cast).text


def test_practice_stays_on_the_day_that_it_was_done(cast):
    earlier = now() - timedelta(days=3)
    slow = [event | {"ms": 30_000} for event in EVENTS[:20]]
    game_id = store_game(cast.app, Player(cast.child_id), DEAL, slow, earlier)
    address = f"/api/games/{game_id}/events"
    cast.tablet.post(address, json={"start": 20, "events": [{"sheet": True, "ms": 900}]})
    assert days_practised(cast) == [earlier.date().isoformat()]

    cast.tablet.post(address, json={"start": 21, "events": EVENTS[20:21]})
    both_days = [earlier.date().isoformat(), now().date().isoformat()]
    assert days_practised(cast) == both_days
    file = cast.parent.export(cast.child_id)
    assert [each["ms"] for each in json.loads(file)["games"][0]["earlier_sittings"]] == [600_900]
    theirs = cast.outsider.child_id
    cast.outsider.import_into(theirs, file)
    copied = soup(cast.outsider.get(f"/reports/{theirs}")).select(".practised")
    assert [cell["data-day"] for cell in copied] == both_days


@pytest.mark.parametrize("days_wrong", [2, 16 * 365])
def test_play_from_a_tablet_whose_clock_was_put_right_is_dated_today(cast, days_wrong):
    page, age = cast.tablet.setup(), {"age_ms": days_wrong * DAY_MS}
    with_pass = {"X-Player-Pass": page["pass"]}
    offline = cast.tablet.post("/api/games", json={**DEAL, **age}, headers=with_pass).json
    for game in (page["games"][0], offline):
        batch = {"start": 0, "events": [{"move": "turn", "ms": 9}], **age}
        address, token = f"/api/games/{game['id']}/events", {"X-Game-Token": game["token"]}
        cast.tablet.post(address, json=batch, headers=token)
    cast.tablet.answer([(7, 3)], **age)
    dates = [time["datetime"] for time in report(cast).select(".games time")]
    assert dates == [now().date().isoformat()] * 3


def test_play_that_waited_in_an_outbox_keeps_its_day(cast):
    game_id = store_game(cast.app, Player(cast.child_id), DEAL, [], now() - timedelta(days=3))
    batch = {"start": 0, "events": EVENTS, "age_ms": 2 * DAY_MS}
    token = {"X-Game-Token": stored(cast, Game, game_id).token}
    cast.tablet.post(f"/api/games/{game_id}/events", json=batch, headers=token)
    assert days_practised(cast) == [(now().date() - timedelta(days=2)).isoformat()]


def test_a_guests_round_counts_and_can_be_kept(cast):
    child_id, round_id = cast.child_id, cast.parent.answer([(7, 3)])
    assert cast.parent.badges()["3+7"] == 1
    both = [round_id, cast.guest.answer([(7, 3)])]
    cast.parent.submit("/family/keep-games", games=both, child=child_id)
    assert [stored(cast, Round, each).child_id for each in both] == [child_id, None]


def test_evidence_of_an_old_version_is_not_read_and_is_rebuilt(app, cast):
    cast.tablet.play(DEAL, EVENTS)
    cast.tablet.answer([(7, 3), (6, 3)])
    with app.app_context():
        right = standing.of(Player(cast.child_id), UTC)
        for model in (Game, Round):
            outdated = {"evidence": {"total": 10}, "arrived_at": now() - timedelta(hours=1)}
            db.session.execute(
                update(model).values(**outdated, evidence_version=evidence.VERSION - 1)
            )
        assert standing.of(Player(cast.child_id), UTC) == right
        assert [jobs.rebuild_evidence(), jobs.rebuild_evidence()] == [2, 0]
        assert db.session.scalar(select(Round.evidence)) == right.history[-1].evidence


@pytest.fixture
def lesson(cast):
    """An ended session in which two of three children played. Gives a reader of its summary."""
    session_id = cast.teacher.start_session(cast.classroom_id)
    for pupil_id in cast.pupil_ids[:2]:
        cast.pupil_tablet(pupil_id).play(DEAL, EVENTS)
    cast.teacher.submit(f"/sessions/{session_id}/end")

    def read():
        headline = soup(cast.teacher.get(f"/sessions/{session_id}")).select_one("#headline").text
        rows = cast.teacher.get(f"/sessions/{session_id}/summary.csv").text.splitlines()[1:]
        return " ".join(headline.split()), rows

    return read


def test_a_lessons_record_outlasts_moving_and_adding_children(cast, lesson):
    before = lesson()
    other_class, [newcomer] = cast.teacher.add_class("Sample Other", ["Sample Elk"])
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/move", classroom=other_class)
    cast.teacher.submit(f"/pupils/{newcomer}/move", classroom=cast.classroom_id)
    assert stored(cast, Pupil, newcomer).classroom_id == cast.classroom_id
    assert lesson() == before


@pytest.mark.parametrize("has_family", [False, True])
def test_a_removed_child_leaves_both_the_rows_and_the_total(cast, lesson, has_family):
    if has_family:
        link(cast, cast.pupil_ids[0])
    tens = sum(not event["move"].startswith("turn") for event in EVENTS)
    rows = lesson()[1]
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/remove")
    assert lesson() == (f"1 child played. Together they found {tens} pairs.", rows[1:])
