"""Every command, with one part of a valid call made odd, gives an answer or a message."""

import io
import json
from importlib import import_module
from random import Random

import click
import pytest
from click.testing import CliRunner

from edu_pyramid import server
from edu_pyramid.cli import main
from edu_pyramid.store.database import db
from tests.support.deals import CASES, whole_game
from tests.support.odd_values import TEXTS, odd_files, odd_json, some

DEAL, EVENTS, _ = whole_game()
POSITION = {**DEAL, "rows": 6, "total": 10, "moves": [event["move"] for event in EVENTS[:-1]]}
LINES = {
    "replay": POSITION,
    "solve": POSITION,
    "assess": {"games": [{**DEAL, "events": EVENTS[:2]}]},
}
ARGUMENTS = {
    "roster": ["list.csv"],
    "backup": ["new-backup"],
    "restore": ["backup"],
    "reset-password": ["sample-parent"],
    "add-adult": ["sample-newcomer"],
    "serve": ["--port", "0"],
    "demo": ["--port", "0"],
    "open": ["--port", "0"],
}
# No shell can pass a NUL, and a stray byte arrives as a low surrogate. Paths stay in the folder.
WORDS = ["\udcff", *(text for text in TEXTS[2:] if "\0" not in text and "/" not in text)]
#: Each is refused before any look-up, so nothing reaches the network.
HOSTS = ["\udcff", "x" * 300, "a..b"]


def run(*arguments, stdin=b""):
    return CliRunner().invoke(main, arguments, input=io.BufferedReader(io.BytesIO(stdin)))


def check(*arguments, stdin=b""):
    result = run(*arguments, stdin=stdin)
    if not isinstance(result.exception, SystemExit | None):
        raise AssertionError(f"{arguments!a:.200} with {stdin!a:.200}") from result.exception
    assert result.exit_code == 0 or result.stderr.strip()


@pytest.fixture
def household(cast, database_url, tmp_path, monkeypatch):
    """A filled database, a class list and a backup, and a server that stops at once."""
    cast.tablet.play(DEAL, EVENTS)
    # Nothing is restored while an app has the database open.
    with cast.app.app_context():
        db.engine.dispose()
    monkeypatch.setenv("EDU_PYRAMID_DATABASE_URL", database_url)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(server, "run", lambda *_arguments: None)
    monkeypatch.setattr(import_module("edu_pyramid.cli.demo"), "_add_samples", lambda: "")
    monkeypatch.setattr("signal.signal", lambda *_arguments: None)
    monkeypatch.setattr("webbrowser.open", lambda _address: None)
    (tmp_path / "list.csv").write_bytes((CASES / "rosters/clever_students.csv").read_bytes())
    assert run("backup", "backup").exit_code == 0


@pytest.mark.parametrize("name", main.commands)
def test_no_odd_argument_breaks_a_command(name, request):
    if name in ARGUMENTS:
        request.getfixturevalue("household")
    valid, random = ARGUMENTS.get(name, []), Random(name)
    stdin = json.dumps(LINES[name]).encode() if name in LINES else b""
    assert run(name, *valid, *["--overwrite"] * (name == "restore"), stdin=stdin).exit_code == 0
    for parameter in main.commands[name].params:
        for word in HOSTS if parameter.name == "host" else some(WORDS, random):
            if isinstance(parameter, click.Argument):
                check(name, "--", word, stdin=stdin)
            # A huge count is a fair request, which takes as long as it takes.
            elif not (parameter.name == "count" and word.isdigit()):
                check(name, *valid, f"{parameter.opts[0]}={word}", stdin=stdin)


@pytest.mark.parametrize("name", LINES)
def test_no_odd_line_breaks_a_command(name):
    valid, random = LINES[name], Random(name)
    for line in (
        *odd_json(valid, random, others=8),
        *odd_files(json.dumps(valid).encode(), random),
    ):
        check(name, stdin=line)


@pytest.mark.usefixtures("household")
@pytest.mark.parametrize("name", ["roster", "restore"])
def test_no_odd_file_breaks_a_command(name, tmp_path):
    for content in odd_files((tmp_path / ARGUMENTS[name][0]).read_bytes(), Random(name)):
        (tmp_path / "odd").write_bytes(content)
        check(name, "odd", *["--overwrite"] * (name == "restore"))
