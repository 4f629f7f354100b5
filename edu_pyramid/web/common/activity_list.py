"""What the pages call each kind of play and each step of the path, and how they list a piece."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, time, tzinfo
from typing import NamedTuple

from babel.lists import format_list
from flask_babel import get_locale, ngettext
from flask_babel import gettext as _

from edu_pyramid.learning.evidence import COUNTING, TAKING_AWAY, THREE_NUMBERS, tally
from edu_pyramid.learning.pairs import pair_with
from edu_pyramid.learning.path import STEPS, Step
from edu_pyramid.solitaire.cards import TEENS
from edu_pyramid.store.models import Origin
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.kind import Piece
from edu_pyramid.web.common.languages import lazy_gettext

#: The spotter's mean score over shuffled deals on one pile, which is the game with real cards.
USUAL_WITH_REAL_CARDS = 7.5


class Description(NamedTuple):
    """One piece of play, for a line in a list. Only a pyramid has a score."""

    name: str
    #: Each note that may stand beside it, and whether it does.
    marks: Mapping[str, bool]
    score: int | None = None
    usual: float | None = None
    par: int | None = None
    piles: int | None = None


class Activity(NamedTuple):
    name: str
    #: Heads a column that counts its pieces.
    heading: str
    #: Words for a number of pieces, such as "3 games".
    counted: Callable[[int], str]
    describe: Callable[[Piece], Description]
    #: The endpoint at which a child plays it, if it is played on a screen.
    page: str | None = None
    #: How the form that starts a class session offers it, if it does.
    in_class: str | None = None


def _describe_pyramid(piece: Piece) -> Description:
    game = piece.row
    helped = bool(piece.evidence and (piece.evidence["hints"] or piece.evidence["sheet"]))
    marks = {
        _("Cleared"): piece.won,
        _("Not finished"): not piece.over,
        _("Same deal again"): game.retry,
        _("Sheet or hints"): helped,
        _("In class"): game.origin == Origin.CLASS,
        _("With a partner"): not piece.alone,
    }
    name = step_name(game.rows, game.total, game.level)
    usual = None if game.usual is None else round(game.usual, 1)
    return Description(name, marks, game.score, usual, game.par, game.piles)


def _describe_rounds(*pieces: Piece) -> Description:
    """One round, or the several that make a set of the day's questions."""
    counts, row = [tally(each.evidence) for each in pieces if each.evidence], pieces[0].row
    right = sum(each.first_tries_right for each in counts)
    asked = sum(each.first_tries for each in counts)
    marks = {
        _("%(right)d of %(asked)d right", right=right, asked=asked): bool(counts),
        _("Not finished"): not all(each.over for each in pieces),
        _("In class"): bool(row.classroom_id),
    }
    return Description(_("The day’s questions") if row.opening else _("Quick tens"), marks)


def _describe_lesson(piece: Piece) -> Description:
    marks = {_("Not finished"): not piece.over, _("In class"): bool(piece.row.classroom_id)}
    return Description(_lesson_name(piece.row.total, piece.row.low), marks)


def _lesson_name(total: int, low: int) -> str:
    if low == COUNTING:
        return _("Counting a ten frame")
    if low == THREE_NUMBERS:
        return _("Lesson: finding the ten among three numbers")
    if low == TAKING_AWAY:
        return _("Lesson: taking away from %(total)d", total=total)
    if total in TEENS and not pair_with(low, total).crosses_ten:
        return _("Lesson: ten and some more")
    return _("Lesson: %(pair)s", pair=pair_with(low, total))


def _describe_real_cards(piece: Piece) -> Description:
    marks = {_("Cleared"): piece.won}
    return Description(_("Real cards"), marks, piece.row.score, USUAL_WITH_REAL_CARDS)


def _describe_bluff(piece: Piece) -> Description:
    result = piece.row
    marks = {
        _("Winner!"): piece.won,
        _("Finished by a robot"): result.finished_by_robot,
        ngettext("%(num)s pebble", "%(num)s pebbles", result.pebbles): True,
        ngettext("%(num)d player", "%(num)d players", result.players): True,
        _("Make ten"): result.make_ten,
        _("In class"): bool(result.classroom_id),
    }
    return Description(_("Bluff pyramid"), marks)


