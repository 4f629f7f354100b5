"""A class's week: children by days, with minutes, and who has not played."""

from datetime import date
from typing import NamedTuple

from babel.dates import get_day_names
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import get_locale
from flask_babel import gettext as _
from wtforms import SelectChoice, SelectField

from edu_pyramid.store import limits
from edu_pyramid.store.classes import absences, classrooms
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.store.progress import practice
from edu_pyramid.store.progress.class_grid import seen_by_class
from edu_pyramid.web.common import class_week, dates
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.loaders import load_classroom
from edu_pyramid.web.forms.play_settings import optional_number
from edu_pyramid.web.forms.settings import SettingsForm
from edu_pyramid.web.reports import blueprint

_GOALS = (10, 15, 20, 30, 40, 50, 60, 90, limits.MOST_WEEKLY_GOAL)


def _optional_weekday(choice: str | int | None) -> int | None:
    """Monday is 0, which is not the same as no choice."""
    return None if choice is None or choice == "" else int(choice)


def _weekday_choices(usual: int) -> list[SelectChoice]:
    names = get_day_names("wide", "stand-alone", get_locale())
    automatic = SelectChoice("", _("Automatic (%(day)s)", day=names[usual]))
    return [automatic, *(SelectChoice(str(day), names[day]) for day in range(7))]


class WeekForm(SettingsForm):
    weekly_goal = SelectField(
        lazy_gettext("Weekly goal, in minutes"),
        description=lazy_gettext("Linked parents see it. Play at home counts where they share it."),
        choices=[
            SelectChoice("", lazy_gettext("No goal")),
            *(SelectChoice(str(n), str(n)) for n in _GOALS),
        ],
        coerce=optional_number,
    )
    first_weekday = SelectField(lazy_gettext("The week begins on"), coerce=_optional_weekday)


class Row(NamedTuple):
    pupil: Pupil
    #: Minutes on each day that had any play, and in the whole week.
    days: dict[date, int]
    minutes: int


@blueprint.route("/classes/<classroom_id>/week", methods=["GET", "POST"])
def show_week(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    form = WeekForm(obj=classroom)
    form.first_weekday.choices = _weekday_choices(class_week.usual_first_weekday(classroom))
    if form.validate_on_submit():
        classroom.weekly_goal = form.weekly_goal.data
        classroom.first_weekday = form.first_weekday.data
        db.session.commit()
        flash(_("Saved."))
        return redirect(url_for("reports.show_week", classroom_id=classroom.id))
    first_weekday = class_week.first_weekday(classroom)
    week = dates.week_of(dates.day_in(request.args.get("day")) or dates.today(), first_weekday)
    played = practice.by_child(seen_by_class(classroom.id), *week, dates.zone())
    rows = [
        Row(
            pupil,
            practice.minutes_by_day(played[pupil.child_id], first_weekday),
            practice.minutes_in_all(played[pupil.child_id]),
        )
        for pupil in classrooms.pupils(classroom.id)
    ]
    return render_template(
        "reports/week.html",
        classroom=classroom,
        form=form,
        days=[week.first + number * dates.DAY for number in range(7)],
        rows=sorted(rows, key=lambda row: (bool(row.days), row.minutes)),
        absent=absences.between(classroom.id, *week),
        before=week.first - dates.WEEK,
        after=week.first + dates.WEEK if week.last < dates.today() else None,
    )
