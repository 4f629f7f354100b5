import json

import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.learning.evidence import Counts, Tally, from_game, from_round, overall, tally
from edu_pyramid.learning.rounds import MAX_ANSWERS, parse_answers
from edu_pyramid.solitaire.deal import parse_deal
from tests.learning.histories import game
from tests.support.deals import deal_with

DEAL = parse_deal(deal_with("7H 3C 2C 6H 4S 10S", stock="9H AH 9S 9C 9D"))
TAKE, TURN = {"move": "7H+3C"}, {"move": "turn"}
OPEN, CLOSE = {"sheet": True}, {"sheet": False}
REMEMBERED = OPEN | {"ms": 0}
STEPS_IN, NUDGE = {"hint": 2, "cards": ["7H"], "ms": 0}, {"hint": 1, "cards": []}


def evidence(*events):
    return from_game(DEAL, [{"ms": 1000} | event for event in events])


def counts(low, *events):
    return Counts(*evidence(*events)["counts"][low - 1])


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        pytest.param([TAKE], Counts(right=1), id="first try"),
        pytest.param([{"wrong": "7H+2C"}] * 2 + [TAKE], Counts(wrong=1), id="later try"),
        pytest.param([{"wrong": "2C+7H"}, TAKE], Counts(right=1), id="another first card"),
        pytest.param([REMEMBERED, TAKE], Counts(aided=1), id="sheet open"),
        pytest.param([REMEMBERED, CLOSE, TAKE], Counts(aided=1), id="sheet just closed"),
        pytest.param([REMEMBERED | {"pairs": [4]}, TAKE], Counts(right=1), id="folded away"),
        pytest.param([{"frames": [3]}, {"frames": []}, TAKE], Counts(aided=1), id="frames seen"),
        pytest.param([{"frames": [4]}, TAKE], Counts(right=1), id="other frames"),
        pytest.param(
            [{"frames": [3]}, {"wrong": "7H+2C"}], Counts(wrong_aided=1), id="framed miss"
        ),
        pytest.param([{"wrong": "2C+7H"}, {"wrong": "6H+2C"}, TAKE], Counts(), id="a lucky tap"),
        pytest.param([OPEN, CLOSE, TAKE], Counts(asked=1), id="a peek"),
        pytest.param([OPEN, CLOSE, {"move": "6H+4S"}, TAKE], Counts(right=1), id="earlier peek"),
        pytest.param([{"hint": 1}, TAKE], Counts(asked=1), id="hint"),
        pytest.param(
            [{"hint": 1, "cards": ["7H"]}, {"move": "10S"}, TAKE], Counts(asked=1), id="old hint"
        ),
        pytest.param([STEPS_IN, TAKE], Counts(), id="the game stepped in"),
        pytest.param([STEPS_IN, {"move": "10S"}, TAKE], Counts(), id="it stepped in earlier"),
        pytest.param([STEPS_IN, {"hint": 3}, TAKE], Counts(asked=1), id="a hint after that"),
        pytest.param([NUDGE, TAKE], Counts(overlooked=1), id="nudged"),
        pytest.param([NUDGE, TURN], Counts(overlooked=1), id="nudged in vain"),
        pytest.param([TAKE | {"guided": True}], Counts(), id="pointing hand"),
        pytest.param([TAKE, {"undo": True}, TAKE], Counts(right=1), id="taken twice"),
        pytest.param([TURN, {"undo": True}, TAKE], Counts(1, overlooked=1), id="turn undone"),
        pytest.param([TURN] * 5, Counts(overlooked=3), id="passed again and again"),
        pytest.param([{"hint": 1}, TURN], Counts(), id="told to turn"),
    ],
)
def test_what_a_meeting_with_three_and_seven_counts_as(events, expected):
    assert counts(3, *events) == expected


def test_a_match_between_stock_cards_can_be_overlooked():
    assert counts(1, TURN, TURN, TURN) == Counts(overlooked=1)


def test_the_tally_counts_tries_at_pairs():
    events = REMEMBERED, {"wrong": "7H+2C"}, TAKE, {"move": "6H+4S"}, {"hint": 1}, {"move": "10S"}
    assert tally(evidence(*events)) == Tally(first_tries=2, first_tries_right=1, hints=1)


def test_only_the_hints_that_the_child_asked_for_are_counted():
    assert evidence(NUDGE, STEPS_IN, {"hint": 3, "cards": ["7H", "3C"]})["hints"] == 1
    # Earlier versions stored a hint to turn a card just as they did a nudge.
    no_match = parse_deal(deal_with("7H 7C 2C 6H 6S 9S"))
    assert from_game(no_match, [NUDGE | {"ms": 900}])["hints"] == 1


def test_evidence_survives_json():
    assert json.loads(json.dumps(game(1, missed=[3]))) == game(1, missed=[3])


def test_an_illegal_event_is_named():
    with pytest.raises(InputError, match="event 1: 7H is not available"):
        evidence(TAKE, TAKE)


def test_a_round_counts_against_the_number_given():
    items = [
        {"given": 7, "answer": 2, "ms": 900},
        {"given": 4, "answer": 6, "ms": 8, "minus": True},
    ]
    shown = from_round(10, parse_answers(items, 10))
    assert shown["counts"][2] == list(Counts(wrong=1))
    assert overall(shown) == Counts(wrong=1)
    assert shown["take_aways"] == [[4, 1, 8]]
    assert tally(shown) == Tally(first_tries=2, first_tries_right=1, hints=0)


@pytest.mark.parametrize(
    ("items", "total", "message"),
    [
        ({}, 10, "must be a list"),
        ([], 19, "total must be one of"),
        ([{}] * (MAX_ANSWERS + 1), 10, "at most 200 answers"),
        ([3], 10, "answer 0: an answer is an object"),
        ([{"given": 11, "answer": 1, "ms": 1}], 10, '"given" must be a whole number from 0 to 10'),
        ([{"given": 9, "answer": True, "ms": 1}], 10, '"answer" must be'),
        ([{"given": 9, "answer": 1, "ms": float("nan")}], 10, '"ms" must be'),
        ([{"given": 9, "answer": 1, "ms": 1, "minus": 1}], 10, '"minus" must be'),
    ],
)
def test_bad_answers_are_refused_with_the_cause(items, total, message):
    with pytest.raises(InputError, match=message):
        parse_answers(items, total)
