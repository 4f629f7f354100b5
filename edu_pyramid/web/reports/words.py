"""The learning model's findings, in words for an adult."""

from collections.abc import Iterable, Sequence

from babel.lists import format_list
from flask_babel import get_locale, ngettext
from flask_babel import gettext as _

from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage, all_by_heart, pairs_at
from edu_pyramid.learning.standards import Attainment
from edu_pyramid.learning.sums import Mark
from edu_pyramid.web.reports import climb_words

_MOST_LISTED = 5


def listed(items: Iterable[object]) -> str:
    return format_list([str(item) for item in items], locale=get_locale())


def pairs_in_brief(pairs: Sequence[Pair]) -> str:
    """Past ten there may be dozens, which nobody would read."""
    if len(pairs) <= _MOST_LISTED:
        return listed(pairs)
    more = len(pairs) - _MOST_LISTED + 1
    return listed([*pairs[: _MOST_LISTED - 1], ngettext("%(num)d more", "%(num)d more", more)])


def headline(work: CurrentWork) -> str:
    findings = work.findings
    is_untimed = any(each.untimed and each.stage is Stage.BY_HEART for each in findings.values())
    known = _past_ten(work) if work.is_past_ten else _what_is_known(findings)
    return " ".join([known, _("Judged without timing.")]) if is_untimed else known


def _past_ten(work: CurrentWork) -> str:
    if all_by_heart(10, work.findings):
        ten = _("Knows all the pairs that make 10 by heart.")
    elif not_yet := pairs_at(Stage.NOT_YET, work.findings, 10):
        ten = _("Is still learning %(pairs)s.", pairs=listed(not_yet))
    else:
        ten = _("Gets the pairs that make 10 right.")
    return " ".join([ten, _("Is now working on %(skill)s.", skill=climb_words.working_on(work))])


def _what_is_known(findings: Findings) -> str:
    if all_by_heart(10, findings):
        return _("Knows all the pairs that make 10 by heart.")
    known, worked_out, not_yet = (
        listed(pairs_at(stage, findings, 10))
        for stage in (Stage.BY_HEART, Stage.WORKS_IT_OUT, Stage.NOT_YET)
    )
    sentences = [
        known and _("Knows %(pairs)s by heart.", pairs=known),
        worked_out and _("Can work out %(pairs)s.", pairs=worked_out),
        not_yet and _("Is still learning %(pairs)s.", pairs=not_yet),
    ]
    if any(sentences):
        return " ".join(filter(None, sentences))
    if any(found.seen for pair, found in findings.items() if pair.total == 5):
        return _("Is starting with the pairs that make 5.")
    return _("Has not played enough yet to tell which pairs are known.")


def stage_name(stage: Stage, *, untimed: bool = False) -> str:
    if untimed and stage is Stage.BY_HEART:
        return _("Right with no help (not timed)")
    # A class's grid asks hundreds of times, so only the name that is wanted is translated.
    match stage:
        case Stage.BY_HEART:
            return _("By heart")
        case Stage.WORKS_IT_OUT:
            return _("Works it out")
        case Stage.NOT_YET:
            return _("Not yet")
    return _("Too early to tell")


def mark_name(mark: Mark, *, untimed: bool = False) -> str:
    match mark:
        case Mark.MAKES_TEN:
            return _("Works it out quickly (the goal)")
        case Mark.RIGHT_SO_FAR:
            return _("Right so far")
        case Mark.NOT_ASKED:
            return _("Not in the game")
    return stage_name(Stage(mark), untimed=untimed)


def attainment_name(attainment: Attainment) -> str:
    return {
        Attainment.MET: _("Shown"),
        Attainment.PARTLY: _("Partly shown"),
        Attainment.NOT_YET: _("Not yet"),
        Attainment.UNKNOWN: _("Too early to tell"),
    }[attainment]


def why(found: Finding) -> str:
    if found.untimed and found.reason is Reason.BY_HEART:
        return _("Answers from bare numerals, on more than one day. Judged without timing.")
    return {
        Reason.TOO_LITTLE: _("It has not come up often enough."),
        Reason.MISTAKES: _("Often tries the wrong partner first."),
        Reason.OVERLOOKED: _("Often turns a card while this pair is showing."),
        Reason.ASKS: _("Often needs a hint, or the cheat sheet."),
        Reason.SLOW: _("Gets it right, but takes much longer than for a tap that needs no sum."),
        Reason.SLOW_OR_HAND: _("Gets it right, slowly. That may be counting, or finding the key."),
        Reason.SLOWER_THAN_OTHERS: _("Gets it right, but takes longer than for other pairs."),
        Reason.SHORT_COUNT: _("Gets it right. It is a short count, and others seem counted."),
        Reason.LATELY: _("Many of the latest tries were slow or missed."),
        Reason.SLIPPED: _("Mostly gets it right, with a slip or two when there are no frames."),
        Reason.UNCONFIRMED: _("Gets it right. By heart needs more answers with no frames."),
        Reason.ONE_DAY: _("Gets it right with no frames. By heart needs that on a second day."),
        Reason.MAKES_TEN: _("Gets it right as quickly as making ten takes. That is the goal."),
        Reason.BY_HEART: _("Answers from bare numerals, at their own pace, on more than one day."),
    }[found.reason]
