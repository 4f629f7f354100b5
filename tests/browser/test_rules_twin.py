from random import Random

import pytest

from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.solitaire.deal import Variant, most_rows, shuffle
from edu_pyramid.solitaire.moves import Turn
from edu_pyramid.solitaire.table import Table
from tests.support.deadlines import deadline
from tests.support.deals import REPLAYS

REPLAY = """async (cases) => {
    const rules = await import(new URL("rules.js", document.querySelector("[src$='main.js']").src));
    return cases.map((position) => {
        let table = rules.start({rows: 6, total: 10, ...position});
        const illegal = position.moves.findIndex((move) => {
            const next = rules.play(table, move);
            table = next ?? table;
            return !next;
        });
        return [rules.score(table), rules.isOver(table), illegal < 0 ? null : illegal];
    });
}"""


def random_game(seed):
    random = Random(seed)
    total = random.choice(TOTALS)
    deal = shuffle(
        Variant(random.choice([1, 3]), random.randint(3, most_rows(total)), total), random
    )
    table, moves = Table.start(deal), []
    in_time = deadline()
    while in_time() and not table.over and random.random() > 0.02:
        turns = [Turn(random.randint(1, deal.variant.piles))] if table.stock else []
        moves.append(random.choice(table.takes() + turns))
        table = table.play(moves[-1])
    outcome = {"score": table.score, "over": table.over, "illegal": None}
    return {**deal.to_json(), "moves": list(map(str, moves)), **outcome}


@pytest.mark.feature
def test_the_page_agrees_with_the_cases_and_with_python(page):
    cases = REPLAYS + [random_game(seed) for seed in range(200)]
    page.goto("/play")
    assert page.evaluate(REPLAY, cases) == [[c["score"], c["over"], c["illegal"]] for c in cases]
