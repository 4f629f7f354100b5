"""Finding games, and starting them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import and_, delete, select, update

from edu_pyramid.solitaire.deal import Deal, parse_deal
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import db, new_public_id, now, upsert
from edu_pyramid.store.models import Child, Game, Origin
from edu_pyramid.store.play.players import Player

#: The games that reports count.
COUNTED = and_(Game.tries > 0, ~Game.branch)
#: A deal is a retry while the child could still remember it.
_RETRY_MEMORY_GAMES = 50
#: As in static/activities/pyramid/main.js.
_TENS_TO_LEARN = 3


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


def find_deal(code: str) -> Dealt | None:
    game = db.session.scalar(select(Game).where(Game.code == code).limit(1))
    return Dealt(game.deal, game.level) if game else None


def find(player: Player, game_id: str) -> Game | None:
    return db.session.scalar(select(Game).where(Game.id == game_id, player.games()))


def latest(player: Player) -> Game | None:
    """The game to resume. A session's games are resumed only within it."""
    games = select(Game).where(player.games(), ~Game.branch, Game.session_id == player.session_id)
    return db.session.scalar(games.order_by(Game.started_at.desc()).limit(1))


def knows_how_to_play(player: Player, besides: Game) -> bool:
    """Whether they have made a few tens in another game. A stray tap or two is not enough."""
    played = select(Game.id).where(
        player.games(), Game.tens >= _TENS_TO_LEARN, Game.id != besides.id
    )
    return db.session.scalar(played.limit(1)) is not None


def start(
    player: Player,
    dealt: Dealt,
    *,
    game_id: str | None = None,
    started_at: datetime | None = None,
    branch: bool = False,
) -> Game:
    """Store a new game. Where the id is the player's already, return that game instead."""
    deal = dealt.deal
    game_id = game_id or new_public_id()
    started_at = started_at or now()
    fields = deal_fields(deal)
    insert = upsert(Game).values(
        id=game_id,
        child_id=player.child_id,
        guest_key=player.guest_key,
        classroom_id=player.classroom_id,
        session_id=player.session_id,
        partners=player.partners,
        origin=Origin.CLASS if player.classroom_id else Origin.HOME,
        **fields,
        level=dealt.level,
        step=dealt.step,
        retry=_has_tried(player, fields["cards"]),
        branch=branch,
        started_at=started_at,
        played_at=started_at,
        arrived_at=now(),
        score=deal.variant.size,
    )
    game: Game | None = db.session.scalar(insert.on_conflict_do_nothing().returning(Game))
    if game is None and (game := find(player, game_id)) is None:
        raise ConflictError("that id belongs to another game")
    if player.guest_key:
        _forget_oldest_guest_games(player)
    return game


def _has_tried(player: Player, cards: str) -> bool:
    recent = select(Game.cards).where(player.games(), COUNTED).order_by(Game.started_at.desc())
    return cards in db.session.scalars(recent.limit(_RETRY_MEMORY_GAMES)).all()


def _forget_oldest_guest_games(guest: Player) -> None:
    newest_first = select(Game.id).where(guest.games()).order_by(Game.arrived_at.desc())
    db.session.execute(delete(Game).where(Game.id.in_(newest_first.offset(limits.GAMES_PER_GUEST))))


def claim(guest: Player, game_ids: Sequence[str], child: Child) -> int:
    """Keep some of a guest's games for a child: the one time that a game changes hands."""
    claimed = db.session.scalars(
        update(Game)
        .where(guest.games(), Game.id.in_(game_ids))
        .values(child_id=child.id, guest_key=None)
        .returning(Game.id)
    )
    return len(claimed.all())
