"""What the server and the page both decide about a player's state, they decide alike."""

from itertools import permutations, product
from types import SimpleNamespace

from edu_pyramid.learning.evidence import COUNTING, from_lesson, from_round
from edu_pyramid.learning.lessons import PLACING_DOTS
from edu_pyramid.web.activities.pyramid import _own_game

TWINS = """async ([tables, countings]) => {
    const {src} = document.querySelector("[src$='home.js']");
    const {whatsNext} = await import(new URL("../play/next.js", src));
    const {canCount} = await import(new URL("../play/after.js", src));
    const state = await (await fetch("/api/state")).json();
    return [
        tables.map((table) => whatsNext({...state, ...table}, {}).game?.id ?? null),
        countings.map((answers) => canCount(state, answers)),
    ];
}"""
MOVE, SHEET = {"move": "turn", "ms": 900}, {"sheet": True, "ms": 0}
GAMES = [
    {"id": "untouched", "companion": None, "events": [SHEET]},
    {"id": "begun", "companion": None, "events": [MOVE]},
    {"id": "also begun", "companion": None, "events": [SHEET, MOVE]},
    {"id": "together", "companion": "partner", "events": [MOVE]},
]


def servers_choice(table):
    games = [SimpleNamespace(**game) for game in table["games"]]
    game = _own_game(SimpleNamespace(games=games, partner=table["partner"]))
    return game and game.id


def test_both_pick_the_same_game_and_agree_on_who_can_count(page):
    tables = [
        {"games": games, "partner": partner, "session": partner and "sample"}
        for count in range(4)
        for games in permutations(GAMES, count)
        for partner in (None, "partner")
    ]
    countings = [
        [
            {"given": dots, "answer": dots + error, "ms": 900}
            for dots, error in zip(PLACING_DOTS, errors, strict=False)
        ]
        for count in range(1, len(PLACING_DOTS) + 1)
        for errors in product((0, 1), repeat=count)
    ]
    page.goto("/mine")
    assert page.evaluate(TWINS, [tables, countings]) == [
        list(map(servers_choice, tables)),
        [from_lesson(10, COUNTING, answers)["passed"] for answers in countings],
    ]


AFTER_ROUND = """async (answers) => {
    const {src} = document.querySelector("[src$='home.js']");
    const {afterParcel, ownerOf} = await import(new URL("../play/after.js", src));
    const state = await (await fetch("/api/state")).json();
    const parcel = {id: "round", path: "/api/rounds", owner: ownerOf(state), body: {answers}};
    return afterParcel(state, parcel, true).today.ms.round;
}"""


def test_neither_counts_idle_time_toward_the_day(page):
    answers = [{"given": 7, "answer": 3, "ms": ms} for ms in (900, 20 * 60_000)]
    page.goto("/mine")
    assert page.evaluate(AFTER_ROUND, answers) == from_round(10, answers)["ms"] == 60_900
