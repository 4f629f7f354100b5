"""Every route, as the visitor for whom it works, with one part of the request made odd."""

import json
from io import BytesIO
from random import Random
from urllib.parse import quote, urlencode

import pytest
from flask import request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.test import EnvironBuilder, run_wsgi_app

from edu_pyramid.store import limits
from edu_pyramid.store.database import now
from tests.support.cast import PASSWORD, shown_code, soup
from tests.support.deals import CASES, whole_game
from tests.support.odd_values import TEXTS, odd_files, odd_json, some
from tests.support.routes import CHILD, PASS, ROUND, ROUTES, address_of, rule_of, values_for
from tests.support.snapshots import Snapshot

COOKIE = "edu_pyramid"
HEADER_TEXTS = [
    "a\0b",
    "\xff\xed\xa0\x80",
    "9" * 5000,
    "",
    "[",
    "a:99999",
    "x..y",
    "*;q=NaN",
    "//[",
]
HEADERS = [
    *(
        ("HTTP_HOST", text)
        for text in (*HEADER_TEXTS, "localhost:99999", "[::1", "[1]", "a" * 3000)
    ),
    *(("HTTP_COOKIE", f"{COOKIE}={text}") for text in (*HEADER_TEXTS, ".e30.a.a", '"\\000')),
    *(("CONTENT_TYPE", f"multipart/form-data; {text}") for text in ("", "boundary=\xff")),
    *(("CONTENT_LENGTH", text) for text in ("-1", "1", "9" * 30)),
    *(("QUERY_STRING", text) for text in ("\xff=\xff", "%", "_external=1&_anchor=a&endpoint=b")),
    *(
        (f"HTTP_{name}", text)
        for name in ("ACCEPT_LANGUAGE", "ACCEPT_ENCODING", "RANGE", "IF_NONE_MATCH", "REFERER")
        for text in HEADER_TEXTS
    ),
    ("HTTP_RANGE", "bytes=99999999-"),
    ("REQUEST_METHOD", "HEAD"),
]
DEAL, EVENTS, _ = whole_game()
EVERY_EVENT = [
    {"sheet": True, "pairs": [1], "ms": 0},
    {"hint": 1, "cards": ["AC"], "ms": 5},
    {**EVENTS[1], "guided": True},
    {"undo": True, "ms": 5},
]
#: Beside the body in ROUTES, others that reach the route's optional fields.
MORE_JSON = {
    "POST activities.create_game": [
        {**DEAL, "id": "a", "level": "gentle", "step": "a", "age_ms": 5, "branch": False},
        {"piles": 1, "rows": 3, "total": 10, "level": "shuffled"},
    ],
    "POST activities.add_events": [{"start": 1, "events": EVERY_EVENT, "age_ms": 5}],
    "POST activities.hint": [{**DEAL, "moves": [event["move"] for event in EVENTS[:-1]]}],
    "POST activities.turning_point": [{**DEAL, "moves": [event["move"] for event in EVENTS[:-1]]}],
    "POST activities.save_round": [{**ROUND, "over": True, "opening": True, "age_ms": 5}],
    "POST activities.save_lesson": [{**ROUND, "low": 3, "over": True, "age_ms": 5}],
    "POST sessions.be_present": [{"idle": True}],
    "POST bluff.act": [{"kind": "ready", "turn": 0, "target": 1, "place": 0, "ranks": [1]}],
}
MORE_FORMS = {
    "POST accounts.sign_in": [{"username": "sample-parent", "password": PASSWORD}],
    "POST classes.add_pupils": [
        {"names": "Sample Ann\nSample Bo"},
        {"file": (CASES / "rosters/excel_title_row.xlsx").read_bytes()},
    ],
}
#: The session that a route needs its pupil to be in.
SESSIONS = {
    ("sessions.done", "sessions.signal", "sessions.be_present", "sessions.pass_on"): {},
    "sessions.call": {"stations": "y"},
    "sessions.partner": {"partners": "y"},
    ("bluff.class_table", "bluff.poll_seating"): {"activity": "bluff"},
}


