from datetime import UTC, timedelta

from bs4 import BeautifulSoup
from sqlalchemy import update

from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import Game, Presence, Pupil
from edu_pyramid.store.play.players import of_pupil
from edu_pyramid.store.progress import standing
from tests.support.cast import soup, words
from tests.support.deals import deal_with, whole_game

WON = whole_game()[:2]
SLIPS = deal_with("7H 2H 9S 9C 6D 6H"), [{"wrong": "7H+2H", "ms": 3000}] * 2


def start(cast, **settings):
    return cast.teacher.start_session(cast.classroom_id, **settings)


def seated(cast, *numbers):
    tablets = [cast.pupil_tablet(cast.pupil_ids[number]) for number in numbers]
    for tablet in tablets:
        tablet.get("/play", follow_redirects=True)
    return tablets


def board(cast, session_id):
    html = cast.teacher.get(f"/api/sessions/{session_id}/board").json["html"]
    tiles = BeautifulSoup(html, "html.parser").select(".pupil-tile")
    return [(tile.a.text, " ".join(tile.select_one(".tile-state").text.split())) for tile in tiles]


def called(tablet):
    face = soup(tablet.get("/class", follow_redirects=True)).select_one(".called")
    return face and face.text.strip()


def test_a_late_child_gets_the_classs_deal_and_shows_once(cast):
    session_id = start(cast, activity="same", step="rows4", piles=3)
    early, late, again = (tablet.game() for tablet in seated(cast, 0, 1, 1))
    assert (late["cards"], late["rows"], late["piles"]) == (early["cards"], 4, 3)
    assert again["id"] == late["id"]
    assert board(cast, session_id) == [
        ("Sample Bee", "Playing"),
        ("Sample Cat", "Playing"),
        ("Sample Dog", "Not played yet"),
    ]


def test_the_page_holds_the_same_next_deal_that_the_server_would_give(cast):
    start(cast, activity="same")
    [tablet] = seated(cast, 0)
    in_hand = tablet.setup()["hand"]["deals"][1]
    tablet.play(*WON)
    assert tablet.game()["cards"] == in_hand["cards"]


def test_those_who_need_help_come_first(cast):
    session_id = start(cast, games=1)
    bee, cat, dog = seated(cast, 0, 1, 2)
    bee.play(*WON)
    cat.play(*SLIPS)
    dog.post("/api/class/presence", json={"hand": True})
    assert board(cast, session_id) == [
        ("Sample Dog", "Hand up"),
        ("Sample Cat", "Stuck on 3+7"),
        ("Sample Bee", "Finished"),
    ]
    assert bee.get("/play").location == "/class/done"
    cast.teacher.submit(f"/sessions/{session_id}/hands/{cast.pupil_ids[2]}")
    assert dog.post("/api/class/presence", json={}).json["hand"] is False


def test_a_child_who_has_not_begun_to_answer_is_stuck(cast):
    session_id = start(cast, activity="quick")
    for tablet, idle in zip(seated(cast, 0, 1), (False, True), strict=True):
        tablet.post("/api/class/presence", json={"idle": idle})
    assert board(cast, session_id)[:2] == [("Sample Cat", "Stuck"), ("Sample Bee", "Playing")]


def test_a_silent_tablet_is_offline_until_it_speaks(app, cast):
    session_id = start(cast)
    [tablet] = seated(cast, 0)
    with app.app_context():
        earlier = now() - timedelta(minutes=1)
        db.session.execute(update(Presence).values(seen_at=earlier))
        db.session.execute(update(Game).values(arrived_at=earlier))
        db.session.commit()
    assert board(cast, session_id)[0] == ("Sample Bee", "Offline")
    tablet.post("/api/class/presence", json={})
    assert board(cast, session_id)[0] == ("Sample Bee", "Playing")


