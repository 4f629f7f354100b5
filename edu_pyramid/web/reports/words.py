"""The learning model's findings, in words for an adult."""

from collections.abc import Iterable

from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from flask_babel import format_decimal, get_locale
from flask_babel import gettext as _

from edu_pyramid.learning.growth import Average, Change
from edu_pyramid.learning.needs import total_in_hand
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage, all_by_heart, pairs_at
from edu_pyramid.learning.standards import Attainment
from edu_pyramid.web.common import dates

_DAYS_WITHOUT_YEAR = 300


def listed(items: Iterable[object]) -> str:
    return format_list([str(item) for item in items], locale=get_locale())


def headline(findings: Findings) -> str:
    if all_by_heart(10, findings):
        if (total := total_in_hand(findings)) == 10:
            return _("Knows all the pairs that make 10 by heart.")
        return _(
            "Knows all the pairs that make 10 by heart, and is working on making %(total)d.",
            total=total,
        )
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


def seconds(value: float) -> str:
    """Write a time in seconds, with tenths only if it is under ten."""
    return format_decimal(round(value, 1) if value < 10 else round(value))


def in_ten(share: float) -> str:
    """Such as 7 or 9.5, out of ten."""
    return format_decimal(round(20 * share) / 2)


def then_and_now(change: Change | None, average: Average, *, untimed: bool) -> str:
    """Describe the change. The earlier figure is given only if the change is a clear one."""
    speed = 0 if change is None or untimed else change.speed
    if change is None or not (speed or change.accuracy):
        now = _average_now(average, untimed)
        since = _("No clear change since %(when)s.", when=_when(change)) if change else ""
        return f"{now} {since}".strip()
    then, now_average = change.then, change.now
    rights = {"then_right": in_ten(then.right or 0), "right": in_ten(now_average.right or 0)}
    if untimed or then.seconds is None or now_average.seconds is None:
        figures = _(
            "In %(when)s, right %(then_right)s times in 10. Now %(right)s in 10.",
            when=_when(change),
            **rights,
        )
    else:
        figures = _(
            "In %(when)s, %(then_seconds)s seconds a pair and right %(then_right)s times in 10. "
            "Now %(seconds)s seconds, and %(right)s in 10.",
            when=_when(change),
            then_seconds=seconds(then.seconds),
            seconds=seconds(now_average.seconds),
            **rights,
        )
    verdicts = [
        {1: _("Quicker than before."), -1: _("Slower than before.")}.get(speed),
        {1: _("Right more often."), -1: _("Right less often.")}.get(change.accuracy),
    ]
    return " ".join([figures, *filter(None, verdicts)])


def _average_now(average: Average, untimed: bool) -> str:
    if average.right is None:
        return ""
    if untimed or average.seconds is None:
        return _("Now right %(right)s times in 10.", right=in_ten(average.right))
    return _(
        "Now %(seconds)s seconds a pair, and right %(right)s times in 10.",
        seconds=seconds(average.seconds),
        right=in_ten(average.right),
    )


def _when(change: Change) -> str:
    then, now = change.then_day, change.now_day
    if then.replace(day=1) == now.replace(day=1):
        return _(
            "the week of %(day)s",
            day=format_skeleton("MMMd", dates.week_of(then).first, locale=get_locale()),
        )
    is_long_ago = (now - then).days > _DAYS_WITHOUT_YEAR
    return format_date(then, "LLLL y" if is_long_ago else "LLLL", get_locale())


def stage_name(stage: Stage) -> str:
    return {
        Stage.BY_HEART: _("By heart"),
        Stage.WORKS_IT_OUT: _("Works it out"),
        Stage.NOT_YET: _("Not yet"),
        Stage.UNKNOWN: _("Too early to tell"),
    }[stage]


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
    if found.untimed and found.reason is Reason.UNCONFIRMED:
        return _(
            "Gets it right. By heart needs answers with no frames, on more than one day. "
            "Judged without timing."
        )
    return {
        Reason.TOO_LITTLE: _("It has not come up often enough."),
        Reason.MISTAKES: _("Often tries the wrong partner first."),
        Reason.OVERLOOKED: _("Often turns a card while this pair is showing."),
        Reason.SLOW: _("Gets it right, but the time that it takes looks like counting."),
        Reason.ASKS: _("Often takes a hint, or opens the cheat sheet."),
        Reason.UNCONFIRMED: _(
            "Gets it right. By heart needs quick answers with no frames, on more than one day."
        ),
        Reason.BY_HEART: _("Answers from bare numerals, at their own pace, on more than one day."),
    }[found.reason]
