import pytest

from edu_pyramid.bluff.house import CLASSIC, FRIENDLY
from edu_pyramid.bluff.robots import Strength
from tests.bluff.contest import wins


@pytest.mark.parametrize("house", [FRIENDLY, CLASSIC])
def test_the_clever_robot_wins_more(house):
    assert wins(house, games=100)[Strength.CLEVER] > 0.6
