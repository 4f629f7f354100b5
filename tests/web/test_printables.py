import pytest

from edu_pyramid.solitaire.cards import TEENS, TOTALS
from tests.support.cast import soup, words
from tests.support.deals import whole_game


@pytest.mark.parametrize("total", TOTALS)
def test_the_cheat_sheet_draws_every_pair_once_each_way_round(cast, total):
    facts = soup(cast.guest.get(f"/print/cheat-sheet?total={total}")).select(".fact")
    drawn = [(len(f.select(".solid")), len(f.select(".ring")), f.span.text) for f in facts]
    firsts = range(total - 10, 11) if total in TEENS else range(total + 1)
    assert sorted(drawn) == [
        (first, total - first, f"{first} + {total - first} = {total}") for first in firsts
    ]


def test_there_is_no_cheat_sheet_for_a_total_that_the_game_lacks(cast):
    assert cast.guest.get("/print/cheat-sheet?total=19").status_code == 404
    assert cast.guest.get("/print/how-to-play?total=20").status_code == 404


def test_the_rules_for_a_teen_name_its_cards_and_draw_only_those(cast):
    reply = cast.guest.get("/print/how-to-play?total=13")
    page = words(reply)
    assert "Get 32 cards" in page
    assert "keep only the cards from 3 to 10" in page
    assert "Lay 15 cards face up in 5 rows" in page
    assert "on its own" not in page
    drawn = [int(card.text) for card in soup(reply).select(".drawn-card") if card.text.strip()]
    assert len(drawn) == 15 + 2
    assert set(drawn) <= set(range(3, 11))
    assert max(map(drawn.count, drawn)) <= 4


def test_the_rules_credit_the_games_author_and_carry_no_demo_banner(cast):
    page = words(cast.guest.get("/print/how-to-play"))
    assert "Peggy Kaye" in page
    assert "simulated" not in page


def test_there_is_no_certificate_before_a_first_game(cast):
    page = words(cast.parent.get(f"/reports/{cast.child_id}/certificate"))
    assert "No certificate yet" in page
    assert "Well done" not in page


@pytest.mark.parametrize("finished", [True, False])
def test_a_certificate_claims_only_what_one_game_shows(cast, finished):
    deal, events, _ = whole_game()
    cast.tablet.play(deal, events if finished else events[:1])
    page = words(cast.parent.get(f"/reports/{cast.child_id}/certificate"))
    assert "Well done! Sample Fox" in page
    assert ("Has cleared 1 pyramid." in page) == finished
    assert "by heart" not in page


def test_the_deck_has_four_of_each_number_with_its_dots_in_a_frame(cast):
    cards = soup(cast.guest.get("/print/deck")).select(".deck-card")
    drawn = [(int(c.find("text").text), len(c("circle")), len(c("rect"))) for c in cards]
    assert sorted(drawn) == sorted([(rank, rank, 10) for rank in range(1, 11)] * 4)
