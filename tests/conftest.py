import os
import shutil

import pytest
from hypothesis import settings

from edu_pyramid.store.database import db
from edu_pyramid.web import create_app
from tests.cast import Cast

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with create_app(folder, "").app_context():
        db.engine.dispose()
    return folder


@pytest.fixture
def app(migrated_folder, tmp_path):
    """The real app, on a database of its own."""
    app = create_app(shutil.copytree(migrated_folder, tmp_path / "data"), "")
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def cast(app):
    return Cast(app)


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
