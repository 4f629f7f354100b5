import json

from tests.cli.command import refusal, run
from tests.support.deals import PARS


def line(position):
    return json.dumps(position).encode() + b"\n"


def test_the_moves_replay_to_par_and_end_the_game():
    case = next(case for case in PARS if case["moves"] and case["par"])
    answer = json.loads(run("solve", stdin=line(case)).stdout)
    assert (answer["par"], answer["proven"]) == (case["par"], True)
    played = run("replay", stdin=line(case | {"moves": case["moves"] + answer["moves"]}))
    assert json.loads(played.stdout) == {"score": case["par"], "over": True, "illegal": None}


def test_an_illegal_move_is_refused_by_line_and_cause():
    result = run("solve", stdin=line(PARS[0]) + line(PARS[0] | {"moves": ["turn:2"]}))
    assert refusal(result) == "Error: line 2: move 0: there is no pile 2"
