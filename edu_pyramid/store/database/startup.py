"""Open the database for an app: find it, upgrade it, and read the secret key."""

import os
import secrets
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, Connection, event, insert, make_url, select
from sqlalchemy.exc import ArgumentError

from edu_pyramid import paths
from edu_pyramid.errors import NoDataError, SetupError
from edu_pyramid.store.database import (
    damage,
    data_folder,
    db,
    installation,
    is_sqlite,
    locks,
    schema,
)
from edu_pyramid.store.database.backups import daily, newest_whole
from edu_pyramid.store.database.connection import engine_options, prepare_engine
from edu_pyramid.store.models import Secret

#: In the app's config: a function that says whether the database's file is still there.
IS_THERE = "DATABASE_IS_THERE"
#: Without these, a request would wait many minutes for a database host that has gone silent.
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "3",
    "keepalives_interval": "1",
    "keepalives_count": "3",
}


def open_database(app: Flask, folder: Path | None, database_url: str | None) -> None:
    """Other processes can neither upgrade nor restore it until the app's engine is disposed of."""
    folder = folder or paths.data_folder()
    data_folder.prepare(folder)
    url = locate(folder, database_url)
    with locks.try_alone(url) as is_alone:
        if is_alone:
            _bring_up_to_date(url, folder, may_upgrade=True)
    let_go = locks.share(url)
    try:
        if not is_alone:
            _bring_up_to_date(url, folder, may_upgrade=False)
        with schema.migration_lock(url) as connection:
            app.secret_key = key = _secret_key(connection)
    except SetupError:
        let_go()
        raise
    app.config.update(
        DATA_FOLDER=folder,
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(url),
    )
    app.config[installation.IDENTITY] = installation.identity(key)
    app.config[daily.FOLDER] = daily.folder_for(url, folder)
    db.init_app(app)
    with app.app_context():
        prepare_engine(db.engine)
        app.config[IS_THERE] = damage.watch_file(db.engine) if is_sqlite(url) else lambda: True
        event.listen(db.engine, "engine_disposed", lambda _engine: let_go())


def _bring_up_to_date(url: URL, folder: Path, *, may_upgrade: bool) -> None:
    if is_sqlite(url):
        file = Path(str(url.database))
        if not file.exists():
            _require_no_backups(url, folder)
        elif damage.is_blank(file) or damage.has_bad_pages(file):
            advice = _advice(url, folder, "--overwrite")
            raise NoDataError(f"The database {file} is damaged. {advice}")
    with schema.migration_lock(url) as connection:
        revision = schema.revision_of(connection)
        if schema.is_current(revision):
            return
        if revision is None:
            _require_no_backups(url, folder)
        if not may_upgrade:
            raise locks.in_use(url)
        locks.require_no_postgresql_server(connection)
        schema.upgrade(connection, folder)


def _require_no_backups(url: URL, folder: Path) -> None:
    if daily.all_for(url, folder):
        raise NoDataError(
            f"The database {url.database} is missing, but there are backups. {_advice(url, folder)}"
        )


def _advice(url: URL, folder: Path, *options: str) -> str:
    newest = newest_whole(url, folder) or "YOUR-NEWEST.backup"
    return (
        f"To bring your data back, run `{paths.command('restore', newest, *options)}`. "
        f"To start with no data, run `{paths.command('start-afresh')}`."
    )


def locate(folder: Path, database_url: str | None = None) -> URL:
    if database_url is None:
        database_url = os.environ.get("EDU_PYRAMID_DATABASE_URL")
    return _parse_url(database_url) if database_url else data_folder.sqlite_url(folder)


def _secret_key(connection: Connection) -> str:
    """The key is kept in the database, so that every host and every backup has the same one."""
    key = connection.scalar(select(Secret.value).filter_by(name="key"))
    if key is None:
        key = secrets.token_hex(32)
        connection.execute(insert(Secret).values(name="key", value=key))
    return key


def _parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise SetupError(
            "EDU_PYRAMID_DATABASE_URL is not a database address, like postgresql://host/name."
        ) from None
    # Hosting services still hand out this spelling, which PostgreSQL's own tools accept.
    if url.drivername == "postgres":
        url = url.set(drivername="postgresql")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise SetupError("EDU_PYRAMID_DATABASE_URL must name a PostgreSQL or SQLite database.")
    if not is_sqlite(url):
        return url.set(query={**_POSTGRESQL_DEFAULTS, **url.query})
    if url.database in (None, "", ":memory:"):
        raise SetupError("EDU_PYRAMID_DATABASE_URL must name a file, like sqlite:///games.sqlite3.")
    # Flask-SQLAlchemy would take a relative path from another folder than the migrations do.
    return url.set(database=str(Path(str(url.database)).resolve()))
