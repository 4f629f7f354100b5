"""The list of games that the chart, its table and the spreadsheet all show."""

from collections.abc import Iterable
from datetime import date, datetime, time, tzinfo
from typing import NamedTuple

from flask_babel import gettext as _

from edu_pyramid.store.models import CardGame, Origin
from edu_pyramid.store.progress.history import Result
from edu_pyramid.web.common import steps

#: The spotter's mean score over shuffled deals on one pile, which is the game with real cards.
USUAL_WITH_REAL_CARDS = 7.5

AnyGame = Result | CardGame


class Entry(NamedTuple):
    id: str
    day: date
    #: None for a game with real cards.
    time: time | None
    kind: str
    piles: int | None
    score: int
    over: bool
    usual: float | None
    par: int | None = None
    helped: bool = False
    retry: bool = False
    in_class: bool = False
    partners: bool = False

    @property
    def real_cards(self) -> bool:
        return self.time is None

    @property
    def cleared(self) -> bool:
        return self.score == 0

    @property
    def notes(self) -> list[str]:
        marks = (
            (self.cleared, _("Cleared")),
            (not self.over, _("Not finished")),
            (self.retry, _("Same deal again")),
            (self.helped, _("Sheet or hints")),
            (self.in_class, _("In class")),
            (self.partners, _("With a partner")),
        )
        return [note for applies, note in marks if applies]


def in_order(games: list[Result], card_games: Iterable[CardGame], zone: tzinfo) -> list[AnyGame]:
    def moment(game: AnyGame) -> datetime:
        if isinstance(game, Result):
            return game.played_at
        return datetime.combine(game.played_on, time.max, zone)

    return sorted([*games, *card_games], key=moment)


def entry_for(game: AnyGame, zone: tzinfo) -> Entry:
    if isinstance(game, CardGame):
        kind, usual = _("Real cards"), USUAL_WITH_REAL_CARDS
        return Entry(game.id, game.played_on, None, kind, None, game.score, True, usual)
    local = game.played_at.astimezone(zone)
    return Entry(
        game.id,
        local.date(),
        local.time(),
        steps.name_of(game.rows, game.total, game.level),
        game.piles,
        game.score,
        game.over,
        None if game.usual is None else round(game.usual, 1),
        game.par,
        helped=bool(game.evidence["hints"] or game.evidence["sheet"]),
        retry=game.retry,
        in_class=game.origin == Origin.CLASS,
        partners=game.partners,
    )
