"""What to try away from the screen. It fits the child's stage, and changes each week."""

from datetime import date

from flask_babel import gettext as _

from edu_pyramid.learning.needs import hardest_pair, total_in_hand
from edu_pyramid.learning.pairs import Pair, easiest_first, pairs_of
from edu_pyramid.learning.stages import Findings, Stage, all_by_heart, pairs_at, stage_of
from edu_pyramid.web.common import dates
from edu_pyramid.web.reports import words


def suggestion(findings: Findings, total: int | None = None, day: date | None = None) -> str:
    total = total or total_in_hand(findings)
    unlearned = (p for p in easiest_first(total) if stage_of(p, findings) is not Stage.BY_HEART)
    pair = hardest_pair(findings, total) or next(unlearned, None)
    if pair is None:
        ideas = _to_use_it(total)
    elif stage_of(pair, findings) is Stage.WORKS_IT_OUT:
        ideas = _to_remember_it(pair)
    else:
        ideas = _to_see_it(pair)
    week = dates.week_of(day or dates.today()).first.toordinal() // 7
    return ideas[week % len(ideas)]


def _to_see_it(pair: Pair) -> list[str]:
    numbers = {**pair._asdict(), "total": pair.total}
    return [
        _(
            "Count out %(total)d buttons together. Hide %(low)d under a cup, "
            "so that %(high)d show, and ask how many are hiding. Then lift the cup.",
            **numbers,
        ),
        _(
            "Lay out %(total)d spoons in rows of five, and turn %(high)d over. "
            "Count the others together, and say “%(high)d and %(low)d make %(total)d”.",
            **numbers,
        ),
        _(
            "Build a tower of %(total)d bricks. Break it into %(high)d and %(low)d, "
            "count each part, and put it back together.",
            **numbers,
        ),
    ]


def _to_remember_it(pair: Pair) -> list[str]:
    numbers = {**pair._asdict(), "total": pair.total}
    ping_pong = _(
        "Play ping-pong with numbers that make %(total)d: you say “%(high)d”, and they answer "
        "“%(low)d”. Swap over, and slip in some other pairs.",
        **numbers,
    )
    sharing = _(
        "Share %(total)d buttons equally between two hands. "
        "Close one hand, and ask how many are hiding.",
        total=pair.total,
    )
    return [
        sharing if pair.low == pair.high else ping_pong,
        _(
            "Spread some playing cards face up, and hunt together for every %(high)d and %(low)d. "
            "Say “%(high)d and %(low)d make %(total)d” each time.",
            **numbers,
        ),
        _(
            "Choose %(high)d as the number of the day. Whenever you pass each other, "
            "ask what it needs to make %(total)d.",
            **numbers,
        ),
    ]


def _to_use_it(total: int) -> list[str]:
    return [
        _("Tell take-away stories: “There were 10 grapes, and we ate 7. How many are left?”"),
        _(
            "Play shops: everything costs less than %(total)d, and they give you the change.",
            total=total,
        ),
        _("Use ten to add: for 8 + 5, ask what 8 needs to make 10, and how much of the 5 is left."),
    ]


def what_comes_next(findings: Findings, total: int) -> str:
    """`total` is the one that the report is of."""
    if total < 10:
        return _(
            "Once the pairs that make %(total)d go well, next come those that make 10.", total=total
        )
    if not all(stage_of(pair, findings).is_worked_out for pair in pairs_of(10)):
        return _(
            "Next is getting every pair right, by counting if need be. "
            "Short lessons and the frames on the cards help with that."
        )
    if not all_by_heart(10, findings):
        return _(
            "Next is remembering %(pairs)s without counting. "
            "The day’s questions and the deals will lean that way.",
            pairs=words.listed(pairs_at(Stage.WORKS_IT_OUT, findings, 10)),
        )
    return _(
        "Next come taking away, as in 10 − 7, and the pairs that make other numbers. "
        "At school, the pairs of ten lead on to sums like 8 + 5."
    )


def plan_for_stuck(pair: Pair) -> list[str]:
    numbers = {**pair._asdict(), "total": pair.total}
    return [
        _("For one week, spend two minutes a day on this pair alone."),
        _(
            "Lay out %(total)d buttons in rows of five, and slide %(low)d away. "
            "Say together “%(high)d and %(low)d make %(total)d”.",
            **numbers,
        ),
        _("When that is easy, cover the %(low)d and ask how many are hiding.", **numbers),
        _("If nothing has changed after two weeks, show this page to their teacher."),
    ]
