"""Then and now in words. Each figure comes with the play that it was counted from."""

from datetime import date

from babel.dates import format_interval
from flask_babel import format_decimal, get_locale, ngettext
from flask_babel import gettext as _

from edu_pyramid.learning.change import Change
from edu_pyramid.learning.growth import Growth
from edu_pyramid.learning.measures import Measure, Task
from edu_pyramid.web.common import dates
from edu_pyramid.web.reports import words

_DAYS_WITHOUT_YEAR = 300


def days(first: date, last: date) -> str:
    is_long_ago = (dates.today() - first).days > _DAYS_WITHOUT_YEAR
    if first == last:
        return dates.format_day(first) if is_long_ago else dates.format_day_and_month(first)
    return format_interval(first, last, "yMMMd" if is_long_ago else "MMMd", locale=get_locale())


def task_name(task: Task) -> str:
    if task is Task.QUESTIONS:
        return _("Questions with no help")
    return _("Cards with frames or the sheet") if task.is_helped else _("Cards with no frames")


def _figures(measure: Measure) -> str:
    counts = {"right": measure.right, "tries": measure.tries}
    if measure.seconds is None:
        return _("%(right)d of %(tries)d right", **counts)
    return ngettext(
        "%(right)d of %(tries)d right, usually in %(seconds)s second",
        "%(right)d of %(tries)d right, usually in %(seconds)s seconds",
        1 if measure.seconds == 1 else 2,
        seconds=format_decimal(measure.seconds),
        **counts,
    )


def now(measure: Measure) -> str:
    return _("Now %(figures)s.", figures=_figures(measure))


def source(growth: Growth, measure: Measure) -> str:
    if growth.is_of_several_totals:
        # A day's questions are a round for each total, so a count of rounds would mislead.
        played_on = len({piece.day for piece in measure.pieces})
        return _(
            "%(task)s, past ten: %(count)s, %(days)s.",
            task=task_name(measure.task),
            count=ngettext("%(num)d day", "%(num)d days", played_on),
            days=days(measure.first, measure.last),
        )
    count = len(measure.pieces)
    if measure.task is Task.QUESTIONS:
        pieces = ngettext("%(num)d round", "%(num)d rounds", count)
    else:
        pieces = ngettext("%(num)d game", "%(num)d games", count)
    return _(
        "%(task)s, making %(total)d: %(pieces)s, %(days)s.",
        task=task_name(measure.task),
        total=measure.pieces[0].evidence["total"],
        pieces=pieces,
        days=days(measure.first, measure.last),
    )


def verdict(found: Change) -> str:
    if not found.is_claimed:
        return _("No clear change.")
    verdicts = [
        {1: _("Quicker than before."), -1: _("Slower than before.")}.get(found.speed),
        {1: _("Right more often."), -1: _("Right less often.")}.get(found.accuracy),
    ]
    return " ".join(filter(None, verdicts))


def change(found: Change) -> str:
    """What was compared. A difference that may be luck is not given in figures."""
    then, latest = (days(each.first, each.last) for each in (found.then, found.now))
    compared = {"task": task_name(found.now.task), "then": then, "now": latest}
    if not found.is_claimed:
        return _("%(task)s: %(then)s against %(now)s.", **compared)
    return _(
        "%(task)s: from %(old)s (%(then)s) to %(new)s (%(now)s).",
        old=_figures(found.then),
        new=_figures(found.now),
        **compared,
    )


def pairs(growth: Growth) -> str:
    gains, known = map(words.pairs_in_brief, (growth.gains, growth.knew_already))
    sentences = [
        gains and _("Moved up: %(pairs)s.", pairs=gains),
        known and _("Knew these already: %(pairs)s.", pairs=known),
    ]
    return " ".join(filter(None, sentences))
