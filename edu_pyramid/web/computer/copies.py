"""Saving a copy of everything, and restoring one, with no terminal."""

from io import BytesIO

from flask import abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.store import limits
from edu_pyramid.store.database import backups, db
from edu_pyramid.store.models import Adult
from edu_pyramid.web.common import downloads
from edu_pyramid.web.common.loaders import load_adult_by_password
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.computer import blueprint, choosing
from edu_pyramid.web.computer.routes import first_adult, load_controls
from edu_pyramid.web.forms import uploads


def _load_owner(back: str | None = None) -> Adult:
    """A copy holds every family and class, and anyone at this computer can make an account."""
    adult = load_adult_by_password(back)
    load_controls()
    if adult is not first_adult():
        abort(403, _("Only the first account that was made here can do this."))
    return adult


@blueprint.post("/computer/copy")
def save_copy() -> ResponseReturnValue:
    require_within(limits.EXPORTS, _load_owner(url_for("computer.show")).id)
    db.session.commit()
    backups.write(db.engine, whole := BytesIO())
    whole.seek(0)
    response = send_file(whole, "application/octet-stream")
    response.headers["Cache-Control"] = "no-store"
    return downloads.attach(response, "edu-pyramid", "backup")


@blueprint.route("/computer/restore", methods=["GET", "POST"])
@uploads.allow(limits.BACKUP_MEGABYTES)
def restore() -> ResponseReturnValue:
    _load_owner()
    fault = None
    if request.method == "POST":
        db.session.commit()
        if (fault := choosing.restore_chosen()) is None:
            # The cookie may be signed with a key that the restored data does not have.
            return render_template("computer/restored.html")
    return render_template("computer/restore.html", choices=choosing.choices(), fault=fault)
