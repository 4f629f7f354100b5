"""The forms that carry a class list, and then its preview."""

import base64
from typing import Any

from flask_wtf.file import FileField
from wtforms import BooleanField, FieldList, FormField, HiddenField, TextAreaField
from wtforms import Form as PlainForm
from wtforms.validators import Regexp

from edu_pyramid.roster import problems
from edu_pyramid.store import limits
from edu_pyramid.web.classes.forms import pupil_name_field
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form


class ListForm(Form):
    names = TextAreaField(
        lazy_gettext("Type or paste the names"),
        description=lazy_gettext("One child on each line. First names are enough."),
    )
    file = FileField(
        lazy_gettext("Or choose a class list"),
        description=lazy_gettext(
            "Excel (.xlsx), CSV or text, up to %(size)d MB, just as your school’s system saves it.",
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
