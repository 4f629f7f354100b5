"""Several processes on one database."""

import subprocess
import sys

import pytest
from sqlalchemy import text

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import backups, db, locks
from edu_pyramid.web import create_app
from tests.support.deals import CASES
from tests.support.servers import wait_for

HOLD = """
import sys
from sqlalchemy import create_engine
from edu_pyramid.store.database import locks
with locks.housekeeper(create_engine(sys.argv[1])) as claim:
    print(claim(), claim(), flush=True)
    sys.stdin.read()
"""


def test_there_is_one_housekeeper_and_another_takes_over_if_it_dies(tmp_path, empty_database):
    with create_app(tmp_path, empty_database).app_context():
        engine = db.engine
    command = [sys.executable, "-c", HOLD, engine.url.render_as_string(hide_password=False)]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first,
        locks.housekeeper(engine) as claim,
    ):
        assert first.stdout.readline().split() == [b"True", b"True"]
        assert not claim()
        first.kill()
        wait_for(claim)
    engine.dispose()


def test_no_statement_is_prepared_for_pgbouncer_to_lose(tmp_path, empty_postgres):
    with create_app(tmp_path, empty_postgres).app_context():
        prepared = text("SELECT count(*) FROM pg_prepared_statements")
        assert {db.session.scalar(prepared) for _ in range(20)} == {0}
        db.session.close()
        db.engine.dispose()


def test_no_restore_runs_under_a_server(tmp_path, empty_database):
    with create_app(tmp_path, empty_database).app_context():
        engine = db.engine
    with locks.housekeeper(engine) as claim:
        assert claim()
        with pytest.raises(SetupError, match="Stop it"):
            backups.restore(CASES / "format-0017" / "all.backup", engine.url, tmp_path)
    engine.dispose()
