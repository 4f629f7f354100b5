"""The forms that carry a class list, the teacher's answers about it, and then its preview.

Each page sends back the earlier answers too, since the server keeps nothing between them.
"""

import base64
from typing import Any

from flask import request
from flask_wtf.file import FileField
from wtforms import BooleanField, FieldList, FormField, HiddenField, TextAreaField
from wtforms import Form as PlainForm
from wtforms.validators import Regexp

from edu_pyramid.roster import encodings, problems
from edu_pyramid.roster.problems import Fault, RosterError, Topic
from edu_pyramid.store import limits
from edu_pyramid.web.classes.forms import pupil_name_field
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form

_ABOUT_COLUMNS = (Topic.GIVEN, Topic.FAMILY, Topic.ORDER)


class ListForm(Form):
    names = TextAreaField(
        lazy_gettext("Type or paste the names"),
        description=lazy_gettext("One child on each line. First names are enough."),
    )
    file = FileField(
        lazy_gettext("Or choose a class list"),
        description=lazy_gettext(
            "Excel, LibreOffice, CSV or text, up to %(size)d MB, "
            "just as your school’s system saves it.",
            size=problems.MAX_MEGABYTES,
        ),
    )
    #: The server keeps no upload, so a page that asks about the file holds it and sends it back.
    carried = HiddenField()

    def file_bytes(self) -> bytes | None:
        if self.file.data:
            return bytes(self.file.data.read())
        try:
            return base64.urlsafe_b64decode(self.carried.data or "") or None
        except ValueError:
            return None

    def carry(self, file: bytes | None) -> None:
        self.carried.data = base64.urlsafe_b64encode(file or b"").decode()


class _Row(PlainForm):
    wanted = BooleanField()
    called = pupil_name_field()
    roster_hash = HiddenField(validators=[Regexp(r"[0-9a-f]{64}\Z")])
    #: Only to be shown again, should a name need correcting.
    listed = HiddenField()
    known_as = HiddenField()

    def validate(self, extra_validators: Any = None) -> bool:
        return not self.wanted.data or super().validate(extra_validators)


class PreviewForm(Form):
    rows = FieldList(FormField(_Row), max_entries=limits.PUPILS_PER_CLASS)


def earlier_answers() -> dict[Topic, str]:
    return _sent_answers("earlier-")


def latest_answers() -> dict[Topic, str]:
    """The earlier answers, changed by the button that was pressed."""
    answers, form = earlier_answers(), request.form
    rules = answers.get(Topic.LEAVE_OUT, "").splitlines()
    if "use-columns" in form:
        answers = {topic: said for topic, said in answers.items() if topic not in _ABOUT_COLUMNS}
        answers |= _sent_answers("chosen-")
    if "add-rule" in form and form.get("value"):
        rules.append(form["value"].replace("=", form["add-rule"], 1))
    answers[Topic.LEAVE_OUT] = "\n".join(rule for rule in rules if rule != form.get("drop-rule"))
    return {topic: said for topic, said in (answers | _sent_answers("")).items() if said}


def _sent_answers(prefix: str) -> dict[Topic, str]:
    form = request.form
    answers = {topic: form[prefix + topic] for topic in Topic if prefix + topic in form}
    # Python has codecs, such as punycode, that would take minutes over a large file.
    if Topic.ENCODING in answers and answers[Topic.ENCODING] not in encodings.OFFERED:
        raise RosterError(Fault.UNKNOWN_ENCODING, name=answers[Topic.ENCODING])
    if answers.get(Topic.ORDER) not in problems.ORDERS:
        answers.pop(Topic.ORDER, None)
    return answers
