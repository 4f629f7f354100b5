"""Play that a child has begun, and that waits for them to go on."""

from datetime import timedelta

from sqlalchemy import ColumnElement, select, update

from edu_pyramid.solitaire.events import Event, copied_moves
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Game, Lesson, Play
from edu_pyramid.store.play.games import MOST_SET_BACK, Dealt, derived_fields, start
from edu_pyramid.store.play.players import Player

#: After this long, a lesson begins again, and a session's game is carried into no other.
_WAIT = timedelta(days=14)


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


def games(player: Player) -> list[Game]:
    """Those that were begun, newest first. An untouched deal comes too, if it is the latest."""
    here = [game for game in _unfinished_games(player) if game.session_id == player.session_id]
    begun = [game for game in here if game.tries][: limits.WAITING_GAMES]
    if not here or here[0].tries or here[0] is not latest(player):
        return begun
    # The game that it was copied from may have gone on since, so only `carry_over` offers it.
    is_carried = copied_moves(here[0].events) and not here[0].retry
    return begun if is_carried else [here[0], *begun]


def copies_of(cards: str, partners: bool) -> ColumnElement[bool]:
    """A game, and any that it was carried over from. Alone and together are two games."""
    return (Game.cards == cards) & (Game.partners == partners)


def set_aside(player: Player, which: ColumnElement[bool]) -> None:
    """The player has given these games up for another, so they wait no longer."""
    theirs = _from_here(player, Game), ~Game.over, ~Game.set_aside
    db.session.execute(update(Game).where(*theirs, which).values(set_aside=True))


def carry_over(player: Player, shape: tuple[int, int] | None) -> Game | None:
    """Take up a game that a pupil left in another session, or outside any. Commit after it.

    It goes on as a new game with the same moves, so that the old session's record stays true. The
    copy counts only from its first new move. `shape` is the rows and total that a teacher set.
    """
    if player.classroom_id is None:
        return None
    together = player.partners, player.companion_id
    own = [
        game for game in _unfinished_games(player) if (game.partners, game.companion_id) == together
    ]
    left = [
        game
        for game in own
        if game.tries
        and game.played_at > now() - _WAIT
        and shape in (None, (game.rows, game.total))
    ]
    if not left or any(game.tries and game.session_id == player.session_id for game in own):
        return None
    old = left[0]
    if not (moves := _moves_in(old)):
        return None
    made = latest(player)
    if made in own and made and (made.cards, copied_moves(made.events)) == (old.cards, moves):
        return made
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


def lesson(player: Player) -> Lesson | None:
    """One from another session is in that session's record, so it is begun again."""
    own = select(Lesson).filter_by(over=False, session_id=player.session_id)
    recent = own.where(_from_here(player, Lesson), Lesson.played_at > now() - _WAIT)
    return db.session.scalar(recent.order_by(Lesson.played_at.desc()).limit(1))
