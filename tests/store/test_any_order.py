"""Families, classes, links, moves, imports and deletions, in any order, through the real routes.

A plain model beside the app says who should see each piece of play. Each piece has a time of its
own, by which it is known in every spreadsheet and export.
"""

import csv
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from io import BytesIO
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db
from edu_pyramid.store.models import BluffResult, CardGame, Child, Pupil
from edu_pyramid.store.play import game_events, games, kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import history
from tests.support.cast import Grownup, shown_code
from tests.support.deals import whole_game
from tests.support.snapshots import Snapshot

DEAL, EVENTS, _ = whole_game()
START = datetime(2025, 1, 1, 12, tzinfo=UTC)
ANSWERED = {"total": 10, "over": True, "answers": [{"given": 7, "answer": 3, "ms": 900}]}
ANY = st.integers(0, 11)


def add_game(player, when):
    game = games.start(player, games.Dealt(parse_deal(DEAL)), [1, 2, 3, 4, 5], started_at=when)
    game_events.add_to(game, EVENTS[:1], when)


def add_round(player, when):
    kinds.QUICK.save(player, f"round-{when:%j}", ANSWERED, when)


def add_lesson(player, when):
    kinds.LESSON.save(player, f"lesson-{when:%j}", ANSWERED | {"low": 3}, when)


def add_bluff(player, when):
    result = {"make_ten": True, "players": 3, "pebbles": 1, "won": False}
    db.session.add(BluffResult(**player.as_owner(), played_at=when, **result))


def add_card_game(player, when):
    db.session.add(CardGame(**player.as_owner(), played_on=when.date(), score=3, created_at=when))


ADD = {
    "pyramid": add_game,
    "quick": add_round,
    "lesson": add_lesson,
    "bluff": add_bluff,
    "real_cards": add_card_game,
}


@dataclass(eq=False)
class Record:
    """A child in the model."""

    id: str
    parent: Grownup | None = None
    #: The class of each pupil's id, and the pupils whose class may see home play.
    classes: dict = field(default_factory=dict)
    sharing: set = field(default_factory=set)
    #: The class in which each piece was played, or None, by its day.
    play: dict = field(default_factory=dict)


def pick(things, number):
    things = list(things)
    return things[number % len(things)]


