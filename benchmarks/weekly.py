"""The judge on simulated children who mix their ways: two taps and six questions a day."""

import argparse
from itertools import islice
from random import Random
from statistics import mean

from benchmarks.term import term_of
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.simulation import Mix, SimulatedChild, Way, make_mixed_child
from edu_pyramid.learning.simulation.days import SharedDeals
from edu_pyramid.learning.stages import Stage
from edu_pyramid.solitaire.cards import TEENS
from tests.support.weekly import DAYS_A_WEEK, KNOW_ALL, WEEKS, notices_forgetting, shares_for


def notices_on_the_path(child: SimulatedChild, pair: Pair, way: Way, deals: SharedDeals) -> bool:
    """As `notices_forgetting`, with ten minutes a day of whatever the app picks."""
    days = term_of(child, deals, WEEKS)
    list(islice(days, (WEEKS - 1) * DAYS_A_WEEK))
    child.known.remove(pair)
    child.way = way
    return any(day.after.findings[pair].stage is not Stage.BY_HEART for day in days)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2030, help="the model was tuned on seed 1")
    parser.add_argument("--children", type=int, default=100, help="of each kind")
    options = parser.parse_args()
    random, count, deals = Random(options.seed), options.children, SharedDeals()

    def children(*mixes: Mix) -> list[SimulatedChild]:
        return [make_mixed_child(mix, random) for mix in mixes * count]

    for name, mixes in (("all", tuple(Mix)), *((mix.value, (mix,)) for mix in Mix)):
        shares = shares_for(children(*mixes))
        print(
            f"{name:22} {shares.right:6.1%} right, {shares.flattered:5.1%} flattered,",
            f"a false fall in {shares.false_falls:5.1%} of weeks",
        )
    for total in TEENS:
        shares = shares_for([make_mixed_child(mix, random) for mix in [*Mix] * (count // 4)], total)
        print(f"total {total}: {shares}")
    for way in (Way.GUESS, Way.COUNT_CELLS, Way.FINGERS, Way.COUNT_ON):
        noticed = [
            notices_forgetting(child, random.choice(pairs_of(10)), way)
            for child in children(*KNOW_ALL)
        ]
        on_path = [
            notices_on_the_path(child, random.choice(pairs_of(10)), way, deals)
            for child in children(*KNOW_ALL)[: count // 5]
        ]
        print(
            f"a pair forgotten, then {way.name}: noticed within five days for",
            f"{mean(noticed):.0%} from the questions, and {mean(on_path):.0%} on the path",
        )


if __name__ == "__main__":
    main()
