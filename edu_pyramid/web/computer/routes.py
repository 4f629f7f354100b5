"""The page of the computer that runs the app: tablets, its address, backups, and stopping."""

from io import BytesIO

from flask import abort, current_app, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from edu_pyramid import networks
from edu_pyramid.store import limits
from edu_pyramid.store.database import backups, db, is_sqlite, now
from edu_pyramid.store.database.backups import daily
from edu_pyramid.store.models import Adult
from edu_pyramid.web.common import addresses, dates, downloads, messages, this_computer
from edu_pyramid.web.common.loaders import load_adult, load_adult_by_password
from edu_pyramid.web.common.rates import require_within
from edu_pyramid.web.computer import blueprint, choosing
from edu_pyramid.web.forms import uploads


def _check_adult_is_here() -> None:
    load_adult()
    if not this_computer.has_visitor():
        abort(403, _("This can be done only on the computer that runs Edu Pyramid."))


def load_controls() -> this_computer.Controls:
    _check_adult_is_here()
    return this_computer.controls() or abort(404)


def first_adult() -> Adult | None:
    return db.session.scalar(select(Adult).order_by(Adult.created_at).limit(1))


@blueprint.app_template_global()
def are_tablets_shut_out() -> bool:
    """Whether tablets were let in at an address that this computer no longer has."""
    if this_computer.controls() is None or not (settings := this_computer.settings()).tablets_join:
        return False
    network = networks.for_tablets(settings)
    return network is not None and not settings.lets_tablets_join_at(network.address)


def _apply(**changes: object) -> ResponseReturnValue:
    this_computer.change_settings(**changes)
    if controls := this_computer.controls():
        controls.follow_settings()
    return redirect(url_for("computer.show"))


@blueprint.get("/computer")
def show() -> ResponseReturnValue:
    load_adult()
    folder = current_app.config[daily.FOLDER]
    backed_up = daily.last_made(folder) if folder else None
    settings = this_computer.settings()
    chosen = networks.for_tablets(settings)
    return render_template(
        "computer/show.html",
        tablets_join=settings.tablets_join and not are_tablets_shut_out(),
        first_adult=first_adult(),
        networks=networks.find() if addresses.is_chosen_here() else [],
        chosen=chosen,
        backup_folder=folder,
        backed_up=backed_up,
        backup_is_late=backed_up and backed_up < now() - 2 * dates.DAY,
        is_renewed=is_sqlite(db.engine.url),
        backup_life=limits.DAILY_BACKUP_LIFE,
    )


@blueprint.post("/computer/tablets")
def let_tablets_join() -> ResponseReturnValue:
    load_controls()
    if request.form.get("join") not in ("on", "off"):
        abort(400)
    network = networks.for_tablets(this_computer.settings())
    agreed = {"agreed_address": network.address} if network else {}
    return _apply(tablets_join=request.form["join"] == "on", **agreed)


@blueprint.post("/computer/network")
def choose_network() -> ResponseReturnValue:
    _check_adult_is_here()
    for network in networks.find():
        if network.address == request.form.get("address"):
            return _apply(
                adapter=network.adapter, address=network.address, agreed_address=network.address
            )
    page = url_for("computer.show")
    gone = _("This computer is no longer on that network. Choose again.")
    messages.flash_with_link(gone, _("Check the network"), f"{page}#tablets")
    return redirect(page)


@blueprint.post("/computer/new-address")
def accept_new_address() -> ResponseReturnValue:
    _check_adult_is_here()
    # The page that follows shows the present address, and so notes it as the one given out.
    return _apply(given_out="")


@blueprint.post("/computer/stop")
def stop() -> ResponseReturnValue:
    load_controls().stop_soon()
    return render_template("computer/stopped.html")


def _load_owner(back: str | None = None) -> Adult:
    """Only the first account may copy or restore.

    A copy holds every family and class, and anyone at this computer can make an account.
    """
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
