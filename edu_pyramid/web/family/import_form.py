"""The import form, and what it says of a file that cannot be used."""

import hashlib

from flask_babel import gettext as _
from flask_wtf.file import FileField, FileRequired
from wtforms import Form as PlainForm
from wtforms import HiddenField, RadioField

from edu_pyramid.errors import InputError
from edu_pyramid.store import limits
from edu_pyramid.store.play.transfer import reading
from edu_pyramid.store.play.transfer.reading import Fault, Record, WrongFileError
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.forms.fields import Form, NameField

NEW_CHILD = "new"
_FAULTS = {
    Fault.EMPTY: lazy_gettext("This file is empty. Export it again."),
    Fault.NOT_JSON: lazy_gettext(
        "This is not a JSON file. Choose the export whose name ends in .json, not a spreadsheet."
    ),
    Fault.CUT_SHORT: lazy_gettext("This export is cut short or damaged. Export it again."),
    Fault.NOT_AN_EXPORT: lazy_gettext("This file is not a child’s export from Edu Pyramid."),
    Fault.NEWER: lazy_gettext(
        "This file comes from a newer Edu Pyramid. This one must be updated to read it."
    ),
    Fault.TOO_MANY: lazy_gettext(
        "A file can hold at most %(most)d games, and as many rounds.", most=limits.IMPORT_ROWS
    ),
}


class _Name(PlainForm):
    name = NameField("", missing=lazy_gettext("The name is empty."), longest=limits.NAME_LENGTH)


class ImportForm(Form):
    file = FileField(
        lazy_gettext("Exported file"),
        [FileRequired(lazy_gettext("Choose a file."))],
        description=lazy_gettext(
            "Its name ends in .json. It can be up to %(size)d MB.", size=limits.IMPORT_MEGABYTES
        ),
    )
    child = RadioField(lazy_gettext("Whose games are they?"), default=NEW_CHILD)
    #: Sent by a preview: the `fingerprint` of what it showed.
    previewed = HiddenField()
    _digest = ""

    def fingerprint(self, child_id: str) -> str:
        """Names the file that `record` read, and the child who would get it."""
        return f"{self._digest}:{child_id}"

    def record(self) -> Record | None:
        """What the file holds. Otherwise the form gets an error that says why."""
        content = self.file.data.read()
        self._digest = hashlib.sha256(content).hexdigest()
        try:
            return with_tidy_name(reading.read(content))
        except (WrongFileError, InputError) as error:
            self.refuse(self.file, why_unreadable(error))
        return None


def why_unreadable(error: WrongFileError | InputError) -> str:
    if isinstance(error, WrongFileError):
        return _FAULTS[error.fault]
    return _("Nothing was imported, because the file has a fault: %(fault)s", fault=error)


def with_tidy_name(record: Record) -> Record:
    """A name from a file meets the same rules as a typed one."""
    form = _Name(name=record.child["name"])
    if not form.validate():
        raise InputError(f'"name": {form.name.errors[0]}')
    return record._replace(child={**record.child, "name": form.name.data})
