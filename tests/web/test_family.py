from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from edu_pyramid.store import children, limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Game
from edu_pyramid.web.family import child_page
from tests.cast import PASSWORD, soup, words
from tests.deals import whole_game


def family_of(parent):
    with parent.app.app_context():
        return [(child.name, child.avatar, child.piles) for child in children.of_parent(parent.id)]


def add(parent, name, avatar="owl", piles=3):
    return parent.submit("/family/add-child", name=name, avatar=avatar, piles=piles)


def play(device, **kind):
    deal, events, score = whole_game(**kind)
    return device.play(deal, events), score


def page_of(cast, query=""):
    return cast.parent.get(f"/family/children/{cast.child_id}{query}")


def listed(page):
    return [(row["data-game"], int(row["data-score"])) for row in soup(page).select("[data-game]")]


def test_an_empty_family_is_told_to_add_a_child(cast):
    assert soup(cast.parent.get("/family")).select_one(".empty a")["href"] == "/family/add-child"


def test_a_new_child_can_be_handed_the_device_at_once(cast):
    overview = add(cast.parent, "  Sample   Zoe\u0308 ")
    assert family_of(cast.parent) == [("Sample Zoë", "owl", 3)]
    assert cast.parent.post(soup(overview).select_one(".play-as")["action"]).location == "/play"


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
    assert [choice["value"] for choice in form.select("[checked]")] == ["owl", "3"]
    assert family_of(cast.parent) == []


def test_names_in_any_script_are_shown_as_typed(cast):
    for name in ("<b>O'Sample</b> 100%", "小明", "علی\u200cرضا", "🦊"):
        assert f"Play as {name}" in words(add(cast.parent, name))


def test_an_unknown_animal_or_number_of_piles_is_refused(cast):
    add(cast.parent, "Sample", avatar="dragon")
    add(cast.parent, "Sample", piles=2)
    assert family_of(cast.parent) == []


def test_a_family_has_a_largest_size(cast):
    for number in range(limits.CHILDREN_PER_FAMILY):
        cast.parent.add_child(f"Sample {number}")
    assert "at most 20 children" in words(add(cast.parent, "One more"))
    assert len(family_of(cast.parent)) == limits.CHILDREN_PER_FAMILY


def test_a_child_can_be_edited(cast):
    address = f"/family/children/{cast.child_id}/edit"
    filled_in = soup(cast.parent.get(address)).select("#name, [checked]")
    assert [field["value"] for field in filled_in] == ["Sample Fox", "fox", "1"]
    cast.parent.submit(address, name="Sample Bee", avatar="bee", piles=3)
    assert family_of(cast.parent) == [("Sample Bee", "bee", 3)]


def test_a_game_that_was_only_dealt_is_not_shown(cast):
    assert cast.tablet.post("/api/games", json={"piles": 1}).status_code == 201
    assert "No games yet" in words(page_of(cast))


def test_scores_are_listed_newest_first_for_their_own_child(cast):
    first, second = play(cast.tablet, cleared=False), play(cast.tablet, piles=3)
    play(cast.parent.tablet_for(cast.parent.add_child("Sample Sibling")))
    assert listed(page_of(cast)) == [second, first]
    assert "Cleared the pyramid in 1 of 2 finished games" in words(cast.parent.get("/family"))


def test_the_chart_runs_from_oldest_to_newest_with_a_clear_on_the_floor(cast):
    _, score = play(cast.tablet, cleared=False)
    play(cast.tablet)
    chart = soup(page_of(cast)).select_one(".chart-plot")
    top = max(int(label.text) for label in chart.select("text") if label.text.isdigit())
    points = [(float(p["x"][:-1]), float(p["y"][:-1])) for p in chart.select(".chart-point")]
    assert points == [(25, pytest.approx(100 - 100 * score / top, abs=0.01)), (75, 100)]


def test_an_unfinished_game_is_listed_but_not_charted(cast):
    deal, events, _ = whole_game()
    cast.tablet.play(deal, events[:2])
    page = soup(page_of(cast))
    assert "Not finished" in page.select_one("[data-game]").text
    assert not page.select(".chart")


def test_older_games_are_on_later_pages(cast, monkeypatch):
    monkeypatch.setattr(child_page, "GAMES_PER_PAGE", 2)
    oldest, *newer = (play(cast.tablet) for _ in range(3))
    assert listed(page_of(cast, "?page=nonsense")) == newer[::-1]
    older = soup(page_of(cast)).select_one("[rel=next]")["href"]
    assert listed(cast.parent.get(older)) == listed(page_of(cast, f"?page={10**30}")) == [oldest]


def test_dates_are_in_the_parents_time_zone(app, cast):
    play(cast.tablet)
    with app.app_context():
        db.session.execute(update(Game).values(played_at=datetime(2025, 3, 1, 20, tzinfo=UTC)))
        db.session.commit()
    cast.parent.submit("/account", time_zone="Asia/Tokyo")
    assert "2 Mar 2025 5:00" in words(page_of(cast))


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
