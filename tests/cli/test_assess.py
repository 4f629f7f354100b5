import json
from random import Random

import pytest

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.simulation import Kind, make_child
from edu_pyramid.solitaire.deal import Variant, shuffle
from tests.cli.command import refusal, run

PAIRS = ["1+9", "2+8", "3+7", "4+6", "5+5"]


def played(kind, count=8, **fields):
    random = Random(1)
    child = make_child(kind, random)
    child.careless = child.slips = 0
    deals = [shuffle(Variant(), random) for _ in range(count)]
    return child, [deal.to_json() | {"events": child.play(deal)} | fields for deal in deals]


def facts(*children, field="facts"):
    result = run("assess", stdin="\n".join(map(json.dumps, children)).encode())
    assert (result.returncode, result.stderr) == (0, b"")
    return [json.loads(line)[field] for line in result.stdout.splitlines()]


def test_each_child_gets_a_status_for_each_pair():
    child, games = played(Kind.GUESSER)
    truth = {
        name: "fluent" if Pair(low, 10 - low) in child.known else "learning"
        for low, name in enumerate(PAIRS, 1)
    }
    assert facts({"games": games}, {"games": []}) == [truth, dict.fromkeys(PAIRS, "unknown")]


def test_branches_shared_games_and_empty_games_count_for_nothing():
    _, games = played(Kind.QUICK)
    skipped = [{"branch": True}, {"partners": True}, {"events": [{"hint": 1, "ms": 9}]}]
    others = [played(Kind.KNOWS_NONE, 12, **fields)[1] for fields in skipped]
    answers = facts(*({"games": games + other} for other in others))
    assert answers == [dict.fromkeys(PAIRS, "fluent")] * 3


def test_rounds_are_merged_by_when_they_were_played():
    _, games = played(Kind.QUICK, 12, played_at="2026-03-02T10:00:00Z")
    games[0]["played_at"] = "2026-03-01T10:00:00Z"
    wrong = {"total": 10, "answers": [{"given": 7, "answer": 2, "ms": 900}] * 4}
    times = "2026-03-02T10:30:00+01:00", "2026-03-02T10:30:00"
    lines = [{"games": games, "rounds": [wrong | {"played_at": time}]} for time in times]
    assert [answer["3+7"] for answer in facts(*lines)] == ["fluent", "learning"]


def test_frames_keep_a_pair_from_by_heart():
    _, games = played(Kind.QUICK)
    framed = {"games": [game | {"frames": [3, 4]} for game in games]}
    old_export = {"format": "edu-pyramid-child", "version": 1, "games": games}
    some, all_framed = facts(framed, old_export, field="stages")
    assert [pair for pair in PAIRS if some[pair] != "by_heart"] == ["3+7", "4+6"]
    assert all_framed == dict.fromkeys(PAIRS, "works_it_out")


def test_days_come_from_the_times():
    _, games = played(Kind.QUICK, played_at="2026-03-02T23:00:00-05:00")
    two_days = games[:4] + [game | {"played_at": "2026-03-03T08:00:00-05:00"} for game in games[4:]]
    answers = facts({"games": games}, {"games": two_days}, field="stages")
    assert [set(each.values()) for each in answers] == [{"works_it_out"}, {"by_heart"}]


GAME = played(Kind.QUICK, 1)[1][0]


@pytest.mark.parametrize(
    ("child", "message"),
    [
        ([], 'expected an object with "games"'),
        ({"games": 3}, '"games" must be a list'),
        ({"games": [GAME, None]}, "game 2: expected an object"),
        ({"games": [GAME | {"events": [{"undo": True, "ms": 1}]}]}, "game 1: event 0: there is no"),
        ({"games": [GAME | {"frames": "all"}]}, 'game 1: "frames" must be a list'),
        ({"games": [GAME | {"played_at": 5}]}, 'game 1: "played_at" must be a time'),
        ({"games": [], "rounds": [{"total": [], "answers": []}]}, "round 1: total must be"),
        ({"games": [], "rounds": [{"answers": [], "taps": [-1]}]}, 'round 1: "taps" must list'),
        ({"games": [], "rounds": [{"answers": [], "taps": [1] * 21}]}, "round 1: a round holds at"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(child, message):
    assert f"line 1: {message}" in refusal(run("assess", stdin=json.dumps(child).encode()))


def test_a_rounds_taps_say_how_slow_the_hand_is():
    answers = [{"given": n, "answer": 10 - n, "ms": 4200} for n in (*range(1, 10), 5)]
    lines = [
        {"games": [], "rounds": [{"total": 10, "answers": answers, "taps": taps}] * 3}
        for taps in ([3000, 3100], [900, 1000])
    ]
    slow_hand, slow_head = facts(*lines, field="stages")
    assert (set(slow_hand.values()), set(slow_head.values())) == ({"by_heart"}, {"works_it_out"})
