"""Opening a table, joining it, and waiting for it to start."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from edu_pyramid.bluff.house import FRIENDLY, HouseRules
from edu_pyramid.bluff.robots import Strength
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Adult, BluffTable, ClassSession, Seat
from edu_pyramid.store.play.bluff import seating
from edu_pyramid.store.play.bluff.seating import Sitter
from edu_pyramid.web.bluff import blueprint
from edu_pyramid.web.bluff.forms import PRESETS, TableForm
from edu_pyramid.web.bluff.roles import Role, current_sitter, load_role, lobby_of, role_at
from edu_pyramid.web.common import visitor
from edu_pyramid.web.common.loaders import load_adult
from edu_pyramid.web.common.rates import may_guess, require_within
from edu_pyramid.web.play import permission


def table_page(table: BluffTable) -> str:
    return url_for("bluff.table", table_id=table.id)


def _sit_down(table: BluffTable) -> bool:
    face = visitor.current().face
    return seating.sit(table, current_sitter(), face.avatar if face else None)


def _load_host(form: TableForm) -> Adult:
    """A table for friends needs an adult. The address that they come back to keeps the rules."""
    rules = [name for name, applies in form.house()._asdict().items() if applies]
    return load_adult(back=url_for("bluff.index", open=",".join(rules)))


def _form_for(house: HouseRules) -> TableForm:
    preset = next((name for name, each in PRESETS.items() if each == house), "own")
    return TableForm(preset=preset, **house._asdict())


def _unfinished_table() -> BluffTable | None:
    """The newest table that the visitor sits at or hosts, and can go on with."""
    account = visitor.current().family_account
    hosted = seating.latest_of_host(account.id) if account else None
    tables = [seating.latest_for(current_sitter())]
    if hosted and _is_worth_hosting(role_at(hosted)):
        tables.append(hosted)
    unfinished = [table for table in tables if table and not table.over]
    return max(unfinished, key=lambda table: table.created_at, default=None)


def _is_worth_hosting(role: Role) -> bool:
    """An adult may watch a table. A child is led to it only if they would get a seat there."""
    if not role.is_host or visitor.current().face is None:
        return role.is_host
    most = HouseRules(**role.table.house).most_players
    has_room = role.table.cards is None and len(role.seats) < most
    return bool(role.own or has_room or _seat_played_here(role))


def _seat_played_here(role: Role) -> Seat | None:
    """The seat that an adult or a guest took on this device."""
    return Sitter(device=visitor.current().device).seat_among(role.seats)


@blueprint.route("/bluff", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    current, asked = visitor.current(), request.args.get("open")
    ticked = HouseRules(*(name in (asked or "").split(",") for name in HouseRules._fields))
    form = _form_for(FRIENDLY if asked is None else ticked)
    with_friends = request.form.get("with") == "friends"
    adult_id = _load_host(form).id if with_friends else None
    if form.validate_on_submit():
        if not with_friends:
            permission.ask().require_new_game()
        require_within(limits.NEW_TABLES, current.player.child_id)
        table = seating.open_table(form.house(), adult_id=adult_id, device=current.device)
        if not with_friends:
            _sit_down(table)
            seating.start(table, Strength(form.strength.data))
        db.session.commit()
        return redirect(table_page(table))
    return render_template(
        "bluff/index.html",
        form=form,
        unfinished=_unfinished_table(),
        presets={name: house._asdict() for name, house in PRESETS.items()},
        was_asked=asked is not None and current.adult is not None,
    )


@blueprint.route("/bluff/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    code = request.values.get("code", "")
    if not code:
        fault = _("Type the table’s code.") if "code" in request.values else None
        return render_template("bluff/join.html", fault=fault)
    allowed, table = may_guess(), seating.with_code(code)
    if not (allowed and table):
        db.session.commit()
        fault = (
            _("No table has that code.") if allowed else _("Too many tries. Wait a few minutes.")
        )
        return render_template("bluff/join.html", code=code, fault=fault), 404 if allowed else 429
    db.session.rollback()
    # The table's page would send a class's tablet off to find its child, and leave the seat empty.
    permission.ask().require()
    role = role_at(table)
    if role.own or role.is_host or (request.method == "POST" and _take_seat(table)):
        db.session.commit()
        return redirect(table_page(table))
    if table.cards or request.method == "POST":
        abort(409, _("This table is full, or its game has begun."))
    family = [] if visitor.current().pupil else visitor.current().family
    return render_template("bluff/sit.html", code=table.code, family=family)


def _take_seat(table: BluffTable) -> bool:
    """On a family's device, a child says who they are as they sit down."""
    if child_id := request.form.get("child"):
        visitor.give_to(child_id)
    return _sit_down(table)


@blueprint.get("/bluff/tables/<table_id>")
def table(table_id: str) -> ResponseReturnValue:
    found = db.session.get(BluffTable, table_id)
    role = role_at(found) if found else None
    if not (role and (role.own or role.is_host)):
        fault = _("You have no seat at that table. You can join another.")
        return render_template("bluff/join.html", fault=fault), 404
    if role.own is None:
        role = _seat_child_of_host(role)
        db.session.commit()
    if role.table.cards is None:
        return render_template("bluff/lobby.html", **lobby_of(role))
    return render_template("bluff/table.html", role=role, home=_home(role))


def _seat_child_of_host(role: Role) -> Role:
    """A child who is given the host's device takes the seat played on it, or else a new one."""
    face = visitor.current().face
    if face is None or role.table.session_id:
        return role
    if seat := _seat_played_here(role):
        seating.take_over(seat, current_sitter(), face.avatar)
    else:
        _sit_down(role.table)
    return role_at(role.table)


def _home(role: Role) -> str:
    if role.table.session_id:
        classroom_id = db.session.get_one(ClassSession, role.table.session_id).classroom_id
        return url_for("sessions.board", classroom_id=classroom_id)
    return url_for("activities.mine" if visitor.current().child else "bluff.index")


@blueprint.post("/bluff/tables/<table_id>/seats")
def arrange(table_id: str) -> ResponseReturnValue:
    table = load_role(table_id, host_only=True).table
    command, _colon, detail = request.form.get("do", "").partition(":")
    if command == "robot" and detail in list(Strength):
        seating.sit(table, Sitter(robot=detail))
    elif command == "sit":
        _sit_down(table)
    elif command == "remove":
        seating.remove(table, detail)
    elif command == "start" and not all(seat.robot for seat in seating.seats_at(table)):
        seating.start(table)
    db.session.commit()
    return redirect(table_page(table))


@blueprint.post("/bluff/tables/<table_id>/again")
def again(table_id: str) -> ResponseReturnValue:
    """The same seats and rules, with new cards. A class is dealt into new tables instead."""
    table = load_role(table_id).table
    if table.session_id or not table.over:
        return redirect(table_page(table))
    if table.adult_id is None:
        permission.ask().require_new_game()
    require_within(limits.NEW_TABLES, visitor.current().player.child_id)
    table = seating.play_again(table)
    db.session.commit()
    return redirect(table_page(table))
