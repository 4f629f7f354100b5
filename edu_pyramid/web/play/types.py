"""The player state: all that a child's page is told.

`python -m scripts.state_types` writes the same types for the browser, in static/play/types.js.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from typing import Any, Literal

from edu_pyramid.access import Access
from edu_pyramid.learning.finds import Collection
from edu_pyramid.learning.lessons import Topic
from edu_pyramid.learning.reviews import Question
from edu_pyramid.learning.rounds import Answer
from edu_pyramid.solitaire.events import Event
from edu_pyramid.store.classes.presences import Signal


@dataclass
class Face:
    name: str
    #: None for a grown-up.
    avatar: str | None


@dataclass
class Allowance:
    """How many more games may be finished: in a turn at school, or today at home."""

    left: int
    #: What a new day brings, where the amount is a family's.
    daily: int | None = None


@dataclass
class Earnings:
    finds: int
    extras: int
    gems: int
    has_cleared_today: bool


@dataclass
class Companion:
    """Someone with whom the player may take turns on one pyramid."""

    #: A child's id, or "grown-up".
    key: str
    face: Face
    #: The player pass for the games that the two begin together.
    pass_: str
    allowance: Allowance | None
    #: None for a grown-up, who earns nothing.
    collection: Earnings | None


@dataclass
class DealInHand:
    cards: list[str]
    piles: int
    rows: int
    total: int
    level: str
    #: The step's key, where the path chose it.
    step: str | None


@dataclass
class StoredGame(DealInHand):
    id: str
    token: str | None
    code: str | None
    frames: list[int]
    events: list[Event]
    score: int
    over: bool
    par: int | None
    usual: float | None
    #: The key of the companion, in a game together.
    companion: str | None


@dataclass
class Hand:
    """Deals made ahead, so that a new game never waits for the network."""

    deals: list[DealInHand]
    #: Earlier deals still suit the player for as long as this stays the same.
    dealt_for: str
    #: The deals are a whole class's, and come in a fixed order.
    is_shared: bool


@dataclass
class Begun:
    """A lesson that was left before its end."""

    id: str
    total: int
    #: Its pair, by the smaller number. It is 0 for counting a frame.
    low: int
    answers: list[Answer]


@dataclass
class Today:
    #: The ids of the pyramids that were finished.
    finished: list[str]
    #: The milliseconds practised in each game, round and lesson, by its id.
    ms: dict[str, int]


@dataclass
class Pick:
    """What was picked in the table's menu. An empty step follows the path."""

    step: str
    piles: int


@dataclass
class Fading:
    """The help for one total: the pairs on the sheet, and those whose cards have frames."""

    stage: Literal["frames", "folded", "closed"]
    pairs: Sequence[int]
    frames: Sequence[int]


@dataclass
class Quick:
    total: int
    #: By their smaller numbers: the pairs known by heart, and those that a teacher has set.
    fluent: Sequence[int]
    practise: Sequence[int]


@dataclass
class Badge:
    low: int
    high: int
    level: int


@dataclass
class Stop:
    """A step of the path, as the child's home shows it."""

    key: str
    rows: int
    total: int
    level: str
    name: str
    #: How far along the path it is.
    number: int


@dataclass
class Rules:
    """The constants that the pages share with the server."""

    deals_in_hand: int
    #: The day's ending comes after this many pyramids, or one fewer once play has taken long.
    games_a_day: int
    long_day_ms: int
    #: An event or an answer counts for no longer than this.
    longest_step_ms: int
    #: A longer pause ends a sitting.
    break_ms: int
    #: A child who has made this many tens in one game needs the pointing hand no more.
    tens_to_learn: int


@dataclass
class Detour:
    """In place of a state: the device must go elsewhere before anyone plays."""

    go: str
    #: As in a state, since a page in the middle of play stays until its turn has ended.
    turn_ms: int | None


@dataclass
class State:
    installation: str
    #: The keys of the players whom this device may keep.
    players: list[str]
    #: A child's id, or a guest's key.
    player: str
    face: Face | None
    #: Those that are true of guest, child, pupil, session and stations.
    traits: list[str]
    session: str | None
    #: On a class's tablet.
    signal: Signal | None
    pass_: str
    csrf: str
    rules: Rules

    language: str
    sound: bool
    access: Access
    picked: Pick
    #: None for a guest, whose device remembers it.
    sheet_open: bool | None
    sheet_pinned: bool | None
    #: By total.
    fading: dict[int, Fading]
    allowance: Allowance | None
    #: What is left of a timed turn.
    turn_ms: int | None
    companions: list[Companion]
    #: The key of the companion with whom a class's session has paired the player.
    partner: str | None

    #: The games that wait, newest first. At most one is untouched.
    games: list[StoredGame]
    begun_lesson: Begun | None
    #: How many lessons each pair has had, by its total and smaller number, as in "10 3".
    times_taught: dict[str, int]

    day: str
    day_left_ms: int
    today: Today
    questions: list[Question]
    #: Those for a day that begins with no network.
    later_questions: list[Question]
    lesson: Topic | None
    quick: Quick
    is_first_game: bool
    #: The path's next game must not be lost.
    is_guarded: bool
    hand: Hand
    #: The deals for a step that the page asked for by name.
    asked_hand: Hand | None

    collection: Earnings
    #: The collection as the day began.
    yesterday: Collection
    #: By a find's number: per cent across its place, and per cent down.
    spots: dict[str, list[int]]
    badges: list[Badge]
    #: The steps to play again, and the next one.
    stops: list[Stop]
    reached: Stop
    has_bare_cards: bool
    #: The totals whose every pair is known by heart.
    by_heart: list[int]


def script_name(field: str) -> str:
    """A dataclass's fields are in camel case for scripts. A named tuple's stay as they are."""
    first, *rest = field.split("_")
    return first + "".join(map(str.capitalize, rest))


def as_json(value: Any) -> Any:
    if is_dataclass(value):
        return {script_name(name): as_json(each) for name, each in vars(value).items()}
    if isinstance(value, Mapping):
        return {key: as_json(each) for key, each in value.items()}
    if hasattr(value, "_asdict"):
        return value._asdict()
    return [as_json(each) for each in value] if isinstance(value, list | tuple) else value
