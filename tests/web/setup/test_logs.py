"""Logs say what failed, and hold no name, code or password."""

import socket
import threading
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from sqlalchemy import text
from waitress.server import create_server

from edu_pyramid.store.accounts import adults
from edu_pyramid.store.classes import joining
from edu_pyramid.store.database import db
from edu_pyramid.web.setup import errors, housekeeping
from tests.support.servers import Gunicorn

NAME, TOKEN = "Sample Secret", "sample-card-token"


def quote_a_name(*_arguments, **_options):
    try:
        return {}[NAME]
    except KeyError as error:
        raise ValueError(NAME) from error


def break_a_constraint(_token):
    adults.create(NAME, "a password")
    db.session.execute(text("UPDATE adults SET time_zone = NULL"))


@pytest.fixture
def log(app, caplog):
    """Gives what was logged, having checked that it tells no secret."""
    app.testing = False
    app.before_request_funcs[None] = [
        hook for hook in app.before_request_funcs[None] if hook.__module__ != housekeeping.__name__
    ]

    def read():
        assert not [secret for secret in (NAME, TOKEN, "argon2") if secret in caplog.text]
        return caplog.text

    return read


def test_a_crash_is_logged_by_its_rule_its_kinds_and_its_place(cast, log, monkeypatch):
    monkeypatch.setattr(joining, "pupil_by_card", quote_a_name)
    assert cast.guest.get(f"/card/{TOKEN}").status_code == 500
    for told in ("GET /card/<card_token>", "KeyError", "ValueError", "in quote_a_name"):
        assert told in log()


def test_a_database_error_is_logged_without_its_row(cast, log, monkeypatch):
    monkeypatch.setattr(joining, "pupil_by_card", break_a_constraint)
    assert cast.guest.get(f"/card/{TOKEN}").status_code == 500
    assert "IntegrityError" in log() or "NotNullViolation" in log()


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("SELECT * FROM lost", "no such table: lost"),
        ("SELECT :name || CAST(x'ff' AS TEXT) AS name", "Could not decode"),
    ],
)
def test_a_failing_database_is_logged_with_its_cause(cast, log, monkeypatch, query, told):
    def fail(_token):
        db.session.execute(text(query), {"name": NAME}).all()

    monkeypatch.setattr(joining, "pupil_by_card", fail)
    assert cast.guest.get(f"/card/{TOKEN}").status_code == 503
    assert told in log()


def test_waitress_logs_no_address_when_even_the_error_page_fails(app, log, monkeypatch):
    monkeypatch.setattr(joining, "pupil_by_card", quote_a_name)
    monkeypatch.setattr(errors, "render_template", quote_a_name)
    server = create_server(app, listen="127.0.0.1:0")
    threading.Thread(target=server.run, daemon=True).start()
    address = f"http://127.0.0.1:{server.effective_port}/card/{TOKEN}"
    with pytest.raises(HTTPError, match="500") as refusal:
        build_opener(ProxyHandler({})).open(address, timeout=30)
    refusal.value.close()
    server.trigger.pull_trigger(server.close)
    assert "waitress" in log()


def test_gunicorn_logs_no_address_of_a_request_that_it_cannot_read(tmp_path):
    with Gunicorn(tmp_path) as server:
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(f"GET /card/{TOKEN}\r\n\r\n".encode())
            assert b" 400 " in connection.recv(100)
        warning = next(line for line in server.process.stdout if "[WARNING]" in line)
    assert "InvalidRequestLine" in warning
    assert TOKEN not in warning
