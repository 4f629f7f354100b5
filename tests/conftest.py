import gc
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from edu_pyramid.store.database import db
from edu_pyramid.web import create_app
from tests.support import postgres, shortcuts
from tests.support.cast import Cast, cheap_hashes
from tests.support.seeded import sitecustomize

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

#: These are `long` too: proxies, servers that are started or killed, and sweeps of every case.
LONG_FILES_AND_TESTS = {
    "test_caddy.py",
    "test_nginx.py",
    "test_outage.py",
    "test_kills.py",
    "test_demo.py",
    "test_open.py",
    "test_backup.py",
    "test_serve.py",
    "test_add_adult.py",
    "test_odd_input.py",
    "test_data_folder.py",
    "test_workers.py",
    "test_outsider.py",
    "test_any_order.py",
    "test_old_formats.py",
    "test_a_route_takes_the_pin_or_asks_for_the_password_and_comes_back",
    "test_every_word_of_every_spanish_page_is_spanish",
}
#: These are about what the app makes of its rows, so they are not run again on PostgreSQL.
#: There, test_bad_input.py still sends every route a request that works.
SAME_ON_ANY_DATABASE = {
    "test_addresses.py",
    "test_computer.py",
    "test_deployment.py",
    "test_every_page.py",
    "test_growth.py",
    "test_headers.py",
    "test_home_screen.py",
    "test_languages.py",
    "test_logs.py",
    "test_outsider.py",
    "test_practice.py",
    "test_printables.py",
    "test_settings_forms.py",
    "test_spreadsheets.py",
    "test_over_a_term_nobody_waits_for_two_turns_and_minutes_differ_only_by_absence",
}
DAY_SECONDS = 24 * 60 * 60
#: Longer than a test takes, and than one that is marked `long` takes.
USUAL_SECONDS, LONG_SECONDS = 45, 150


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("seed") / "seed"
    file.touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(sitecustomize.SEED_FILE, str(file))
        patch.setenv("PYTHONPATH", str(Path(sitecustomize.__file__).parent), prepend=os.pathsep)
        yield file


@pytest.fixture(autouse=True)
def _seeded_deals(request, seed_file):
    seed_file.write_text(request.node.nodeid, encoding="utf-8")


@pytest.fixture(autouse=True)
def _within_one_day(request):
    """A test that midnight might cut in two waits for it. The tests' calendars follow UTC."""
    left = -time.time() % DAY_SECONDS
    if left < (LONG_SECONDS if request.node.get_closest_marker("long") else USUAL_SECONDS):
        time.sleep(left)


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with create_app(folder, "").app_context():
        db.engine.dispose()
    return folder


@pytest.fixture(scope="session")
def postgres_url():
    """The PostgreSQL server that the environment names, or else a throwaway one."""
    if url := os.environ.get(postgres.TEST_URL):
        yield url
    elif postgres.programs():
        with postgres.Cluster() as cluster:
            yield cluster.url
    else:
        pytest.skip(postgres.MISSING)


@pytest.fixture(scope="session")
def migrated_postgres(postgres_url, migrated_folder):
    with postgres.database(postgres_url) as url:
        create_app(migrated_folder, url)
        yield url


@pytest.fixture
def empty_postgres(postgres_url):
    with postgres.database(postgres_url) as url:
        yield url


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.long)])
def empty_database(request):
    """Each kind in turn, as EDU_PYRAMID_DATABASE_URL would name it."""
    return request.getfixturevalue("empty_postgres") if request.param == "postgres" else ""


@contextmanager
def own_database(request):
    server = os.environ.get(postgres.TEST_URL)
    if not server or request.node.get_closest_marker("sqlite"):
        yield ""
    else:
        with postgres.database(server, request.getfixturevalue("migrated_postgres")) as url:
            yield url


@pytest.fixture
def database_url(request):
    """Empty for SQLite. With EDU_PYRAMID_TEST_DATABASE_URL, a PostgreSQL database of its own."""
    with own_database(request) as url:
        yield url


@contextmanager
def app_for_tests(folder, database_url):
    with cheap_hashes():
        app = create_app(folder, database_url)
        app.testing = True
        yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def app(migrated_folder, database_url, tmp_path):
    """The real app, on a database of its own."""
    folder = shutil.copytree(migrated_folder, tmp_path / "data")
    with app_for_tests(folder, database_url) as app:
        yield app


@pytest.fixture(scope="module")
def module_app(request, migrated_folder, tmp_path_factory):
    """Like `app`, but one for all the tests of a file."""
    folder = shutil.copytree(migrated_folder, tmp_path_factory.mktemp("module") / "data")
    with own_database(request) as url, app_for_tests(folder, url) as app:
        yield app


@pytest.fixture
def cast(app):
    return Cast(app)


def pytest_configure():
    shortcuts.take(pytest.MonkeyPatch())


def pytest_collection_finish():
    gc.freeze()


def pytest_itemcollected(item):
    names = {item.path.name, item.originalname}
    is_extra = item.path.parent.name == "browser" and not item.get_closest_marker("feature")
    if is_extra or "postgres_url" in item.fixturenames or names & LONG_FILES_AND_TESTS:
        item.add_marker("long")
    uses_database = {"database_url", "module_app"} & set(item.fixturenames)
    is_repeat = names & SAME_ON_ANY_DATABASE
    if uses_database and not (is_repeat or item.get_closest_marker("sqlite")):
        item.add_marker("either_database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("EDU_PYRAMID_REQUIRE_ALL"):
        report.outcome = "failed"
        report.longrepr = f"No test may be left out here. {report.longrepr[-1]}"
    return report


def pytest_terminal_summary(terminalreporter):
    left_out = {}
    for report in terminalreporter.stats.get("skipped", []):
        left_out.setdefault(report.longrepr[-1], set()).add(report.nodeid.split("::")[0])
    for reason, files in left_out.items():
        terminalreporter.section("tests left out")
        terminalreporter.line("\n".join([*sorted(files), reason.removeprefix("Skipped: ")]))
