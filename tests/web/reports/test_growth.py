"""The report's sentences and pictures, and the family page, for play whose outcome is known."""

from datetime import timedelta

from edu_pyramid.store.database import db, new_public_id, now
from edu_pyramid.store.models import ParentLink
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player
from tests.support.cast import soup
from tests.support.deals import whole_game
from tests.support.records import store_game

LOST, LOST_EVENTS, LOST_SCORE = whole_game(cleared=False)
WON, WON_EVENTS, _ = whole_game()


def answer(cast, days_ago, ms, misses=()):
    """On each of those days, twenty questions: each pair four times."""
    answers = [
        {"given": n, "answer": 0 if n in misses else 10 - n, "ms": ms}
        for n in [*range(1, 10), 5] * 2
    ]
    with cast.app.app_context():
        for days in days_ago:
            fields = {"total": 10, "answers": answers, "over": True}
            kinds.QUICK.save(
                Player(cast.child_id), new_public_id(), fields, now() - timedelta(days)
            )
        db.session.commit()


def report(cast):
    return soup(cast.parent.get(f"/reports/{cast.child_id}"))


def text(node):
    return " ".join(node.get_text(" ").split())


def values(page, chart):
    return [each.text for each in page.select(f"{chart} .value")]


def test_then_and_now_and_the_pictures_agree_with_the_play(cast):
    answer(cast, range(49, 44, -1), ms=6000, misses=(3, 7, 4))
    answer(cast, range(4, -1, -1), ms=2000)
    page = report(cast)
    assert text(page.select_one(".now")).startswith(
        "Now 60 of 60 right, usually in 2 seconds. Questions with no help, making 10: 3 rounds, "
    )
    assert text(page.select_one(".change")).startswith(
        "Quicker than before. Right more often. "
        "Questions with no help: from 42 of 60 right, usually in 6 seconds ("
    )
    assert values(page, "#seconds")[:: len(values(page, "#seconds")) - 1] == ["6", "2"]
    stages = [
        [td["data-stage"] for td in tr.select("td")] for tr in page.select(".stages tbody tr")
    ]
    assert [pair[2] == "not_yet" for pair in stages] == [False, False, True, True, False]
    assert [pair[-1] for pair in stages] == ["by_heart"] * 5
    assert "all by heart" in text(page.select_one("#milestones"))
    assert text(page.select_one("#practice")).startswith("Played on 10 days")
    assert "13 minutes in all." in text(page.select_one("#practice"))


def test_no_change_is_claimed_for_a_child_who_stays_the_same(cast):
    answer(cast, range(0, 60, 6), ms=3000)
    assert text(report(cast).select_one(".change")).startswith("No clear change.")


def test_three_weeks_on_one_pair_gets_a_plain_word_and_a_plan(cast):
    answer(cast, range(0, 20, 3), ms=2000, misses=(3, 7))
    assert report(cast).select_one("#stuck") is None
    answer(cast, [23], ms=2000, misses=(3, 7))
    stuck = text(report(cast).select_one("#stuck"))
    assert stuck.startswith("Stuck on 3+7 for three weeks")
    assert "slide 3 away" in stuck
    for page in (report(cast), soup(cast.parent.get("/family"))):
        assert text(page.select_one(".in-need .needs-help")) == "Needs your help with 3+7."


def test_a_child_who_has_not_played_lately_is_not_called_stuck(cast):
    answer(cast, range(30, 60, 3), ms=2000, misses=(3, 7))
    assert report(cast).select_one("#stuck") is None


def test_scores_are_cards_left_and_many_are_grouped_by_week(app, cast):
    def play(game, days_ago):
        return store_game(app, Player(cast.child_id), *game, now() - timedelta(days_ago))

    lost = play((LOST, LOST_EVENTS), 21)
    play((WON, WON_EVENTS), 21)
    cast.parent.note_card_game(cast.child_id, 4, now().date().isoformat())
    page = report(cast)
    assert values(page, ".score-chart") == [str(LOST_SCORE), "★", "4"]
    assert (
        text(page.select_one("#best"))
        == "Best score: 0 cards left. Best with real cards: 4 cards left."
    )
    replay = soup(cast.parent.get(f"/reports/{cast.child_id}/games/{lost}?range=month"))
    assert f"Cards left: {LOST_SCORE}. The best possible" in text(replay.select_one("#yardstick"))
    assert "range=month" in replay.select_one("a.tool")["href"]

    for _ in range(14):
        play((WON, WON_EVENTS), 7)
    page = report(cast)
    means = [float(each["data-cards-left"]) for each in page.select("[data-cards-left]")]
    assert means == [LOST_SCORE / 2, 0, 4]
    assert [text(each) for each in page.select(".clears text")] == ["★1 of 2", "★14 of 14"]


def test_the_family_page_gives_the_week_and_what_is_new(app, cast):
    def card():
        return soup(cast.parent.get("/family")).select_one(".child-card")

    def come_back_later():
        with app.app_context():
            link = db.session.get(ParentLink, (cast.parent.id, cast.child_id))
            link.looked_at -= timedelta(hours=1)
            for kind in kinds.JUDGED:
                for row in db.session.query(kind.model):
                    row.arrived_at -= timedelta(hours=1)
            db.session.commit()

    answer(cast, [2, 9], ms=6000, misses=(3, 7))
    assert [text(cell) for cell in card().select(".week td")] == ["", "", "", "", "2 min", "", ""]
    come_back_later()
    assert text(card().select_one(".news")) == "Nothing new since you last looked."
    answer(cast, [0] * 6, ms=2000)
    for _reload in range(2):
        news = text(card().select_one(".news"))
        assert news.startswith("New since you last looked: 6 rounds of questions.")
        assert "3+7" in news


def test_the_line_breaks_where_the_frames_came_off(app, cast):
    for days_ago, frames in ((3, range(1, 6)), (2, range(1, 6)), (1, ()), (0, ())):
        for _game in range(2):
            when = now() - timedelta(days_ago)
            store_game(app, Player(cast.child_id), WON, WON_EVENTS, when, frames=frames)
    page = report(cast)
    assert text(page.select_one("#milestones")) == "counting frames came off"
    assert (len(page.select(".point-helped")), len(page.select(".trend"))) == (2, 2)


def test_a_clear_with_real_cards_has_a_star_of_its_own(app, cast):
    store_game(app, Player(cast.child_id), WON, WON_EVENTS, now() - timedelta(1))
    cast.parent.note_card_game(cast.child_id, 0, now().date().isoformat())
    page = report(cast)
    assert values(page, ".score-chart") == ["★", "☆"]
    assert "☆ Cleared with real cards" in text(page)


def test_what_was_known_from_the_start_is_no_news_of_growth(cast):
    answer(cast, range(9, -1, -1), ms=1500)
    known = "Knew these already: 1+9, 2+8, 3+7, 4+6, and 5+5."
    family, page = soup(cast.parent.get("/family")), report(cast)
    assert text(family.select_one(".news")).endswith(f"questions. {known}")
    assert text(page.select_one(".gains")) == known
    assert not page.select("#milestones")
    assert text(page.select_one("#next")).startswith("The next lesson is on ten and some")
