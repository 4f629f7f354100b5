"""Many weeks of simulated play for each pupil, copied from a few children."""

from flask import Flask
from sqlalchemy import delete, insert, literal, select

from edu_pyramid.sample import family, playing
from edu_pyramid.sample.playing import Routine
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import Child, Pupil
from edu_pyramid.store.play.kinds import JUDGED
from edu_pyramid.store.play.players import Player

WEEKS = 40
_ROUTINE = Routine(days_a_week=5, fewest_games=2, most_games=3)


def give_each_a_year(app: Flask) -> None:
    with app.app_context():
        models = []
        for avatar, simulated, _routine in family.stories():
            db.session.add(child := Child(name="Sample", avatar=avatar))
            db.session.flush()
            playing.play(Player(child.id), simulated, _ROUTINE, WEEKS, now())
            models.append(child.id)
        for number, pupil in enumerate(db.session.scalars(select(Pupil)).all()):
            _copy(models[number % len(models)], pupil, str(number))
        db.session.execute(delete(Child).where(Child.id.in_(models)))
        db.session.commit()


def give_each_every_total(app: Flask, weeks: int) -> None:
    """The most that a class's pages can have to read: everyone has climbed to the top."""
    with app.app_context():
        *_others, (avatar, climber, _routine) = family.stories()
        db.session.add(child := Child(name="Sample", avatar=avatar))
        db.session.flush()
        playing.play(Player(child.id), climber, _ROUTINE, weeks, now())
        for number, pupil in enumerate(db.session.scalars(select(Pupil)).all()):
            _copy(child.id, pupil, str(number))
        db.session.execute(delete(Child).filter_by(id=child.id))
        db.session.commit()


def _copy(child_id: str, pupil: Pupil, mark: str) -> None:
    for table in (kind.model.__table__ for kind in JUDGED):
        own = {
            "id": table.c.id + mark,
            "child_id": literal(pupil.child_id),
            "classroom_id": literal(pupil.classroom_id),
        }
        rows = select(*(own.get(column.name, column) for column in table.c))
        copying = insert(table).from_select(
            table.c.keys(), rows.where(table.c.child_id == child_id)
        )
        db.session.execute(copying)
