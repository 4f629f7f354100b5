"""How often each strength of robot wins, with two of each at a table."""

from edu_pyramid.bluff.house import CLASSIC, FRIENDLY
from edu_pyramid.bluff.robots import Strength
from tests.bluff.contest import wins

GAMES = 1000


def main() -> None:
    for name, house in (("friendly", FRIENDLY), ("classic", CLASSIC)):
        share = wins(house, GAMES)[Strength.CLEVER]
        print(f"{name}: the clever robots win {share:.0%} of {GAMES} games")


if __name__ == "__main__":
    main()
