"""Who may see and delete what, for a child who plays at home and in a class."""

import pytest

from edu_pyramid.store.models import Child, Game
from tests.support.cast import PASSWORD, soup, words
from tests.support.deals import whole_game
from tests.support.school import link, stored


class Both:
    def __init__(self, cast):
        self.pupil_id = cast.pupil_ids[0]
        self.tablet = cast.pupil_tablet(self.pupil_id)
        self.in_class = self.tablet.play(*whole_game()[:2])
        self.at_home = cast.tablet.play(*whole_game()[:2])
        self.games = {self.in_class, self.at_home}
        link(cast, self.pupil_id)

    def reported(self, adult, subject_id):
        page = soup(adult.get(f"/reports/{subject_id}?range=all"))
        return {row["data-game"] for row in page.select("tr[data-game]")}

    def opened_by(self, device):
        return {game for game in self.games if device.get(f"/api/games/{game}").status_code == 200}

    def kept(self, cast):
        return {game for game in self.games if stored(cast, Game, game)}


@pytest.fixture
def both(cast):
    return Both(cast)


def test_the_family_sees_every_game(cast, both):
    assert both.reported(cast.parent, cast.child_id) == both.opened_by(cast.tablet) == both.games


def test_the_class_sees_the_rest_only_while_a_parent_shares_it(cast, both):
    def seen():
        return [both.reported(cast.teacher, both.pupil_id), both.opened_by(both.tablet)]

    sharing = f"/family/children/{cast.child_id}/classes"
    assert seen() == [{both.in_class}] * 2
    assert "Sample Class" in words(cast.parent.submit(sharing, shares_home=both.pupil_id))
    # Whoever has had the pupil's card in hand must not read a home game with it.
    assert seen() == [both.games, {both.in_class}]
    cast.parent.submit(sharing)
    assert seen() == [{both.in_class}] * 2


def test_a_classmate_sees_nothing(cast, both):
    assert both.opened_by(cast.pupil_tablet(cast.pupil_ids[1])) == set()


def test_a_parent_sees_nothing_else_of_the_class(cast, both):
    room = f"/classes/{cast.classroom_id}"
    for path in (room, f"{room}/cards", f"{room}/signing-in", f"/reports/{cast.pupil_ids[1]}"):
        assert cast.parent.get(path).status_code == 404


def test_a_teacher_cannot_read_export_share_or_delete_as_a_parent(cast, both):
    child = f"/family/children/{cast.child_id}"
    for path in (f"/reports/{cast.child_id}", f"{child}/export.json", f"{child}/delete"):
        assert cast.parent.get(path).status_code == 200
        assert cast.teacher.get(path).status_code == 404
    for path in (f"{child}/classes", f"{child}/delete"):
        assert cast.teacher.submit(path, shares_home=both.pupil_id).status_code == 404
    assert "Sample Fox" not in words(cast.teacher.get(f"/reports/{both.pupil_id}"))


def test_the_end_of_a_class_takes_only_what_no_parent_holds(cast, both):
    unheld = cast.pupil_tablet(cast.pupil_ids[1]).play(*whole_game()[:2])
    cast.teacher.submit("/account/delete", password=PASSWORD)
    assert stored(cast, Game, unheld) is None
    assert both.reported(cast.parent, cast.child_id) == both.games


def test_a_parents_deleting_leaves_the_class_its_own_games_until_it_ends(cast, both):
    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    assert both.kept(cast) == both.reported(cast.teacher, both.pupil_id) == {both.in_class}
    cast.teacher.submit("/account/delete", password=PASSWORD)
    assert both.kept(cast) == set()
    assert stored(cast, Child, cast.child_id) is None
