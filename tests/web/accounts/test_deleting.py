from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from sqlalchemy import select, update

from edu_pyramid.store import deletion
from edu_pyramid.store.classes import co_teachers
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child, Classroom, Game, Pupil, TeacherLink
from tests.support.cast import PASSWORD, words
from tests.support.deals import whole_game


def on_disk(cast, text):
    files = cast.app.config["DATA_FOLDER"].glob("edu-pyramid.sqlite3*")
    return any(text.encode() in file.read_bytes() for file in files)


def ids(cast, model):
    with cast.app.app_context():
        return set(db.session.scalars(select(model.id)))


@pytest.fixture
def class_game(cast):
    """The outsider teaches the child, who has played once at home and once in class."""
    _home, game_id = (cast.tablet.play(*whole_game()[:2]) for _ in range(2))
    teacher_id = cast.outsider.id
    with cast.app.app_context():
        db.session.add(Classroom(id="class", name="Sample Class", code="3479CD"))
        db.session.flush()
        db.session.add(TeacherLink(adult_id=teacher_id, classroom_id="class"))
        known_as = {"name": "Sample F", "avatar": "fox", "pictures": ""}
        db.session.add(Pupil(classroom_id="class", child_id=cast.child_id, **known_as))
        db.session.execute(update(Game).filter_by(id=game_id).values(classroom_id="class"))
        db.session.commit()
    return game_id


@pytest.mark.sqlite
def test_a_deleted_child_leaves_no_trace_on_disk(cast):
    game_id = cast.tablet.play(*whole_game()[:2])
    delete = f"/family/children/{cast.child_id}/delete"
    assert "for good: 1 game Their name" in words(cast.parent.get(delete))
    assert on_disk(cast, "Sample Fox")
    cast.parent.submit(delete)
    assert not [text for text in ("Sample Fox", cast.child_id, game_id) if on_disk(cast, text)]
    assert cast.tablet.get("/play").status_code == 200


def test_deleting_an_account_takes_the_password_and_leaves_no_trace(cast):
    cast.tablet.play(*whole_game()[:2])
    cast.parent.submit("/account/delete", password="wrong")
    assert cast.child_id in ids(cast, Child)
    assert "account is deleted" in words(cast.parent.submit("/account/delete", password=PASSWORD))
    assert not [text for text in ("Sample Fox", "sample-parent") if on_disk(cast, text)]


def test_a_shared_child_outlives_the_account_that_added_them(cast):
    game_id = cast.tablet.play(*whole_game()[:2])
    cast.outsider.submit(f"/invitation/{cast.parent.invite()}")
    cast.parent.submit("/account/delete", password=PASSWORD)
    assert "Sample Fox" in words(cast.outsider.get("/family"))
    assert ids(cast, Game) == {game_id}


def test_a_class_keeps_only_its_own_games_until_its_last_teacher_leaves(cast, class_game):
    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    assert ids(cast, Game) == {class_game}
    assert "Sample Class has no other teacher" in words(cast.outsider.get("/account/delete"))
    cast.outsider.submit("/account/delete", password=PASSWORD)
    assert ids(cast, Game) == ids(cast, Child) == ids(cast, Classroom) == set()


def test_a_parent_keeps_the_games_of_a_class_that_goes(cast, class_game):
    cast.outsider.submit("/account/delete", password=PASSWORD)
    assert ids(cast, Classroom) == set()
    assert class_game in ids(cast, Game)


def test_a_class_outlives_a_teacher_who_leaves_as_a_co_teacher_joins(cast):
    leaver_id, joiner_id = cast.teacher.id, cast.outsider.id

    def leave():
        with cast.app.app_context():
            deletion.delete_account(leaver_id)
            db.session.commit()

    with ThreadPoolExecutor(1) as pool, cast.app.app_context():
        co_teachers.join(joiner_id, cast.classroom_id)
        leaving = pool.submit(leave)
        # Long enough for the leaver to reach the lock.
        wait([leaving], timeout=0.5)
        db.session.commit()
        leaving.result()
    assert "Sample Bee" in words(cast.outsider.get(f"/classes/{cast.classroom_id}"))
