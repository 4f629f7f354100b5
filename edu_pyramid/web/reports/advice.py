"""What to try away from the screen. It fits the child's stage, and changes each week."""

from datetime import date

from flask_babel import gettext as _

from edu_pyramid.learning.current_work import CurrentWork, Focus, Skill, focus_on
from edu_pyramid.learning.needs import pair_to_practise
from edu_pyramid.learning.pairs import Pair, pairs_of
from edu_pyramid.learning.stages import Findings, Stage, all_by_heart, pairs_at, stage_of
from edu_pyramid.web.common import dates
from edu_pyramid.web.reports import climb_words, words


def suggestion(work: CurrentWork, total: int = 10, day: date | None = None) -> str:
    """For the pairs of `total`. In place of ten, it follows a child who has gone past that."""
    if total == 10 and work.is_past_ten:
        focus, total = work.to_practise, 20
    else:
        pair = pair_to_practise(work.findings, total)
        focus = focus_on(pair) if pair else None
    ideas = _ideas_for(focus, work.findings) if focus else _to_use_it(total)
    week = dates.week_of(day or dates.today()).first.toordinal() // 7
    return ideas[week % len(ideas)]


def _ideas_for(focus: Focus, findings: Findings) -> list[str]:
    is_worked_out = stage_of(focus.pair, findings) is Stage.WORKS_IT_OUT
    ideas = {
        Skill.PAIRS: _to_remember_it if is_worked_out else _to_see_it,
        Skill.TEN_AND_MORE: _to_see_the_teen,
        Skill.THREE_NUMBERS: _to_find_the_ten,
        Skill.MAKING_TEN: _to_make_ten,
        Skill.DOUBLES: _to_double,
        Skill.TAKING_AWAY: _to_take_away,
    }
    return ideas[focus.skill](focus.pair)


def _numbers_across_ten(pair: Pair) -> dict[str, int]:
    return {**pair._asdict(), "total": pair.total, "gap": 10 - pair.high, "rest": pair.total - 10}


def _to_see_the_teen(pair: Pair) -> list[str]:
    numbers = _numbers_across_ten(pair)
    return [
        _(
            "Hold up all ten of your fingers, and let them add %(low)d of theirs. "
            "Say “10 and %(low)d make %(total)d”, and then try other numbers.",
            **numbers,
        ),
        _(
            "Count out %(total)d buttons, and put ten of them in a cup. "
            "Ask how many there are in all, without tipping them out.",
            **numbers,
        ),
    ]


def _to_find_the_ten(pair: Pair) -> list[str]:
    return [
        _(
            "Lay out the cards 7, %(low)d and 3. Ask which two make 10, and then for the whole "
            "sum. Take turns to hide a ten among three cards.",
            low=pair.low,
        )
    ]


def _to_make_ten(pair: Pair) -> list[str]:
    numbers = _numbers_across_ten(pair)
    return [
        _(
            "Draw two rows of five boxes. Put %(high)d buttons in them, and %(low)d beside them. "
            "Move %(gap)d over to fill the ten, and say “10 and %(rest)d make %(total)d”.",
            **numbers,
        ),
        _(
            "Hold up %(high)d fingers, while they hold up %(low)d. Ask them to give you enough "
            "to make 10. How many do they keep, and how many is that in all?",
            **numbers,
        ),
        _(
            "Put down the card %(high)d, and turn other cards beside it. Each time, ask what "
            "%(high)d needs to make 10, and how much is left over.",
            **numbers,
        ),
    ]


def _to_double(pair: Pair) -> list[str]:
    numbers = _numbers_across_ten(pair)
    return [
        _(
            "Each hold up %(low)d fingers. Put your two full hands together to make 10, "
            "add the rest, and say “double %(low)d is %(total)d”.",
            **numbers,
        ),
        _(
            "Lay out two matching rows of %(low)d spoons. Say “double %(low)d is %(total)d”, "
            "and ask again at bedtime.",
            **numbers,
        ),
    ]


def _to_take_away(pair: Pair) -> list[str]:
    numbers = _numbers_across_ten(pair)
    return [
        _(
            "Lay out %(total)d buttons as ten and %(rest)d more. To take away %(low)d, "
            "take the %(rest)d first, and then %(gap)d from the ten. How many are left?",
            **numbers,
        ),
        _(
            "Tell a story: “There were %(total)d grapes, and we ate %(low)d.” "
            "Ask how many were eaten to get down to 10, and how many after that.",
            **numbers,
        ),
    ]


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


def what_comes_next(work: CurrentWork) -> str:
    findings, total = work.findings, work.main_total
    if work.is_past_ten or all_by_heart(10, findings):
        return _what_comes_past_ten(work)
    if total < 10 and work.standing.set_step and work.standing.step.total < 10:
        return _(
            "An adult has set the step on the path. "
            "The pairs that make 10 wait until it is automatic again."
        )
    if total < 10:
        return _(
            "Once the pairs that make %(total)d go well, next come those that make 10.", total=total
        )
    if not all(stage_of(pair, findings).is_worked_out for pair in pairs_of(10)):
        return _(
            "Next is getting every pair right, by counting if need be. "
            "Short lessons and the frames on the cards help with that."
        )
    return _(
        "Next is remembering %(pairs)s without counting. "
        "The day’s questions and the deals will lean that way.",
        pairs=words.listed(pairs_at(Stage.WORKS_IT_OUT, findings, 10)),
    )


def _what_comes_past_ten(work: CurrentWork) -> str:
    if work.coming is None:
        return _("There are no more lessons. The games and questions keep every sum coming back.")
    skill = climb_words.with_example(work.coming)
    if work.standing.set_step:
        return _(
            "An adult has set the step on the path, so lessons on other totals wait. "
            "Once it is automatic again, the next is on %(skill)s.",
            skill=skill,
        )
    lesson = _("The next lesson is on %(skill)s.", skill=skill)
    if not work.waits_for:
        return lesson
    pairs = words.pairs_in_brief(work.waits_for)
    return " ".join([lesson, _("First comes more practice with %(pairs)s.", pairs=pairs)])


def plan_for_stuck(pair: Pair) -> list[str]:
    numbers = {**pair._asdict(), "total": pair.total}
    steps = [
        _(
            "Lay out %(total)d buttons in rows of five, and slide %(low)d away. "
            "Say together “%(high)d and %(low)d make %(total)d”.",
            **numbers,
        ),
        _("When that is easy, cover the %(low)d and ask how many are hiding.", **numbers),
    ]
    if focus_on(pair).skill is Skill.MAKING_TEN:
        steps = [_to_make_ten(pair)[0], _("When that is easy, ask before any button is moved.")]
    return [
        _("For one week, spend two minutes a day on this pair alone."),
        *steps,
        _("If nothing has changed after two weeks, show this page to their teacher."),
    ]
