"""Children, classes and files are named so that people can find them and tell them apart."""

import re
from urllib.parse import unquote

from tests.support.cast import shown_code, soup, words
from tests.support.routes import ADULT, OWN_ACCOUNT, ROUTES, address_of
from tests.support.school import class_tablet


def shown(page, selector):
    return [each.text for each in soup(page).select(selector)]


def test_names_are_in_alphabetical_order_whatever_their_accents(cast):
    names = [
        "Ada 9",
        "Ada 10",
        "Álvaro",
        "ben",
        "Émile",
        "Inma",
        "Iñigo",
        "Łucja",
        "Øystein",
        "Zoe",
    ]
    classroom_id, _ = cast.teacher.add_class("Oak", names[::-1])
    assert shown(cast.teacher.get(f"/classes/{classroom_id}"), ".pupil-list bdi") == names


def test_two_children_of_a_class_never_get_one_name(cast):
    page = f"/classes/{cast.classroom_id}"
    row = {"rows-0-wanted": "y", "rows-0-called": "Sample Bee", "rows-0-roster_hash": "0" * 64}
    assert "Sample Bee 2" in words(cast.teacher.submit(f"{page}/add", **row))
    edit = f"/pupils/{cast.pupil_ids[1]}/edit"
    assert "Add an initial" in words(cast.teacher.submit(edit, name="sample bee", avatar="owl"))


def test_two_classes_of_one_name_can_be_told_apart(cast):
    cast.outsider.add_class("Sample Class")
    assert "a class of this name" in words(cast.outsider.submit("/classes", name="sample class"))
    code = shown_code(cast.teacher.submit(f"/classes/{cast.classroom_id}/co-teacher"))
    assert "teach Sample Class together" in words(cast.outsider.get(f"/invitation/{code}"))
    assert shown(cast.outsider.submit(f"/invitation/{code}"), "h1") == ["Sample Class (2)"]
    assert shown(cast.outsider.get("/classes"), "h2 a") == ["Sample Class", "Sample Class (2)"]


def test_a_download_says_whose_it_is_and_what(cast):
    teacher, page = cast.teacher, f"/classes/{cast.classroom_id}"
    session = f"/sessions/{teacher.start_session(cast.classroom_id)}"
    addresses = {
        "Sample-Class-Progress-2": f"{page}/progress/pairs.csv",
        "Sample-Class-Session-2": f"{session}/summary.csv",
        "edu-pyramid-陽菜-2": f"/family/children/{teacher.add_child('陽菜')}/export.json",
    }
    for name, address in addresses.items():
        assert name in unquote(teacher.get(address).headers["Content-Disposition"])


def test_the_pictures_page_is_in_the_language_of_the_child_who_was_tapped(cast):
    edit = f"/pupils/{cast.pupil_ids[0]}/edit"
    cast.teacher.submit(edit, name="Sample Bee", avatar="bee", language="es")
    for tablet in (class_tablet(cast), cast.pupil_tablet(cast.pupil_ids[0])):
        pages = [soup(tablet.get(f"/class/pupils/{each}")) for each in cast.pupil_ids]
        assert [page.html["lang"] for page in pages] == ["es", "en", "en"]


def test_no_page_lets_a_browser_translate_a_name(owner):
    names, bare = re.compile("Sample (Class|Bee|Fox|Sibling)|sample-parent"), set()
    for name, route in ROUTES.items():
        if name.startswith("GET") and route.access in (ADULT, OWN_ACCOUNT) and not route.prepare:
            reply = owner.parent.get(address_of(name, owner))
            if (reply.status_code, reply.mimetype) == (200, "text/html"):
                for text in soup(reply).body.find_all(string=names):
                    if not (text.find_parent(translate="no") or text.parent.name == "script"):
                        bare.add((name, str(text)))
    assert not bare


def test_a_name_in_a_message_is_escaped(cast):
    _, [pupil_id] = cast.teacher.add_class("Oak", ["<i>Ada</i>"])
    page = cast.teacher.submit(f"/pupils/{pupil_id}/withdraw-invitations")
    assert shown(page, ".notice [translate=no]")[0] == "<i>Ada</i>"
    assert soup(cast.teacher.get(f"/pupils/{pupil_id}/remove")).title.text.startswith(
        "Remove <i>Ada</i>"
    )
