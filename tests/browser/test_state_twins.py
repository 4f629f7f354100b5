"""What the server and the page both decide about a player's state, they decide alike."""

from itertools import permutations
from types import SimpleNamespace

from edu_pyramid.learning.evidence import from_round
from edu_pyramid.web.activities.pyramid import _own_game

TWINS = """async (tables) => {
    const {src} = document.querySelector("[src$='home.js']");
    const {whatsNext} = await import(new URL("../play/next.js", src));
    const state = await (await fetch("/api/state")).json();
    return tables.map((table) => whatsNext({...state, ...table}, {}, {}).game?.id ?? null);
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


def test_both_pick_the_same_game(page):
    tables = [
        {"games": games, "partner": partner, "session": partner and "sample"}
        for count in range(4)
        for games in permutations(GAMES, count)
        for partner in (None, "partner")
    ]
    page.goto("/mine")
    assert page.evaluate(TWINS, tables) == list(map(servers_choice, tables))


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
