"""A small school and family, all samples, with rows in every table."""

from io import BytesIO
from itertools import cycle

from edu_pyramid.store.database import now
from tests.support.cast import Device, shown_code, words
from tests.support.deadlines import deadline
from tests.support.deals import whole_game

SECRET_KEY = "sample-key-that-no-real-server-uses"


def fill(cast):
    for piles, cleared in ((1, True), (3, False)):
        cast.tablet.play(*whole_game(piles, cleared)[:2])
    deal, events, _ = whole_game()
    for device in (cast.tablet, cast.guest):
        device.play(deal, events[:3])
    answers = [{"given": given, "answer": 10 - given, "ms": 1500} for given in [*range(1, 10)] * 2]
    headers = {"X-Player-Pass": cast.tablet.setup("/quick")["pass"]}
    body = {"id": "sample-round-0001", "total": 10, "answers": answers}
    assert cast.guest.post("/api/rounds", json=body, headers=headers).status_code < 300
    assert all(cast.tablet.badges().values())
    cast.tablet.take_lesson(3)
    cast.parent.note_card_game(cast.child_id, 4)
    later = cast.parent.export(cast.child_id).replace(b'"score":4,"created', b'"score":5,"created')
    cast.parent.submit("/family/import", file=(BytesIO(later), "a.json"), child=cast.child_id)
    cast.parent.set_pin()
    cast.outsider.submit(f"/invitation/{cast.parent.invite()}")
    cast.teacher.invite()
    classroom, first = f"/classes/{cast.classroom_id}", f"/pupils/{cast.pupil_ids[0]}"
    today = now().date().isoformat()
    cast.teacher.submit(f"{classroom}/groups", pupil=cast.pupil_ids[0])
    cast.teacher.submit(f"{classroom}/absent", pupil=cast.pupil_ids[1])
    cast.teacher.submit(f"{classroom}/substitute", day=today)
    cast.teacher.submit(f"{first}/notes", text="Sample", day=today)
    cast.teacher.submit(f"{first}/seen", **{"pair-3": "not_yet"})
    cast.teacher.start_session(cast.classroom_id)
    pupil = cast.pupil_tablet(cast.pupil_ids[0])
    pupil.get("/play", follow_redirects=True)
    pupil.play(deal, events)
    play_bluff(cast)
    _withdraw_some_access(cast)


def _withdraw_some_access(cast):
    """A co-teacher leaves while a letter is out, and a pupil in mid-game gets a new card."""
    classroom, pupil_id = f"/classes/{cast.classroom_id}", cast.pupil_ids[2]
    cast.teacher.submit(f"{classroom}/parent-invitations", pupil=pupil_id)
    cast.outsider.submit(
        f"/invitation/{shown_code(cast.teacher.submit(f'{classroom}/co-teacher'))}"
    )
    cast.outsider.submit(f"{classroom}/leave")
    cast.teacher.submit(f"{classroom}/substitute", day=now().date().isoformat())
    cast.pupil_tablet(pupil_id).play(whole_game()[0], whole_game()[1][:2])
    cast.teacher.submit(f"/pupils/{pupil_id}/new-card")


def play_bluff(cast):
    """The child and two guests, none of whom ever claims. Returns the last view."""
    table_id, code = cast.parent.open_table(preset="own", open_hands="y")
    players = [cast.tablet, Device(cast.app), Device(cast.app)]
    for player in players:
        player.submit("/bluff/join", code=code)
    cast.parent.submit(f"/bluff/tables/{table_id}/seats", do="start")
    address = f"/api/bluff/{table_id}"
    turns, in_time = cycle([(player, player.csrf_token()) for player in players]), deadline()
    while in_time():
        player, token = next(turns)
        view = player.get(address).json
        if view["phase"] == "over":
            break
        if view["seat"] in view["waiting"]:
            action = {
                "kind": {"look": "ready", "claim": "pass"}[view["phase"]],
                "turn": view["turn"],
            }
            reply = player.client.post(
                f"{address}/actions", json=action, headers={"X-CSRFToken": token}
            )
            assert reply.status_code == 200, reply.json
    return view


def reports(cast):
    """What the parent and the teacher see."""
    child, classroom = f"/reports/{cast.child_id}", f"/classes/{cast.classroom_id}/progress"
    return [
        *(words(cast.parent.get(path)) for path in (f"{child}?range=all", f"{child}/games.csv")),
        *(words(cast.teacher.get(path)) for path in (classroom, f"{classroom}/pairs.csv")),
    ]
