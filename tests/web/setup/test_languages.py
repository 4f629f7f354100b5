import json
import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
from babel.dates import get_day_names, get_month_names
from bs4 import BeautifulSoup
from flask import render_template_string
from sqlalchemy import text

from edu_pyramid import catalogues
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from tests.support.cast import PASSWORD, shown_code, soup, words
from tests.support.filled import fill
from tests.support.routes import ROUTES, Owner, address_of, invite_parents, own_class
from tests.support.school import link

SPANISH = {"Accept-Language": "es"}
CHILD = {"name": "Sample Fox", "avatar": "fox", "piles": 1}


def language_of(device, browser="en", path="/"):
    return soup(device.get(path, headers={"Accept-Language": browser})).html["lang"]


def set_adults(adult, language):
    return adult.submit("/account", time_zone="UTC", language=language)


def set_childs(cast, language):
    return cast.parent.submit(f"/family/children/{cast.child_id}/edit", **CHILD, language=language)


@pytest.mark.parametrize(
    ("browser", "page"),
    [
        ("", "en"),
        ("*", "en"),
        ("es", "es"),
        ("es-419", "es-419"),
        ("ES-mx, en;q=0.5", "es-MX"),
        ("en-GB, es;q=0.9", "en-GB"),
        ("ca-ES, es;q=0.8, en;q=0.5", "es-ES"),
        ("es-ZZ", "es"),
        ("es;q=0, tlh", "en"),
    ],
)
def test_the_language_follows_the_browser(cast, browser, page):
    assert language_of(cast.guest, browser) == page


def test_a_guest_can_switch_language_and_back(cast):
    for name, play in (("Español", "Jugar"), ("English", "Play")):
        switch = soup(cast.guest.get("/")).find("button", string=name)
        assert play in words(cast.guest.submit(switch.parent["action"], language=switch["value"]))


def test_a_language_that_is_not_offered_is_refused(cast):
    assert cast.guest.submit("/language", language="../es").status_code == 400
    refused = cast.parent.submit("/account", time_zone="UTC", language="tlh")
    assert soup(refused).select_one("#language-notes .field-error")


def test_a_new_account_takes_on_the_switch_until_it_is_set_to_automatic(cast):
    cast.guest.submit("/language", language="es")
    cast.guest.submit("/signup", username="sample-new", password=PASSWORD)
    assert soup(cast.guest.get("/account")).select_one("#language [selected]")["value"] == "es"
    set_adults(cast.guest, "")
    assert language_of(cast.guest) == "en"


def test_an_adults_language_holds_at_once_and_on_every_device(cast):
    assert "Se guardaron tus cambios." in words(set_adults(cast.parent, "es"))
    assert language_of(cast.parent.other_device(), "en-US") == "es-US"
    assert language_of(cast.tablet) == "es"


def test_a_childs_language_wins_while_they_have_the_device(cast):
    set_adults(cast.parent, "en")
    set_childs(cast, "es")
    assert (language_of(cast.parent), language_of(cast.tablet)) == ("en", "es")
    cast.tablet.submit("/unlock", password=PASSWORD)
    assert language_of(cast.tablet) == "en"


def test_a_teacher_sets_one_pupils_language(cast):
    address = f"/pupils/{cast.pupil_ids[0]}/edit"
    cast.teacher.submit(address, **CHILD, language="es")
    assert soup(cast.teacher.get(address)).select_one("#language [selected]")["value"] == "es"
    assert [language_of(cast.pupil_tablet(each)) for each in cast.pupil_ids] == ["es", "en", "en"]


def test_a_class_has_its_own_language_for_a_child_and_else_follows_the_familys(cast):
    link(cast, cast.pupil_ids[0])
    set_childs(cast, "es")
    in_class = cast.pupil_tablet(cast.pupil_ids[0])
    assert language_of(in_class) == "es"
    cast.teacher.submit(f"/pupils/{cast.pupil_ids[0]}/edit", **CHILD, language="en")
    assert [language_of(in_class), language_of(cast.tablet)] == ["en", "es"]


@pytest.mark.parametrize(("is_new", "at_home"), [(True, "es"), (False, "en")])
def test_only_a_child_who_is_new_to_a_family_brings_their_language_home(cast, is_new, at_home):
    owner = Owner(cast)
    cast.parent.submit(f"/pupils/{owner.pupil_id}/edit", **CHILD, language="es")
    invitation = f"/invitation/{shown_code(invite_parents(owner))}"
    cast.parent.submit(invitation, child="new" if is_new else cast.child_id)
    with cast.app.app_context():
        child_id = db.session.get(Pupil, owner.pupil_id).child_id
    assert language_of(cast.parent.tablet_for(child_id)) == at_home


