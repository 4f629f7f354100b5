import csv
import io
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import Counts
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Reason, Stage
from edu_pyramid.learning.standing import Standing
from edu_pyramid.store.database import now
from edu_pyramid.store.play.players import Player
from edu_pyramid.web.common.dates import Period, columns_of
from edu_pyramid.web.reports import routes
from edu_pyramid.web.reports.advice import suggestion
from edu_pyramid.web.reports.words import headline
from tests.support.cast import soup, words
from tests.support.deals import deal_with, events_of, whole_game
from tests.support.records import store_game

LOST, LOST_EVENTS, LOST_SCORE = whole_game(cleared=False)
WON, WON_EVENTS, _ = whole_game()


@pytest.fixture
def play(app, cast):
    return lambda *game, **options: store_game(app, Player(cast.child_id), *game, **options)


def report(cast, query="range=all"):
    return cast.parent.get(f"/reports/{cast.child_id}?{query}")


def listed(response):
    return [int(row["data-score"]) for row in soup(response).select("tr[data-game]")]


def spreadsheet(cast, child_id=None):
    data = cast.parent.get(f"/reports/{child_id or cast.child_id}/games.csv").data
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


REASONS = {
    "unknown": Reason.TOO_LITTLE,
    "not_yet": Reason.MISTAKES,
    "works_it_out": Reason.UNCONFIRMED,
    "by_heart": Reason.BY_HEART,
}


def findings(*statuses, total=10):
    return {
        pair: Finding(Stage(status), REASONS[status], Counts(right=3, wrong=pair.low))
        for pair, status in zip(pairs_of(total), statuses, strict=True)
    }


@pytest.mark.parametrize(
    ("found", "sentence"),
    [
        (
            findings("by_heart", "works_it_out", "not_yet", "unknown", "by_heart"),
            "Knows 1+9 and 5+5 by heart. Can work out 2+8. Is still learning 3+7.",
        ),
        (findings(*["unknown"] * 5), "Has not played enough yet to tell which pairs are known."),
        (
            findings(*["by_heart"] * 5) | findings("by_heart", "not_yet", total=5),
            "Knows all the pairs that make 10 by heart.",
        ),
    ],
)
def test_the_headline(app, found, sentence):
    with app.test_request_context():
        assert (
            headline(CurrentWork(Standing([], date(2026, 3, 2), kept_findings=found))) == sentence
        )


def ideas(app, found):
    """Those of four weeks running."""
    with app.test_request_context():
        work = CurrentWork(Standing([], date(2026, 3, 2), kept_findings=found))
        return [suggestion(work, day=work.standing.today + timedelta(weeks=n)) for n in range(4)]


def test_the_suggestion_is_for_the_pair_that_goes_worst_and_changes_each_week(app):
    advice = ideas(app, findings("not_yet", "by_heart", "not_yet", "by_heart", "by_heart"))
    assert any("Hide 3 under a cup, so that 7 show" in each for each in advice)
    assert all("7" in each for each in advice)
    assert all(this != following for this, following in pairwise(advice))


def test_each_stage_has_its_own_suggestions(app):
    stages = "not_yet", "works_it_out", "by_heart"
    assert len({idea for stage in stages for idea in ideas(app, findings(*[stage] * 5))}) == 9


def test_a_double_is_not_practised_by_saying_it_back(app):
    advice = ideas(app, findings(*["by_heart"] * 4, "works_it_out"))
    assert any(each.startswith("Share 10 buttons equally") for each in advice)
    assert not any("ping-pong" in each for each in advice)


def test_a_game_with_no_move_or_try_counts_for_nothing(cast, play):
    play(WON, [{"sheet": True, "ms": 0}, {"hint": 1, "ms": 900}])
    assert "No games yet" in words(report(cast))


def test_one_game_claims_no_knowledge_and_no_trend(cast, play):
    play(WON, WON_EVENTS)
    page = soup(report(cast))
    assert "Knows" not in page.select_one("#headline").text
    assert not page.select(".line-chart")
    assert page.select_one("#then-and-now").text.strip().startswith("Now ")
    assert not page.select(".change")


def test_abandoned_games_retries_and_help_are_marked(cast, play):
    play(WON, WON_EVENTS[:3])
    play(WON, [{"hint": 1, "ms": 5}, *WON_EVENTS])
    page = soup(report(cast))
    tags = [[tag.text for tag in row.select(".tag")] for row in page.select("tr[data-game]")]
    assert tags == [["Cleared", "Same deal again", "Sheet or hints"], ["Not finished"]]
    assert len(page.select("[data-cards-left]")) == 1


