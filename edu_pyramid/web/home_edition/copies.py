"""A copy of the family: one zip file with each child's export in it."""

import io
import zlib
from datetime import date
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from flask import Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf.file import FileField, FileRequired
from werkzeug.utils import secure_filename

from edu_pyramid.errors import InputError
from edu_pyramid.store import alphabet, limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, Child, Secret
from edu_pyramid.store.play.transfer import reading
from edu_pyramid.store.play.transfer.export import chunks
from edu_pyramid.store.progress import finds
from edu_pyramid.web.common import dates, downloads, messages
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.family import transfer
from edu_pyramid.web.family.import_form import why_unreadable, with_tidy_name
from edu_pyramid.web.forms import uploads
from edu_pyramid.web.forms.fields import Form
from edu_pyramid.web.home_edition import blueprint

_COPIED_ON = "copied-on"


class _CopyForm(Form):
    file = FileField(lazy_gettext("The copy"), [FileRequired(lazy_gettext("Choose a file."))])

    def records(self) -> list[reading.Record]:
        """Each child's, or else none, with an error that says why."""
        fault = _("This is not a whole copy of a family. Choose the file whose name ends in .zip.")
        try:
            with ZipFile(self.file.data) as copy:
                # A Mac adds hidden files to a folder that it packs again.
                files = [each for each in copy.infolist() if _is_export(each.filename)]
                if any(each.file_size > limits.IMPORT_MEGABYTES * 2**20 for each in files):
                    fault = messages.file_too_big(limits.IMPORT_MEGABYTES)
                elif len(files) > limits.CHILDREN_PER_FAMILY:
                    fault = messages.family_is_full()
                elif files:
                    return [with_tidy_name(reading.read(copy.read(each))) for each in files]
        except (reading.WrongFileError, InputError) as error:
            fault = why_unreadable(error)
        except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
            pass
        self.refuse(self.file, fault)
        return []


def _added_again(free: list[Child], record: reading.Record, names: list[str]) -> Child | None:
    """A name typed without its accents will do, unless the copy has two names like it."""
    name = record.child["name"]
    is_alone = [*map(alphabet.letters, names)].count(alphabet.letters(name)) == 1
    exact = [child for child in free if child.name.casefold() == name.casefold()]
    alike = [child for child in free if is_alone and transfer.is_namesake(child, record)]
    return next(iter(exact + alike), None)


def _targets(adult: Adult, records: list[reading.Record]) -> list[transfer.Target]:
    """A copy is of this family, so a child who was added again by name gets their own record."""
    targets = [transfer.find_target(adult, None, record) for record in records]
    claimed, names = [each.child for each in targets], [each.child["name"] for each in records]
    free = [child for child in children.of_parent(adult.id) if child not in claimed]
    for at, record in enumerate(records):
        if targets[at].child is None and (child := _added_again(free, record, names)):
            free.remove(child)
            targets[at] = transfer.Target(child, takes_settings=child.settings_saved_at is None)
    return targets


def _is_export(name: str) -> bool:
    return name.endswith(".json") and not name.rpartition("/")[2].startswith(".")


@blueprint.app_template_global()
def days_since_copy() -> int | None:
    copied = db.session.get(Secret, _COPIED_ON)
    return max(0, (dates.today() - date.fromisoformat(copied.value)).days) if copied else None


@blueprint.get("/family/copy.zip")
def save_copy() -> ResponseReturnValue:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as copy:
        for number, child in enumerate(children.of_parent(load_adult().id), 1):
            copy.writestr(secure_filename(f"{number} {child.name}.json"), "".join(chunks(child)))
    response = Response(file.getvalue(), mimetype="application/zip")
    return downloads.attach(response, "edu-pyramid", "zip")


@blueprint.post("/api/copy-saved")
def note_copy() -> ResponseReturnValue:
    """The page says so afterwards, since an adult may close the device's sheet without saving."""
    load_adult()
    db.session.merge(Secret(name=_COPIED_ON, value=dates.today().isoformat()))
    db.session.commit()
    return {}


@blueprint.route("/family/restore", methods=["GET", "POST"])
@uploads.allow(limits.IMPORT_MEGABYTES)
def restore_copy() -> ResponseReturnValue:
    """It only adds, so nothing that was played since the copy is lost."""
    adult, form = load_adult(), _CopyForm()
    records = form.records() if form.validate_on_submit() else []
    targets = _targets(adult, records)
    count = len(children.of_parent(adult.id)) + sum(each.child is None for each in targets)
    if count > limits.CHILDREN_PER_FAMILY:
        form.refuse(form.file, messages.family_is_full())
    elif records:
        for record, target in zip(records, targets, strict=True):
            merge = transfer.begin_merge(adult, target, record)
            list(merge.parts())
            finds.make_up_to(merge.child, dates.zone(), record.found.finds)
            transfer.say_outcome(merge, target)
        db.session.commit()
        return redirect(url_for("family.overview"))
    return render_template("home_edition/restore.html", form=form)
