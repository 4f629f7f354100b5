import pytest

from benchmarks.robots import wins
from edu_pyramid.bluff.house import CLASSIC, FRIENDLY
from edu_pyramid.bluff.robots import Strength


@pytest.mark.parametrize("house", [FRIENDLY, CLASSIC])
def test_the_clever_robot_wins_more(house):
    assert wins(house, games=100)[Strength.CLEVER] > 0.6
