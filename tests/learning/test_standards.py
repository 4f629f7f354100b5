import pytest

from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Finding, Stage
from edu_pyramid.learning.standards import attainments
from edu_pyramid.solitaire.cards import TEENS

TO_NINE = (5, 6, 7, 8, 9)
ADDS = Finding(Stage.BY_HEART, take_away=Stage.NOT_YET)
BOTH = Finding(Stage.BY_HEART, take_away=Stage.BY_HEART)


@pytest.mark.parametrize(
    ("finding", "totals", "expected"),
    [
        (BOTH, (), "unknown unknown unknown unknown unknown unknown"),
        (Finding(Stage.NOT_YET), (5, 10), "not_yet not_yet not_yet unknown not_yet unknown"),
        (ADDS, (*TO_NINE, 10, *TEENS), "met met partly not_yet partly met"),
        (BOTH, TO_NINE, "partly unknown met unknown partly unknown"),
        (BOTH, (*TO_NINE, 10, 13, 20), "met met met met partly partly"),
        (BOTH, (*TO_NINE, 10, *TEENS), "met met met met met met"),
    ],
)
def test_a_standard_is_met_only_where_all_that_it_names_was_seen(finding, totals, expected):
    judged = attainments({pair: finding for total in totals for pair in pairs_of(total)})
    names = "K.OA.A.3", "K.OA.A.4", "K.OA.A.5", "1.OA.B.4", "1.OA.C.6", "K.NBT.A.1"
    assert [judged[name] for name in names] == expected.split()
