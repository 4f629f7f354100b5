"""Whichever way access is withdrawn, it ends; and what was played before then still arrives."""

from datetime import timedelta

import pytest
from itsdangerous import URLSafeTimedSerializer
from sqlalchemy import select

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import EndedPass, EndedToken, Game, Pupil, Round
from tests.support.cast import PASSWORD, Device, Grownup, shown_code, soup, words
from tests.support.deals import whole_game
from tests.support.school import class_tablet, invitation_for, link, stored, tap_pictures

DEAL, EVENTS, _ = whole_game()
ROUND = {"total": 10, "answers": [{"given": 7, "answer": 3, "ms": 900}]}
MINUTE_MS = 60_000


def co_teacher(cast, username="sample-colleague"):
    colleague = Grownup(cast.app, username)
    code = shown_code(cast.teacher.submit(f"/classes/{cast.classroom_id}/co-teacher"))
    colleague.submit(f"/invitation/{code}")
    return colleague


def hand_over(cast):
    heir = Grownup(cast.app, "sample-heir")
    code = shown_code(cast.teacher.submit(f"/classes/{cast.classroom_id}/hand-over"))
    heir.submit(f"/invitation/{code}")
    return heir


def move(cast):
    other, _ = cast.teacher.add_class("Sample Other")
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/move", classroom=other)


def by_pictures(cast, pupil_id):
    tablet = class_tablet(cast)
    assert tap_pictures(cast, tablet, pupil_id).status_code == 302
    return tablet


@pytest.mark.parametrize("way", ["hand-over", "leave", "move"])
def test_a_former_teacher_cannot_use_a_letter_and_the_parent_still_can(cast, way):
    former = cast.teacher if way == "hand-over" else co_teacher(cast)
    letter = invitation_for(cast, cast.pupil_ids[0])
    if way == "leave":
        former.submit(f"/classes/{cast.classroom_id}/leave")
    else:
        {"hand-over": hand_over, "move": move}[way](cast)
    assert "while you taught the child" in words(former.submit(letter, child="new"))
    assert "Sample Bee" not in words(former.get("/family"))
    assert "one record for Sample Bee" in words(cast.parent.submit(letter, child="new"))


@pytest.mark.parametrize("is_joined", [True, False])
def test_the_teacher_sees_who_has_linked_and_can_undo_it(cast, is_joined):
    pupil_id, wrong = cast.pupil_ids[0], cast.outsider
    in_class = cast.pupil_tablet(pupil_id).play(DEAL, EVENTS)
    wrong.submit(invitation_for(cast, pupil_id), child=wrong.child_id if is_joined else "new")
    theirs = stored(cast, Pupil, pupil_id).child_id
    at_home = wrong.tablet_for(theirs).play(DEAL, EVENTS)
    page = cast.teacher.get(f"/classes/{cast.classroom_id}/signing-in")
    assert "Linked to the family of sample-outsider." in words(page)

    assert "sample-outsider" not in words(cast.teacher.submit(f"/pupils/{pupil_id}/unlink"))
    later = cast.pupil_tablet(pupil_id).play(DEAL, EVENTS)
    link(cast, pupil_id)

    def games(adult, subject_id):
        rows = soup(adult.get(f"/reports/{subject_id}?range=all")).select("[data-game]")
        return {row["data-game"] for row in rows}

    assert games(wrong, theirs) == {at_home}
    assert games(cast.teacher, pupil_id) == games(cast.parent, cast.child_id) == {in_class, later}


@pytest.mark.parametrize(
    "way", ["leave", "delete the account", "new password", "withdraw", "new code"]
)
def test_a_substitutes_pass_ends_with_its_makers_access(cast, way):
    colleague, path = co_teacher(cast), f"/classes/{cast.classroom_id}"
    code = shown_code(colleague.submit(f"{path}/substitute", day=now().date().isoformat()))
    substitute = Device(cast.app)
    cast.teacher.submit("/account/password", password=PASSWORD, new_password="another password")
    assert "Sample Bee" in words(substitute.submit("/substitute", code=code))
    ending = {
        "leave": f"{path}/leave",
        "delete the account": "/account/delete",
        "new password": "/account/password",
        "withdraw": f"{path}/substitute/withdraw",
        "new code": f"{path}/new-code",
    }[way]
    colleague.submit(ending, password=PASSWORD, new_password="another password")
    assert "Sample Bee" not in words(substitute.get("/substitute"))
    assert Device(cast.app).submit("/substitute", code=code).status_code == 404


