"""Play that a child has begun, and that waits for them to go on."""

from datetime import timedelta
from typing import TypeVar

from sqlalchemy import ColumnElement, select, update

from edu_pyramid.solitaire.events import Event
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game, Lesson, Play, Round
from edu_pyramid.store.play.games import MOST_SET_BACK, Dealt, derived_fields, start
from edu_pyramid.store.play.players import Player

#: After this long, a child would not remember the start of a lesson, and it begins again.
_ANSWERS_WAIT = timedelta(days=14)
_Answered = TypeVar("_Answered", Lesson, Round)


def _from_here(player: Player, model: type[Play]) -> ColumnElement[bool]:
    """Play from home waits at home, and a class's waits in that class."""
    return player.sees(model) & (model.classroom_id == player.classroom_id)


def latest(player: Player) -> Game | None:
    """The newest game of the player's session, or of their play outside any."""
    here = select(Game).where(_from_here(player, Game), ~Game.branch)
    believable = here.where(Game.started_at <= now() + MOST_SET_BACK)
    in_session = believable.filter_by(session_id=player.session_id)
    return db.session.scalar(in_session.order_by(Game.started_at.desc()).limit(1))


def _unfinished_games(player: Player) -> list[Game]:
    """Newest first, from any session."""
    own = select(Game.id).where(_from_here(player, Game), ~Game.branch)
    found = select(Game).where(Game.id.in_(own.where(~Game.over, ~Game.set_aside)))
    believable = found.where(Game.started_at <= now() + MOST_SET_BACK)
    return list(db.session.scalars(believable.order_by(Game.started_at.desc())))


def games(player: Player, *, may_carry_over: bool = False) -> list[Game]:
    """Those that were begun, newest first. An untouched deal comes too, if it is the latest.

    Where none was begun in this session, a pupil may take one up from another. Commit after that.
    """
    unfinished = _unfinished_games(player)
    here = [game for game in unfinished if game.session_id == player.session_id]
    if may_carry_over and not player.partners and not any(game.tries for game in here):
        old = next((game for game in unfinished if game.tries and not game.partners), None)
        if old and (carried := _carry_over(player, old)):
            return [carried]
    begun = [game for game in here if game.tries][: limits.WAITING_GAMES]
    is_dealt = here and not here[0].tries and here[0] is latest(player)
    return [here[0], *begun] if is_dealt else begun


def set_aside(player: Player, which: ColumnElement[bool]) -> None:
    """The player has given these games up for another, so they wait no longer."""
    theirs = _from_here(player, Game), ~Game.over, ~Game.set_aside
    db.session.execute(update(Game).where(*theirs, which).values(set_aside=True))


def _carry_over(player: Player, old: Game) -> Game | None:
    """A session's game goes on as a new one with the same moves, so that its record stays true."""
    if old.session_id is None:
        old.session_id = player.session_id
        return old
    # Two requests may come at once, and only the one that sets the old game aside copies it.
    taking = update(Game).filter_by(id=old.id, set_aside=False).values(set_aside=True)
    if not db.session.scalar(taking.returning(Game.id)) or not (moves := _moves_in(old)):
        return None
    game = start(player, Dealt(old.deal, old.level, old.step), old.frames)
    for name, value in derived_fields(old.deal, moves, old.frames).items():
        setattr(game, name, value)
    game.events, game.retry = moves, old.retry
    return game


def _moves_in(game: Game) -> list[Event]:
    """Being marked as guided, they give no evidence a second time."""
    moves: list[Event] = []
    for event in game.events:
        if "move" in event:
            moves.append({"move": event["move"], "guided": True, "ms": 0})
        elif "undo" in event:
            moves.pop()
    return moves


def _unfinished(model: type[_Answered], player: Player, **set_up: object) -> _Answered | None:
    own = select(model).filter_by(over=False, **set_up)
    recent = own.where(_from_here(player, model), model.played_at > now() - _ANSWERS_WAIT)
    return db.session.scalar(recent.order_by(model.played_at.desc()).limit(1))


def lesson(player: Player, low: int | None = None) -> Lesson | None:
    return _unfinished(Lesson, player, **({} if low is None else {"low": low}))


def opening_round(player: Player) -> Round | None:
    return _unfinished(Round, player, opening=True)


def has_opened_a_day(player: Player) -> bool:
    """Whether they have ever answered a day's questions to the end, as placing's sums are."""
    finished = select(Round.id).where(player.sees(Round), Round.opening, Round.over)
    return db.session.scalar(finished.limit(1)) is not None
