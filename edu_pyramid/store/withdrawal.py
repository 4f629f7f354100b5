"""This module alone says what stops working when someone's access is withdrawn.

Whatever takes access away calls a function here, before it deletes or moves a pupil. A new kind
of key (a code, a pass, a token) must be ended here too.
"""

from sqlalchemy import ColumnElement, Select, bindparam, delete, literal, select, update

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import sign_ins
from edu_pyramid.store.database import db, new_public_id, now, trusted_time, upsert
from edu_pyramid.store.database.connection import UtcDateTime
from edu_pyramid.store.models import (
    Adult,
    EndedPass,
    EndedToken,
    Game,
    Invitation,
    LetterBar,
    ParentLink,
    Pupil,
    SignIn,
    SubstitutePass,
    TeacherLink,
)

#: An invitation that names a child is a letter to their parent.
_IS_LETTER = Invitation.child_id.is_not(None)
_GAMES = Game.metadata.tables["games"]


def _teachers_of(classroom_id: str) -> Select[str]:
    return select(TeacherLink.adult_id).filter_by(classroom_id=classroom_id)


def of_old_password(adult: Adult) -> None:
    """End every way in that someone with the old password could have made."""
    adult.pin_hash = None
    for model in (SignIn, Invitation, SubstitutePass):
        db.session.execute(delete(model).filter_by(adult_id=adult.id))
    taught = select(TeacherLink.classroom_id).filter_by(adult_id=adult.id)
    of_unknown_maker = delete(SubstitutePass).filter_by(adult_id=None)
    db.session.execute(of_unknown_maker.where(SubstitutePass.classroom_id.in_(taught)))


def of_teacher(adult_id: str, classroom_id: str) -> None:
    """A teacher leaves a class, hands it over, or deletes their account."""
    # Otherwise they could come back by an invitation of their own.
    own = delete(Invitation).filter_by(adult_id=adult_id, classroom_id=classroom_id)
    db.session.execute(own.where(~_IS_LETTER))
    # They may have a copy of these, whoever printed them.
    of_substitute(classroom_id)
    children = select(Pupil.child_id).filter_by(classroom_id=classroom_id)
    _bar_from_letters(Invitation.child_id.in_(children), Adult.id == adult_id)
    _pass_letters_on(adult_id, Invitation.classroom_id == classroom_id)


def of_account(adult_id: str) -> None:
    """The adult has left all their classes. Their sign-ins go with the account's row."""
    # A child may have moved, with their letter, to a class that this adult never taught.
    _pass_letters_on(adult_id)


def of_substitute(classroom_id: str) -> None:
    db.session.execute(delete(SubstitutePass).filter_by(classroom_id=classroom_id))


def of_class(classroom_id: str) -> None:
    """The class is to be deleted. Only a child whom a family keeps could still be sent play."""
    of_substitute(classroom_id)
    db.session.execute(delete(Invitation).filter_by(classroom_id=classroom_id))
    in_class = Pupil.classroom_id == classroom_id
    sign_ins.sign_out_pupils(in_class)
    of_pupils_devices(in_class & Pupil.child_id.in_(select(ParentLink.child_id)))


def of_moved_pupil(pupil: Pupil, classroom_id: str) -> None:
    """The old class's tablets and teachers lose a pupil who is about to move to this class."""
    of_pupils_devices(Pupil.id == pupil.id)
    _bar_from_letters(
        Invitation.child_id == pupil.child_id,
        Adult.id.in_(_teachers_of(pupil.classroom_id))
        & Adult.id.not_in(_teachers_of(classroom_id)),
    )
    of_home_play(Pupil.id == pupil.id)


def of_removed_pupil(pupil: Pupil) -> None:
    of_pupils_devices(Pupil.id == pupil.id)
    letters = {"child_id": pupil.child_id, "classroom_id": pupil.classroom_id}
    db.session.execute(delete(Invitation).filter_by(**letters))


def of_home_play(which: ColumnElement[bool]) -> None:
    """Stop sharing home play, since the family or the teachers who agreed to it have changed."""
    db.session.execute(update(Pupil).where(which).values(shares_home=False))


def of_pupils_devices(which: ColumnElement[bool]) -> None:
    """Sign these pupils out everywhere. Their devices can deliver only what is played by now."""
    sign_ins.sign_out_pupils(which)
    moment = literal(now(), UtcDateTime)
    passes = select(Pupil.id, Pupil.pass_number, Pupil.child_id, moment).where(which)
    ending = upsert(EndedPass).from_select(["pupil_id", "number", "child_id", "ended_at"], passes)
    db.session.execute(ending.on_conflict_do_nothing())
    db.session.execute(update(Pupil).where(which).values(pass_number=Pupil.pass_number + 1))
    _end_tokens(which)
    # No outbox holds play for longer than this.
    for model in (EndedPass, EndedToken):
        expired = model.ended_at < trusted_time.read() - limits.OUTBOX_LIFE
        db.session.execute(delete(model).where(expired))


def _end_tokens(which: ColumnElement[bool]) -> None:
    """Give each unfinished game a new token, so that only the old one needs its time checked."""
    in_class = (Pupil.child_id == Game.child_id) & (Pupil.classroom_id == Game.classroom_id)
    unfinished = select(Game.id, Game.token).join(Pupil, in_class).where(which, ~Game.over)
    if not (games := db.session.execute(unfinished.order_by(Game.id)).all()):
        return
    db.session.execute(
        upsert(EndedToken).on_conflict_do_nothing(),
        [{"game_id": game.id, "token": game.token, "ended_at": now()} for game in games],
    )
    db.session.connection().execute(
        update(_GAMES).filter_by(id=bindparam("game_id")),
        [{"game_id": game.id, "token": new_public_id()} for game in games],
    )


def _bar_from_letters(letters: ColumnElement[bool], adults: ColumnElement[bool]) -> None:
    pairs = select(Invitation.id, Adult.id).join(Adult, adults).where(letters)
    barring = upsert(LetterBar).from_select(["invitation_id", "adult_id"], pairs)
    db.session.execute(barring.on_conflict_do_nothing())


def _pass_letters_on(adult_id: str, *which: ColumnElement[bool]) -> None:
    """The letters that a teacher sent to parents become those of another teacher of the class."""
    heirs = select(TeacherLink.adult_id).where(
        TeacherLink.classroom_id == Invitation.classroom_id, TeacherLink.adult_id != adult_id
    )
    db.session.execute(
        update(Invitation)
        .where(Invitation.adult_id == adult_id, _IS_LETTER, heirs.exists(), *which)
        .values(adult_id=heirs.limit(1).scalar_subquery())
        .execution_options(synchronize_session=False)
    )