def test_ranges_and_pages(cast, play, monkeypatch):
    for days_ago in (40, 20, 0):
        play(*(whole_game(cleared=days_ago != 20)[:2]), now() - timedelta(days=days_ago))
    ranges = {name: listed(report(cast, f"range={name}")) for name in ("week", "month", "all", "x")}
    assert ranges == {
        "week": [0],
        "month": [0, LOST_SCORE],
        "all": [0, LOST_SCORE, 0],
        "x": [0, LOST_SCORE, 0],
    }
    monkeypatch.setattr(routes, "GAMES_PER_PAGE", 2)
    assert listed(report(cast, "range=all&page=99")) == [0]


def test_days_follow_the_time_zone_across_a_change_of_the_clocks(cast, play):
    cast.parent.submit("/account", time_zone="America/New_York")
    for moment in ("2025-11-02T03:59", "2025-11-02T04:00", "2025-11-03T04:59", "2025-11-03T05:00"):
        play(WON, WON_EVENTS, datetime.fromisoformat(moment).replace(tzinfo=UTC))
    days = [time["datetime"] for time in soup(report(cast)).select(".games time")]
    assert days == ["2025-11-03", "2025-11-02", "2025-11-02", "2025-11-01"]
    start, end = Period(date(2025, 11, 2), date(2025, 11, 2)).moments(ZoneInfo("America/New_York"))
    assert end - start == timedelta(hours=25)


@pytest.mark.parametrize("days", [0, 7, 8, 29, 1000])
def test_columns_fit_a_phone_and_reach_both_ends(days):
    last = date(2026, 3, 1)
    columns = columns_of(Period(first := last - timedelta(days=days), last))
    assert len(set(columns)) == len(columns) <= 9
    assert columns[0].first <= first <= columns[0].last
    assert columns[-1].first <= last <= columns[-1].last
    assert all(a.last + timedelta(days=1) == b.first for a, b in pairwise(columns))


def test_a_mix_up_is_named_once_it_comes_back(cast, play):
    deal, slip = deal_with("7H 2H 3S 8S 6D 5H"), {"wrong": "7H+2H", "ms": 3000}
    play(deal, [slip, slip])
    assert "Tries 7" not in words(report(cast))
    play(deal, [slip, *events_of(["7H+3S"])])
    assert "Tries 7 with 2 to make 10 (3 times)" in words(report(cast))


def test_the_spreadsheet_agrees_with_the_screen(cast, play):
    play(LOST, LOST_EVENTS)
    play(WON, WON_EVENTS)
    cast.parent.note_card_game(cast.child_id, score=4)
    on_screen = [
        [row.time["datetime"], float(row.select_one(".number").text)]
        for row in reversed(soup(report(cast)).select("tr[data-game]"))
    ]
    rows = spreadsheet(cast)
    assert [[r["Date"], float(r["Cards left"])] for r in rows] == on_screen
    assert [row["Game"] for row in rows] == ["Real cards", "6 rows", "6 rows"]


@pytest.mark.parametrize(
    ("name", "cell"), [("=1+1", "'=1+1"), ("007", "'007"), ('Zoë, "Z"', 'Zoë, "Z"'), ("李", "李")]
)
def test_names_stay_text_in_the_spreadsheet(app, cast, name, cell):
    child_id = cast.parent.add_child(name)
    store_game(app, Player(child_id), WON, WON_EVENTS)
    assert spreadsheet(cast, child_id)[0]["Name"] == cell


def test_a_game_with_real_cards_is_charted_and_says_nothing_of_fluency(cast):
    noted = cast.parent.note_card_game(cast.child_id, score=0)
    page = soup(report(cast))
    assert len(page.select(".plot .bar-cards")) == 1
    assert {cell["data-stage"] for cell in page.select("[data-stage]")} == {"unknown"}
    assert (
        listed(cast.parent.submit(f"/family/children/{cast.child_id}/card-games/{noted}/delete"))
        == []
    )


@pytest.mark.parametrize(
    ("score", "day", "cause"), [(22, "2026-01-01", "from 0 to 21"), (3, "9999-01-01", "recent day")]
)
def test_an_impossible_card_game_is_refused(cast, score, day, cause):
    address = f"/family/children/{cast.child_id}/card-games"
    assert cause in words(cast.parent.submit(address, score=score, played_on=day))
