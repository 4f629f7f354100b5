import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import db, schema
from edu_pyramid.store.database.connection import Base
from edu_pyramid.web import create_app

pytestmark = pytest.mark.sqlite

MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}

def upgrade():
    with op.batch_alter_table("children", recreate="always") as children:
        children.add_column(sa.Column("added", sa.Integer))
    {then}
"""


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql).fetchall()


def contents(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def filled(new_game, child):
    """A database with a child and a game that are still only in its WAL."""
    with closing(sqlite3.connect(db.engine.url.database)) as keeps_the_log:
        keeps_the_log.execute("SELECT * FROM secrets").fetchall()
        new_game(child)
        yield Path(db.engine.url.database)


@pytest.fixture
def upgrade(filled, session, tmp_path_factory, monkeypatch):
    """Start a later version, whose migration rebuilds the table of children."""
    head = session.scalar(text("SELECT version_num FROM alembic_version"))
    migrations = shutil.copytree(schema._MIGRATIONS, tmp_path_factory.mktemp("later") / "100%")
    monkeypatch.setattr(schema, "_MIGRATIONS", migrations)

    def start(then="pass", *, beside_a_server=False):
        (migrations / "versions" / "next.py").write_text(MIGRATION.format(head=head, then=then))
        session.close()
        if not beside_a_server:
            db.engine.dispose()
        create_app(filled.parent)

    return start


def test_the_migrations_make_the_schema_that_the_models_describe(session):
    assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_a_start_with_nothing_to_upgrade_makes_no_safety_copy(filled):
    create_app(filled.parent)
    assert list(filled.parent.glob("safety-copy-*")) == []


def test_an_upgrade_first_copies_the_whole_database(filled, upgrade):
    before = contents(filled)
    upgrade()
    (copy,) = filled.parent.glob("safety-copy-*")
    assert contents(copy) == before != contents(filled)


def test_no_upgrade_runs_under_a_server_of_the_old_version(filled, upgrade):
    before = contents(filled)
    with pytest.raises(SetupError, match=r"is running.*Stop it"):
        upgrade(beside_a_server=True)
    assert contents(filled) == before


def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(filled, upgrade):
    upgrade()
    joined = "SELECT name, added, score FROM children JOIN games ON child_id = children.id"
    assert query(filled, joined) == [("Sample", None, 21)]


@pytest.mark.parametrize(
    ("then", "fault"),
    [
        ("op.execute('DELETE FROM children')", "broken links"),
        ("op.execute('DELETE FROM nowhere')", "no such table"),
    ],
)
def test_an_upgrade_that_goes_wrong_changes_nothing(filled, upgrade, then, fault):
    before = contents(filled)
    with pytest.raises(SetupError, match=fault):
        upgrade(then)
    assert contents(filled) == before


def test_a_damaged_safety_copy_does_not_block_the_upgrade(filled, upgrade):
    [(head,)] = query(filled, "SELECT version_num FROM alembic_version")
    copy = filled.with_name(f"safety-copy-{head}.sqlite3")
    copy.write_text("cut short " * 100)
    upgrade()
    assert query(copy, "SELECT name FROM children") == [("Sample",)]


def test_a_newer_database_is_refused_and_left_alone(filled):
    query(filled, "UPDATE alembic_version SET version_num = 'future'")
    before = contents(filled)
    with pytest.raises(SetupError, match="newer"):
        create_app(filled.parent)
    assert contents(filled) == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "edu-pyramid.sqlite3").write_text("a shopping list " * 100)
    with pytest.raises(SetupError, match=r"edu-pyramid\.sqlite3 is damaged.*edu-pyramid restore"):
        create_app(tmp_path)


@pytest.mark.parametrize("url", ["nonsense", "postgresql+nodriver:///sample"])
def test_a_bad_database_url_is_explained(tmp_path, url):
    with pytest.raises(SetupError, match=r"EDU_PYRAMID_DATABASE_URL|No driver"):
        create_app(tmp_path, url)
