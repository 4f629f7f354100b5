"""How often a report claims a change, for simulated children who change and who do not."""

import argparse
from random import Random
from statistics import mean

from benchmarks.learning import in_proportion
from benchmarks.term import term_of
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.measures import main_total
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.simulation import (
    Kind,
    Mix,
    SimulatedChild,
    make_child,
    make_mixed_child,
    step_by_step,
)
from edu_pyramid.learning.simulation.days import SharedDeals
from edu_pyramid.learning.simulation.kinds import able_to_learn

WEEKS = 4
_CHANGING = (Kind.LEARNER, Kind.FORGETTER, Kind.BEGINNER)
_WITH_MUCH_TO_LEARN = (Kind.BEGINNER, Kind.COUNTS_ON, Kind.COUNTS_CELLS, Kind.KNOWS_NONE)


def growth_of(child: SimulatedChild, deals: SharedDeals) -> Growth:
    """What every page would say after four weeks."""
    days = term_of(child, deals, WEEKS)
    history = [activity.played for day in days for activity in day.activities]
    return Growth(history, [main_total(history)], untimed=False)


def claims_change(growth: Growth) -> bool:
    return bool(growth.gains or (growth.change and growth.change.is_claimed))


def shows_learning(growth: Growth) -> bool:
    return bool(growth.gains or (growth.change and growth.change.is_better))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2028, help="the test was tuned on seed 1")
    parser.add_argument("--children", type=int, default=8, help="of each kind")
    options, deals = parser.parse_args(), SharedDeals()

    def children(kinds: list[Kind], count: int) -> list[SimulatedChild]:
        return [
            make_child(
                kind, Random(f"{options.seed} {kind} {n}"), (step_by_step, in_proportion)[n % 2]
            )
            for kind in kinds
            for n in range(count)
        ]

    def mixed(mixes: list[Mix], count: int) -> list[SimulatedChild]:
        seeds = ((mix, f"{options.seed} {mix} {n}") for mix in mixes for n in range(count))
        return [make_mixed_child(mix, Random(seed)) for mix, seed in seeds]

    steady = children([kind for kind in Kind if kind not in _CHANGING], options.children)
    steady += mixed([*Mix], options.children)
    claims = [claims_change(growth_of(child, deals)) for child in steady]
    print(f"{len(steady)} who do not change: {mean(claims):.1%} of reports claim a change")
    learners = children([*_WITH_MUCH_TO_LEARN], 2 * options.children)
    learners += mixed([Mix.COUNTER, Mix.FINGERS], options.children)
    learners = [able_to_learn(each) for each in learners]
    shown = [(shows_learning(growth_of(child, deals)), child) for child in learners]
    learned = [seen for seen, child in shown if len(child.known & set(pairs_of(10))) >= 3]
    print(f"{len(shown)} who learn: {mean(seen for seen, _child in shown):.1%} of reports show it")
    print(
        f"{len(learned)} of those learned three pairs of ten or more: {mean(learned):.1%} show it"
    )


if __name__ == "__main__":
    main()
