"""One page for a support meeting: dated checks against a goal, and what the teacher has seen."""

from datetime import date
from typing import NamedTuple

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from wtforms import DateField, IntegerField
from wtforms.validators import InputRequired, NumberRange, Optional, ValidationError

from edu_pyramid import jobs
from edu_pyramid.learning.current_work import CurrentWork
from edu_pyramid.learning.evidence import tally
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.stages import Stage
from edu_pyramid.store import limits
from edu_pyramid.store.classes import support
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import of_pupil
from edu_pyramid.store.progress import history, standing
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.loaders import load_adult_by_password, load_pupil
from edu_pyramid.web.forms.fields import Form, LinesField
from edu_pyramid.web.forms.settings import SettingsForm
from edu_pyramid.web.reports import blueprint

_MOST_A_MINUTE = 100
_FURTHEST_GOAL = 2 * 53 * dates.WEEK
#: An older day is a slip in typing the year.
_OLDEST_NOTE = 53 * dates.WEEK
_MOST_CHECKS = 12
#: A round with fewer answers was cut short, and is no check.
_FEWEST_ANSWERS = 5
SEEN_STAGES = (Stage.NOT_YET, Stage.WORKS_IT_OUT, Stage.BY_HEART)


class GoalForm(SettingsForm):
    goal_rate = IntegerField(
        lazy_gettext("Right answers a minute"),
        [
            Optional(),
            NumberRange(1, _MOST_A_MINUTE, lazy_gettext("Type a whole number from 1 to 100.")),
        ],
        description=lazy_gettext("Leave it empty for no goal."),
    )
    goal_day = DateField(lazy_gettext("By this day"))

    def validate_goal_day(self, field: DateField) -> None:
        field.errors = []
        day = field.data
        if self.goal_rate.data and not (
            day and dates.today() <= day < dates.today() + _FURTHEST_GOAL
        ):
            raise ValidationError(_("Choose a day within the next two years."))


class NoteForm(Form):
    day = DateField(lazy_gettext("Day"), [InputRequired(lazy_gettext("Choose a day."))])
    text = LinesField(
        lazy_gettext("Note"),
        missing=lazy_gettext("Type a note."),
        longest=limits.NOTE_LENGTH,
        description=lazy_gettext(
            "Only this class’s teachers see it. It goes with the child to another class."
        ),
    )

    def validate_day(self, field: DateField) -> None:
        if field.data and not dates.today() - _OLDEST_NOTE <= field.data <= dates.today():
            raise ValidationError(_("Choose today or a recent day."))


class Check(NamedTuple):
    """A day's rounds of Quick tens on ten."""

    day: date
    right: int
    asked: int
    ms: int

    @property
    def rate(self) -> float:
        """Right answers a minute."""
        return 60_000 * self.right / max(1, self.ms)


class Plot(NamedTuple):
    """Coordinates are in per cent, with time running evenly across."""

    points: list[tuple[float, float, Check]]
    #: Where the goal line ends. It starts at the first check.
    goal: tuple[float, float] | None
    last_day: date


def checks_of(pupil: Pupil) -> list[Check]:
    by_day: dict[date, Check] = {}
    for piece in history.of_kind(kinds.QUICK, of_pupil(pupil).sees):
        shown = piece.evidence
        if shown and shown["total"] == 10 and not piece.row.opening:
            counts, day = tally(shown), piece.day(dates.zone())
            if counts.first_tries >= _FEWEST_ANSWERS:
                _day, right, asked, ms = by_day.get(day, (day, 0, 0, 0))
                by_day[day] = Check(
                    day,
                    right + counts.first_tries_right,
                    asked + counts.first_tries,
                    ms + shown["ms"],
                )
    checks = list(by_day.values())
    # The first is the baseline from which the goal line starts, so it always stays.
    return checks[:1] + checks[1:][1 - _MOST_CHECKS :]