def device_for(name, owner):
    endpoint, cast = name.split()[1], owner.cast
    for start, settings in SESSIONS.items():
        if endpoint.startswith(start):
            owner.parent.start_session(owner.classroom_id, **settings)
            tablet = cast.pupil_tablet(owner.pupil_id)
            tablet.get("/play")
            if "stations" in settings:
                tablet.post("/class/next")
            return tablet
    if endpoint == "sessions.poll_for_substitute":
        owner.parent.start_session(owner.classroom_id)
        made = owner.parent.submit(f"/classes/{owner.classroom_id}/substitute", day=now().date())
        cast.guest.submit("/substitute", code=shown_code(made))
        return cast.guest
    plays = endpoint.startswith("activities.")
    return cast.tablet if plays or ROUTES[name].access == CHILD else cast.parent


def fields_on(page, address):
    """What the page's own forms would send to the address, untouched."""
    fields = {}
    for form in soup(page).select("form[method=post]"):
        if form.get("action", address).split("?")[0] == address:
            for field in form.select("input[name]:not([type=file], [name=csrf_token])"):
                if field.get("type") not in ("radio", "checkbox") or field.has_attr("checked"):
                    fields[field["name"]] = field.get("value", "")
            for field in form.select("select[name]"):
                fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    return fields


def valid_requests(name, owner):
    route = ROUTES[name]
    if route.prepare:
        route.prepare(owner)
    device, address = device_for(name, owner), address_of(name, owner)
    headers = {"HTTP_X_CSRFTOKEN": device.csrf_token(), "REMOTE_ADDR": "127.0.0.1"}
    if route.access == PASS:
        headers["HTTP_X_PLAYER_PASS"] = device.setup()["pass"]
    valid = {"parts": values_for(name, owner), "query": route.query(owner) if route.query else {}}
    on_page = {}
    if name.endswith("bluff.join"):
        valid["query"] = {"code": owner.cast.outsider.open_table()[1]}
    if name.replace("POST", "GET") in ROUTES and name.startswith("POST"):
        on_page = fields_on(device.get(address), address)
    headers["HTTP_COOKIE"] = f"{COOKIE}={device.client.get_cookie(COOKIE).value}"
    valid["headers"] = headers
    if route.json:
        bodies = [route.json(owner), *MORE_JSON.get(name, [])]
        return [{**valid, "body": json.dumps(body).encode()} for body in bodies]
    form = route.form(owner) if route.form else {}
    if "file" in form:
        form["file"] = form["file"][0].read()
    return [{**valid, "form": on_page | each} for each in (form, *MORE_FORMS.get(name, []))]


def odd_requests(valid, asked, random, only_values=False):
    """Each change, with the request that has it. A value is all that can reach a query."""

    def changed(place, name, value):
        return (place, name, value), {**valid, place: {**valid[place], name: value}}

    for place in ("parts", "query", "form"):
        for name in sorted({*valid.get(place, ()), *asked.get(place, ())}):
            if name != "file":
                yield from (changed(place, name, text) for text in some(TEXTS, random, others=1))
            if place == "form" and not only_values:
                rest = {other: value for other, value in valid[place].items() if other != name}
                yield f"no {name}", {**valid, place: rest}
                yield changed(place, name, "text" if name == "file" else b"a file")
    if file := valid.get("form", {}).get("file"):
        if not only_values:
            yield from (changed("form", "file", odd) for odd in odd_files(file, random))
        if file.startswith(b"{"):
            odd_exports = odd_json(json.loads(file), random, always=0)
            yield from (changed("form", "file", odd) for odd in odd_exports)
    if body := valid.get("body"):
        yield from ((odd, {**valid, "body": odd}) for odd in odd_json(json.loads(body), random))
    if only_values:
        return
    if body:
        yield from ((odd, {**valid, "body": odd}) for odd in odd_files(body, random))
        for name in ("HTTP_X_CSRFTOKEN", "HTTP_X_PLAYER_PASS", "HTTP_X_GAME_TOKEN"):
            yield from (changed("headers", name, text) for text in HEADER_TEXTS[:3])
    yield from (changed("headers", *header) for header in some(HEADERS, random, always=0))


