import json
from datetime import timedelta

import pytest

from edu_pyramid.store.database import now
from tests.support.cast import soup


def noted(cast):
    return json.loads(cast.parent.export(cast.child_id))["card_games"]


def test_a_removed_game_is_put_back_once_and_only_for_its_child(cast):
    game_id, before = cast.parent.note_card_game(cast.child_id, 4), noted(cast)
    page = cast.parent.submit(f"/family/children/{cast.child_id}/card-games/{game_id}/delete")
    assert noted(cast) == []
    undo = soup(page).select_one("form.notice")
    game = undo.select_one("[name=game]")["value"]
    for_sibling = undo["action"].replace(cast.child_id, cast.parent.add_child("Sample Elk"))
    assert cast.parent.submit(for_sibling, game=game).status_code == 400
    for _double_tap in range(2):
        cast.parent.submit(undo["action"], game=game)
    assert noted(cast) == before


@pytest.mark.parametrize(
    ("page", "field", "typed", "message"),
    [
        ("card-games", "score", "3.5", "Type a whole number, such as 3."),
        ("card-games", "played_on", "Monday", "Choose a day from the calendar."),
        ("edit", "piles", "two", "Choose one of those shown."),
        ("edit", "language", "xx", "Choose one of those shown."),
    ],
)
def test_what_a_form_cannot_read_gets_plain_words(cast, page, field, typed, message):
    reply = cast.parent.submit(f"/family/children/{cast.child_id}/{page}", **{field: typed})
    assert soup(reply).select_one(f"#{field}-notes .field-error").text == message


@pytest.mark.parametrize(("days_ago", "is_kept"), [(0, True), (365, True), (366, False)])
def test_a_game_from_long_ago_is_refused(cast, days_ago, is_kept):
    day = (now() - timedelta(days=days_ago)).date()
    page = cast.parent.submit(
        f"/family/children/{cast.child_id}/card-games", score=0, played_on=day
    )
    assert ("Choose today or a recent day." not in page.text) == bool(noted(cast)) == is_kept