class OldDevice:
    """A pupil's tablet that was given its pass, and began a game, an hour ago."""

    def __init__(self, cast, numbered=True):
        self.cast, tablet = cast, cast.pupil_tablet(cast.pupil_ids[0])
        self.client = tablet.client
        signer = URLSafeTimedSerializer(cast.app.config["SECRET_KEY"], salt="player-pass")
        with pytest.MonkeyPatch.context() as patch:
            an_hour_ago = int(now().timestamp()) - 3600
            patch.setattr(signer.signer, "get_timestamp", lambda _signer: an_hour_ago)
            fields = signer.loads(tablet.setup("/mine")["pass"])
            if not numbered:
                del fields["number"]
            self.text = signer.dumps(fields)
        self.game = self.send("/api/games", DEAL, minutes_ago=50).json

    def send(self, path, body, minutes_ago):
        body = body | {"age_ms": minutes_ago * MINUTE_MS}
        return self.client.post(path, json=body, headers={"X-Player-Pass": self.text})

    def add(self, game, start, events, minutes_ago):
        body = {"start": start, "events": events, "age_ms": minutes_ago * MINUTE_MS}
        headers = {"X-Game-Token": game["token"]}
        return self.client.post(f"/api/games/{game['id']}/events", json=body, headers=headers)

    def was_cut_off(self, minutes_ago):
        with self.cast.app.app_context():
            for model in (EndedPass, EndedToken):
                for row in db.session.scalars(select(model)):
                    row.ended_at -= timedelta(minutes=minutes_ago)
            db.session.commit()


CUTTING_OFF = {
    "new card": "/pupils/{pupil}/new-card",
    "new pictures": "/classes/{room}/new-pictures",
    "archive": "/classes/{room}/archive",
    "remove": "/pupils/{pupil}/remove",
    "unlink": "/pupils/{pupil}/unlink",
    "delete the class": "/classes/{room}/delete",
    "delete the account": "/account/delete",
    "move": None,
}


def cut_off(cast, way):
    if path := CUTTING_OFF[way]:
        path = path.format(pupil=cast.pupil_ids[0], room=cast.classroom_id)
        assert cast.teacher.submit(path, password=PASSWORD).status_code == 200
    else:
        move(cast)


@pytest.mark.parametrize("way", CUTTING_OFF)
def test_an_old_device_delivers_earlier_play_and_no_later(cast, way):
    link(cast, cast.pupil_ids[0])
    old = OldDevice(cast)
    cut_off(cast, way)
    old.was_cut_off(minutes_ago=20)

    unsent = old.send("/api/games", DEAL | {"id": "unsent"}, minutes_ago=40).json
    asked_again = old.send("/api/games", DEAL | {"id": old.game["id"]}, minutes_ago=50).json
    assert old.send("/api/rounds", ROUND | {"id": "early"}, minutes_ago=30).status_code == 200
    for game in (old.game, unsent, asked_again):
        assert old.add(game, 0, EVENTS[:2], minutes_ago=30).status_code == 200
    refusals = [
        *(old.add(game, 2, EVENTS[2:4], 10) for game in (old.game, unsent, asked_again)),
        old.send("/api/games", DEAL, minutes_ago=10),
        old.send("/api/rounds", ROUND | {"id": "late"}, minutes_ago=10),
        old.send("/api/lessons", ROUND | {"id": "late", "low": 3}, minutes_ago=10),
        old.send("/api/spots", {"spots": {"0": [5, 9]}}, minutes_ago=10),
    ]
    assert {(each.status_code, "X-Installation" in each.headers) for each in refusals} == {
        (410, True)
    }
    with cast.app.app_context():
        assert db.session.scalars(select(Game.event_count)).all() == [2, 2]
        assert db.session.scalars(select(Round.id)).all() == ["early"]


def test_play_that_spans_a_new_card_is_kept_up_to_it(cast):
    old = OldDevice(cast)
    cut_off(cast, "new card")
    old.was_cut_off(minutes_ago=20)
    # Each took four minutes, so they were made 26, 22, 18 and 14 minutes ago.
    slow = {"ms": 4 * MINUTE_MS}
    assert old.add(old.game, 0, [each | slow for each in EVENTS[:4]], 14).status_code == 410
    answers = [ROUND["answers"][0] | slow] * 4
    old.send("/api/rounds", ROUND | {"id": "round", "answers": answers}, minutes_ago=14)
    assert stored(cast, Game, old.game["id"]).event_count == 2
    assert stored(cast, Round, "round").answer_count == 2


def test_a_second_new_card_gives_the_first_device_no_more_time(cast):
    old = OldDevice(cast)
    cut_off(cast, "new card")
    old.was_cut_off(minutes_ago=20)
    cut_off(cast, "new card")
    assert old.send("/api/games", DEAL, minutes_ago=10).status_code == 410
    assert old.add(old.game, 0, EVENTS[:1], minutes_ago=10).status_code == 410
    assert old.add(old.game, 0, EVENTS[:1], minutes_ago=30).status_code == 200


def test_with_a_new_card_the_child_goes_on_with_their_game(cast):
    old = OldDevice(cast)
    old.add(old.game, 0, EVENTS[:2], minutes_ago=30)
    cut_off(cast, "new card")
    told = cast.pupil_tablet(cast.pupil_ids[0]).setup()
    assert told["games"][0]["id"] == old.game["id"]
    assert old.add(told["games"][0], 2, EVENTS[2:], minutes_ago=0).status_code == 200
    old.text = told["pass"]
    assert old.send("/api/games", DEAL, minutes_ago=0).status_code == 201


def test_a_class_game_that_went_on_at_home_is_not_cut_off_there(cast):
    link(cast, cast.pupil_ids[0])
    old = OldDevice(cast)
    cut_off(cast, "archive")
    old.client = cast.tablet.client
    assert old.add(old.game, 0, EVENTS, minutes_ago=0).status_code == 200