def test_polls_get_only_their_version_until_something_changes(cast):
    session_id = start(cast)
    [tablet] = seated(cast, 0)
    polls = [(tablet, "/api/class/signal"), (cast.teacher, f"/api/sessions/{session_id}/board")]
    polls = [(who, f"{path}?version={who.get(path).json['version']}") for who, path in polls]
    assert [list(who.get(path).json) for who, path in polls] == [["version"]] * 2
    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    signal, tiles = (who.get(path).json for who, path in polls)
    assert (signal["paused"], tiles["phase"]) == (True, "paused")


def test_moves_carry_a_raised_hand_in_and_the_signal_back(cast):
    session_id = start(cast)
    [tablet] = seated(cast, 0)
    address = f"/api/games/{tablet.game()['id']}/events"

    def beat(**presence):
        body = {"start": 0, "events": [{"move": "turn", "ms": 900}], "presence": presence}
        reply = tablet.post(address, json=body).json
        return reply["count"], reply["class"]["hand"], reply["class"]["signal"]["paused"]

    assert beat(hand=True) == (1, True, False)
    assert "Hand up" in cast.teacher.get(f"/api/sessions/{session_id}/board").json["html"]
    cast.teacher.submit(f"/sessions/{session_id}/pause", paused="yes")
    assert beat() == (1, True, True)
    cast.teacher.submit(f"/sessions/{session_id}/hands/{cast.pupil_ids[0]}")
    assert beat() == (1, False, True)
    cast.teacher.submit(f"/sessions/{session_id}/end")
    assert tablet.post("/api/class/presence", json={}).json["signal"]["session"] is None


def test_starting_twice_gives_one_session(cast):
    assert start(cast) == start(cast, activity="quick")


def test_quick_tens_takes_over_and_the_end_gives_the_old_game_back(cast):
    [tablet] = seated(cast, 0)
    own_game = tablet.play(*SLIPS)
    session_id = start(cast, activity="quick")
    assert tablet.get("/play").location == "/quick"
    body = {"id": "r", "total": 10, "answers": [{"given": 7, "answer": 3, "ms": 900}], "over": True}
    tablet.post("/api/rounds", json=body, headers={"X-Player-Pass": tablet.setup()["pass"]})
    assert board(cast, session_id)[-1] == ("Sample Bee", "Finished")
    cast.teacher.submit(f"/sessions/{session_id}/end")
    assert tablet.game()["id"] == own_game


def test_stations_call_every_child_once_before_anyone_twice(cast):
    first, second = seated(cast, 0, 0)
    for tablet in (first, second):
        tablet.post("/class/next")
    session_id = start(cast, tablets=2, turn_minutes="")
    assert [called(first), called(second), called(first)] == [
        "Sample Bee",
        "Sample Cat",
        "Sample Bee",
    ]
    with cast.app.app_context():
        first.get(
            f"/card/{db.session.get(Pupil, cast.pupil_ids[0]).card_token}", follow_redirects=True
        )
    first.play(*WON)
    assert first.get("/play").location == "/class/done"
    first.post("/class/next", data={"turn": "over"})
    assert dict(board(cast, session_id))["Sample Dog"] == "Not played yet"
    assert called(first) == "Sample Dog"
    second.post("/class/station")
    assert called(second) == "Sample Bee"


def test_a_game_with_a_partner_says_nothing_about_fluency(app, cast):
    session_id = start(cast, partners="y")
    bee, dog = seated(cast, 0, 2)
    assert bee.get("/play").location == "/class/partner"
    bee.submit("/class/partner", partner=cast.pupil_ids[1])
    assert "Sample Cat" not in words(dog.submit("/class/partner", partner=cast.pupil_ids[1]))
    bee.play(*SLIPS)
    assert board(cast, session_id)[:2] == [
        ("Sample Bee", "Stuck on 3+7"),
        ("Sample Cat", "Stuck on 3+7"),
    ]
    with app.app_context():
        assert standing.of(of_pupil(db.session.get(Pupil, cast.pupil_ids[0])), UTC).history == []
    assert "With a partner" in words(cast.teacher.get(f"/reports/{cast.pupil_ids[0]}"))


