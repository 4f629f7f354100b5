"""The counts that are folded away under a report's charts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, tzinfo
from typing import NamedTuple

from edu_pyramid.learning.evidence import tally
from edu_pyramid.store.progress.history import Result

#: A mix-up that a child has grown out of should leave the report.
_MIX_UP_MEMORY = 30
_MOST_MIX_UPS = 3


class Share(NamedTuple):
    part: int = 0
    whole: int = 0

    @property
    def percent(self) -> int | None:
        return round(100 * self.part / self.whole) if self.whole else None


class MixUp(NamedTuple):
    total: int
    first: int
    second: int
    times: int


class Figures(NamedTuple):
    games: int
    #: Of the finished games.
    cleared: Share
    #: Of the finished games whose par is known.
    at_par: Share
    with_sheet: int
    with_hints: int
    hints: int
    minutes: int
    #: For each total, since a new one starts lower.
    first_tries: dict[int, Share]
    games_by_day: Counter[date]


def figures_of(games: Sequence[Result], zone: tzinfo) -> Figures:
    right: dict[int, int] = defaultdict(int)
    tries: dict[int, int] = defaultdict(int)
    tallies = [tally(game.evidence) for game in games]
    for game, counts in zip(games, tallies, strict=True):
        if not game.partners:
            right[game.total] += counts.first_tries_right
            tries[game.total] += counts.first_tries
    finished = [game for game in games if game.over]
    at_par = [game.score == game.par for game in finished if game.par is not None]
    return Figures(
        games=len(games),
        cleared=Share(sum(game.score == 0 for game in finished), len(finished)),
        at_par=Share(sum(at_par), len(at_par)),
        with_sheet=sum(counts.sheet for counts in tallies),
        with_hints=sum(counts.hints > 0 for counts in tallies),
        hints=sum(counts.hints for counts in tallies),
        minutes=round(sum(counts.ms for counts in tallies) / 60_000),
        first_tries={total: Share(right[total], tries[total]) for total in tries if tries[total]},
        games_by_day=Counter(game.played_at.astimezone(zone).date() for game in games),
    )


def recurring_mix_ups(games: Sequence[Result]) -> list[MixUp]:
    """The wrong tries that came up in more than one recent game, commonest first."""
    times: Counter[tuple[int, int, int]] = Counter()
    games_with: Counter[tuple[int, int, int]] = Counter()
    for game in games[-_MIX_UP_MEMORY:]:
        tried = [(game.total, *numbers) for numbers in tally(game.evidence).wrong_tries]
        times.update(tried)
        games_with.update(set(tried))
    recurring = (MixUp(*key, count) for key, count in times.most_common() if games_with[key] > 1)
    return list(recurring)[:_MOST_MIX_UPS]
