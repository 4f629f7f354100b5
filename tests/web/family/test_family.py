import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from tests.support.cast import PASSWORD, soup, words
from tests.support.deals import whole_game


def family_of(parent):
    with parent.app.app_context():
        return [(child.name, child.avatar, child.piles) for child in children.of_parent(parent.id)]


def add(parent, name, avatar="owl"):
    return parent.submit("/family/add-child", name=name, avatar=avatar)


def play(device, **kind):
    deal, events, score = whole_game(**kind)
    return device.play(deal, events), score


def page_of(cast, query=""):
    return cast.parent.get(f"/reports/{cast.child_id}{query}")


def listed(page):
    return [(row["data-game"], int(row["data-score"])) for row in soup(page).select("[data-game]")]


def test_an_empty_family_is_told_to_add_a_child(cast):
    assert soup(cast.parent.get("/family")).select_one(".empty a")["href"] == "/family/add-child"


def test_a_new_child_can_be_handed_the_device_at_once(cast):
    overview = add(cast.parent, "  Sample   Zoe\u0308 ")
    assert family_of(cast.parent) == [("Sample Zoë", "owl", 1)]
    assert cast.parent.post(soup(overview).select_one(".play-as")["action"]).location == "/mine"


def test_a_second_child_is_offered_a_different_animal(cast):
    cast.parent.add_child("Sample Fox", "fox")
    form = soup(cast.parent.get("/family/add-child"))
    assert form.select_one("[name=avatar][checked]")["value"] == "owl"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \t", "Type a first name"),
        ("\u200b\u3164", "at least one letter"),
        ("Sam\x07", "control character"),
        ("Sam\u202e", "control character"),
        ("S" * 41, "at most 40"),
    ],
)
def test_a_bad_name_is_refused_and_the_other_choices_are_kept(cast, name, cause):
    form = soup(add(cast.parent, name))
    assert cause in form.select_one("[role=alert]").text
    assert [choice["value"] for choice in form.select("[checked]")] == ["owl"]
    assert family_of(cast.parent) == []


def test_names_in_any_script_are_shown_as_typed(cast):
    for name in ("<b>O'Sample</b> 100%", "小明", "علی\u200cرضا", "🦊"):
        assert f"Play as {name}" in words(add(cast.parent, name))


def test_an_unknown_animal_is_refused(cast):
    add(cast.parent, "Sample", avatar="dragon")
    assert family_of(cast.parent) == []


def test_a_family_has_a_largest_size(cast):
    for number in range(limits.CHILDREN_PER_FAMILY):
        cast.parent.add_child(f"Sample {number}")
    assert "at most 20 children" in words(add(cast.parent, "One more"))
    assert len(family_of(cast.parent)) == limits.CHILDREN_PER_FAMILY


def test_a_child_can_be_edited(cast):
    address = f"/family/children/{cast.child_id}/edit"
    filled_in = soup(cast.parent.get(address)).select("#name, [checked]")
    assert [field["value"] for field in filled_in] == [
        "True",
        "1",
        "False",
        "",
        "0",
        "Sample Fox",
        "fox",
    ]
    cast.parent.submit(address, name="Sample Bee", avatar="bee", piles=3)
    assert family_of(cast.parent) == [("Sample Bee", "bee", 3)]


def test_only_the_ticked_games_of_a_guest_are_kept(cast):
    child_id = cast.child_id
    ticked, _ = play(cast.guest, cleared=False), play(cast.guest)
    overview = cast.guest.submit("/signin", username=cast.parent.username, password=PASSWORD)
    assert "2 games were played on this device as a guest" in words(overview)
    reply = cast.guest.submit("/family/keep-games", games=[ticked[0]], child=child_id)
    assert listed(reply) == [ticked]
    assert len(soup(cast.guest.get("/family/keep-games")).select("[name=games]")) == 1


def test_keeping_needs_a_ticked_game(cast):
    play(cast.parent)
    reply = cast.parent.submit("/family/keep-games", child=cast.child_id)
    assert "Tick at least one game" in words(reply)


def test_a_game_from_another_device_cannot_be_kept(cast):
    (theirs, _), own = play(cast.guest), play(cast.parent)
    cast.parent.submit("/family/keep-games", games=[theirs, own[0]], child=cast.child_id)
    assert listed(page_of(cast)) == [own]


def test_a_child_is_not_added_twice_by_mistake(cast):
    for name in ("Sample Hà", "Sample Hạ", "sample hà"):
        page = cast.parent.submit("/family/add-child", name=name, avatar="fox")
    assert "Another child has this name." in page.text
    assert len(soup(cast.parent.get("/family")).select("[data-child]")) == 2
