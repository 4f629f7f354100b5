"""What each kind of need is called, and its five minutes with real cards or counters."""

from typing import NamedTuple

from flask_babel import gettext as _

from edu_pyramid.learning.groups import Need
from edu_pyramid.learning.pairs import Pair


class TableActivity(NamedTuple):
    title: str
    materials: str
    steps: list[str]
    #: What shows that a child has got it.
    look_for: str
    if_too_hard: str


def need_name(need: Need | None) -> str:
    return {
        Need.SEEING_PARTS: _("Seeing the parts"),
        Need.GETTING_RIGHT: _("Getting pairs right"),
        Need.REMEMBERING: _("From counting to knowing"),
        Need.MAKING_TEN: _("Making ten"),
        Need.GOING_FURTHER: _("Ready for more"),
        None: _("Too early to tell"),
    }[need]


def need_in_words(need: Need) -> str:
    return {
        Need.SEEING_PARTS: _("They are just beginning, or miss most pairs."),
        Need.GETTING_RIGHT: _("They get some pairs wrong."),
        Need.REMEMBERING: _("They get the pairs right, but still work some out."),
        Need.MAKING_TEN: _("They are learning to add across ten."),
        Need.GOING_FURTHER: _("They know every pair by heart."),
    }[need]


def activity_for(need: Need, pair: Pair) -> TableActivity:
    """The steps are told with one pair's own numbers."""
    tell = {
        Need.SEEING_PARTS: _fill_the_frame,
        Need.GETTING_RIGHT: _under_the_cup,
        Need.REMEMBERING: _quick_look,
        Need.MAKING_TEN: _fill_the_ten,
        Need.GOING_FURTHER: _three_cards,
    }[need]
    return tell({"low": pair.low, "high": pair.high, "total": pair.total})


def _fill_the_frame(numbers: dict[str, int]) -> TableActivity:
    return TableActivity(
        _("Fill the frame"),
        _("The frame on this page, and %(total)d counters in each of two colours.", **numbers),
        [
            _("Count out %(high)d of one colour together, one to a square.", **numbers),
            _("Ask: “How many squares are empty?” A child fills them with the other colour."),
            _("Point to each part, and all say: “%(high)d and %(low)d make %(total)d.”", **numbers),
            _("Turn the page round, and say it the other way. Then the next child builds a pair."),
        ],
        _("Tick a child who names both parts without counting them all again."),
        _("Too hard? Use only the top row, and make 5."),
    )


def _under_the_cup(numbers: dict[str, int]) -> TableActivity:
    return TableActivity(
        _("Under the cup"),
        _("For every two children, a cup and %(total)d counters.", **numbers),
        [
            _("Count the counters together, and agree that there are %(total)d.", **numbers),
            _(
                "Hide %(low)d under the cup. Ask: “You see %(high)d. How many are hiding?”",
                **numbers,
            ),
            _("Lift the cup to check. All say: “%(high)d and %(low)d make %(total)d.”", **numbers),
            _("Partners take turns to hide either part of a pair on this page."),
        ],
        _("Tick a child who is right twice running, before the cup is lifted."),
        _("Too hard? Put the counters that show on the frame, and look at the empty squares."),
    )


def _quick_look(numbers: dict[str, int]) -> TableActivity:
    return TableActivity(
        _("A quick look"),
        _("Counters, a sheet of paper, and number cards for the pairs on this page."),
        [
            _("Out of sight, put %(high)d counters on the frame, and cover it.", **numbers),
            _("Show it for two seconds. Ask: “How many more make %(total)d?”", **numbers),
            _("Ask how they saw it. Do the same with the other numbers on this page."),
            _("Now show only a card. Whoever’s turn it is says its partner, and keeps the card."),
        ],
        _("Tick a child who answers from the card at once, with no fingers or nodding."),
        _("Too hard? Show the frame for longer, and say the pair together first."),
    )


def _fill_the_ten(numbers: dict[str, int]) -> TableActivity:
    gap = 10 - numbers["high"]
    numbers = numbers | {"gap": gap, "rest": numbers["low"] - gap}
    return TableActivity(
        _("Fill the ten"),
        _("The frames on this page, 20 counters, and number cards from 2 to 9."),
        [
            _(
                "Lay out the cards %(high)d and %(low)d. "
                "Put that many counters on the top frame and on the bottom one.",
                **numbers,
            ),
            _("Ask: “What does %(high)d need to make 10?” A child slides %(gap)d up.", **numbers),
            _(
                "All say: “%(high)d and %(gap)d make 10, and %(rest)d more make %(total)d.”",
                **numbers,
            ),
            _(
                "Keep the %(high)d. Each child turns a new card, and adds it that way.",
                **numbers,
            ),
        ],
        _("Tick a child who says the ten and the rest before moving any counter."),
        _("Too hard? Start with a full frame, and add to 10."),
    )


def _three_cards(numbers: dict[str, int]) -> TableActivity:
    return TableActivity(
        _("Three cards"),
        _("For every two children, a deck of number cards, paper and a pencil."),
        [
            _("Lay out %(low)d and %(high)d, and agree that they make %(total)d.", **numbers),
            _(
                "Swap the %(high)d for two cards that make it. Is it still %(total)d? Why?",
                **numbers,
            ),
            _(
                "Partners find more ways to make %(total)d with three cards, and write them down.",
                **numbers,
            ),
            _("One turns a card of the three face down. The other works out what it is."),
        ],
        _("Tick a child who finds the hidden card, and can say how."),
        _("Too hard? Build the three parts with counters on the frame."),
    )
