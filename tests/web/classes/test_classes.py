import json
from io import BytesIO
from pathlib import Path

import pytest
from sqlalchemy import select

from edu_pyramid.roster import problems
from edu_pyramid.store import limits
from edu_pyramid.store.classes import class_sessions, classrooms
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Badge, Child, Game, ParentLink, Pupil
from tests.support.cast import shown_code, soup, words
from tests.support.deals import whole_game
from tests.support.workbooks import xlsx


def fields(page):
    """What a browser would send from the page's form."""
    inputs = soup(page).select("main form input:not([type=checkbox]), main input[checked]")
    return {each["name"]: each.get("value", "") for each in inputs}


class Class:
    def __init__(self, cast):
        self.app, self.teacher = cast.app, cast.teacher
        self.id, _ = cast.teacher.add_class("Sample Oak")

    def send(self, **form):
        return self.teacher.submit(f"/classes/{self.id}/add", **form)

    def add(self, names, **changes):
        return self.send(**fields(self.send(names=names)) | changes)

    def pupils(self):
        with self.app.app_context():
            return classrooms.pupils(self.id)

    def names(self):
        return [pupil.name for pupil in self.pupils()]


@pytest.fixture
def oak(cast):
    return Class(cast)


def rows(cast, model):
    with cast.app.app_context():
        return db.session.scalars(select(model)).all()


@pytest.fixture
def linked(cast):
    """A pupil with a game and a badge in class, whose parent calls them something else."""
    pupil_id = cast.pupil_ids[0]
    cast.pupil_tablet(pupil_id).play(*whole_game()[:2])
    parent_id = cast.parent.id
    with cast.app.app_context():
        pupil = db.session.get(Pupil, pupil_id)
        pupil.shares_home = True
        db.session.get(Child, pupil.child_id).name = "Sample Pet Name"
        db.session.add(ParentLink(adult_id=parent_id, child_id=pupil.child_id))
        db.session.merge(
            Badge(child_id=pupil.child_id, scope=cast.classroom_id, low=3, high=7, level=1)
        )
        db.session.commit()
        return pupil


def test_nothing_is_saved_before_the_preview_is_sent(oak):
    assert "The list has 2 children" in words(oak.send(names="Ada\nBen"))
    assert oak.names() == []


def test_the_preview_can_be_edited(oak):
    oak.add("Ada\nBen", **{"rows-0-called": "Addy", "rows-1-wanted": "", "rows-1-called": ""})
    assert oak.names() == ["Addy"]


def test_a_bad_name_shows_the_preview_again(oak):
    page = oak.add("Ada Moss\nBen", **{"rows-1-called": "B" * 41})
    assert "at most 40" in words(page)
    assert "Ada Moss" in words(page)
    assert oak.names() == []


@pytest.mark.sqlite
def test_no_family_name_reaches_the_data_folder(oak, tmp_path):
    oak.add("Ada Mossgrove\nAda Marshwood")
    assert oak.names() == ["Ada Ma", "Ada Mo"]
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("*.*"))
    assert b"Ada Mo" in stored
    assert b"Mossgrove" not in stored


def test_importing_again_adds_only_the_new_children(oak):
    oak.add("Ada Moss\nBen\nCy Orr")
    oak.add("MOSS, Ada\nBen Wit\nCy Orr\nCy Orr\nAda Marsh")
    assert oak.names() == ["Ada", "Ada M", "Ben", "Cy", "Cy O"]


def test_sending_a_preview_twice_adds_each_child_once(oak):
    preview = fields(oak.send(names="Ada Moss\nAda Moss"))
    oak.send(**preview)
    oak.send(**preview)
    assert oak.names() == ["Ada", "Ada 2"]


def test_a_namesake_can_be_added_by_ticking_them(oak):
    oak.add("Ada")
    oak.add("Ada", **{"rows-0-wanted": "y"})
    assert oak.names() == ["Ada", "Ada 2"]


def test_avatars_go_round_and_namesakes_never_share_one(oak):
    others = [f"B{first}{second}n" for first in "aeio" for second in "bdfgklmp"][:31]
    oak.add("\n".join(["Ada Moss", *others, "Ada Orr"]))
    avatars = [pupil.avatar for pupil in oak.pupils()]
    assert (len(avatars), len(set(avatars))) == (33, 32)
    assert avatars[0] != avatars[1]


