from datetime import UTC, timedelta

import pytest

from edu_pyramid import jobs
from edu_pyramid.solitaire import yardstick
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.solver import best_line
from edu_pyramid.solitaire.table import Table, replay_moves
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game, KeptResult, Round
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import standing
from tests.support.cast import soup
from tests.support.deals import events_of, whole_game


def next_deal(device):
    return device.get("/api/state?deals=1").json["hand"]["deals"][0]


def clear(device, deal, ms):
    line = best_line(Table.start(parse_deal(deal)), seconds=5)
    device.play(deal, events_of(map(str, line), ms))


def send_round(cast, name, answer=lambda given: 10 - given, count=18):
    givens = [1 + i % 9 for i in range(count)]
    answers = [{"given": given, "answer": answer(given), "ms": 1500} for given in givens]
    headers = {"X-Player-Pass": cast.tablet.setup("/quick")["pass"]}
    body = {"id": name, "total": 10, "answers": answers}
    return cast.guest.client.post("/api/rounds", json=body, headers=headers)


def badges(device):
    return list(device.badges().values())


def test_a_new_child_starts_small_and_a_guest_on_the_full_pyramid(cast):
    child, guest = cast.tablet.game(), cast.guest.game()
    assert (child["rows"], child["level"], child["step"]) == (3, "sure", "rows3")
    assert (guest["rows"], guest["level"], guest["step"]) == (6, "gentle", None)


def test_the_pyramid_grows_with_good_games(cast):
    sizes = []
    for _ in range(4):
        deal = next_deal(cast.tablet)
        sizes.append(deal["rows"])
        clear(cast.tablet, deal, ms=7000)
    assert sizes == sorted(sizes)
    assert (sizes[0], sizes[-1] > 4) == (3, True)


def test_a_good_round_of_quick_tens_skips_the_small_pyramids(cast):
    assert send_round(cast, "first").status_code == 200
    assert next_deal(cast.tablet)["rows"] == 6


def test_a_round_sent_again_keeps_its_longest_copy(app, cast):
    for count in (2, 5, 3):
        send_round(cast, "only", count=count)
    with app.app_context():
        assert [len(row.answers) for row in db.session.query(Round)] == [5]


def test_an_adult_sets_the_step_and_the_child_can_still_choose(cast):
    settings = {"name": "Sample Fox", "avatar": "fox", "piles": 3, "sheet_pinned": "False"}
    address = f"/family/children/{cast.child_id}/edit"
    cast.parent.submit(address, step="total7", **settings)
    setup = cast.tablet.setup()
    assert (setup["games"][0]["total"], setup["games"][0]["piles"], setup["sheetPinned"]) == (
        7,
        3,
        False,
    )
    assert cast.tablet.setup("/play?step=total20")["askedHand"]["deals"][0]["total"] == 20
    cast.parent.submit(address, step="", **settings | {"sheet_pinned": ""})
    assert next_deal(cast.tablet)["step"] == "rows3"
    checked = soup(cast.parent.get(address)).select("[name=sheet_pinned][checked]")
    assert [radio["value"] for radio in checked] == [""]


def test_a_badge_never_shrinks(app, cast):
    assert badges(cast.tablet) == [0] * 5
    for name in "abc":
        send_round(cast, name)
    assert badges(cast.tablet) == [2] * 5
    with app.app_context():
        db.session.get(Round, "a").played_at -= timedelta(days=1)
        # The app never moves play to an earlier day, so what it kept of the findings cannot tell.
        db.session.query(KeptResult).delete()
        db.session.commit()
    assert badges(cast.tablet) == [3] * 5
    for name in "def":
        send_round(cast, name, answer=lambda given: 0)
    with app.app_context():
        findings = standing.of(Player(cast.child_id), UTC).findings
    assert {finding.stage for finding in findings.values()} == {"not_yet"}
    assert badges(cast.tablet) == [3] * 5


def test_a_code_gives_a_friend_the_same_cards_and_nothing_else(cast):
    game = cast.tablet.game()
    shared = cast.guest.get("/api/deals/shared", query_string={"code": game["code"].lower()})
    assert shared.json == {name: game[name] for name in shared.json} | {"step": None}
    assert set(shared.json) == {"cards", "piles", "rows", "total", "level", "step"}
    assert cast.guest.get("/api/deals/shared?code=3333").status_code == 404


def test_a_hint_follows_a_line_that_clears(cast):
    deal, events, _ = whole_game(piles=3)
    moves = [event["move"] for event in events[:4]]
    line = cast.guest.post("/api/hints", json=deal | {"moves": moves}).json["moves"]
    assert replay_moves(parse_deal(deal), moves + line).table.score == 0


def test_par_usual_score_and_evidence_are_worked_out_afterwards(app, cast):
    deal, events, _ = whole_game()
    game_id = cast.tablet.play(deal, events[:5])
    with app.app_context():
        before = standing.of(Player(cast.child_id), UTC)
        db.session.get(Game, game_id).arrived_at = now() - timedelta(hours=1)
        db.session.commit()
        assert jobs.measure_deals(yardstick.measure) == 1
        assert jobs.rebuild_evidence() == 1
        db.session.commit()
        assert jobs.measure_deals(yardstick.measure) == 0
        assert standing.of(Player(cast.child_id), UTC) == before
    game = cast.tablet.get(f"/api/games/{game_id}").json
    assert (game["par"], game["usual"]) == (0, yardstick.measure(parse_deal(deal)).usual)


@pytest.mark.parametrize(("name", "value"), [("step", "moon"), ("piles", 2)])
def test_a_bad_choice_is_refused_by_name(cast, name, value):
    reply = cast.guest.post("/api/state", json={name: value})
    assert (reply.status_code, name in reply.json["error"]) == (422, True)
