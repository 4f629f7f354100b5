import json

import pytest

from edu_pyramid.solitaire.deal import Variant, parse_deal
from tests.cli.command import refusal, run


def test_the_same_seed_gives_the_same_different_deals():
    arguments = ["deal", "--level", "tricky", "--piles", "3", "--count", "3", "--seed", "7"]
    output = run(*arguments).stdout
    assert output == run(*arguments).stdout
    assert len(set(output.splitlines())) == 3


def test_rows_default_to_the_most_that_the_total_allows():
    deal = parse_deal(json.loads(run("deal", "--total", "5").stdout))
    assert deal.variant == Variant(1, 4, 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--total 5 --rows 6", "at most 4 rows"), ("--total 2", "total must be one of")],
)
def test_a_game_that_does_not_exist_is_refused(arguments, cause):
    assert cause in refusal(run("deal", *arguments.split()))