def test_the_projector_shows_the_shared_goal_and_no_child(cast):
    start(cast, activity="same")
    [tablet] = seated(cast, 0)
    class_deal = tablet.game()["cards"]
    tablet.play(*WON)
    tens = sum(not event["move"].startswith("turn") for event in WON[1])
    address = f"/classes/{cast.classroom_id}/projector"
    page = cast.teacher.get(address)
    assert f"Together we have found {tens} pairs!" in words(page)
    assert "Sample Bee" not in page.text
    assert cast.teacher.game(f"{address}/play")["cards"] == class_deal
    assert cast.teacher.setup(f"{address}/replay")["cards"] == class_deal


def test_the_summary_and_its_spreadsheet(cast):
    session_id = start(cast)
    bee, cat = seated(cast, 0, 1)
    bee.play(*WON)
    for _ in range(2):
        cat.play(*SLIPS)
    summary = words(cast.teacher.submit(f"/sessions/{session_id}/end"))
    assert "2 children played." in summary
    assert "3+7 was the hardest pair for 1 child." in summary
    assert "Made no move: Sample Dog." in summary
    lines = cast.teacher.get(f"/sessions/{session_id}/summary.csv").text.splitlines()
    assert lines[2:] == ["Sample Cat,2,0,0,2,0,3+7", "Sample Dog,0,0,0,0,0,"]


def test_each_kind_of_play_goes_under_its_own_name_on_the_board_and_in_the_summary(cast):
    session_id = start(cast, activity="lesson")
    bee, cat = seated(cast, 0, 1)
    bee.answer([(7, 3), (8, 1)], opening=True)
    bee.take_lesson(3)
    bee.take_lesson(2)
    cat.play(WON[0], [{"hint": 2, "ms": 0}, {"hint": 3, "ms": 900}, *WON[1]])
    html = cast.teacher.get(f"/api/sessions/{session_id}/board").json["html"]
    assert {each.text for each in BeautifulSoup(html, "html.parser").select(".tile-done")} == {
        "Done: 2 lessons",
        "Done: 1 game",
    }
    page = soup(cast.teacher.submit(f"/sessions/{session_id}/end"))
    table = [[cell.text.strip() for cell in row.select("th, td")] for row in page.select("tr")]
    head, *rows = table
    names = "Games", "Cleared", "Rounds of questions", "Lessons", "Hints"
    assert [[row[head.index(name)] for name in names] for row in rows] == [
        ["0", "0", "1", "2", "0"],
        ["1", "1", "0", "0", "1"],
    ]
    file = cast.teacher.get(f"/sessions/{session_id}/summary.csv").data.decode("utf-8-sig")
    assert [[cell or "–" for cell in line.split(",")] for line in file.splitlines()[:3]] == table


def test_the_board_follows_a_child_through_questions_of_many_totals(cast):
    session_id = start(cast, activity="lesson")
    bee, cat, dog = seated(cast, 0, 1, 2)
    player_pass = {each: each.client.get("/api/state").json["pass"] for each in (bee, cat, dog)}

    def answer(tablet, total, given, said):
        answers = [{"given": given, "answer": said, "ms": 2000}]
        body = {"id": new_public_id(), "total": total, "opening": True, "answers": answers}
        body["over"] = given + said == total
        headers = {"X-Player-Pass": player_pass[tablet]}
        assert tablet.client.post("/api/rounds", json=body, headers=headers).status_code == 200

    for tablet in (bee, cat, dog):
        answer(tablet, 10, 7, 3)
    for tablet in (bee, dog):
        answer(tablet, 12, 9, 2)
    answer(bee, 13, 8, 4)
    cat.post("/api/class/presence", json={"idle": True})
    assert board(cast, session_id) == [
        ("Sample Bee", "Stuck on 5+8"),
        ("Sample Cat", "Stuck"),
        ("Sample Dog", "Playing"),
    ]
    assert "Done:" not in cast.teacher.get(f"/api/sessions/{session_id}/board").json["html"]
