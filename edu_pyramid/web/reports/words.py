"""The learning model's findings, in words for an adult."""

from collections.abc import Iterable

from babel.lists import format_list
from flask_babel import get_locale
from flask_babel import gettext as _

from edu_pyramid.learning.needs import hardest_pair, total_in_hand
from edu_pyramid.learning.stages import Finding, Findings, Reason, Stage, all_by_heart, pairs_at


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


def suggestion(findings: Findings, total: int | None = None) -> str:
    """One thing to try away from the screen."""
    total = total or total_in_hand(findings)
    if all_by_heart(total, findings):
        return _("Tell take-away stories: “There were 10 grapes, and we ate 7. How many are left?”")
    if (pair := hardest_pair(findings, total)) is None:
        return _(
            "Count out %(total)d buttons together. Hide some under a cup, "
            "and ask how many are hiding.",
            total=total,
        )
    numbers = {"low": pair.low, "high": pair.high, "total": total}
    if findings[pair].reason is Reason.MISTAKES:
        return _(
            "Count out %(total)d buttons together. Hide %(low)d under a cup, "
            "so that %(high)d show, and ask how many are hiding. Then lift the cup.",
            **numbers,
        )
    if findings[pair].reason is Reason.OVERLOOKED:
        return _(
            "Spread some playing cards face up, and hunt together for every %(high)d and %(low)d. "
            "Say “%(high)d and %(low)d make %(total)d” each time.",
            **numbers,
        )
    if pair.low == pair.high:
        return _(
            "Share %(total)d buttons equally between two hands. "
            "Close one hand, and ask how many are hiding.",
            total=total,
        )
    return _(
        "Play ping-pong with numbers that make %(total)d: you say “%(high)d”, and they answer "
        "“%(low)d”. Swap over, and slip in some other pairs.",
        **numbers,
    )


def stage_name(stage: Stage) -> str:
    return {
        Stage.BY_HEART: _("By heart"),
        Stage.WORKS_IT_OUT: _("Works it out"),
        Stage.NOT_YET: _("Not yet"),
        Stage.UNKNOWN: _("Too early to tell"),
    }[stage]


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