ACTIVITIES = {
    kinds.PYRAMID.key: Activity(
        lazy_gettext("Pyramid"),
        lazy_gettext("Games"),
        lambda count: ngettext("%(num)d game", "%(num)d games", count),
        _describe_pyramid,
        page="activities.table",
        in_class=lazy_gettext("Pyramids only, to suit each child"),
    ),
    kinds.QUICK.key: Activity(
        lazy_gettext("Quick tens"),
        lazy_gettext("Rounds of questions"),
        lambda count: ngettext("%(num)d round of questions", "%(num)d rounds of questions", count),
        _describe_rounds,
        page="activities.quick",
        in_class=lazy_gettext("Quick tens, as a check"),
    ),
    kinds.LESSON.key: Activity(
        lazy_gettext("Lesson"),
        lazy_gettext("Lessons"),
        lambda count: ngettext("%(num)d lesson", "%(num)d lessons", count),
        _describe_lesson,
        page="activities.today",
        in_class=lazy_gettext("Each child’s own day: questions, any lesson, then pyramids"),
    ),
    kinds.REAL_CARDS.key: Activity(
        lazy_gettext("Real cards"),
        lazy_gettext("Real cards"),
        lambda count: ngettext(
            "%(num)d game with real cards", "%(num)d games with real cards", count
        ),
        _describe_real_cards,
    ),
    kinds.BLUFF.key: Activity(
        lazy_gettext("Bluff pyramid"),
        lazy_gettext("Games of bluff"),
        lambda count: ngettext("%(num)d game of bluff", "%(num)d games of bluff", count),
        _describe_bluff,
        page="bluff.class_table",
        in_class=lazy_gettext("Bluff pyramid, at tables of four"),
    ),
}


def in_words(counts: Mapping[str, int]) -> str:
    """Such as "3 games and 1 lesson"."""
    parts = [ACTIVITIES[key].counted(count) for key, count in counts.items() if count]
    return format_list(parts, locale=get_locale())


def step_name(rows: int, total: int, level: str) -> str:
    if (rows, total) == (3, 5):
        return _("Make 5, three rows")
    if total != 10:
        return _("Make %(total)d", total=total)
    if level == "tricky":
        return _("Tricky")
    if level == "shuffled" and rows == 6:
        return _("Shuffled")
    return _("%(rows)d rows", rows=rows)


def named_steps() -> list[tuple[Step, str]]:
    return [(step, step_name(step.rows, step.total, step.level)) for step in STEPS.values()]


class Entry(NamedTuple):
    piece: Piece
    day: date
    #: None for play that was noted afterwards.
    time: time | None
    about: Description
    #: None for play that is not timed.
    ms: int | None

    @property
    def id(self) -> str:
        return str(self.piece.row.id)

    @property
    def minutes(self) -> int | None:
        return None if self.ms is None else round(self.ms / 60_000)

    @property
    def real_cards(self) -> bool:
        return self.piece.kind == kinds.REAL_CARDS.key

    @property
    def has_replay(self) -> bool:
        return self.piece.kind == kinds.PYRAMID.key

    @property
    def notes(self) -> list[str]:
        return [note for note, applies in self.about.marks.items() if applies]


def entry_for(piece: Piece, zone: tzinfo) -> Entry:
    clock = None if piece.noted_day else piece.played_at.astimezone(zone).time()
    ms = piece.evidence["ms"] if piece.evidence else None
    return Entry(piece, piece.day(zone), clock, ACTIVITIES[piece.kind].describe(piece), ms)


def entry_for_set(pieces: Sequence[Piece], zone: tzinfo) -> Entry:
    """For one item of `question_sets.gathered`."""
    entry = entry_for(pieces[0], zone)
    if len(pieces) == 1:
        return entry
    ms = sum(each.evidence["ms"] for each in pieces if each.evidence)
    return entry._replace(about=_describe_rounds(*pieces), ms=ms)
