"""The one page of the double-click app while its database is missing or damaged.

There is no account to check a password against. Only this computer can reach the page, and none
of its choices shows or deletes anything.
"""

from contextlib import suppress

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from edu_pyramid.errors import InputError
from edu_pyramid.web.common import this_computer
from edu_pyramid.web.computer import choosing

blueprint = Blueprint("rescue", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def offer() -> ResponseReturnValue:
    controls = this_computer.controls()
    if controls is None or not this_computer.has_visitor():
        abort(403)
    fault = None
    if request.method == "POST":
        if (command := request.form.get("do")) == "look-again":
            controls.reopen()
            return redirect("/?looked")
        if command == "start-afresh":
            # Another tab may have restored the data meanwhile, and that stays.
            with suppress(InputError):
                controls.start_afresh()
            return redirect("/")
        if (fault := choosing.restore_chosen()) is None:
            return render_template("computer/restored.html")
    return render_template("computer/rescue.html", choices=choosing.choices(), fault=fault)


@blueprint.route("/<path:path>", methods=["GET", "POST"])
def anything_else(path: str) -> ResponseReturnValue:
    """A page that is still open keeps its unsent play, as it does while the app is stopped."""
    if path.startswith(("api/", "offline/")) or path in ("healthz", "worker.js"):
        return {"error": "The database is missing or damaged."}, 503
    return redirect("/")
