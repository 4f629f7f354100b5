"""How often the learning model is right about simulated children, and how fast it is."""

import argparse
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from statistics import mean
from timeit import timeit
from typing import NamedTuple

from edu_pyramid.learning.evidence import Played, from_game, from_round
from edu_pyramid.learning.fluency import assess
from edu_pyramid.learning.pairs import lows_of, pairs_of
from edu_pyramid.learning.simulation import (
    Kind,
    SimulatedChild,
    Task,
    Timing,
    Way,
    make_child,
    step_by_step,
)
from edu_pyramid.learning.stages import Stage
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.dealer import make_deal

GAMES, ROUNDS = 8, 3
#: A beginner's knowledge changes within games, so there is no one right answer for it.
KINDS = [kind for kind in Kind if kind is not Kind.BEGINNER]


def in_proportion(pace: float, task: Task, random: Random) -> float:
    """Factors in place of steps, counting on from the larger number, and lapses of attention."""
    factor = ((task.cards + 1) / 7) ** 0.7 * (0.5 if task.is_turn else 1 if task.numbers else 0.6)
    if not task.cards:
        factor = 0.6 if task.numbers else 0.45
    if task.way is Way.COUNT and task.numbers:
        factor *= 1.5 + 0.3 * min(task.numbers)
    elif task.way is Way.GUESS:
        factor *= 0.7
    lapse = random.expovariate(1 / 20) if random.random() < 0.03 else 0
    return 0.3 + pace * factor * random.gammavariate(5, 1 / 5) + lapse


class Verdict(NamedTuple):
    """One pair of one child."""

    kind: Kind
    truth: Stage | None
    stage: Stage


def history_of(
    child: SimulatedChild, deals: list[Deal], frames: tuple[int, ...], rounds: int
) -> list[Played]:
    """A game a day, and then a round a day."""
    games = child.random.sample(deals, GAMES)
    shown = [from_game(deal, child.play(deal, frames), frames) for deal in games]
    shown += [from_round(10, child.quick_round()) for _round in range(rounds)]
    return [Played(each, date.min + timedelta(days=n)) for n, each in enumerate(shown)]


def verdicts(
    timing: Timing, deals: list[Deal], frames: tuple[int, ...], rounds: int, count: int, seed: str
) -> Iterator[Verdict]:
    random = Random(seed)
    for kind in KINDS * count:
        child = make_child(kind, random, timing)
        findings = assess(history_of(child, deals, frames, rounds))
        for pair in pairs_of(10):
            yield Verdict(kind, child.stage(pair), findings[pair].stage)


def accuracy(results: list[Verdict]) -> str:
    """A pair left as unknown counts as wrong."""
    right = mean(each.stage is each.truth for each in results)
    flattered = [v.stage is Stage.BY_HEART for v in results if v.truth is not Stage.BY_HEART]
    return f"{right:6.1%} right" + (
        f", {mean(flattered):5.1%} wrongly by heart" if flattered else ""
    )


def print_speed(deals: list[Deal], random: Random) -> None:
    child = make_child(Kind.COUNTER, random)
    games = [(deal, child.play(deal)) for deal in deals[:GAMES]]
    history = history_of(child, deals, (), ROUNDS)
    reading = timeit(lambda: [from_game(*game) for game in games], number=20) / 20 / GAMES
    judging = timeit(lambda: assess(history), number=200) / 200
    print(f"evidence from a game: {reading * 1000:.2f} ms; assess: {judging * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seed", type=int, default=2029, help="the model was tuned on seeds 1 to 3"
    )
    parser.add_argument("--children", type=int, default=30, help="of each kind, for the stages")
    options = parser.parse_args()
    random = Random(options.seed)
    deals = [
        make_deal(Variant(piles), level, random)
        for piles in (1, 3) * 15
        for level in ("shuffled", "gentle")
    ]
    trials = {"bare cards": ((), ROUNDS), "frames": (lows_of(10), ROUNDS), "no rounds": ((), 0)}
    for name, (frames, rounds) in trials.items():
        for timing in (step_by_step, in_proportion):
            seed = f"{options.seed} {name}"
            results = list(verdicts(timing, deals, frames, rounds, options.children, seed))
            print(f"{name}, {timing.__name__}: {accuracy(results)}")
            for kind in KINDS:
                print(f"  {kind:18} {accuracy([v for v in results if v.kind is kind])}")
    print_speed(deals, random)


if __name__ == "__main__":
    main()
