"""Open the database for an app: find it, upgrade it, and read the secret key."""

import os
import secrets
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, Connection, insert, make_url, select
from sqlalchemy.exc import ArgumentError

from edu_pyramid import paths
from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import (
    damage,
    data_folder,
    db,
    file_watch,
    installation,
    is_sqlite,
    schema,
    trusted_time,
)
from edu_pyramid.store.database.connection import engine_options, prepare_engine
from edu_pyramid.store.models import Secret

#: Without it, each request would wait minutes for a database host that has gone silent.
_POSTGRESQL_DEFAULTS = {"connect_timeout": "5"}


def open_database(app: Flask, folder: Path | None, database_url: str | None) -> None:
    folder = folder or paths.data_folder()
    data_folder.prepare(folder)
    url = locate(folder, database_url)
    if is_sqlite(url):
        damage.require_none(Path(str(url.database)))
    with schema.migration_lock(url) as connection:
        schema.upgrade(connection, folder)
        app.secret_key = _secret_key(connection)
        data_folder.remove_expired_safety_copies(folder, trusted_time.read(connection))
    app.config.update(
        DATA_FOLDER=folder,
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(url),
    )
    app.config[installation.IDENTITY] = installation.identity(app.config["SECRET_KEY"])
    db.init_app(app)
    with app.app_context():
        prepare_engine(db.engine)
        if is_sqlite(url):
            file_watch.watch(db.engine)


def locate(folder: Path, database_url: str | None = None) -> URL:
    if database_url is None:
        database_url = os.environ.get("EDU_PYRAMID_DATABASE_URL")
    return _parse_url(database_url) if database_url else data_folder.sqlite_url(folder)


def _secret_key(connection: Connection) -> str:
    """Kept with the data, so that every host has the same one, and so does every backup."""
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