@pytest.mark.parametrize(
    ("written", "kept"), [(b'"language":"es",', "es"), (b"", None), (b'"language":"tlh",', None)]
)
def test_a_childs_language_travels_in_their_export(cast, written, kept):
    set_childs(cast, "es")
    file = cast.parent.export(cast.child_id).replace(b'"language":"es",', written)
    family = cast.teacher.submit("/family/import", file=(BytesIO(file), "a.json"), child="new")
    child_id = re.search(r"/reports/([\w-]+)", family.text)[1]
    assert json.loads(cast.teacher.export(child_id))["child"]["language"] == kept


@pytest.mark.sqlite
def test_an_error_page_follows_the_browser_when_the_setting_cannot_be_read(app, cast):
    tablet = cast.tablet
    with app.app_context():
        db.session.execute(text("ALTER TABLE children RENAME TO lost"))
        db.session.commit()
    assert "El servidor no puede guardar" in words(tablet.get("/play", headers=SPANISH))


def test_the_form_librarys_own_messages_are_translated(cast):
    set_adults(cast.parent, "es")
    refused = cast.parent.submit("/family/add-child", **CHILD | {"avatar": "dragon"})
    assert "Elige una de las opciones" in soup(refused).select_one(".field-error").text


@pytest.mark.parametrize(
    ("browser", "written"),
    [("en-GB", "5 Jan 2026; 2.5"), ("en-US", "Jan 5, 2026; 2.5"), ("es-ES", "5 ene 2026; 2,5")],
)
def test_dates_and_numbers_follow_the_region(app, browser, written):
    with app.test_request_context(headers={"Accept-Language": browser}):
        page = "{{ when | day }}; {{ 2.5 | decimalformat }}"
        assert render_template_string(page, when=datetime(2026, 1, 5, tzinfo=UTC)) == written


def test_only_a_translated_page_carries_the_scripts_strings(cast):
    assert soup(cast.guest.get("/play")).select_one("#messages") is None
    sent = json.loads(soup(cast.guest.get("/play", headers=SPANISH)).select_one("#messages").string)
    assert sent["strings"]["Look again!"] == "¡Mira otra vez!"
    assert "Password" not in sent["strings"]


def vocabulary(text):
    """Without addresses, and codes in capitals."""
    text = re.sub(r"\S*[/_]\S*|\b[A-Z\d]+\b", " ", text)
    return set(re.findall(r"[^\W\d]+", text.lower()))


def everything_said(page):
    for untranslated in page.select("script, code, #time_zone, [lang=en]"):
        untranslated.decompose()
    labels = ("aria-label", "title", "alt", "placeholder")
    return " ".join([page.get_text(" "), *(t.get(name, "") for t in page() for name in labels)])


@pytest.mark.sqlite
def test_every_word_of_every_spanish_page_is_spanish(cast):
    owner = Owner(cast)
    own_class(owner)
    fill(cast)
    owner.card_token = "lost"
    known = [
        *(
            form
            for each in catalogues.read("es")
            if each.id
            for form in catalogues.forms(each.string)
        ),
        *get_month_names("wide", locale="es").values(),
        *get_month_names("abbreviated", locale="es").values(),
        *get_day_names("abbreviated", locale="es").values(),
        *get_day_names("wide", locale="es").values(),
        "Español Sample Fox Owl Bee Cat Dog Sibling Class parent outsider teacher Bip Zum",
    ]
    spanish = vocabulary(re.sub(r"%\(\w+\).", " ", " ".join(known)))
    addresses = [address_of(name, owner) for name in ROUTES if name.startswith("GET")]
    addresses.append(f"/reports/{cast.child_id}?range=all")
    strange = {}
    for device in (cast.guest, cast.parent, cast.tablet, cast.pupil_tablet(owner.pupil_id)):
        for address in addresses:
            reply = device.get(address, headers=SPANISH)
            if reply.mimetype == "text/html" and not reply.location:
                page = soup(reply)
            elif reply.is_json and "html" in reply.json:
                page = BeautifulSoup(reply.json["html"], "html.parser")
            else:
                continue
            strange |= dict.fromkeys(vocabulary(everything_said(page)) - spanish, address)
    assert strange == {}
