"""The one page of the double-click app while its database is missing or damaged.

There is no account to check a password against. Only this computer can reach the page, and none
of its choices shows or deletes anything.
"""

from contextlib import suppress

from flask import Blueprint, abort, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from edu_pyramid.errors import InputError
from edu_pyramid.store.database import backups, startup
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
        if command == "stop":
            controls.stop_soon()
            return render_template("computer/stopped.html")
        if command == "start-afresh":
            # Another tab may have restored the data meanwhile, and that stays.
            with suppress(InputError):
                controls.start_afresh()
            return redirect("/")
        if (fault := choosing.restore_chosen()) is None:
            return render_template("computer/restored.html")
    folder, choices = current_app.config["DATA_FOLDER"], choosing.choices()
    whole = backups.newest_whole(startup.locate(folder), folder)
    best = next((each for each in choices if each.path == whole), None)
    others = [each for each in choices if each is not best]
    return render_template("computer/rescue.html", best=best, others=others, fault=fault)


@blueprint.app_errorhandler(CSRFError)
def start_over(_error: CSRFError) -> ResponseReturnValue:
    """Send a stale form, from before the last look for the database, back to the start."""
    return anything_else(request.path.lstrip("/"))


@blueprint.route("/<path:path>", methods=["GET", "POST"])
def anything_else(path: str) -> ResponseReturnValue:
    """Answer scripts with 503, so that an open page keeps its unsent play."""
    if path.startswith(("api/", "offline/")) or path in ("healthz", "worker.js"):
        return {"error": "The database is missing or damaged."}, 503
    return redirect("/")
