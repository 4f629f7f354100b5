"""A bare route that inserts one row, served and set up as the app is. It is the yardstick."""

import sys
from pathlib import Path

from flask import Flask, request
from sqlalchemy import JSON, text
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid import server
from edu_pyramid.store.database.connection import Base, db, engine_options, prepare_engine
from edu_pyramid.store.database.data_folder import sqlite_url


class Row(Base):
    __tablename__ = "rows"

    id: Mapped[int] = mapped_column(primary_key=True)
    body: Mapped[dict[str, object]] = mapped_column(JSON)


def insert(game_id: str) -> dict[str, str]:
    db.session.add(Row(body=request.get_json()))
    db.session.commit()
    return {"id": game_id}


def main(folder: Path) -> None:
    app, url = Flask(__name__), sqlite_url(folder)
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=engine_options(url))
    app.post("/api/games/<game_id>/events")(insert)
    db.init_app(app)
    with app.app_context():
        prepare_engine(db.engine)
        db.session.execute(text("PRAGMA journal_mode=WAL")).close()
        db.create_all()
    server.run(app, server.listen("127.0.0.1", 0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
