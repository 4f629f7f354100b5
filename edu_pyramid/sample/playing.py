"""Fill a player's record with weeks of simulated play, through the real path."""

from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from edu_pyramid.learning.simulation import SimulatedChild
from edu_pyramid.learning.simulation.days import (
    Activity,
    GamePlayed,
    Learner,
    LessonTaken,
    SharedDeals,
)
from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.store.database import new_public_id
from edu_pyramid.store.play import game_events, games, kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import badges

#: Longer than any sitting, so that none runs into the future.
_SITTING = timedelta(hours=1)
_EARLIEST = time(7)
_SATURDAY = 5
#: Fewer than for a real game's usual score, which would double the wait for the demo.
_PLAYS = 50
_BREATHER = timedelta(seconds=20)
#: A day's questions depend on its date, so the samples live by one calendar to keep their stories.
_FIRST_DAY = date(2026, 1, 6)


class Routine(NamedTuple):
    """When a simulated child sits down to play."""

    days_a_week: int = 3
    fewest_games: int = 1
    most_games: int = 2
    #: A sitting starts within an hour and a half of this.
    starts: time = time(16)
    school_days_only: bool = False

    def sittings(self, weeks: int, until: datetime, random: Random) -> list[datetime]:
        """Oldest first, in the zone of `until`. The last is on the latest day that allows one."""
        latest = until - _SITTING
        last_day = latest.date() - timedelta(days=latest.time() < _EARLIEST)
        days = [last_day - timedelta(days=back) for back in range(7)]
        days = [day for day in days if day.weekday() < _SATURDAY or not self.school_days_only]
        starts = []
        for week in range(weeks):
            chosen = random.sample(days, self.days_a_week)
            if week == 0 and days[0] not in chosen:
                chosen[0] = days[0]
            for day in chosen:
                usual = datetime.combine(day - timedelta(weeks=week), self.starts, until.tzinfo)
                starts.append(min(latest, usual + timedelta(minutes=random.randrange(90))))
        return sorted(starts)


def play(
    player: Player,
    child: SimulatedChild,
    routine: Routine,
    weeks: int,
    until: datetime,
    deals: SharedDeals | None = None,
) -> None:
    """Follow the path from its start. It deals as it writes, so call it before the app serves.

    Sharing `deals` is quicker, but a child's games then depend on who played before.
    """
    learner = Learner(child, dealer=(deals or SharedDeals()).dealer())
    sittings = routine.sittings(weeks, until, child.random)
    for start in sittings:
        day = _FIRST_DAY + (start.date() - sittings[0].date())
        clock, games_left = start, child.random.randint(routine.fewest_games, routine.most_games)
        for activity in learner.play_on(day):
            clock = _store(player, activity, clock) + _BREATHER
            games_left -= isinstance(activity, GamePlayed)
            if not games_left:
                break
        badges.grow_badges(player, learner.standing(day).findings)


def _store(player: Player, activity: Activity, began: datetime) -> datetime:
    """Returns when it ended."""
    evidence = activity.played.evidence
    ended = began + timedelta(milliseconds=evidence["ms"])
    if isinstance(activity, GamePlayed):
        dealt = Dealt(activity.deal, activity.level, activity.played.step)
        game = games.start(player, dealt, list(activity.frames), started_at=began)
        game_events.add_to(game, activity.events, ended)
        # The dealer has proved that every deal of the path can be cleared.
        game.par, game.usual, game.arrived_at = 0, _usual(activity.deal), ended
        return ended
    fields = {"total": evidence["total"], "answers": activity.answers, "over": True}
    if isinstance(activity, LessonTaken):
        kinds.LESSON.save(player, new_public_id(), fields | {"low": activity.topic.low}, ended)
    else:
        fields |= {"opening": True, "taps": list(activity.taps)}
        kinds.QUICK.save(player, new_public_id(), fields, ended)
    return ended


@cache
def _usual(deal: Deal) -> float:
    return fmean(islice(spotter.scores(deal, Random(0)), _PLAYS))
