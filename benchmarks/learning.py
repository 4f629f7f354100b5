"""How often the learning model is right about simulated children, and how fast it is."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from random import Random
from statistics import mean, median
from timeit import timeit
from typing import NamedTuple

from edu_pyramid.learning.evidence import from_game
from edu_pyramid.learning.fluency import RECENT, Status, assess
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.simulation import Kind, Task, Timing, Way, make_child, step_by_step
from edu_pyramid.solitaire.deal import Deal, Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.progress import replay_events
from tests.learning.journey import journey

GAMES = 8
#: A beginner's knowledge changes within games, so there is no one right answer for it.
KINDS = [kind for kind in Kind if kind is not Kind.BEGINNER]


def in_proportion(pace: float, task: Task, random: Random) -> float:
    """Factors in place of steps, counting on from the larger number, and lapses of attention."""
    factor = ((task.cards + 1) / 7) ** 0.7 * (0.5 if task.is_turn else 1 if task.numbers else 0.6)
    if task.way is Way.COUNT and task.numbers:
        factor *= 1.5 + 0.3 * min(task.numbers)
    elif task.way is Way.GUESS:
        factor *= 0.7
    lapse = random.expovariate(1 / 20) if random.random() < 0.03 else 0
    return 0.3 + pace * factor * random.gammavariate(5, 1 / 5) + lapse


class Verdict(NamedTuple):
    """One pair of one child."""

    kind: Kind
    known: bool
    status: Status
    mean_score: float


def verdicts(timing: Timing, deals: list[Deal], children: int, random: Random) -> Iterator[Verdict]:
    for kind in KINDS * children:
        child = make_child(kind, random, timing)
        games = [(deal, child.play(deal)) for deal in random.sample(deals, GAMES)]
        findings = assess([from_game(*game) for game in games])
        score = mean(replay_events(*game).table.score for game in games)
        for pair in pairs_of(10):
            yield Verdict(kind, pair in child.known, findings[pair].status, score)


def accuracy(results: list[Verdict]) -> str:
    """A pair left as unknown counts as wrong."""
    right = mean(v.status is (Status.FLUENT if v.known else Status.LEARNING) for v in results)
    not_known = [v.status is Status.FLUENT for v in results if not v.known]
    return f"{right:6.1%} right" + (f", {mean(not_known):5.1%} false fluent" if not_known else "")


def best_by_score(results: list[Verdict]) -> float:
    """Calling all pairs fluent up to some mean score, with the cut-off chosen in hindsight."""
    gains: Counter[float] = Counter()
    for verdict in results:
        gains[verdict.mean_score] += 1 if verdict.known else -1
    best = right = sum(not verdict.known for verdict in results)
    for score in sorted(gains):
        right += gains[score]
        best = max(best, right)
    return best / len(results)


def print_path(random: Random, children: int = 15) -> None:
    for kind in (Kind.QUICK, Kind.SLOW_BUT_SURE, Kind.BEGINNER):
        journeys = [_games_until_past_ten(kind, random) for _ in range(children)]
        small = median(sum(key in ("rows3", "rows4", "rows5") for key in keys) for keys in journeys)
        lengths = [len(keys) for keys in journeys]
        print(f"{kind}: games before six rows, median {small}", end="; ")
        print(f"before total5, median {median(lengths)} and most {max(lengths)}")


def _games_until_past_ten(kind: Kind, random: Random) -> list[str]:
    keys = (step.key for step, *_ in islice(journey(make_child(kind, random)), 200))
    return list(takewhile(lambda key: key != "total5", keys))


def print_speed(deals: list[Deal], random: Random) -> None:
    child = make_child(Kind.COUNTER, random)
    games = [(deal, child.play(deal)) for deal in deals[:RECENT]]
    history = [from_game(*game) for game in games]
    reading = timeit(lambda: [from_game(*game) for game in games], number=20) / 20 / RECENT
    judging = timeit(lambda: assess(history), number=500) / 500
    print(f"evidence from a game: {reading * 1000:.2f} ms; assess: {judging * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2028, help="the model was tuned on seed 1")
    parser.add_argument("--children", type=int, default=40, help="of each kind")
    options = parser.parse_args()
    for level in ("shuffled", "gentle"):
        random = Random(f"{options.seed} {level}")
        deals = [make_deal(Variant(piles), level, random) for piles in (1, 3) * 30]
        for timing in (step_by_step, in_proportion):
            results = list(verdicts(timing, deals, options.children, random))
            print(f"{level}, {timing.__name__}: {accuracy(results)}", end="; ")
            print(f"raw score {best_by_score(results):.1%} right")
            for kind in KINDS:
                print(f"  {kind:18} {accuracy([v for v in results if v.kind is kind])}")
    print_path(random)
    print_speed(deals, random)


if __name__ == "__main__":
    main()
