"""Keep today's stored formats in tests/cases, for every later version to open."""

import sqlite3
from contextlib import closing

from sqlalchemy import update

from benchmarks.harness import throwaway_app
from edu_pyramid.store.database import backups, db
from edu_pyramid.store.models import Secret
from tests.support.cast import Cast
from tests.support.deals import CASES
from tests.support.filled import SECRET_KEY, fill


def main() -> None:
    with throwaway_app() as app:
        fill(cast := Cast(app))
        with app.app_context():
            db.session.execute(update(Secret).values(value=SECRET_KEY))
            db.session.commit()
            url = db.engine.url
        with closing(sqlite3.connect(str(url.database))) as database:
            (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            folder = CASES / f"format-{revision}"
            if folder.exists():
                raise SystemExit(f"{folder.name} is kept already, and must never be remade.")
            folder.mkdir()
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")
        backups.save(url, folder / "all.backup")
        (folder / "child.json").write_bytes(cast.parent.export(cast.child_id))
        spreadsheet = cast.parent.get(f"/reports/{cast.child_id}/games.csv")
        (folder / "games.csv").write_bytes(spreadsheet.data)


if __name__ == "__main__":
    main()
