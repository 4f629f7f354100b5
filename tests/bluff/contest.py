"""Games between robots, with two of each strength at a table."""

from collections import defaultdict
from random import Random

from edu_pyramid.bluff.house import HouseRules
from edu_pyramid.bluff.robots import Strength, robot_event
from edu_pyramid.bluff.rules import Game, Phase
from tests.support.deadlines import deadline


def wins(house: HouseRules, games: int) -> dict[Strength, float]:
    """Each strength's share of the games. A tie shares the win."""
    won: dict[Strength, float] = defaultdict(float)
    for seed in range(games):
        random = Random(seed)
        strengths = random.sample([*Strength, *Strength], 4)
        game = Game.start(house, house.shuffle(random), len(strengths))
        in_time = deadline()
        while in_time() and game.phase is not Phase.OVER:
            seat = min(game.waiting)
            game = game.after(
                game.with_refill(robot_event(game, seat, strengths[seat], str(seed)), random)
            )
        for seat in game.winners:
            won[strengths[seat]] += 1 / len(game.winners) / games
    return won
