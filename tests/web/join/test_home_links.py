from sqlalchemy import select

from edu_pyramid.store import deletion, limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Badge, Child, Game, Pupil, Round
from tests.support.cast import Grownup, soup, words
from tests.support.deals import whole_game
from tests.support.school import invitation_for, link, stored


def family(adult):
    with adult.app.app_context():
        return sorted(child.name for child in children.of_parent(adult.id))


def test_a_parent_with_no_children_here_gains_theirs_and_no_other(cast):
    cast.parent.submit(invitation_for(cast, cast.pupil_ids[1]))
    assert family(cast.parent) == ["Sample Cat"]


def test_the_second_adult_gets_the_link_too(cast):
    second_adult = Grownup(cast.app, "sample-second")
    second_adult.submit(f"/invitation/{cast.parent.invite()}")
    cast.parent.submit(invitation_for(cast, cast.pupil_ids[0]))
    assert family(second_adult) == ["Sample Bee"]


def test_a_family_is_asked_which_child_and_cannot_name_anothers(cast):
    address = invitation_for(cast, cast.pupil_ids[0])
    cast.parent.add_child("Sample Fox")
    for answer in ("", cast.outsider.child_id):
        assert "Choose whether" in words(cast.parent.submit(address, child=answer))
    cast.parent.submit(address, child="new")
    assert family(cast.parent) == ["Sample Bee", "Sample Fox"]


def test_joining_makes_one_record(cast):
    pupil_id, room = cast.pupil_ids[0], cast.classroom_id
    old_id, tablet = stored(cast, Pupil, pupil_id).child_id, cast.pupil_tablet(pupil_id)
    game_id = tablet.play(*whole_game()[:2])
    quick = {"id": "round", "total": 10, "answers": [{"given": 7, "answer": 3, "ms": 900}]}
    tablet.post("/api/rounds", json=quick, headers={"X-Player-Pass": tablet.setup()["pass"]})
    earned = [(old_id, room, 1, 3), (old_id, room, 2, 1), (cast.child_id, "", 2, 2)]
    with cast.app.app_context():
        db.session.execute(Badge.__table__.delete())
        for child_id, scope, low, level in earned:
            db.session.add(
                Badge(child_id=child_id, scope=scope, low=low, high=10 - low, level=level)
            )
        db.session.commit()

    link(cast, pupil_id)

    with cast.app.app_context():
        badges = select(Badge.scope, Badge.low, Badge.level).where(Badge.low < 3)
        kept = {tuple(row) for row in db.session.execute(badges)}
    assert kept >= {(room, 1, 3), (room, 2, 1), ("", 1, 3), ("", 2, 2)}
    assert family(cast.parent) == ["Sample Fox"]
    assert stored(cast, Child, old_id) is None
    assert stored(cast, Game, game_id).child_id == cast.child_id
    assert stored(cast, Round, "round").child_id == cast.child_id
    assert tablet.get(f"/api/games/{game_id}").status_code == 200


def test_a_child_who_is_added_to_a_family_keeps_the_badges_earned_in_class(cast):
    child_id = stored(cast, Pupil, cast.pupil_ids[0]).child_id
    with cast.app.app_context():
        db.session.add(Badge(child_id=child_id, scope=cast.classroom_id, low=3, high=7, level=3))
        db.session.commit()
    cast.parent.submit(invitation_for(cast, cast.pupil_ids[0]))
    assert cast.parent.tablet_for(child_id).badges()["3+7"] == 3


def test_an_unsent_class_game_arrives_after_the_joining(cast):
    headers = {"X-Player-Pass": cast.pupil_tablet(cast.pupil_ids[0]).setup()["pass"]}
    link(cast, cast.pupil_ids[0])
    reply = cast.guest.post("/api/games", json=whole_game()[0], headers=headers)
    game = stored(cast, Game, reply.json["id"])
    assert (game.child_id, game.classroom_id) == (cast.child_id, cast.classroom_id)


def test_twins_in_one_class_cannot_become_one_child(cast):
    link(cast, cast.pupil_ids[0])
    assert "another child in the same class" in words(link(cast, cast.pupil_ids[1]))


def test_a_spare_invitation_lets_nobody_in_to_a_linked_child(cast):
    first, spare = (invitation_for(cast, cast.pupil_ids[0]) for _ in range(2))
    cast.parent.submit(first)
    assert cast.teacher.submit(spare).status_code == 404
    assert (family(cast.parent), family(cast.teacher)) == (["Sample Bee"], [])


def test_printing_for_all_leaves_out_the_linked_and_warns_of_a_private_address(cast):
    link(cast, cast.pupil_ids[0])
    page = cast.teacher.submit(f"/classes/{cast.classroom_id}/parent-invitations")
    assert len(soup(page).select(".letter")) == 2
    assert "Sample Bee" not in words(page)
    assert "cannot be reached from home" in words(page)


def test_a_withdrawn_invitation_fails(cast):
    address = invitation_for(cast, cast.pupil_ids[0])
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/withdraw-invitations")
    assert cast.parent.submit(address).status_code == 404


def test_a_full_family_is_told_so(cast, monkeypatch):
    monkeypatch.setattr(limits, "CHILDREN_PER_FAMILY", 1)
    page = cast.outsider.submit(invitation_for(cast, cast.pupil_ids[0]), child="new")
    assert "at most 1" in words(page)
    assert family(cast.outsider) == ["Sample Owl"]


def test_sharing_starts_off_again_for_a_new_family(cast):
    pupil_id = cast.pupil_ids[0]
    link(cast, pupil_id)
    cast.parent.submit(f"/family/children/{cast.child_id}/classes", shares_home=pupil_id)
    with cast.app.app_context():
        deletion.remove_from_family(cast.parent.id, [cast.child_id])
        db.session.commit()
    cast.outsider.submit(invitation_for(cast, pupil_id), child="new")
    assert family(cast.outsider) == ["Sample Bee", "Sample Owl"]
    assert not stored(cast, Pupil, pupil_id).shares_home
