import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffTable, Seat
from edu_pyramid.store.play.bluff import playing
from tests.support.cast import Device, soup, words
from tests.support.deadlines import deadline


class Table:
    def __init__(self, cast, players, **rules):
        self.app, self.host, self.players = cast.app, cast.parent, players
        self.id, self.code = cast.parent.open_table(**rules)
        self.address = f"/api/bluff/{self.id}"
        for player in players:
            player.submit("/bluff/join", code=self.code.lower())

    def arrange(self, *commands):
        for command in commands:
            page = self.host.submit(f"/bluff/tables/{self.id}/seats", do=command)
        return page

    def view(self, device):
        return device.get(self.address).json

    def act(self, device, kind, **fields):
        body = {"kind": kind, "turn": self.view(device)["turn"], **fields}
        return device.post(f"{self.address}/actions", json=body)

    def age(self, model, column, *which, **span):
        with self.app.app_context():
            db.session.execute(
                update(model).where(*which).values({column: now() - timedelta(**span)})
            )
            db.session.commit()


def guests(cast, count):
    return [Device(cast.app) for _ in range(count)]


@pytest.fixture
def table(cast):
    """The classic game, at its first card."""
    table = Table(cast, [cast.tablet, *guests(cast, 2)], preset="classic")
    table.arrange("start")
    for player in table.players:
        table.act(player, "ready")
    return table


def play_to_the_end(device, address):
    in_time = deadline()
    while in_time() and (view := device.get(address).json)["phase"] != "over":
        if view["seat"] in view["waiting"]:
            kind = {"look": "ready", "claim": "pass", "answer": "accept"}[view["phase"]]
            device.post(f"{address}/actions", json={"kind": kind, "turn": view["turn"]})
    return view


def test_look_once_means_once(cast):
    table = Table(cast, [cast.tablet], preset="classic")
    table.arrange("start")
    hand = table.view(cast.tablet)["hand"]
    assert all(hand)
    replies = [table.act(cast.tablet, "ready"), cast.parent.get(table.address)]
    replies += [cast.tablet.get(path) for path in (table.address, f"/bluff/tables/{table.id}")]
    cards_sent = {card for reply in replies for card in re.findall(r'"(\w\w?[CDHS])"', reply.text)}
    assert cards_sent == set(table.view(cast.tablet)["flipped"])


def test_claims_made_together_all_stand_in_one_order(table):
    turn, tokens = table.view(table.host)["turn"], [each.csrf_token() for each in table.players]

    def claim(seat):
        body = {"kind": "claim", "turn": turn, "target": (seat + 1) % 3}
        headers = {"X-CSRFToken": tokens[seat]}
        return table.players[seat].client.post(
            f"{table.address}/actions", json=body, headers=headers
        )

    with ThreadPoolExecutor(6) as pool:
        statuses = sorted(reply.status_code for reply in pool.map(claim, [0, 1, 2] * 2))
    assert statuses == [200] * 3 + [409] * 3
    [order] = {tuple(c["seat"] for c in table.view(each)["claims"]) for each in table.players}
    assert sorted(order) == [0, 1, 2]


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ({"kind": "accept"}, 409),
        ({"kind": "pass", "turn": 0}, 409),
        ({"kind": "claim", "target": 0}, 422),
    ],
    ids=["out of turn", "stale", "at oneself"],
)
def test_a_refused_action_says_why_and_changes_nothing(table, action, status):
    before = table.view(table.players[0])
    reply = table.act(table.players[0], **action)
    assert (reply.status_code, bool(reply.json["error"])) == (status, True)
    assert table.view(table.players[0]) == before


def test_joining_again_gives_the_same_seat_and_a_latecomer_none(cast, table):
    for seat, player in enumerate(table.players):
        player.submit("/bluff/join", code=table.code)
        assert table.view(player)["seat"] == seat
    assert "its game has begun" in words(cast.outsider.submit("/bluff/join", code=table.code))


