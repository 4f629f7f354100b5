"""One loader for each kind of record. It fetches the row and checks whose it is.

Someone else's record gets the same 404 as a missing one.
"""

from typing import NamedTuple

from flask import abort, redirect, request, url_for
from flask_babel import gettext as _

from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import class_sessions, classrooms, co_teachers
from edu_pyramid.store.models import Adult, Child, Classroom, ClassSession, Game, Pupil
from edu_pyramid.store.play import games, players, waiting
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common import messages, visitor

#: Values of the lock page's `ask`. After AGAIN, the adult must choose their action once more.
PASSWORD, AGAIN = "password", "again"


def _this_address() -> str:
    return request.script_root + request.full_path.rstrip("?")


def load_adult(back: str | None = None) -> Adult:
    """The signed-in adult. Anyone else is sent to unlock or sign in, and comes back after."""
    current = visitor.current()
    if current.adult is None:
        # A script would take the sign-in page for a Wi-Fi login page, and go on waiting.
        if request.path.startswith("/api/"):
            abort(401, _("This page belongs to someone else."))
        form = "accounts.unlock" if current.account else "accounts.sign_in"
        back = _this_address() if request.method == "GET" else back
        abort(redirect(url_for(form, next=back)))
    return current.adult


def load_adult_by_password(back: str | None = None) -> Adult:
    """For deleting, exporting, importing, sharing and the account, where a PIN is not enough.

    The adult comes back to this address. A route that is not a page names one as `back`.
    """
    current = visitor.current()
    if current.account and not current.gave_password:
        ask = PASSWORD if request.method == "GET" and back is None else AGAIN
        back = back or _this_address()
        abort(redirect(url_for("accounts.unlock", next=back, ask=ask)))
    return load_adult(back)


def load_own_child(child_id: str) -> Child:
    return children.find_for_parent(load_adult().id, child_id) or abort(404)


def load_classroom(classroom_id: str) -> Classroom:
    return classrooms.find_for_teacher(load_adult().id, classroom_id) or abort(404)


def is_own_teacher(classroom_id: str) -> bool:
    return co_teachers.own_teacher(classroom_id) is visitor.current().adult


def require_own_teacher(classroom_id: str) -> None:
    """For whatever takes pupils out of a class. Call it once the class or pupil is loaded."""
    if not is_own_teacher(classroom_id):
        abort(403, messages.only_own_teacher(co_teachers.own_teacher(classroom_id).username))


def load_pupil(pupil_id: str) -> Pupil:
    return classrooms.find_pupil_for_teacher(load_adult().id, pupil_id) or abort(404)


def load_class_session(session_id: str) -> ClassSession:
    return class_sessions.find_for_teacher(load_adult().id, session_id) or abort(404)


def load_game(game_id: str) -> Game:
    """A game of whoever is playing on this device."""
    game = games.find(visitor.current().player, game_id)
    return game if game and may_open(game) else abort(404)


def may_open(game: Game) -> bool:
    """Teachers print a pupil's card, so it opens a home game only on the family's own device.

    Others can see a pupil's pictures, so those open only the class's games that are in play.
    """
    who = visitor.current()
    if not (who.pupil and who.sign_in):
        return True
    since = who.sign_in.by_pictures_at
    if game.classroom_id != who.pupil.classroom_id:
        return since is None and who.child in who.family
    if since is None:
        return True
    return game.arrived_at >= since or game in waiting.games(who.player)


class Subject(NamedTuple):
    """Whom a report is about, as its reader knows them."""

    id: str
    name: str
    avatar: str
    player: Player
    is_own_child: bool
    #: The page that the report was reached from, and its name.
    back: str
    back_name: str


def load_subject(subject_id: str) -> Subject:
    """A teacher asks by the pupil's id, and a parent by the child's."""
    if pupil := classrooms.find_pupil_for_teacher(load_adult().id, subject_id):
        back = url_for("reports.show_class", classroom_id=pupil.classroom_id), _("The whole class")
        return Subject(pupil.id, pupil.name, pupil.avatar, players.of_pupil(pupil), False, *back)
    child = load_own_child(subject_id)
    back = url_for("family.overview"), _("Your family")
    return Subject(child.id, child.name, child.avatar, Player(child.id), True, *back)


def class_label(classroom: Classroom) -> str:
    """What the teacher sees a class called, since a colleague's class may share its name."""
    return classrooms.labels(classrooms.of_teacher(load_adult().id))[classroom.id]