def status_of(app, name, parts, query, headers, form=None, body=None):
    """Built by hand, since the test client would refuse or mend much of this."""
    method, rule = name.split()[0], rule_of(name, app)
    path = rule.rule.replace("<path:", "<")
    for part, value in parts.items():
        path = path.replace(f"<{part}>", quote(value, errors="surrogatepass"))
    options = {"data": body, "content_type": "application/json"}
    if form and any(isinstance(value, bytes) for value in form.values()):
        options = {"data": {field: as_part(value) for field, value in form.items()}}
    elif form:
        data = urlencode(form, errors="surrogatepass")
        options = {"data": data, "content_type": "application/x-www-form-urlencoded"}
    query = urlencode(query, errors="surrogatepass")
    environ = EnvironBuilder(path, method=method, query_string=query, **options).get_environ()
    _body, status, _headers = run_wsgi_app(app, environ | headers, buffered=True)
    return int(status[:3])


def as_part(value):
    if isinstance(value, bytes):
        return BytesIO(value), "upload"
    return str(value).encode(errors="replace").decode()


@pytest.fixture
def asked(monkeypatch):
    """The names that routes look for in the query and the form, so that none is missed."""
    names = {}

    def noting(look_up):
        def note(fields, name, *rest, **options):
            for place, attribute in (("query", "args"), ("form", "form")):
                if request and fields is vars(request).get(attribute) and name != "csrf_token":
                    names.setdefault(place, set()).add(name)
            return look_up(fields, name, *rest, **options)

        return note

    for method in ("get", "getlist", "__contains__"):
        monkeypatch.setattr(ImmutableMultiDict, method, noting(getattr(ImmutableMultiDict, method)))
    return names


def failures_of(app, name, valid, asked):
    with Snapshot(app) as snapshot:
        asked.clear()
        assert status_of(app, name, **valid) < 400, name
        known = {place: set(names) for place, names in asked.items() if place in valid}
        is_second_run = snapshot.engine.dialect.name != "sqlite"
        for change, odd in odd_requests(valid, known, Random(name), only_values=is_second_run):
            if snapshot.changed:
                snapshot.restore()
            try:
                if (status := status_of(app, name, **odd)) == 429:
                    snapshot.restore()
                    status = status_of(app, name, **odd)
            except Exception as error:
                status = repr(error)
            if status not in range(200, 500):
                yield f"{status!s:.200} from {change!a:.200}"
        if snapshot.changed:
            snapshot.restore()


@pytest.mark.parametrize("header", [("HTTP_HOST", "x..y"), ("QUERY_STRING", "\xff=\xff")])
def test_an_address_that_cannot_be_read_is_a_bad_request(app, header):
    assert status_of(app, "GET accounts.sign_in", {}, {}, dict([header])) == 400


def test_a_nul_in_an_address_reaches_no_query(cast):
    assert cast.guest.get("/api/games/a%00b").status_code == 404
    assert cast.guest.get("/api/state?step=%00").status_code == 400


def test_a_nul_in_a_form_is_refused_with_its_cause(cast):
    reply = cast.guest.submit("/signin", username="a\0b", password=PASSWORD)
    assert reply.status_code == 400
    assert "hidden control character" in reply.text


def test_a_file_in_place_of_text_is_a_bad_request(cast):
    reply = cast.guest.submit("/signup", username=as_part(b"a file"), password=PASSWORD)
    assert reply.status_code == 400


def test_only_an_adult_on_a_route_that_takes_a_file_may_send_a_big_one(cast):
    def status(device, path):
        return device.post(path, data={"file": as_part(b" " * limits.BODY_BYTES)}).status_code

    assert status(cast.parent, "/family/import") == 200
    assert status(cast.parent, "/family/sharing") == 413
    assert status(cast.guest, "/family/import") == 413


def test_an_empty_form_keeps_no_games(cast):
    cast.parent.add_child("Sample Fox")
    cast.parent.play(DEAL, EVENTS)
    assert "Tick at least one game." in cast.parent.post("/family/keep-games").text


@pytest.mark.parametrize("name", ROUTES)
@pytest.mark.long
def test_no_odd_request_breaks_a_route(owner, asked, name):
    failures = []
    for valid in valid_requests(name, owner):
        failures += failures_of(owner.app, name, valid, asked)
    assert not failures, "\n".join(failures)