def test_pictures_let_a_child_play_and_open_no_earlier_game(cast):
    pupil_id = cast.pupil_ids[0]
    link(cast, pupil_id)
    cast.parent.submit(f"/family/children/{cast.child_id}/classes", shares_home=pupil_id)
    card = cast.pupil_tablet(pupil_id)
    finished, begun = card.play(DEAL, EVENTS), card.play(DEAL, EVENTS[:2])
    at_home = [cast.tablet.play(DEAL, events) for events in (EVENTS, EVENTS[:2])]

    tablet = by_pictures(cast, pupil_id)
    told = tablet.setup()
    assert told["games"][0]["id"] == begun
    for game_id in (finished, *at_home):
        assert tablet.get(f"/api/games/{game_id}").status_code == 404
        assert tablet.post("/api/games", json={"id": game_id}).status_code == 409
    by_pass = {"json": {"id": at_home[1]}, "headers": {"X-Player-Pass": told["pass"]}}
    assert tablet.post("/api/games", **by_pass).status_code == 409
    rest = {"start": 2, "events": EVENTS[2:]}
    assert tablet.post(f"/api/games/{at_home[1]}/events", json=rest).status_code == 404
    assert tablet.post(f"/api/games/{begun}/events", json=rest).status_code == 200
    assert tablet.get(f"/api/games/{begun}").json["over"]
    assert card.get(f"/api/games/{at_home[1]}").status_code == 404


def test_withdrawing_a_pass_offers_new_pictures(cast):
    pupil_id, path = cast.pupil_ids[0], f"/classes/{cast.classroom_id}"
    before, tablet = stored(cast, Pupil, pupil_id), by_pictures(cast, pupil_id)
    page = soup(cast.teacher.submit(f"{path}/substitute/withdraw"))
    offer = soup(cast.teacher.get(page.select_one("a[href$='#new-pictures']")["href"]))
    cast.teacher.submit(offer.select_one("#new-pictures[open] form")["action"])
    assert tablet.get("/api/state").json.get("face") is None
    old = tablet.post(f"/class/pupils/{pupil_id}", data={"pictures": before.pictures})
    assert old.status_code == 200
    assert tablet.get(f"/card/{before.card_token}").location == "/mine"


def test_pupils_leave_only_by_their_own_teachers_hand(cast):
    colleague, pupil_id = co_teacher(cast), cast.pupil_ids[0]
    theirs, _ = colleague.add_class("Sample Other")
    room, pupil = f"/classes/{cast.classroom_id}", f"/pupils/{pupil_id}"
    ways = (
        f"{room}/move",
        f"{room}/hand-over",
        f"{room}/delete",
        f"{pupil}/move",
        f"{pupil}/remove",
    )
    offered = colleague.get(f"{room}/settings").text + colleague.get(f"{pupil}/edit").text
    for path in ways:
        reply = colleague.submit(path, classroom=theirs, pupil=pupil_id)
        assert (reply.status_code, "sample-teacher" in words(reply)) == (403, True)
        assert path not in offered
    assert stored(cast, Pupil, pupil_id).classroom_id == cast.classroom_id

    third = co_teacher(cast, "sample-third")
    cast.teacher.submit(f"{room}/leave")
    assert third.get(f"{room}/move").status_code == 403
    colleague.submit(f"{pupil}/move", classroom=theirs)
    assert stored(cast, Pupil, pupil_id).classroom_id == theirs


def test_a_pupil_on_the_teachers_device_meets_none_of_her_family(cast):
    own, device = cast.teacher.add_child("Sample Daughter"), cast.teacher
    table_id, _code = device.open_table()
    device.get(f"/card/{stored(cast, Pupil, cast.pupil_ids[0]).card_token}")
    for _before_and_after_the_pupil_leaves in range(2):
        assert "Sample Daughter" not in device.get("/").text
        assert device.get("/api/players").json["players"] == []
        assert device.get(f"/api/state?player={own}").status_code == 404
        assert device.get(f"/bluff/tables/{table_id}").status_code == 404
        device.post(f"/play-as/{own}")
        assert device.get("/api/state").json.get("player") != own
        device.post("/class/next")
    device.submit("/unlock", password=PASSWORD)
    assert "Sample Daughter" in device.get("/").text


def test_a_childs_card_at_home_leaves_the_family_in_sight(cast):
    link(cast, cast.pupil_ids[0])
    sibling = cast.parent.add_child("Sample Sibling")
    cast.tablet.get(f"/card/{stored(cast, Pupil, cast.pupil_ids[0]).card_token}")
    assert cast.tablet.post(f"/play-as/{sibling}").location == "/mine"


def test_a_pass_from_before_they_were_numbered_works_until_a_new_card(cast):
    old = OldDevice(cast, numbered=False)
    assert old.add(old.game, 0, EVENTS[:1], minutes_ago=0).status_code == 200
    cut_off(cast, "new card")
    ages = (10, 0)
    assert [old.send("/api/games", DEAL, age).status_code for age in ages] == [201, 410]
