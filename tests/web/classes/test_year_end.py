from sqlalchemy import select

from edu_pyramid.store import limits
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Game, Pupil
from tests.support.cast import PASSWORD, Grownup, shown_code, soup, words
from tests.support.deals import whole_game


def names_in(cast, classroom_id):
    with cast.app.app_context():
        return [pupil.name for pupil in classrooms.pupils(classroom_id)]


def invitation(teacher, cast, kind):
    return f"/invitation/{shown_code(teacher.submit(f'/classes/{cast.classroom_id}/{kind}'))}"


def colleague_of(cast):
    colleague = Grownup(cast.app, "sample-colleague")
    colleague.submit(invitation(cast.teacher, cast, "co-teacher"))
    return colleague


def test_a_co_teacher_with_an_older_account_does_not_change_the_classs_time_zone(cast):
    colleague = Grownup(cast.app, "sample-colleague")
    colleague.submit(invitation(cast.teacher, cast, "co-teacher"))
    with cast.app.app_context():
        db.session.get(Adult, cast.teacher.id).time_zone = "America/Lima"
        assert classrooms.time_zone(cast.classroom_id) == "America/Lima"


def test_many_children_move_with_their_games_and_only_once(cast):
    elm, _ = cast.teacher.add_class("Elm", ["Sample Bee"])
    _, [stranger] = cast.outsider.add_class("Ash", ["Sample Elk"])
    cast.pupil_tablet(cast.pupil_ids[0]).play(*whole_game()[:2])
    move = {"classroom": elm, "pupil": [*cast.pupil_ids[:2], stranger]}
    page = words(cast.teacher.submit(f"/classes/{cast.classroom_id}/move", **move))
    assert "2 children have moved" in page
    assert "this one is Sample Bee 2" in page
    assert "already" in words(cast.teacher.submit(f"/classes/{cast.classroom_id}/move", **move))
    assert names_in(cast, elm) == ["Sample Bee", "Sample Bee 2", "Sample Cat"]
    with cast.app.app_context():
        assert db.session.scalars(select(Game.classroom_id)).all() == [elm]


def test_nobody_moves_unless_all_fit(cast, monkeypatch):
    elm, _ = cast.teacher.add_class("Elm")
    monkeypatch.setattr(limits, "PUPILS_PER_CLASS", 2)
    move = f"/classes/{cast.classroom_id}/move"
    assert "at most 2" in words(cast.teacher.submit(move, classroom=elm, pupil=cast.pupil_ids))
    assert "Tick at least one" in words(cast.teacher.submit(move, classroom=elm))
    assert names_in(cast, elm) == []


def test_a_class_that_is_handed_over_is_the_new_teachers_alone(cast):
    page, colleague, pupil_id = (
        f"/classes/{cast.classroom_id}",
        colleague_of(cast),
        cast.pupil_ids[0],
    )
    tablet = cast.pupil_tablet(pupil_id)
    game_id = tablet.play(*whole_game()[:2])
    with cast.app.app_context():
        db.session.get(Pupil, pupil_id).shares_home = True
        db.session.commit()
    way_back = invitation(colleague, cast, "co-teacher")
    letter = invitation(cast.teacher, cast, "parent-invitations")
    offer = invitation(cast.teacher, cast, "hand-over")
    assert "your own invitation" in words(cast.teacher.submit(offer))
    assert "Sample Class" in words(cast.outsider.get(offer))
    cast.outsider.submit(offer)
    assert colleague.submit(way_back).status_code == 404
    teachers = (cast.teacher, colleague, cast.outsider)
    assert [each.get(page).status_code for each in teachers] == [404, 404, 200]
    assert game_id in cast.outsider.get(f"/reports/{pupil_id}").text
    assert tablet.get(f"/api/games/{game_id}").status_code == 200
    with cast.app.app_context():
        assert not db.session.get(Pupil, pupil_id).shares_home
    assert "one record" in words(cast.parent.submit(letter))


def test_an_offer_ends_when_it_is_withdrawn_or_its_teacher_leaves(cast):
    colleague_of(cast)
    for ending in ("hand-over/withdraw", "leave"):
        offer = invitation(cast.teacher, cast, "hand-over")
        cast.teacher.submit(f"/classes/{cast.classroom_id}/{ending}")
        assert cast.outsider.submit(offer).status_code == 404


def test_letters_to_parents_outlive_the_teacher_who_printed_them(cast):
    colleague = colleague_of(cast)
    letter = invitation(colleague, cast, "parent-invitations")
    colleague.submit(f"/classes/{cast.classroom_id}/leave")
    assert "Sample Bee" in words(cast.parent.get(letter))


def test_a_letter_outlives_a_move_and_its_teachers_account(cast):
    colleague, (elm, _) = colleague_of(cast), cast.teacher.add_class("Elm")
    letter = invitation(colleague, cast, "parent-invitations")
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/move", classroom=elm)
    colleague.submit("/account/delete", password=PASSWORD)
    assert colleague.get("/classes").status_code == 302
    assert "one record" in words(cast.parent.submit(letter))


def test_a_childs_own_page_leads_to_the_same_form_with_them_ticked(cast):
    cast.teacher.add_class("Sample Elm")
    form = soup(cast.teacher.get(f"/pupils/{cast.pupil_ids[1]}/move")).select_one("main form")
    assert form["action"] == f"/classes/{cast.classroom_id}/move"
    assert [each["value"] for each in form.select("[name=pupil][checked]")] == [cast.pupil_ids[1]]
