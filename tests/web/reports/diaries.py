"""Seeded histories of several shapes, each with a plain note of every try in it.

The notes are made while the play is invented, so they owe nothing to how the app reads a log.
"""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from edu_pyramid.solitaire.deal import Variant, shuffle
from edu_pyramid.solitaire.moves import parse_move
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.database import db, new_public_id
from edu_pyramid.store.play import game_events, games, kinds
from tests.support.deadlines import deadline

ALL = (1, 2, 3, 4, 5)


class Try(NamedTuple):
    low: int
    helped: bool
    right: bool
    ms: int


@dataclass
class Note:
    """One game or round."""

    day: date
    is_game: bool
    total: int
    ms: int = 0
    tries: list[Try] = field(default_factory=list)
    #: Whether each was right.
    take_aways: list[bool] = field(default_factory=list)
    score: int | None = None
    partner: bool = False
    is_check: bool = False


class Diary:
    """Stores play for a player, oldest first, and keeps the notes."""

    def __init__(self, player, random, today):
        self.player, self.random, self.today, self.notes = player, random, today, []

    def _begin(self, days_ago, is_game, total):
        note = Note(self.today - timedelta(days_ago), is_game, total)
        self.notes.append(note)
        midnight = datetime.combine(note.day, time.min, UTC)
        return note, midnight + timedelta(milliseconds=len(self.notes))

    def _ms(self, seconds):
        return round(1000 * seconds * self.random.uniform(0.7, 1.4))

    def game(self, days_ago, seconds, missed=0.0, frames=(), total=10, *, partner=False):
        note, when = self._begin(days_ago, True, total)
        deal = shuffle(Variant(1, 6 if total == 10 else 3, total), self.random)
        frames = [low for low in frames if 2 * low <= total]
        table, events, in_time = Table.start(deal), [], deadline()
        while in_time() and not table.over:
            move, ms = "turn:1", self._ms(seconds)
            for take in table.takes()[:1]:
                move, first = str(take), take.cards[0]
                others = [
                    c for c in table.available() if c != first and c.rank + first.rank != total
                ]
                if low := min(first.rank, total - first.rank):
                    is_right = not others or self.random.random() >= missed
                    note.tries.append(Try(low, low in frames, is_right, ms))
                    if not is_right:
                        events.append({"wrong": f"{first}+{others[0]}", "ms": self._ms(seconds)})
            events.append({"move": move, "ms": ms})
            table = table.play(parse_move(move))
        note.ms, note.score, note.partner = sum(e["ms"] for e in events), table.score, partner
        player = self.player._replace(partners=partner)
        game = games.start(player, games.Dealt(deal), frames, started_at=when)
        game_events.add_to(game, events, when)
        db.session.commit()

    def questions(self, days_ago, seconds, missed=0.0, total=10):
        note, when = self._begin(days_ago, False, total)
        note.is_check, answers = self.random.random() < 0.3, []
        for _question in range(15 if note.is_check else 7):
            given, ms = self.random.randrange(1, total), self._ms(seconds)
            is_right, (minus, helped) = self.random.random() >= missed, self._how_asked()
            answer = total - given if is_right else 0
            answers.append(
                {"given": given, "answer": answer, "ms": ms, "minus": minus, "helped": helped}
            )
            note.ms += ms
            if minus:
                note.take_aways.append(is_right)
            else:
                note.tries.append(Try(min(given, total - given), helped, is_right, ms))
        fields = {"total": total, "answers": answers, "over": True, "opening": not note.is_check}
        kinds.QUICK.save(self.player, new_public_id(), fields, when)
        db.session.commit()

    def _how_asked(self):
        return self.random.choices([(False, False), (True, False), (False, True)], [8, 1, 1])[0]

    def days(self, first, last, count):
        """Some days between two that are given in days ago, oldest first."""
        return sorted(self.random.sample(range(last, first + 1), count), reverse=True)


def only_pyramids(diary):
    for ago in diary.days(45, 0, 20):
        diary.game(ago, 2 + ago / 8, missed=ago / 150)
    diary.game(0, 20, missed=0.9, partner=True)


def only_questions(diary):
    for ago in diary.days(70, 0, 30):
        diary.questions(ago, 1.5 + ago / 12, missed=ago / 150)


def frames_fading(diary):
    for number, ago in enumerate(diary.days(8, 0, 6)):
        for _game in range(3):
            frames = ALL[min(5, 2 * max(0, number - 1)) :]
            diary.game(ago, 8 if frames else 2, missed=0.5 if frames else 0, frames=frames)


def getting_worse(diary):
    for ago in diary.days(40, 0, 16):
        diary.questions(ago, 2 if ago > 20 else 7, missed=0 if ago > 20 else 0.5)
        diary.game(ago, 2 if ago > 20 else 8, missed=0.3, frames=() if ago > 20 else ALL)


def a_long_holiday(diary):
    for ago in diary.days(130, 100, 8):
        diary.questions(ago, 5, missed=0.2)
        diary.game(ago, 5, missed=0.2, frames=ALL[2:])
    for ago in diary.days(12, 8, 2):
        diary.game(ago, 3)


def another_total_first(diary):
    for ago in diary.days(40, 28, 5):
        diary.questions(ago, 6, missed=0.3, total=5)
        diary.game(ago, 6, missed=0.3, frames=ALL, total=5)
    for ago in diary.days(27, 0, 10):
        diary.questions(ago, 2 + ago / 5, missed=ago / 60)
        diary.game(ago, 4, missed=0.1, frames=ALL[3:])


def questions_left_behind(diary):
    for ago in diary.days(14, 7, 6):
        diary.questions(ago, 7, missed=0.4)
    for ago in diary.days(6, 0, 6):
        diary.game(ago, 2)


SHAPES = (
    *(only_pyramids, only_questions, frames_fading, getting_worse),
    *(a_long_holiday, another_total_first, questions_left_behind),
)
