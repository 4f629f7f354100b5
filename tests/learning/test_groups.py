from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from edu_pyramid.learning.groups import Need, need_of, suggest
from edu_pyramid.learning.pairs import Pair
from tests.learning.histories import ALL, judged, knowing, quick_round


@cache
def missing(*lows, total=10):
    return judged([quick_round(total, missed=lows)] * 3)


@cache
def missing_past_ten(*lows):
    return judged([*knowing(10), *[quick_round(13, missed=lows)] * 3])


@cache
def one_of_each():
    slow = judged([quick_round(ms=lambda low: 6000 if low == 4 else 1500)] * 3)
    return [missing(*ALL), missing(3), slow, missing_past_ten(5), judged(knowing(10)), judged([])]


def test_each_kind_of_child_has_its_need():
    assert [need_of(child, 10) for child in one_of_each()] == [*Need, None]
    assert need_of(missing(1, total=5), 10) is Need.SEEING_PARTS
    assert need_of(missing(3, total=13), 13) is Need.GETTING_RIGHT


def test_a_group_works_on_the_pairs_that_most_of_it_needs():
    children = {"a": missing(4), "b": missing(2, 4), "c": missing(3, 4), "d": missing(3)}
    (group,), others = suggest(children | {"alone": one_of_each()[4]}, 10)
    assert (group.children, group.pairs) == (list("abcd"), [Pair(4, 6), Pair(3, 7)])
    assert others == {Need.GOING_FURTHER: ["alone"]}


def test_children_past_ten_make_ten_with_the_facts_that_they_miss():
    (group,), _others = suggest({"a": missing_past_ten(5), "b": missing_past_ten(5, 6)}, 10)
    assert (group.need, group.pairs) == (Need.MAKING_TEN, [Pair(5, 8), Pair(6, 7)])


def test_a_common_need_is_split_by_pair():
    groups, _others = suggest({str(n): missing(3 + n % 2) for n in range(8)}, 10)
    assert [("".join(each.children), each.pairs) for each in groups] == [
        ("0246", [Pair(3, 7)]),
        ("1357", [Pair(4, 6)]),
    ]


@given(st.lists(st.integers(0, 15), min_size=6, max_size=6), st.integers(0, 5))
def test_any_class_gets_a_few_small_groups_and_names_everyone_once(counts, kept):
    kinds = one_of_each()
    children = {f"{k}-{n}": kinds[k] for k, count in enumerate(counts) for n in range(count)}
    groups, others = suggest(children, 10, kept)
    room = max(0, 4 - kept)
    assert len(groups) <= room
    assert all(2 <= len(group.children) <= 6 for group in groups)
    named = [*((group.need, group.children) for group in groups), *others.items()]
    assert sorted(child for _need, some in named for child in some) == sorted(children)
    assert all(need_of(children[child], 10) is need for need, some in named for child in some)
    shared = [need for need, count in zip(Need, counts, strict=False) if count > 1]
    assert {group.need for group in groups} == set(shared[:room])
