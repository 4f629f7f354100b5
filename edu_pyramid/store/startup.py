"""Open the database for an app: find it, upgrade it, and read the secret key."""

import os
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from edu_pyramid import paths
from edu_pyramid.errors import SetupError
from edu_pyramid.store import data_folder, schema
from edu_pyramid.store.database import db, engine_options, is_sqlite, prepare_engine


def open_database(app: Flask, folder: Path | None, database_url: str | None) -> None:
    folder = folder or paths.data_folder()
    data_folder.prepare(folder)
    if database_url is None:
        database_url = os.environ.get("EDU_PYRAMID_DATABASE_URL")
    url = _parse_url(database_url) if database_url else data_folder.sqlite_url(folder)
    with schema.migration_lock(url) as connection:
        schema.upgrade(connection, folder)
        app.secret_key = data_folder.secret_key(folder)
    data_folder.remove_expired_safety_copies(folder)
    app.config.update(
        DATA_FOLDER=folder,
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(url),
    )
    db.init_app(app)
    with app.app_context():
        prepare_engine(db.engine)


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
        return url
    if url.database in (None, "", ":memory:"):
        raise SetupError("EDU_PYRAMID_DATABASE_URL must name a file, like sqlite:///games.sqlite3.")
    # Flask-SQLAlchemy would take a relative path from another folder than the migrations do.
    return url.set(database=str(Path(str(url.database)).resolve()))
