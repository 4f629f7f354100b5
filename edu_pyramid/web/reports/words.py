"""The learning model's findings, in words for an adult."""

from collections.abc import Iterable

from babel.lists import format_list
from flask_babel import format_decimal, get_locale
from flask_babel import gettext as _

from edu_pyramid.learning.fluency import Finding, Findings, Reason, Status, is_fluent, pairs_with
from edu_pyramid.learning.needs import hardest_pair, total_in_hand


def listed(items: Iterable[object]) -> str:
    return format_list([str(item) for item in items], locale=get_locale())


def _needs_only_the_sheet(found: Finding) -> bool:
    return found.reason is Reason.SHEET and found.steady


def headline(findings: Findings) -> str:
    if is_fluent(10, findings):
        if (total := total_in_hand(findings)) == 10:
            return _("Knows all the pairs that make 10 by heart.")
        return _(
            "Knows all the pairs that make 10 by heart, and is working on making %(total)d.",
            total=total,
        )
    known = listed(pairs_with(Status.FLUENT, findings, 10))
    learning = listed(pairs_with(Status.LEARNING, findings, 10))
    if known and learning:
        return _(
            "Knows %(known)s by heart, and is working on %(learning)s.",
            known=known,
            learning=learning,
        )
    if known:
        return _("Knows %(known)s by heart. It is too early to tell about the rest.", known=known)
    on_sheet = [findings[pair] for pair in pairs_with(Status.LEARNING, findings, 10)]
    if on_sheet and all(map(_needs_only_the_sheet, on_sheet)):
        return _("Is doing well with the cheat sheet. It is too early to tell without it.")
    if learning:
        return _("Is working on %(learning)s.", learning=learning)
    return _("Has not played enough yet to tell which pairs are known.")


def suggestion(findings: Findings, total: int | None = None) -> str:
    """One thing to try away from the screen."""
    total = total or total_in_hand(findings)
    if is_fluent(total, findings):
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


def status_name(status: Status) -> str:
    return {
        Status.FLUENT: _("By heart"),
        Status.LEARNING: _("Working on it"),
        Status.UNKNOWN: _("Too early to tell"),
    }[status]


def why(found: Finding) -> str:
    times = format_decimal(found.slowness or 1)
    return {
        Reason.TOO_LITTLE: _("It has not come up often enough."),
        Reason.MISTAKES: _("Often tries the wrong partner first."),
        Reason.OVERLOOKED: _("Often turns a card while this pair is showing."),
        Reason.SLOW: _(
            "Takes about %(times)s times their own pace, so may be counting.", times=times
        ),
        Reason.ASKS: _("Often takes a hint, or opens the cheat sheet."),
        Reason.SHEET: _("Has not yet shown it enough without the cheat sheet."),
        Reason.BY_HEART: _("Finds it without help, at their own pace."),
    }[found.reason]