def test_the_preview_offers_other_spellings_and_keeps_earlier_answers(oak):
    file = "Name,Class\nEglė Moss,1A\nBen Orr,1B".encode("cp1257")
    page = oak.send(**fields(oak.send(file=(BytesIO(file), "class.csv"))), **{"class": "1A"})
    assert fields(page)["rows-0-called"] != "Eglė"
    (button,) = [each for each in soup(page).select("[name=encoding]") if each.text == "Eglė"]
    sent = {each["name"]: each["value"] for each in button.find_parent("form").select("input")}
    oak.send(**fields(oak.send(**sent, encoding=button["value"])))
    assert oak.names() == ["Eglė"]


def press(oak, page, label, **chosen):
    """Press a button of the form that carries the list."""
    (button,) = [each for each in soup(page).select("button[name]") if label in each.text]
    form = soup(page).select_one("form:has([name=carried])")
    sent = {each["name"]: each.get("value", "") for each in form.select("input")}
    for each in form.select("select"):
        sent[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
    return oak.send(**sent | chosen | {button["name"]: button["value"]})


def listed(page):
    return [each["value"] for each in soup(page).select("[name$=-listed]")]


@pytest.mark.parametrize(
    ("name", "buttons"),
    [
        ("code_org_paste.txt", ["Swap"]),
        ("japanese_meibo.csv", ["Swap"]),
        ("uzbek_ism_familiya.csv", ["Dilnoza", "Bahorova", "is a heading"]),
    ],
)
def test_the_preview_corrects_each_sample(oak, name, buttons):
    cases = Path(__file__).parents[2] / "cases" / "rosters-to-correct"
    page = oak.send(file=(BytesIO((cases / name).read_bytes()), name))
    for label in buttons:
        page = press(oak, page, label)
    expected = json.loads((cases / "expected.json").read_text("utf-8"))[name]
    assert listed(page) == [" ".join(child.values()) for child in expected]
    oak.send(**fields(page))
    assert set(oak.names()) == {child["given"] for child in expected}


def test_the_preview_asks_which_block_and_counts_what_is_hidden(oak):
    rows = [["Oak", "Elm"], ["Name", "Name", "Age"], ["Ada", "Ben"], ["Cy", "Di"], ["Ed", "Flo"]]
    file = xlsx(rows, hidden_rows=[3], hidden_columns=[2])
    page = press(oak, oak.send(file=(BytesIO(file), "class.xlsx")), "Elm: Ben, Flo")
    assert listed(page) == ["Ben", "Flo"]
    assert "1 row is hidden" in words(page)
    assert "1 column is hidden" in words(page)


def test_corrections_add_up_and_can_be_undone(oak):
    page = oak.send(names="First,Last,Known,Job\nAda,Moss,Addy,\nJo,Hale,Joey,cook\nMr,Orr,Mr,")
    assert "First name Ada First Family name Moss Last" in words(page)
    page = press(oak, page, "Leave these out", value="4=cook")
    page = press(oak, press(oak, page, "Swap"), "Swap")
    page = press(oak, page, "Use these columns", **{"chosen-given-column": "3"})
    assert listed(page) == ["Addy Moss"]
    page = press(oak, press(oak, page, "Undo"), "Put them in")
    assert listed(page) == ["Addy Moss", "Joey Hale", "Mr Orr"]


def test_a_correction_that_fails_keeps_the_preview(oak):
    page = oak.send(names="First,Last\nAda,Moss")
    page = press(oak, page, "Use these columns", **{"chosen-given-column": "2"})
    assert "need different columns" in words(page)
    assert listed(page) == ["Ada Moss"]


def test_a_schools_list_can_be_cut_down_to_a_class(oak, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS_PER_CLASS", 2)
    page = oak.send(names="Name,House\nAda,Oak\nBen,Elm\nCy,Ash")
    assert "at most 2 children" in words(page)
    assert listed(press(oak, page, "Keep only these", value="2=Elm")) == ["Ben"]


@pytest.mark.parametrize("encoding", ["baltic", "punycode", ""])
def test_an_encoding_that_is_not_offered_is_refused(oak, encoding):
    page = oak.send(file=(BytesIO(b"Ada\nBen"), "class.csv"), encoding=encoding)
    assert "not one of the spellings on offer" in words(page)


def test_a_big_file_is_carried_through_its_questions(oak):
    file = b"Moss,Ada,1\nOrr,Cy,2\n" + (b" " * 1000 + b"\n") * 1500
    page = oak.send(file=(BytesIO(file), "class.csv"))
    page = oak.send(**fields(page), **{"given-column": "2"})
    page = oak.send(**fields(page), **{"family-column": "1"})
    oak.send(**fields(page))
    assert oak.names() == ["Ada", "Cy"]


@pytest.mark.parametrize(
    ("file", "message"),
    [(b"%PDF-1.7", "This is a PDF"), (b"a" * 2 * problems.MAX_BYTES, "at most 2 MB")],
    ids=["pdf", "huge"],
)
def test_a_file_that_cannot_be_read_gets_a_message(oak, file, message):
    assert message in words(oak.send(file=(BytesIO(file), "class.csv")))


def test_a_full_class_takes_nobody_more(oak, monkeypatch):
    monkeypatch.setattr(limits, "PUPILS_PER_CLASS", 2)
    oak.add("Ada")
    assert "at most 2 children" in words(oak.add("Ben\nCy"))
    assert oak.names() == ["Ada"]


def test_a_moved_pupil_takes_their_record_but_not_the_sharing(cast, linked, oak):
    cast.teacher.submit(f"/pupils/{linked.id}/move", classroom=oak.id)
    assert [(pupil.id, pupil.shares_home) for pupil in oak.pupils()] == [(linked.id, False)]
    assert {game.classroom_id for game in rows(cast, Game)} == {oak.id}
    assert {badge.scope for badge in rows(cast, Badge)} == {oak.id}


def test_a_pupil_cannot_be_moved_to_a_strangers_class(cast):
    theirs, _ = cast.outsider.add_class("Sample Elm")
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/move", classroom=theirs)
    assert {pupil.classroom_id for pupil in rows(cast, Pupil)} == {cast.classroom_id}


def test_removing_pupils_deletes_all_but_what_a_parent_holds(cast, linked):
    for pupil_id in cast.pupil_ids:
        cast.teacher.submit(f"/pupils/{pupil_id}/remove")
    assert [child.id for child in rows(cast, Child)] == [linked.child_id]
    assert len(rows(cast, Game)) == 1


def test_the_familys_name_for_a_child_goes_with_the_last_parent(cast, linked):
    cast.parent.submit(f"/family/children/{linked.child_id}/delete")
    assert {child.name for child in rows(cast, Child)} == {p.name for p in rows(cast, Pupil)}
    assert not any(pupil.shares_home for pupil in rows(cast, Pupil))


def test_archiving_ends_the_session_and_signs_the_children_out(cast):
    tablet = cast.pupil_tablet(cast.pupil_ids[0])
    game = f"/api/games/{tablet.play(*whole_game()[:2])}"
    with cast.app.app_context():
        class_sessions.start(cast.classroom_id, activity="pyramid")
        db.session.commit()
    cast.teacher.submit(f"/classes/{cast.classroom_id}/archive")
    assert tablet.get(game).status_code == 404
    with cast.app.app_context():
        assert class_sessions.live(cast.classroom_id) is None
    cast.teacher.submit(f"/classes/{cast.classroom_id}/restore")
    assert cast.pupil_tablet(cast.pupil_ids[0]).get(game).status_code == 200


def test_a_co_teacher_keeps_the_class_when_the_first_leaves(cast):
    page = f"/classes/{cast.classroom_id}"
    cast.outsider.submit(f"/invitation/{shown_code(cast.teacher.submit(f'{page}/co-teacher'))}")
    way_back = shown_code(cast.teacher.submit(f"{page}/co-teacher"))
    cast.teacher.submit(f"{page}/leave")
    cast.teacher.submit(f"/invitation/{way_back}")
    assert "Sample Bee" in words(cast.outsider.get(page))
    assert cast.teacher.get(page).status_code == 404


def test_the_last_teacher_is_asked_before_leaving_deletes_the_class(cast):
    assert "goes for good" in words(cast.teacher.submit(f"/classes/{cast.classroom_id}/leave"))
    assert len(rows(cast, Pupil)) == 3


def test_a_co_teachers_link_never_says_localhost(cast):
    page = words(cast.teacher.submit(f"/classes/{cast.classroom_id}/co-teacher"))
    assert "/invitation/" in page
    assert "localhost" not in page


def test_the_way_to_signing_in_is_pointed_out_only_until_the_first_session(cast):
    def is_pointed_out():
        return (
            "Next: sign the children in" in cast.teacher.get(f"/classes/{cast.classroom_id}").text
        )

    assert is_pointed_out()
    session_id = cast.teacher.start_session(cast.classroom_id)
    assert not is_pointed_out()
    cast.teacher.submit(f"/sessions/{session_id}/end")
    assert not is_pointed_out()
