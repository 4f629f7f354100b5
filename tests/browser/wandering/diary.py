"""What the children have played, as it showed on the screen. The database must agree with it."""

from collections import Counter
from dataclasses import dataclass
from types import SimpleNamespace

from sqlalchemy import select

from edu_pyramid.solitaire.progress import replay_events
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game, Lesson, Round


@dataclass(eq=False)
class Child:
    id: str
    name: str
    avatar: str
    has_switch: bool = False
    daily_games: int | None = None
    #: The chance of a right answer.
    skill: float = 0.9
    answers: int = 0
    #: The lesson that they have left half done, as `body[data-part]` names it.
    unfinished_part: str = ""
    games_today: int = 0
    has_seen_days_end: bool = False

    @property
    def may_start_a_game(self):
        return self.daily_games is None or self.games_today < self.daily_games


@dataclass
class Played:
    child: Child
    #: As it last showed.
    game: SimpleNamespace
    #: "Go back" opens a game with moves in it, and those are not play.
    first_layout: str
    is_begun: bool = False
    is_given_up: bool = False


class Diary:
    def __init__(self, children):
        self.children = children
        self.games: dict[str, Played] = {}
        self.earlier_games: set[str] = set()

    def note_earlier_games(self):
        """Those that were stored before the wandering began. Call it in the app's context."""
        self.earlier_games = set(db.session.scalars(select(Game.id)))

    def note(self, sight, child):
        """Also checks that the screen is this child's, and that no game has changed hands."""
        assert sight.player in (None, child.name), f"{child.name} is shown {sight.player}'s page"
        child.has_seen_days_end |= sight.screen == "day's end"
        if not (game := sight.game):
            return
        players = [each for each in self.children if each is child or each.avatar == game.partner]
        if game.id not in self.games:
            assert all(each.may_start_a_game for each in players), "A daily amount was passed"
        played = self.games.setdefault(game.id, Played(child, game, game.layout))
        assert played.child is child, f"{child.name} is shown {played.child.name}'s game"
        assert not played.is_given_up, "A game that was given up has come back"
        assert game.partner == played.game.partner, "The game has changed its partner"
        assert game.is_over or not played.game.is_over, "A game that was over is open again"
        for each in players:
            each.games_today += game.is_over and not played.game.is_over
        played.game = game
        played.is_begun |= game.layout != played.first_layout or game.shows_mistake

    def is_only_rewound(self, game):
        """Such a game may come back, like any deal that was only looked at, but need not."""
        played = game and self.games.get(game.id)
        return bool(played and game.has_moves and not played.is_begun)

    def begin_a_day(self):
        for child in self.children:
            child.games_today, child.has_seen_days_end = 0, False

    def waiting(self, child):
        """The games that the child has begun, and has neither finished nor given up."""
        return [
            played.game
            for played in self.games.values()
            if played.child is child and played.is_begun
            if not (played.game.is_over or played.is_given_up)
        ]

    def check_the_database(self):
        """All play is stored once, under the right child. Call it in the app's context."""
        begun = {key: played for key, played in self.games.items() if played.is_begun}
        by_avatar = {child.avatar: child for child in self.children}
        seen = {
            key: (played.child.id, played.game.score, played.game.stock, played.game.is_over)
            for key, played in begun.items()
        }
        partners_copies = Counter(
            (by_avatar[played.game.partner].id, *seen[key][1:])
            for key, played in begun.items()
            if played.game.is_over and played.game.partner in by_avatar
        )
        stored = {
            game.id: (game.child_id, game.score, len(_table_of(game).stock), game.over)
            for game in db.session.scalars(select(Game))
            if game.id not in self.earlier_games
            if game.tries or game.branch or game.id in seen
        }
        assert {key: stored.pop(key, None) for key in seen} == seen
        assert Counter(stored.values()) == partners_copies

        answers = Counter()
        for model in (Round, Lesson):
            for row in db.session.scalars(select(model)):
                answers[row.child_id] += row.answer_count
        assert answers == Counter({child.id: child.answers for child in self.children})


def _table_of(game):
    return replay_events(game.deal, game.events).table