def test_the_lobby_tells_those_who_join_which_house_rules_apply(cast):
    table = Table(cast, [cast.tablet], preset="own", four_cards="y", big_top="y")
    lobby = soup(cast.tablet.get(f"/bluff/tables/{table.id}"))
    assert [rule.text for rule in lobby.select("#rules li")] == [
        "Big top The top card is worth 10 pebbles.",
        "Four cards Four each, for six players or fewer.",
    ]


def test_a_table_has_a_largest_size(cast):
    table = Table(cast, [cast.tablet], preset="own", four_cards="y")
    assert "6 players" in words(table.arrange(*["robot:clever"] * 7))


def test_a_robot_stands_in_for_a_child_who_has_gone_until_they_are_back(table):
    first, second, gone = table.players
    table.age(Seat, "seen_at", Seat.number == 2, minutes=1)
    assert table.view(first)["waiting"] == [0, 1]
    assert table.view(second)["players"][2]["away"]
    assert not table.view(gone)["players"][2]["away"]


def test_a_robot_stands_in_for_one_who_keeps_the_rest_waiting(table):
    for player in table.players[:2]:
        table.act(player, "pass")
    table.age(BluffTable, "changed_at", minutes=3)
    assert table.view(table.players[0])["players"][2]["away"]
    back = table.players[2].post(f"{table.address}/stand-in", json={"seat": 2, "away": False})
    assert not back.json["players"][2]["away"]


def test_nobody_loses_their_seat_when_the_server_was_away(table):
    table.age(Seat, "seen_at", minutes=10)
    table.age(BluffTable, "changed_at", minutes=10)
    assert table.view(table.players[0])["waiting"] == [0, 1, 2]


def test_a_child_alone_plays_at_once_and_the_result_stands_apart(cast, monkeypatch):
    monkeypatch.setattr(playing, "ROBOT_PAUSE", timedelta(0))
    table_id = cast.tablet.submit("/bluff").request.path.split("/")[-1]
    end = play_to_the_end(cast.tablet, f"/api/bluff/{table_id}")
    assert [player["robot"] for player in end["players"]] == [False, True, True]
    report = soup(cast.parent.get(f"/reports/{cast.child_id}"))
    assert f"{end['pebbles'][0]} pebble" in report.select_one("tr[data-kind=bluff]").text
    assert report.select("tr[data-game]") == []
    assert {cell["data-stage"] for cell in report.select("[data-stage]")} == {"unknown"}
    exported = cast.parent.get(f"/family/children/{cast.child_id}/export.json").json
    assert [each["pebbles"] for each in exported["bluff_results"]] == [end["pebbles"][0]]


def test_only_a_first_game_is_guided(cast):
    def start():
        return f"/api/bluff/{cast.tablet.submit('/bluff').request.path.split('/')[-1]}"

    first = start()
    assert cast.tablet.get(first).json["guide"] == {"seat": 0, "kind": "ready"}
    for turn, kind in enumerate(("ready", "pass")):
        cast.tablet.post(f"{first}/actions", json={"kind": kind, "turn": turn})
    assert cast.tablet.get(start()).json["guide"] is None


def test_a_third_claim_on_one_player_is_refused_kindly(cast):
    table = Table(cast, guests(cast, 4))
    table.arrange("start")
    for player in table.players:
        table.act(player, "ready")
    replies = [table.act(player, "claim", target=0) for player in table.players[1:]]
    assert [reply.status_code for reply in replies] == [200, 200, 409]
    assert "Choose someone else" in replies[-1].json["error"]
    assert table.view(table.players[-1])["targets"] == [1, 2]


def test_robots_have_names_and_faces_of_their_own(cast):
    lobby = Table(cast, [cast.tablet]).arrange("robot:easy", "robot:clever")
    robots = soup(lobby).select(".seat-list li:has(.robot) bdi")
    assert [name.text for name in robots] == ["Robot Bip", "Robot Zum"]


