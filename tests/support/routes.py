"""A request that works for every route. A new route needs a line in ROUTES."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from io import BytesIO

from edu_pyramid.desktop.controls import Controls
from edu_pyramid.store import limits
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import BluffTable, Classroom, Pupil
from edu_pyramid.web.common import this_computer
from tests.support.cast import PASSWORD, Grownup, shown_code, soup
from tests.support.deals import whole_game


class Access(Enum):
    #: Open to all. It acts on the asker's own records, if on any.
    PUBLIC = auto()
    #: An adult's page with no id in it: each adult gets their own.
    OWN_ACCOUNT = auto()
    #: A record of the owner's, for the adult alone.
    ADULT = auto()
    #: A record of the owner's, for the tablet in their child's hands.
    CHILD = auto()
    #: Takes the player pass of the owner's child, and no cookie.
    PASS = auto()
    #: For a device that has been given the code of the owner's class.
    CLASS = auto()


PUBLIC, OWN_ACCOUNT, ADULT, CHILD, PASS, CLASS = Access
ROUND = {"id": "round", "total": 10, "answers": [{"given": 7, "answer": 3, "ms": 900}]}


@dataclass
class Route:
    access: Access
    #: From the owner's records, the form or JSON body of a request that would succeed.
    form: Callable | None = None
    json: Callable | None = None
    query: Callable | None = None
    #: Which of the owner's bluff tables it is tried on.
    table: str = "table_id"
    #: Gives the owner a record that only this route needs.
    prepare: Callable | None = None
    #: What it changes is kept in the cookie or a file, and in no row.
    in_cookie: bool = False
    #: An adult's route takes the PIN too, unless it is marked with `password`.
    needs_password: bool = False


def today():
    return now().date().isoformat()


def password(*arguments, **options):
    return Route(*arguments, **options, needs_password=True)


def started_by_open(owner):
    folder = owner.app.config["DATA_FOLDER"]
    controls = owner.app.config[this_computer.CONTROLS] = Controls(folder, 0)
    # These would open a port on the real network, and interrupt the tests. test_open.py has both.
    controls.follow_settings = controls.stop_soon = lambda: None


def with_a_finished_table(owner):
    table_id = owner.table_id
    with owner.app.app_context():
        db.session.get_one(BluffTable, table_id).over = True
        db.session.commit()


def on_the_computer(form=None):
    return Route(OWN_ACCOUNT, form, prepare=started_by_open, in_cookie=True)


def child_form(owner):
    return {"name": "Changed", "avatar": "bee", "piles": 3}


def credentials(owner):
    return {"username": "someone-new", "password": PASSWORD, "new_password": "changed password"}


def guest_games(owner):
    return {"games": owner.guest_game_id, "child": owner.child_id}


def invite(owner):
    owner.code = Grownup(owner.app, "sample-inviter").invite()


def share(owner):
    Grownup(owner.app, "sample-second").submit(f"/invitation/{owner.parent.invite()}")


def own_class(owner):
    with owner.app.app_context():
        owner.code = db.session.get(Classroom, owner.classroom_id).code
    owner.parent.get(f"/join/{owner.code}")


def other_class(owner):
    """A code or a card lets in whoever holds it, to that class and no other."""
    classroom_id, [pupil_id] = Grownup(owner.app, "sample-teacher").add_class("Other", ["Other"])
    with owner.app.app_context():
        owner.code = db.session.get(Classroom, classroom_id).code
        owner.card_token = db.session.get(Pupil, pupil_id).card_token


def own_pictures(owner):
    with owner.app.app_context():
        return {"pictures": db.session.get(Pupil, owner.pupil_id).pictures}


def lock_out(owner):
    with owner.app.app_context():
        for _ in range(limits.PICTURE_TRIES.attempts + 1):
            limits.PICTURE_TRIES.allows(owner.pupil_id)
        db.session.commit()
        owner.private.append(limits.PICTURE_TRIES._key(owner.pupil_id))


def invite_parents(owner):
    return owner.parent.submit(f"/classes/{owner.classroom_id}/parent-invitations")


def link_pupil(owner):
    owner.parent.submit(f"/invitation/{shown_code(invite_parents(owner))}", child=owner.child_id)


def second_class(owner):
    owner.other_class_id, _ = owner.parent.add_class("Sample Second Class")


def invite_teacher(owner):
    return shown_code(owner.parent.submit(f"/classes/{owner.classroom_id}/co-teacher"))


def co_teach(owner):
    Grownup(owner.app, "sample-colleague").submit(f"/invitation/{invite_teacher(owner)}")


def offer_class(owner):
    owner.parent.submit(f"/classes/{owner.classroom_id}/hand-over")


def archive(owner):
    owner.parent.submit(f"/classes/{owner.classroom_id}/archive")


def previewed(owner):
    return {"rows-0-wanted": "y", "rows-0-called": "Added", "rows-0-roster_hash": "0" * 64}


def with_routine(owner):
    session_id = owner.parent.start_session(owner.classroom_id, keep="y")
    owner.parent.submit(f"/sessions/{session_id}/end")


def with_pass(owner):
    owner.parent.submit(f"/classes/{owner.classroom_id}/substitute", day=today())


def others_pass(owner):
    teacher = Grownup(owner.app, "sample-away")
    classroom_id, _pupils = teacher.add_class("Other", ["Other"])
    owner.code = shown_code(teacher.submit(f"/classes/{classroom_id}/substitute", day=today()))


def with_checks(owner):
    owner.cast.pupil_tablet(owner.pupil_id).answer([(7, 3)] * 6)
    page = owner.parent.submit(f"/pupils/{owner.pupil_id}/notes", text="Sample", day=today())
    owner.note_id = soup(page).select_one("[name=note]")["value"]


def exported(owner):
    file = (
        owner.parent.export(owner.child_id)
        .replace(b'"score":4', b'"score":5')
        .replace(b"Sample Fox", b"Sample Copy")
    )
    return {"file": (BytesIO(file), "export.json"), "child": "new"}


def import_more(owner):
    file = owner.parent.export(owner.child_id).replace(b'"score":4', b'"score":5')
    page = owner.parent.submit("/family/import", file=(BytesIO(file), "a"), child=owner.child_id)
    owner.import_id = soup(page).select_one("form.notice")["action"].split("/")[-2]


def remove_card_game(owner):
    remove = f"/family/children/{owner.child_id}/card-games/{owner.card_game_id}/delete"
    owner.removed_game = soup(owner.parent.submit(remove)).select_one("[name=game]")["value"]


def deleted_by_second_adult(owner):
    second = Grownup(owner.app, "sample-second")
    second.submit(f"/invitation/{owner.parent.invite()}")
    second.submit(f"/family/children/{owner.child_id}/delete")


ROUTES = {
    "GET static": Route(PUBLIC),
    "GET front.index": Route(PUBLIC),
    "GET front.help_page": Route(PUBLIC),
    "GET front.health": Route(PUBLIC),
    "GET front.manifest": Route(PUBLIC),
    "POST front.switch_language": Route(PUBLIC, lambda owner: {"language": "es"}),
    "GET offline.worker": Route(PUBLIC),
    "GET offline.blank_page": Route(PUBLIC),
    "GET play.list_players": Route(PUBLIC),
    "GET play.show_state": Route(PUBLIC, query=lambda owner: {"for": "pyramid", "deals": 1}),
    "POST play.show_state": Route(PUBLIC, json=lambda owner: {"step": "rows3", "piles": 3}),
    "POST front.play_as": Route(CHILD),
    "GET computer.show": Route(OWN_ACCOUNT),
    "POST computer.let_tablets_join": on_the_computer(lambda owner: {"join": "off"}),
    "POST computer.choose_network": on_the_computer(lambda owner: {"address": "10.0.0.7"}),
    "POST computer.accept_new_address": on_the_computer(),
    "POST computer.stop": on_the_computer(),
    "POST computer.save_copy": password(ADULT, prepare=started_by_open, in_cookie=True),
    "GET computer.restore": password(ADULT, prepare=started_by_open),
    "POST computer.restore": password(ADULT, prepare=started_by_open, in_cookie=True),
    "POST accounts.write_owner_code": Route(PUBLIC, prepare=started_by_open),
    "GET join.enter_code": Route(PUBLIC),
    "POST join.enter_code": Route(PUBLIC, lambda owner: {"code": owner.code}, prepare=other_class),
    "GET join.by_code": Route(PUBLIC, prepare=other_class),
    "GET join.by_card": Route(PUBLIC, prepare=other_class),
    "GET join.faces": Route(CLASS, prepare=own_class),
    "GET join.pictures": Route(CLASS, prepare=own_class),
    "GET join.poll_lock": Route(CLASS, prepare=own_class),
    "POST join.pictures": Route(CLASS, own_pictures, prepare=own_class),
    "GET join.signing_in": Route(ADULT),
    "GET join.print_cards": Route(ADULT),
    "POST join.reset_code": Route(ADULT),
    "POST join.give_more_tries": Route(ADULT, prepare=lock_out),
    "POST join.reset_pupil": Route(ADULT),
    "POST join.reset_pictures": Route(ADULT),
    "POST join.unlink_family": password(ADULT, prepare=link_pupil),
    "POST join.invite_parents": password(ADULT),
    "GET join.show_letters": password(ADULT),
    "POST join.withdraw_invitations": password(ADULT, prepare=invite_parents),
    "POST join.share_home_play": password(
        ADULT, lambda owner: {"shares_home": owner.pupil_id}, prepare=link_pupil
    ),
    "GET activities.table": Route(PUBLIC),
    "POST activities.create_game": Route(PUBLIC, json=lambda owner: {"piles": 1}),
    "GET activities.show_game": Route(CHILD),
    "POST activities.add_events": Route(CHILD, json=lambda owner: owner.next_batch),
    "GET activities.shared_deal": Route(PUBLIC, query=lambda owner: {"code": owner.deal_code}),
    "POST activities.hint": Route(PUBLIC, json=lambda owner: whole_game()[0]),
    "POST activities.turning_point": Route(PUBLIC, json=lambda owner: whole_game()[0]),
    "GET activities.quick": Route(PUBLIC),
    "POST activities.save_round": Route(PASS, json=lambda owner: ROUND),
    "GET activities.today": Route(PUBLIC),
    "GET activities.lesson": Route(PUBLIC),
    "POST activities.save_lesson": Route(PASS, json=lambda owner: ROUND | {"low": 3}),
    "GET activities.end_of_day": Route(PUBLIC),
    "POST activities.arrange_finds": Route(PASS, json=lambda owner: {"spots": {"0": [5, 9]}}),
    "GET activities.mine": Route(PUBLIC),
    "GET accounts.home": Route(PUBLIC),
    "GET accounts.sign_up": Route(PUBLIC),
    "POST accounts.sign_up": Route(PUBLIC, credentials),
    "GET accounts.sign_in": Route(PUBLIC),
    "POST accounts.sign_in": Route(PUBLIC, credentials),
    "GET accounts.unlock": Route(PUBLIC),
    "POST accounts.unlock": Route(PUBLIC, credentials),
    "POST accounts.sign_out": Route(PUBLIC),
    "GET accounts.account": password(OWN_ACCOUNT),
    "POST accounts.account": password(OWN_ACCOUNT, lambda owner: {"time_zone": "Asia/Tokyo"}),
    "GET accounts.change_password": password(OWN_ACCOUNT),
    "POST accounts.change_password": password(OWN_ACCOUNT, credentials),
    "GET accounts.recovery_code": password(OWN_ACCOUNT),
    "POST accounts.recovery_code": password(OWN_ACCOUNT, credentials),
    "GET accounts.set_pin": password(OWN_ACCOUNT),
    "POST accounts.set_pin": password(OWN_ACCOUNT, lambda owner: {"pin": "7391"}),
    "POST accounts.remove_pin": password(OWN_ACCOUNT, prepare=lambda owner: owner.parent.set_pin()),
    "GET accounts.reset_password": Route(PUBLIC),
    "POST accounts.reset_password": Route(
        PUBLIC, lambda owner: {**credentials(owner), "code": "3479"}
    ),
    "GET family.show_sharing": password(OWN_ACCOUNT, prepare=share),
    "POST family.invite_adult": password(OWN_ACCOUNT),
    "POST family.withdraw_invitation": password(
        OWN_ACCOUNT, prepare=lambda owner: owner.parent.invite()
    ),
    "POST family.end_sharing": password(OWN_ACCOUNT, prepare=share),
    "POST family.share_again": password(ADULT, prepare=deleted_by_second_adult),
    "GET accounts.enter_invitation": Route(PUBLIC),
    "POST accounts.enter_invitation": Route(
        PUBLIC, lambda owner: {"code": owner.code}, prepare=invite
    ),
    "GET accounts.accept_invitation": Route(PUBLIC, prepare=invite),
    "POST accounts.accept_invitation": password(PUBLIC, prepare=invite),
    "GET family.export_child": password(ADULT),
    "GET family.import_child": password(OWN_ACCOUNT),
    "POST family.import_child": password(OWN_ACCOUNT, exported),
    "POST family.undo_import": password(ADULT, prepare=import_more),
    "GET accounts.privacy": Route(PUBLIC),
    "GET accounts.delete_child": password(ADULT),
    "POST accounts.delete_child": password(ADULT),
    "GET accounts.delete_account": password(OWN_ACCOUNT),
    "POST accounts.delete_account": password(OWN_ACCOUNT, credentials),
    "GET classes.index": Route(OWN_ACCOUNT),
    "POST classes.index": Route(OWN_ACCOUNT, child_form),
    "GET classes.show": Route(ADULT),
    "GET classes.settings": Route(ADULT),
    "POST classes.settings": Route(ADULT, child_form),
    "POST classes.archive": Route(ADULT),
    "POST classes.restore": Route(ADULT, prepare=archive),
    "POST classes.invite": password(ADULT),
    "GET classes.show_invitation": password(ADULT),
    "POST classes.withdraw": password(ADULT, prepare=invite_teacher),
    "GET classes.leave": password(ADULT, prepare=co_teach),
    "POST classes.leave": password(ADULT, prepare=co_teach),
    "GET classes.delete": password(ADULT),
    "POST classes.delete": password(ADULT),
    "GET classes.add_pupils": Route(ADULT),
    "POST classes.add_pupils": Route(ADULT, previewed),
    "GET classes.edit_pupil": Route(ADULT),
    "POST classes.edit_pupil": Route(ADULT, child_form),
    "GET classes.move_pupil": password(ADULT, prepare=second_class),
    "POST classes.move_pupil": password(
        ADULT, lambda owner: {"classroom": owner.other_class_id}, prepare=second_class
    ),
    "GET classes.move_pupils": password(ADULT, prepare=second_class),
    "POST classes.move_pupils": password(
        ADULT,
        lambda owner: {"classroom": owner.other_class_id, "pupil": owner.pupil_id},
        prepare=second_class,
    ),
    "GET classes.hand_over": password(ADULT),
    "POST classes.hand_over": password(ADULT),
    "POST classes.withdraw_hand_over": password(ADULT, prepare=offer_class),
    "GET classes.remove_pupil": password(ADULT),
    "POST classes.remove_pupil": password(ADULT),
    "GET family.overview": Route(OWN_ACCOUNT),
    "GET family.add_child": Route(OWN_ACCOUNT),
    "POST family.add_child": Route(OWN_ACCOUNT, child_form),
    "GET family.keep_games": Route(OWN_ACCOUNT),
    "POST family.keep_games": Route(OWN_ACCOUNT, guest_games),
    "GET reports.show_class": Route(ADULT),
    "GET reports.class_sheets": Route(ADULT),
    "GET reports.class_spreadsheet": password(ADULT),
    "GET reports.show_week": Route(ADULT),
    "POST reports.show_week": Route(ADULT, lambda owner: {"weekly_goal": 30, "first_weekday": 6}),
    "GET reports.show_support": Route(ADULT, prepare=with_checks),
    "POST reports.set_goal": Route(ADULT, lambda owner: {"goal_rate": 9, "goal_day": today()}),
    "POST reports.add_note": Route(ADULT, lambda owner: {"text": "Another", "day": today()}),
    "POST reports.remove_note": password(
        ADULT, lambda owner: {"note": owner.note_id}, prepare=with_checks
    ),
    "POST reports.record_stages": Route(ADULT, lambda owner: {"pair-3": "not_yet"}),
    "GET classes.show_groups": Route(ADULT, prepare=lambda owner: owner.group_id),
    "POST classes.keep_group": Route(
        ADULT, lambda owner: {"pupil": owner.pupil_id, "need": "getting_right"}
    ),
    "GET classes.show_group_activity": Route(
        ADULT, query=lambda owner: {"pupil": owner.pupil_id, "need": "remembering"}
    ),
    "POST classes.change_group": Route(ADULT, lambda owner: {"activity": "quick"}),
    "GET classes.set_work": Route(ADULT, query=lambda owner: {"pupil": owner.pupil_id}),
    "POST classes.set_work": Route(ADULT, lambda owner: {"pupil": owner.pupil_id, "pairs": 3}),
    "POST sessions.start_routine": Route(ADULT, lambda owner: {"tablets": 2}, prepare=with_routine),
    "POST sessions.forget_routine": Route(ADULT, prepare=with_routine),
    "POST sessions.mark_absent": Route(ADULT, lambda owner: {"pupil": owner.pupil_id}),
    "GET sessions.make_pass": Route(ADULT),
    "POST sessions.make_pass": password(ADULT, lambda owner: {"day": today()}),
    "POST sessions.withdraw_pass": Route(ADULT, prepare=with_pass),
    "GET sessions.substitute": Route(PUBLIC),
    "POST sessions.substitute": Route(
        PUBLIC, lambda owner: {"code": owner.code}, prepare=others_pass
    ),
    "GET sessions.poll_for_substitute": Route(PUBLIC),
    "POST sessions.substitute_acts": Route(PUBLIC, lambda owner: {"do": "start"}),
    "GET sessions.projector_lesson": Route(ADULT),
    "GET sessions.board": Route(ADULT),
    "POST sessions.start": Route(ADULT, lambda owner: {"activity": "own"}),
    "GET sessions.poll_board": Route(ADULT),
    "POST sessions.pause": Route(ADULT, lambda owner: {"paused": "yes"}),
    "POST sessions.lower_hand": Route(ADULT),
    "POST sessions.end": Route(ADULT),
    "GET sessions.summary": Route(ADULT),
    "GET sessions.summary_spreadsheet": password(ADULT),
    "GET sessions.projector": Route(ADULT),
    "GET sessions.poll_goal": Route(ADULT),
    "GET sessions.projector_play": Route(ADULT),
    "GET sessions.projector_replay": Route(ADULT),
    "GET sessions.done": Route(PUBLIC),
    "GET sessions.signal": Route(PUBLIC),
    "POST sessions.be_present": Route(PUBLIC, json=lambda owner: {"hand": True}),
    "POST sessions.pass_on": Route(PUBLIC),
    "GET sessions.poll_call": Route(PUBLIC),
    "GET sessions.call": Route(PUBLIC),
    "POST sessions.call": Route(PUBLIC),
    "GET sessions.partner": Route(PUBLIC),
    "POST sessions.partner": Route(PUBLIC, lambda owner: {"partner": owner.pupil_id}),
    "GET printables.bluff_rules": Route(PUBLIC),
    "GET bluff.index": Route(PUBLIC),
    "POST bluff.index": Route(PUBLIC),
    "GET bluff.join": Route(PUBLIC),
    "POST bluff.join": Route(PUBLIC),
    "GET bluff.class_table": Route(PUBLIC),
    "GET bluff.poll_seating": Route(PUBLIC),
    "GET bluff.table": Route(ADULT, table="lobby_id"),
    "POST bluff.arrange": Route(ADULT, lambda owner: {"do": "sit"}, table="lobby_id"),
    "POST bluff.again": Route(ADULT, prepare=with_a_finished_table),
    "GET bluff.poll_lobby": Route(ADULT, table="lobby_id"),
    "GET bluff.poll_table": Route(ADULT),
    "POST bluff.act": Route(ADULT, json=lambda owner: {"kind": "ready", "turn": 0}),
    "POST bluff.stand_in": Route(ADULT, json=lambda owner: {"seat": 0, "away": True}),
    "GET reports.show": Route(ADULT),
    "GET reports.spreadsheet": password(ADULT),
    "GET printables.index": Route(PUBLIC),
    "GET printables.cheat_sheet": Route(PUBLIC),
    "GET printables.how_to_play": Route(PUBLIC),
    "GET printables.deck": Route(PUBLIC),
    "GET reports.practice": Route(ADULT),
    "GET reports.certificate": Route(ADULT),
    "GET reports.replay": Route(ADULT),
    "GET family.note_card_game": Route(ADULT),
    "POST family.note_card_game": Route(ADULT, lambda owner: {"score": 3, "played_on": today()}),
    "POST family.remove_card_game": Route(ADULT),
    "POST family.put_back_card_game": Route(
        ADULT, lambda owner: {"game": owner.removed_game}, prepare=remove_card_game
    ),
    "GET family.edit_child": Route(ADULT),
    "POST family.edit_child": Route(ADULT, child_form),
}


class Owner:
    """A family's records. Each part of an address is filled from the attribute of its name."""

    version = "any"
    language, name = "es", "front"
    filename = "common/base.css"

    def __init__(self, cast):
        self.cast, self.app, self.parent = cast, cast.app, cast.parent
        deal, events, _ = whole_game()
        self.child_id = cast.child_id
        # A sibling has the tablet, so that picking the first child is a change.
        self.subject_id = sibling_id = cast.parent.add_child("Sample Sibling")
        self.card_game_id = cast.parent.note_card_game(self.child_id, score=4)
        cast.tablet.post(f"/play-as/{sibling_id}")
        self.game_id = cast.tablet.play(deal, events[:1])
        self.deal_code = cast.tablet.get(f"/api/games/{self.game_id}").json["code"]
        self.next_batch = {"start": 1, "events": events[1:2]}
        self.guest_game_id = cast.parent.play(deal, events[:1])
        self.classroom_id, [self.pupil_id] = cast.parent.add_class("Sample Class", ["Sample Bee"])
        ids = [self.classroom_id, self.pupil_id, "Sample Class", "Sample Bee"]
        ids += [cast.parent.id, self.child_id, sibling_id, self.game_id, self.guest_game_id]
        self.private = [*ids, cast.parent.username, "Sample Fox", "Sample Sibling"]

    @cached_property
    def session_id(self):
        """Started only for the routes that name one, with a hand raised in it."""
        session_id = self.parent.start_session(self.classroom_id)
        tablet = self.cast.pupil_tablet(self.pupil_id)
        tablet.get("/play")
        tablet.post("/api/class/presence", json={"hand": True})
        return session_id

    @cached_property
    def group_id(self):
        page = self.parent.submit(f"/classes/{self.classroom_id}/groups", pupil=self.pupil_id)
        return soup(page).select_one("#kept form")["action"].split("/")[-1]

    @cached_property
    def lobby_id(self):
        return self.parent.open_table()[0]

    @cached_property
    def table_id(self):
        for command in ("sit", "start"):
            self.parent.submit(f"/bluff/tables/{self.lobby_id}/seats", do=command)
        return self.lobby_id

    def rows(self):
        """Every row, in any table, that mentions something private."""
        with self.app.app_context():
            tables = db.metadata.sorted_tables
            rows = {repr(row) for table in tables for row in db.session.execute(table.select())}
        return {row for row in rows if any(text in row for text in self.private)}


def rule_of(name, app):
    method, endpoint = name.split()
    return next(rule for rule in app.url_map.iter_rules(endpoint) if method in rule.methods)


def values_for(name, owner):
    return {
        part: getattr(owner, ROUTES[name].table if part == "table_id" else part)
        for part in rule_of(name, owner.app).arguments
    }


def address_of(name, owner):
    method, endpoint = name.split()
    return owner.app.url_map.bind("").build(endpoint, values_for(name, owner), method)


def send(device, name, owner, headers=(), form=None):
    route = ROUTES[name]
    return device.client.open(
        address_of(name, owner),
        method=name.split()[0],
        buffered=True,
        headers={"X-CSRFToken": device.csrf_token(), **dict(headers)},
        query_string=route.query and route.query(owner),
        data=form or (route.form and route.form(owner)),
        **({"json": route.json(owner)} if route.json else {}),
    )