class School(RuleBasedStateMachine):
    def __init__(self, app, parents, teacher):
        super().__init__()
        self.app, self.parents, self.teacher = app, parents, teacher
        self.records, self.classes, self.files, self.days = [], [], [], count()

    @property
    def at_home(self):
        return [record for record in self.records if record.parent]

    @property
    def pupils(self):
        return [(record, pupil_id) for record in self.records for pupil_id in record.classes]

    @property
    def unlinked(self):
        return [(record, pupil_id) for record, pupil_id in self.pupils if not record.parent]

    def drop_what_nobody_holds(self):
        for record in self.records:
            if not record.parent:
                held = record.classes.values()
                record.play = {day: room for day, room in record.play.items() if room in held}
                record.sharing.clear()
        self.records = [record for record in self.records if record.parent or record.classes]

    @initialize(link=st.booleans())
    def begin(self, link):
        for number in range(2):
            self.add_class()
            self.add_child(number)
        if link:
            self.link(0, 0, 0, as_new=False)

    def add_child(self, parent):
        parent = pick(self.parents, parent)
        self.records.append(Record(parent.add_child("Sample Child"), parent))
        self.play(len(self.records) - 1, 0, set(ADD))

    @precondition(lambda self: len(self.classes) < 3)
    @rule()
    def add_class(self):
        classroom_id, [pupil_id] = self.teacher.add_class("Sample Class", ["Sample Pupil"])
        self.classes.append(classroom_id)
        with self.app.app_context():
            child_id = db.session.get(Pupil, pupil_id).child_id
        self.records.append(Record(child_id, classes={pupil_id: classroom_id}))
        self.play(len(self.records) - 1, 0, set(ADD))

    @precondition(lambda self: self.records)
    @rule(child=ANY, where=ANY, keys=st.sets(st.sampled_from(sorted(ADD)), min_size=1))
    def play(self, child, where, keys):
        record = pick(self.records, child)
        room = pick([*record.classes.values(), *[None] * bool(record.parent)], where)
        with self.app.app_context():
            for key in sorted(keys - {"real_cards"} if room else keys):
                when = START + timedelta(days=next(self.days))
                ADD[key](Player(record.id, classroom_id=room), when)
                record.play[when.date().isoformat()] = room
            db.session.commit()

    @precondition(lambda self: self.unlinked)
    @rule(pupil=ANY, parent=ANY, child=ANY, as_new=st.booleans())
    def link(self, pupil, parent, child, as_new):
        (record, pupil_id), parent = pick(self.unlinked, pupil), pick(self.parents, parent)
        rooms = set(record.classes.values())
        own = [each for each in self.at_home if each.parent is parent]
        own = [each for each in own if rooms.isdisjoint(each.classes.values())]
        same = None if as_new or not own else pick(own, child)
        address = f"/classes/{record.classes[pupil_id]}/parent-invitations"
        code = shown_code(self.teacher.submit(address, pupil=pupil_id))
        parent.post(f"/invitation/{code}", data={"child": same.id if same else "new"})
        if same:
            same.classes |= record.classes
            same.play |= record.play
            self.records.remove(record)
        else:
            record.parent = parent

    @precondition(lambda self: any(record.classes for record in self.at_home))
    @rule(child=ANY, shared=st.booleans())
    def share_home_play(self, child, shared):
        record = pick([each for each in self.at_home if each.classes], child)
        record.sharing = set(record.classes) if shared else set()
        data = {"shares_home": list(record.sharing)}
        record.parent.post(f"/family/children/{record.id}/classes", data=data)

    @precondition(lambda self: self.pupils)
    @rule(pupil=ANY, to=ANY)
    def move(self, pupil, to):
        (record, pupil_id), new = pick(self.pupils, pupil), pick(self.classes, to)
        self.teacher.post(f"/pupils/{pupil_id}/move", data={"classroom": new})
        if new not in record.classes.values():
            old, record.classes[pupil_id] = record.classes[pupil_id], new
            record.play = {day: new if room == old else room for day, room in record.play.items()}
            record.sharing.discard(pupil_id)

    @precondition(lambda self: self.at_home)
    @rule(child=ANY, then_delete=st.booleans())
    def export(self, child, then_delete):
        record = pick(self.at_home, child)
        self.files.append((record.parent.export(record.id), list(record.play)))
        if then_delete:
            record.parent.post(f"/family/children/{record.id}/delete")
            record.parent = None
            self.drop_what_nobody_holds()

    @precondition(lambda self: self.files)
    @rule(file=ANY, parent=ANY)
    def import_file(self, file, parent):
        (content, days), parent = pick(self.files, file), pick(self.parents, parent)
        parent.post("/family/import", data={"file": (BytesIO(content), "a.json"), "child": "new"})
        with self.app.app_context():
            family = [child.id for child in children.of_parent(parent.id)]
        known = {record.id: record for record in self.at_home}
        same = [known[id] for id in family if id in known and known[id].play.keys() & days]
        if not same:
            same = [known.get(family[-1]) or Record(family[-1], parent)]
            self.records += same * (family[-1] not in known)
        same[0].play = dict.fromkeys(days) | same[0].play

    @precondition(lambda self: self.pupils)
    @rule(pupil=ANY)
    def remove_pupil(self, pupil):
        record, pupil_id = pick(self.pupils, pupil)
        self.teacher.post(f"/pupils/{pupil_id}/remove")
        del record.classes[pupil_id]
        record.sharing.discard(pupil_id)
        self.drop_what_nobody_holds()

    @precondition(lambda self: len(self.classes) > 1)
    @rule(room=ANY)
    def delete_class(self, room):
        self.classes.remove(gone := pick(self.classes, room))
        self.teacher.post(f"/classes/{gone}/delete")
        for record in self.records:
            record.classes = {pupil: room for pupil, room in record.classes.items() if room != gone}
            record.sharing &= set(record.classes)
        self.drop_what_nobody_holds()

    @invariant()
    def nothing_is_lost_doubled_or_left_behind(self):
        with self.app.app_context():
            pieces = history.whole(lambda model: model.id.is_not(None))
            assert set(db.session.scalars(select(Child.id))) == {each.id for each in self.records}
        held = Counter((record.id, day) for record in self.records for day in record.play)
        assert Counter((p.row.child_id, p.day(UTC).isoformat()) for p in pieces) == held

    def days_seen(self, adult, subject_id):
        reply = adult.get(f"/reports/{subject_id}/games.csv")
        rows = csv.DictReader(reply.text.splitlines())
        return [row["Date"] for row in rows] if reply.status_code == 200 else None

    def each_adult_sees_their_own_and_no_more(self):
        for record in self.records:
            for adult in (*self.parents, self.teacher):
                expected = sorted(record.play) if adult is record.parent else None
                assert self.days_seen(adult, record.id) == expected
            for pupil_id, own in record.classes.items():
                shared = pupil_id in record.sharing
                expected = sorted(day for day, room in record.play.items() if shared or room == own)
                assert self.days_seen(self.teacher, pupil_id) == expected

    def teardown(self):
        self.each_adult_sees_their_own_and_no_more()


def test_no_play_is_lost_doubled_left_behind_or_shown_to_the_wrong_adult(cast):
    assert set(ADD) == set(kinds.BY_KEY)
    adults = [cast.parent, Grownup(cast.app, "sample-other")], cast.teacher
    start = Snapshot(cast.app)

    def fresh_school():
        start.restore()
        return School(cast.app, *adults)

    run_state_machine_as_test(
        fresh_school, settings=settings(max_examples=10, stateful_step_count=20)
    )


def test_an_imported_copy_is_not_doubled_when_the_pupil_is_linked_again(cast):
    school = School(cast.app, [cast.parent], cast.teacher)
    school.add_class()
    school.link(0, 0, 0, as_new=True)
    school.export(0, then_delete=True)
    school.import_file(0, 0)
    school.link(0, 0, 0, as_new=False)
    school.nothing_is_lost_doubled_or_left_behind()
    school.each_adult_sees_their_own_and_no_more()