def test_the_only_look_waits_for_a_silent_device(cast):
    table = Table(cast, [cast.tablet, *guests(cast, 2)], preset="classic")
    table.arrange("start")
    table.age(Seat, "seen_at", Seat.number == 0, seconds=23)
    for other in table.players[1:]:
        table.act(other, "ready")
    assert table.view(table.players[1])["waiting"] == [0]
    assert all(table.view(cast.tablet)["hand"])


def test_a_child_who_left_wins_nothing_and_the_table_plays_again_together(cast):
    table = Table(cast, [cast.tablet, *guests(cast, 2)])
    table.arrange("start")
    for kind in ("ready", *["pass"] * 20):
        for player in table.players:
            table.act(player, kind)
    table.act(cast.tablet, "pass")
    table.age(Seat, "seen_at", Seat.number == 0, minutes=1)
    for player in table.players[1:]:
        table.act(player, "pass")
    end = table.view(table.players[1])
    assert (end["winners"], end["players"][0]["away"]) == ([0, 1, 2], False)
    report = words(cast.parent.get(f"/reports/{cast.child_id}"))
    assert "Won 0 of 1" in report
    assert "Finished by a robot" in report
    [result] = cast.parent.get(f"/family/children/{cast.child_id}/export.json").json[
        "bluff_results"
    ]
    assert (result["won"], result["finished_by_robot"]) == (False, True)

    assert not end["invited"]
    pages = [cast.tablet.submit(f"/bluff/tables/{table.id}/again")]
    news = table.players[1].get(f"{table.address}?version={end['version']}").json
    assert news["invited"]
    pages += [player.submit(f"/bluff/tables/{table.id}/again") for player in table.players[1:]]
    [again] = {page.request.path.split("/")[-1] for page in pages}
    views = [player.get(f"/api/bluff/{again}").json for player in table.players]
    assert [(view["seat"], view["phase"]) for view in views] == [(n, "look") for n in range(3)]


@pytest.mark.parametrize("commands", [(), ("sit",), ("sit", "start")])
def test_a_child_who_is_handed_the_hosts_device_plays(cast, commands):
    table = Table(cast, [])
    table.arrange("robot:easy", *commands)
    cast.parent.post(f"/play-as/{cast.child_id}")
    cast.parent.get(f"/bluff/tables/{table.id}")
    table.arrange("start")
    view = table.view(cast.parent)
    assert (view["seat"], [each["robot"] for each in view["players"]]) == (1, [True, False, True])


def test_play_leads_a_child_to_no_table_at_which_they_would_have_no_seat(cast):
    def offered():
        link = soup(cast.parent.get("/bluff")).select_one("a[aria-label='Back to my table']")
        return link and link["href"].split("/")[-1]

    sister = cast.parent.add_child("Sample Owl", "owl")
    table = Table(cast, [])
    cast.parent.post(f"/play-as/{cast.child_id}")
    assert offered() == table.id
    cast.parent.get(f"/bluff/tables/{table.id}")
    table.arrange("start")
    cast.parent.post(f"/play-as/{sister}")
    assert offered() is None
    her_own = cast.parent.submit("/bluff", **{"with": "robots"}).request.path.split("/")[-1]
    assert offered() == her_own
    cast.parent.post(f"/play-as/{cast.child_id}")
    assert offered() == table.id


def test_an_empty_code_and_a_lost_seat_are_explained(cast):
    assert "Type the table’s code" in words(cast.guest.get("/bluff/join?code="))
    lobby = f"/bluff/tables/{Table(cast, [cast.tablet]).id}"
    cast.parent.submit(
        f"{lobby}/seats", do=soup(cast.parent.get(lobby)).select_one("li button[name=do]")["value"]
    )
    assert "You have no seat at that table" in words(cast.tablet.get(lobby))
