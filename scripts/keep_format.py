"""Keep today's stored formats in tests/cases, for every later version to open."""

import sqlite3
from contextlib import closing
from random import Random

from sqlalchemy import update

from benchmarks.harness import throwaway_app
from edu_pyramid.learning.evidence import TAKING_AWAY
from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.solitaire.dealer import make_deal
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table
from edu_pyramid.store.database import backups, db
from edu_pyramid.store.models import Secret
from tests.support.cast import Cast
from tests.support.deals import CASES
from tests.support.filled import SECRET_KEY, fill


def _play_past_ten(cast: Cast) -> None:
    sums = [{"given": 8, "answer": 13, "ms": 2400, "sum": True}]
    body = {"id": "sample-round-0002", "total": 13, "answers": sums, "taps": [1100, 950]}
    headers = {"X-Player-Pass": cast.tablet.mine()["pass"]}
    cast.tablet.post("/api/rounds", json=body | {"over": True, "opening": True}, headers=headers)
    cast.tablet.answer([(5, 8), (4, 9)], path="/api/lessons", total=13, low=TAKING_AWAY)
    deal = make_deal(Variant(1, 4, 13), "sure", Random(1), pairs=(3, 4))
    events = [{"move": str(move), "ms": 2000} for move in solve(Table.start(deal)).moves]
    cast.tablet.play(deal.to_json(), events)


def main() -> None:
    with throwaway_app() as app:
        fill(cast := Cast(app))
        _play_past_ten(cast)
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
