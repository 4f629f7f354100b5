"""Adding children: a list, any questions about it, a preview, and only then saving."""

from contextlib import suppress

from flask import current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import ngettext

from edu_pyramid.roster import encodings, problems, reader
from edu_pyramid.roster.columns import outline
from edu_pyramid.roster.problems import AmbiguousError, Answers, RosterError
from edu_pyramid.store import limits
from edu_pyramid.store.classes import enrolment
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom
from edu_pyramid.web.classes import blueprint, list_words
from edu_pyramid.web.classes.list_forms import (
    ListForm,
    PreviewForm,
    earlier_answers,
    latest_answers,
)
from edu_pyramid.web.common import messages
from edu_pyramid.web.common.loaders import load_adult, load_classroom
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.forms import uploads


@blueprint.route("/classes/<classroom_id>/add", methods=["GET", "POST"])
@uploads.allow(problems.MAX_MEGABYTES, times=2)
def add_pupils(classroom_id: str) -> ResponseReturnValue:
    classroom = load_classroom(classroom_id)
    if "rows-0-roster_hash" in request.form:
        preview, refusal = PreviewForm(), None
        if preview.validate_on_submit():
            try:
                added = enrolment.add(classroom.id, _newcomers(preview))
            except enrolment.ClassFullError:
                db.session.rollback()
                refusal = messages.class_is_full()
            else:
                db.session.commit()
                message = ngettext("%(num)d child is added.", "%(num)d children are added.", added)
                flash(message if added else _("There was nobody new to add."))
                return redirect(url_for("classes.show", classroom_id=classroom.id))
        return render_template(
            "classes/preview.html", classroom=classroom, form=preview, refusal=refusal
        )
    form = ListForm()
    if form.validate_on_submit():
        require_within(limits.CLASS_LISTS, load_adult().id)
        db.session.commit()
        if page := _read(classroom, form):
            return page
    return render_template("classes/add.html", classroom=classroom, form=form)


def _read(classroom: Classroom, form: ListForm) -> str | None:
    """Read the list and return the next page, or else give the form an error that says why not."""
    file, typed = form.file_bytes(), (form.names.data or "").strip()
    field = form.names if file is None else form.file
    if file is not None and typed:
        form.refuse(field, _("Use the box or a file, not both at once."))
        return None
    form.carry(file)
    try:
        return _next_page(classroom, form, file, latest_answers())
    except RosterError as error:
        refusal = list_words.refusal(error)
    # A correction that goes wrong must not cost the teacher the list.
    if "correcting" in request.form:
        with suppress(RosterError):
            return _next_page(classroom, form, file, earlier_answers(), refusal)
    form.refuse(field, refusal)
    return None


def _next_page(
    classroom: Classroom, form: ListForm, file: bytes | None, answers: Answers, refusal: str = ""
) -> str:
    shared = {"classroom": classroom, "list_form": form, "answers": answers}
    try:
        roster = reader.read(file or (form.names.data or "").encode("utf-8-sig"), answers)
    except AmbiguousError as doubt:
        return render_template(
            "classes/question.html",
            topic=doubt.topic,
            question=list_words.question(doubt),
            options=list_words.options(doubt),
            refusal=refusal,
            **shared,
        )
    # A whole school's list has no preview, but can still be cut down to one class.
    fits = len(roster.children) <= limits.PUPILS_PER_CLASS
    return render_template(
        "classes/preview.html",
        form=_preview_form(classroom, roster) if fits else None,
        roster=roster,
        columns=outline(roster.layout.header, roster.rows),
        spellings=encodings.spellings(file or b""),
        refusal=refusal or (not fits and messages.class_is_full()),
        **shared,
    )


def _preview_form(classroom: Classroom, roster: reader.Roster) -> PreviewForm:
    key = current_app.config["SECRET_KEY"].encode()
    newcomers = enrolment.preview(classroom.id, roster.children, key)
    rows = [
        {**new._asdict(), "called": new.name, "listed": str(listed), "wanted": not new.known_as}
        for listed, new in zip(roster.children, newcomers, strict=True)
    ]
    return PreviewForm(formdata=None, rows=rows)


def _newcomers(form: PreviewForm) -> list[enrolment.Newcomer]:
    wanted = [row for row in form.rows.data if row["wanted"]]
    return [enrolment.Newcomer(row["called"], row["roster_hash"]) for row in wanted]
