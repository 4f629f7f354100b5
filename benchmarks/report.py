"""A child's all-time report, for 200 games and for 2,000."""

from functools import partial

from benchmarks.harness import throwaway_app, timed
from edu_pyramid.store.database import db
from edu_pyramid.store.play.players import Player
from tests.support.cast import Cast
from tests.support.records import fill, simulated_rows


def main() -> None:
    rows = simulated_rows(60)
    with throwaway_app() as app:
        parent = Cast(app).parent
        for count in (200, 2000):
            child_id = parent.add_child("Sample Fox")
            with app.app_context():
                fill(Player(child_id), rows, count)
                db.session.commit()
            ms, queries = timed(app, partial(parent.get, f"/reports/{child_id}?range=all"))
            print(f"report for {count} games: {ms:.0f} ms, {queries} queries")


if __name__ == "__main__":
    main()
