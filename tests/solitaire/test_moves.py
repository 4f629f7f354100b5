import pytest

from edu_pyramid.errors import InputError
from edu_pyramid.solitaire.moves import parse_move


@pytest.mark.parametrize("text", ["10S", "7H+3C", "3C+7H", "AC+19H", "turn:3"])
def test_a_move_is_written_as_it_was_read(text):
    assert str(parse_move(text)) == text


def test_a_plain_turn_means_the_first_pile():
    assert parse_move("turn") == parse_move("turn:1")


@pytest.mark.parametrize(
    "text", ["", "7H+", "7h+3c", "2C+3C+5C", "turn:", "turn:0", "turn:١", "turn\n", 7, None, []]
)
def test_a_malformed_move_is_refused(text):
    with pytest.raises(InputError, match="is not a"):
        parse_move(text)
