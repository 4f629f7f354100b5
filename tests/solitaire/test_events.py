import pytest

from edu_pyramid.solitaire.events import MAX_EVENTS, MAX_MS, EventError, parse_events

TURN = {"move": "turn", "ms": 1}


def test_every_kind_of_event_is_kept_as_sent():
    events = [
        {"move": "7H+3C", "ms": 1800},
        {"wrong": "7H+2C", "ms": 4100},
        {"sheet": True, "ms": 0, "pairs": [1, 5]},
        {"sheet": False, "ms": 900},
        {"hint": 3, "ms": 6000, "cards": ["7H", "3C"]},
        {"undo": True, "ms": 700},
        {"finish": True, "ms": 500},
    ]
    assert parse_events(events) == events


def test_unknown_fields_are_dropped_and_time_is_rounded():
    assert parse_events([{"move": "turn", "ms": 0.9, "name": "Sample"}]) == [TURN]


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        ("turn", "is an object"),
        ({"ms": 1}, "exactly one of"),
        (TURN | {"undo": True}, "exactly one of"),
        ({"move": "turn"}, '"ms" must be'),
        *((TURN | {"ms": ms}, '"ms" must be') for ms in (-1, True, "5", float("nan"), MAX_MS + 1)),
        ({"move": 7, "ms": 1}, "is not a move"),
        ({"wrong": "7H", "ms": 1}, "two cards"),
        ({"wrong": "turn", "ms": 1}, "two cards"),
        ({"sheet": 1, "ms": 1}, "true or false"),
        ({"sheet": True, "ms": 1, "pairs": [[]]}, '"pairs" must be'),
        ({"hint": True, "ms": 1}, "1, 2 or 3"),
        ({"hint": 1, "ms": 1, "cards": ["7X"]}, "is not a card"),
        ({"undo": False, "ms": 1}, "must be true"),
    ],
)
def test_a_malformed_event_is_refused_with_its_place_and_cause(event, fault):
    with pytest.raises(EventError, match=f"event 6: .*{fault}"):
        parse_events([TURN, event], start=5)


def test_a_game_holds_a_limited_number_of_events():
    assert parse_events([TURN], start=MAX_EVENTS - 1) == [TURN]
    with pytest.raises(EventError, match="at most"):
        parse_events([TURN], start=MAX_EVENTS)
