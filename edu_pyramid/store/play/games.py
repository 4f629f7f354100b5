"""Games of pyramid: how they are stored and exported, finding them, and starting them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import and_, func, select

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.learning import evidence
from edu_pyramid.learning.evidence import Evidence
from edu_pyramid.learning.pairs import lows_of
from edu_pyramid.learning.path import STEPS
from edu_pyramid.learning.trouble import Trouble, in_game
from edu_pyramid.solitaire.deal import Deal, parse_deal
from edu_pyramid.solitaire.dealer import LEVELS
from edu_pyramid.solitaire.events import (
    Event,
    copied_moves,
    copied_takes,
    is_try,
    parse_events,
    parse_frames,
)
from edu_pyramid.solitaire.progress import replay_events
from edu_pyramid.store import codes
from edu_pyramid.store.database import db, new_public_id, now, upsert
from edu_pyramid.store.models import (
    Child,
    Game,
    Origin,
    Pupil,
    Sitting,
    deal_of,
)
from edu_pyramid.store.play.fields import Fields, flags, one_of, time_in
from edu_pyramid.store.play.kind import JudgedKind, Piece, evidence_fields
from edu_pyramid.store.play.players import Player

#: The games that reports count.
COUNTED = and_(Game.tries > 0, ~Game.branch)
#: A deal is a retry while the child could still remember it.
_RETRY_MEMORY_GAMES = 50
TENS_TO_LEARN = 3
#: A game that began further ahead of the clock than this has a wrong date, and orders nothing.
MOST_SET_BACK = timedelta(days=1)


class ConflictError(Exception):
    """What was sent disagrees with what is stored."""


class Dealt(NamedTuple):
    """A deal, and how it came to be dealt."""

    deal: Deal
    #: One of the dealer's levels, or "chosen" for cards that came from elsewhere.
    level: str = "chosen"
    #: The step's key, where the path chose it.
    step: str | None = None

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Dealt":
        return cls(parse_deal(fields), fields["level"], fields["step"])

    def to_json(self) -> dict[str, Any]:
        return {**self.deal.to_json(), "level": self.level, "step": self.step}


def deal_fields(deal: Deal) -> dict[str, Any]:
    """The columns that hold a deal. `models.deal_of` reads them back."""
    cards = " ".join(map(str, deal.cards))
    return {"cards": cards, **deal.variant.to_json(), "code": codes.for_deal(deal)}


def derived_fields(deal: Deal, events: Sequence[Event], frames: Sequence[int]) -> dict[str, Any]:
    """Replay a game, which checks its events, and work out all that is cached beside them."""
    progress = replay_events(deal, events)
    return {
        "event_count": len(events),
        "score": progress.table.score,
        "over": progress.over,
        # Copied moves were counted in the game that they came from.
        "tries": sum(map(is_try, events)) - len(copied_moves(events)),
        "tens": max(0, progress.tens - copied_takes(events)),
        **evidence_fields(evidence.from_game(deal, events, frames) if progress.over else None),
    }


class Pyramids(JudgedKind):
    key, list_name, model = "pyramid", "games", Game
    shown = (
        *("origin", "level", "step", "retry", "partners"),
        *("score", "par", "usual", "earlier_sittings"),
    )
    exported = (
        *("level", "step", "origin", "retry", "branch", "partners", "set_aside"),
        *("started_at", "played_at", "earlier_sittings", "score", "over", "events"),
    )
    identity = ("started_at", "cards", "piles", "rows", "branch")
    set_up = ("cards", "piles", "rows", "total", "frames")
    log, log_length, begun_by = "events", "event_count", "started_at"
    counted, finished = COUNTED, and_(Game.over, ~Game.branch)
    worth_exporting = Game.event_count > 0
    scored, on_board, tens = ~Game.branch, ("score", "tries"), Game.tens.expression
    played_alone, on_path = ~Game.partners, Game.step.is_not(None)

    def judge(self, row: Any, log: Sequence[Event]) -> Evidence:
        return evidence.from_game(deal_of(row), log, row.frames)

    def trouble(self, row: Any, log: Sequence[Event], idle: bool) -> Trouble | None:
        return in_game(deal_of(row), log, idle)

    def piece(self, row: Any) -> Piece:
        return Piece(
            *(self.key, row, row.played_at, self.evidence_of(row), row.over),
            won=row.score == 0,
            alone=not row.partners,
            step=row.step,
            earlier_sittings=row.earlier_sittings or (),
        )

    def is_counted(self, fields: Fields) -> bool:
        return bool(fields["tries"]) and not fields["branch"]

    def to_export(self, row: Any) -> Fields:
        return deal_of(row).to_json() | {"frames": row.frames} | super().to_export(row)

    def from_export(self, fields: Fields) -> Fields:
        deal, events = parse_deal(fields), parse_events(fields.get("events"))
        # A file of version 1 has no frames, as its games showed them all.
        frames = parse_frames(fields.get("frames", list(lows_of(deal.variant.total))))
        return {
            **deal_fields(deal),
            "frames": frames,
            "level": one_of(fields, "level", ("chosen", *LEVELS)),
            "step": one_of(fields, "step", (None, *STEPS)),
            "origin": one_of(fields, "origin", map(str, Origin)),
            **flags({"set_aside": True, **fields}, "retry", "branch", "partners", "set_aside"),
            **{name: time_in(fields, name) for name in ("started_at", "played_at")},
            "earlier_sittings": _sittings_in(fields.get("earlier_sittings"), events),
            "arrived_at": now(),
            "events": events,
            **derived_fields(deal, events, frames),
        }


def _sittings_in(items: object, events: Sequence[Event]) -> list[Sitting] | None:
    if items is None:
        return None
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise InputError(f'"earlier_sittings" must be a list of objects, not {quoted(items)}')
    sittings, ms_left = [], sum(event["ms"] for event in events)
    for item in items:
        if type(ms := item.get("ms")) is not int or not 0 <= ms <= ms_left:
            raise InputError(f'a sitting cannot have {quoted(ms)} of the "ms" in the events')
        ms_left -= ms
        sittings.append(Sitting(played_at=time_in(item, "played_at").isoformat(), ms=ms))
    return sittings


def find_deal(code: str) -> Dealt | None:
    game = db.session.scalar(select(Game).where(Game.code == code).limit(1))
    return Dealt(game.deal, game.level) if game else None


def find(player: Player, game_id: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.id == game_id, player.sees(Game)))


def knows_how_to_play(player: Player, besides: Game | None) -> bool:
    """Whether they have made a few tens in another game. A stray tap or two is not enough."""
    played = select(Game.id).where(
        player.sees(Game), Game.tens >= TENS_TO_LEARN, Game.id != (besides.id if besides else "")
    )
    return db.session.scalar(played.limit(1)) is not None


def start(
    player: Player,
    dealt: Dealt,
    frames: list[int],
    *,
    game_id: str | None = None,
    started_at: datetime | None = None,
    branch: bool = False,
) -> Game:
    """Store a new game. Where the id is the player's already, return that game instead.

    `frames` are the pairs whose cards begin with ten frames.
    """
    deal = dealt.deal
    game_id = game_id or new_public_id()
    started_at = started_at or now()
    fields = deal_fields(deal)
    insert = upsert(Game).values(
        id=game_id,
        **player.as_owner(),
        partners=player.partners,
        # The companion may have been deleted while the game waited in an outbox.
        companion_id=select(Child.id).filter_by(id=player.companion_id or "").scalar_subquery(),
        origin=Origin.CLASS if player.classroom_id else Origin.HOME,
        **fields,
        level=dealt.level,
        step=dealt.step,
        frames=frames,
        retry=_has_tried(player, fields["cards"]),
        branch=branch,
        started_at=started_at + _set_back(player),
        played_at=started_at,
        arrived_at=now(),
        score=deal.variant.size,
    )
    game: Game | None = db.session.scalar(insert.on_conflict_do_nothing().returning(Game))
    if game is None and (game := find(player, game_id)) is None:
        raise ConflictError("that id belongs to another game")
    Pyramids().forget_oldest_of_guest(player)
    return game


def _set_back(player: Player) -> timedelta:
    """How far the clock is behind the player's newest game. A new one must still sort after it."""
    clock = now()
    ahead = Game.started_at.between(clock, clock + MOST_SET_BACK)
    newest = db.session.scalar(select(func.max(Game.started_at)).where(player.sees(Game), ahead))
    # The margin covers the time since the request read the clock.
    return newest - clock + timedelta(seconds=1) if newest else timedelta()


def copy_for_companion(game_id: str) -> None:
    """Give a finished game to its second player too, as a piece of their own record."""
    game = db.session.get_one(Game, game_id, populate_existing=True)
    in_class = select(Pupil.id).filter_by(
        child_id=game.companion_id, classroom_id=game.classroom_id
    )
    if game.branch or (game.classroom_id and db.session.scalar(in_class) is None):
        return
    shared = {column.key: getattr(game, column.key) for column in Game.__table__.columns}
    # A class's goal counts the tens once.
    own = {"child_id": game.companion_id, "guest_key": None, "companion_id": None, "tens": 0}
    db.session.add(Game(**shared | own | {"id": new_public_id(), "token": new_public_id()}))


def _has_tried(player: Player, cards: str) -> bool:
    recent = select(Game.cards).where(player.sees(Game), COUNTED).order_by(Game.started_at.desc())
    return cards in db.session.scalars(recent.limit(_RETRY_MEMORY_GAMES)).all()


def finished_since(player: Player, moment: datetime) -> int:
    finished = select(func.count()).where(player.sees(Game), COUNTED, Game.over)
    return db.session.execute(finished.where(Game.played_at >= moment)).scalar_one()
