"""Each child on the family page: their week, and what is new since this adult last looked."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from edu_pyramid.learning import fluency
from edu_pyramid.learning.needs import total_in_hand
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, Stage, stage_of
from edu_pyramid.store.accounts import access
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, ParentLink
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import to_judge
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history
from edu_pyramid.web.common import dates

#: Looks that are closer together than this are one visit, so reloading does not wipe the news.
_VISIT = timedelta(minutes=30)


class News(NamedTuple):
    #: How many pieces of each kind have arrived.
    play: dict[str, int]
    by_heart: list[Pair]
    worked_out: list[Pair]


class Glance(NamedTuple):
    child: Child
    last_played: date | None
    findings: Findings
    #: The last seven days, each with its minutes, or None where there was no play.
    week: list[tuple[date, int | None]]
    news: News


def at(child: Child, adult_id: str) -> Glance:
    """It notes that the adult has looked, so commit after it."""
    player, zone, since = Player(child.id), dates.zone(), _note_look(adult_id, child.id)
    pieces, untimed = history.evidence(player.sees, split_at=since), access.is_untimed(child.id)
    findings = fluency.assess(to_judge(pieces, zone), untimed=untimed)
    earlier = (piece for piece in pieces if since and piece.played_at < since)
    before = fluency.assess(to_judge(earlier, zone), untimed=untimed)
    risen = {
        pair: found.stage
        for pair, found in findings.items()
        if pair.total in (10, total_in_hand(findings))
        and list(Stage).index(found.stage) > list(Stage).index(stage_of(pair, before))
    }
    news = News(
        kinds.count_arrived(player.sees, since),
        [pair for pair, stage in risen.items() if stage is Stage.BY_HEART],
        [pair for pair, stage in risen.items() if stage is Stage.WORKS_IT_OUT],
    )
    days = [piece.day(zone) for piece in history.newest(player.sees, len(kinds.KINDS))]
    return Glance(child, max(days, default=None), findings, _week(player), news)


def _note_look(adult_id: str, child_id: str) -> datetime | None:
    link = db.session.get_one(ParentLink, (adult_id, child_id))
    if link.looked_at is None or now() - link.looked_at > _VISIT:
        link.news_since = link.looked_at
    link.looked_at = now()
    return link.news_since


def _week(player: Player) -> list[tuple[date, int | None]]:
    zone, days = dates.zone(), [dates.today() - back * dates.DAY for back in reversed(range(7))]
    ms: dict[date, int] = {}
    for piece in history.since(player.sees, dates.midnight(days[0], zone)):
        for day, spent in piece.practice(zone).items():
            ms[day] = ms.get(day, 0) + spent
    return [(day, round(ms[day] / 60_000) if day in ms else None) for day in days]
