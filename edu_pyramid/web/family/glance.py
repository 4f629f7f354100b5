"""Each child on the family page: their week, and what is new since this adult last looked."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import select

from edu_pyramid.learning import fluency
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Stage, stage_of
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Classroom, ParentLink, Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import to_judge
from edu_pyramid.store.play.players import Player, of_pupil
from edu_pyramid.store.play.transfer import undoing
from edu_pyramid.store.progress import history, practice
from edu_pyramid.web.common import class_week, dates
from edu_pyramid.web.progress.report import Report, report_on

#: Looks that are closer together than this are one visit, so reloading does not wipe the news.
_VISIT = timedelta(minutes=30)


class News(NamedTuple):
    #: How many pieces of each kind have arrived.
    play: dict[str, int]
    by_heart: list[Pair]
    worked_out: list[Pair]
    knew_already: list[Pair]


class Goal(NamedTuple):
    """A class's weekly goal, in minutes."""

    class_name: str
    minutes: int
    done: int
    shares_home: bool
    first_weekday: int


class Glance(NamedTuple):
    child: Child
    report: Report
    #: The last seven days, each with its minutes, or None where there was no play.
    week: list[tuple[date, int | None]]
    news: News
    goals: list[Goal]
    has_partial_import: bool


def at(child: Child, since: datetime | None) -> Glance:
    report = report_on(Player(child.id), dates.Range.WEEK)
    is_partial = any(not each.is_whole for each in undoing.latest([child]).values())
    news = _news(Player(child.id), report, since)
    goals = _goals(child.id)
    # The days shown then add up to the figure beside the goal.
    week = _week(child.id, goals[0].first_weekday if goals else dates.MONDAY)
    return Glance(child, report, week, news, goals, is_partial)


def _news(player: Player, report: Report, since: datetime | None) -> News:
    """A stage that has risen is news only as the report tells it: as a gain, or as known before."""
    play = kinds.count_arrived(player.sees, since)
    if not any(play.values()):
        return News(play, [], [], [])
    pieces = history.evidence(player.sees, split_at=since) if since else []
    earlier = to_judge((each for each in pieces if since and each.played_at < since), report.zone)
    before, found = fluency.assess(earlier, untimed=report.untimed), report.findings
    growths = report.work.growths
    risen = {pair for pair in found if found[pair].stage.is_above(stage_of(pair, before))}
    gains = [pair for growth in growths for pair in growth.gains if pair in risen]
    return News(
        play,
        [pair for pair in gains if found[pair].stage is Stage.BY_HEART],
        [pair for pair in gains if found[pair].stage is Stage.WORKS_IT_OUT],
        [pair for growth in growths for pair in growth.knew_already if pair in risen],
    )


def record_look(adult_id: str, child_id: str) -> datetime | None:
    """Record that the adult is looking now. Returns the time from which play is news to them."""
    link = db.session.get_one(ParentLink, (adult_id, child_id))
    if link.looked_at is None or now() - link.looked_at > _VISIT:
        link.news_since = link.looked_at
    link.looked_at = now()
    return link.news_since


def _week(child_id: str, first_weekday: int) -> list[tuple[date, int | None]]:
    days = [dates.today() - back * dates.DAY for back in reversed(range(7))]
    first = dates.week_of(days[0], first_weekday).first
    ms = practice.by_child(Player(child_id).sees, first, days[-1], dates.zone())[child_id]
    minutes = practice.minutes_by_day(ms, first_weekday)
    return [(day, minutes.get(day)) for day in days]


def _goals(child_id: str) -> list[Goal]:
    """Counted as each class sees it, so home play counts only where it is shared."""
    with_goal = (
        select(Pupil, Classroom)
        .join(Classroom)
        .where(Classroom.weekly_goal > 0, ~Classroom.archived)
    )
    goals = []
    for pupil, classroom in db.session.execute(with_goal.where(Pupil.child_id == child_id)):
        first_weekday = class_week.first_weekday(classroom)
        week = dates.week_of(dates.today(), first_weekday)
        days = practice.by_child(of_pupil(pupil).sees, *week, dates.zone())
        done = practice.minutes_in_all(days[child_id])
        goals.append(
            Goal(classroom.name, classroom.weekly_goal or 0, done, pupil.shares_home, first_weekday)
        )
    return goals