def _plot(checks: list[Check], pupil: Pupil) -> Plot:
    first, last = checks[0].day, max(checks[-1].day, pupil.goal_day or date.min)
    top = max(1, pupil.goal_rate or 0, *(check.rate for check in checks))

    def point(day: date, rate: float) -> tuple[float, float]:
        across = (day - first).days / max(1, (last - first).days)
        return round(5 + 90 * across, 2), round(100 - 100 * rate / top, 2)

    has_goal = pupil.goal_rate and pupil.goal_day and pupil.goal_day > first
    goal = point(pupil.goal_day or last, pupil.goal_rate or 0) if has_goal else None
    return Plot([(*point(check.day, check.rate), check) for check in checks], goal, last)


def _page(pupil: Pupil, goal: GoalForm | None = None, note: NoteForm | None = None) -> str:
    checks, stands = checks_of(pupil), standing.of(of_pupil(pupil), dates.zone())
    return render_template(
        "reports/support.html",
        pupil=pupil,
        findings=stands.findings,
        work=CurrentWork(stands),
        checks=checks,
        plot=_plot(checks, pupil) if checks else None,
        seen=support.observations(pupil.id),
        stages=SEEN_STAGES,
        notes=support.notes(pupil.id),
        goal_form=goal or GoalForm(formdata=None, obj=pupil),
        note_form=note or NoteForm(formdata=None, day=dates.today()),
    )


@blueprint.get("/pupils/<pupil_id>/support")
def show_support(pupil_id: str) -> ResponseReturnValue:
    page = _page(load_pupil(pupil_id))
    # This keeps the findings that had to be judged for the page.
    db.session.commit()
    return page


@blueprint.post("/pupils/<pupil_id>/goal")
def set_goal(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    # A script sends a whole goal, so what it leaves out is not filled in from the old one.
    form = GoalForm(obj=pupil if "shown" in request.form else None)
    if not form.validate_on_submit():
        return _page(pupil, goal=form)
    pupil.goal_rate = form.goal_rate.data
    pupil.goal_day = form.goal_day.data if pupil.goal_rate else None
    db.session.commit()
    flash(_("Saved."))
    return redirect(url_for("reports.show_support", pupil_id=pupil.id))


@blueprint.post("/pupils/<pupil_id>/notes")
def add_note(pupil_id: str) -> ResponseReturnValue:
    pupil, form = load_pupil(pupil_id), NoteForm()
    if not (form.validate_on_submit() and form.day.data):
        return _page(pupil, note=form)
    if len(support.notes(pupil.id)) >= limits.NOTES_PER_PUPIL:
        form.refuse(
            form.text,
            _(
                "A child can have at most %(most)d notes. Remove an old one first.",
                most=limits.NOTES_PER_PUPIL,
            ),
        )
        return _page(pupil, note=form)
    support.add_note(pupil.id, form.day.data, form.text.data)
    db.session.commit()
    flash(_("Saved."))
    return redirect(url_for("reports.show_support", pupil_id=pupil.id))


@blueprint.post("/pupils/<pupil_id>/notes/remove")
def remove_note(pupil_id: str) -> ResponseReturnValue:
    load_adult_by_password(url_for("reports.show_support", pupil_id=pupil_id))
    pupil = load_pupil(pupil_id)
    for note in support.notes(pupil.id):
        if note.id == request.form.get("note"):
            db.session.delete(note)
    db.session.commit()
    jobs.finish_deleting()
    flash(_("Saved."))
    return redirect(url_for("reports.show_support", pupil_id=pupil.id))


@blueprint.post("/pupils/<pupil_id>/seen")
def record_stages(pupil_id: str) -> ResponseReturnValue:
    pupil = load_pupil(pupil_id)
    chosen = {pair: request.form.get(f"pair-{pair.low}") for pair in pairs_of(10)}
    seen = {pair: Stage(stage) for pair, stage in chosen.items() if stage in SEEN_STAGES}
    findings = standing.of(of_pupil(pupil), dates.zone()).findings
    support.observe(pupil.id, dates.today(), seen, findings)
    db.session.commit()
    flash(_("Saved."))
    return redirect(url_for("reports.show_support", pupil_id=pupil.id))
