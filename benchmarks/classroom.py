"""The live board and the class grid, for 10 children and for 30, with 200 games each.

Then the class's pages at their slowest, for 28 children who have played every total.
"""

from functools import partial

from sqlalchemy import delete

from benchmarks import pasts
from benchmarks.harness import throwaway_app, timed
from edu_pyramid.store.database import db
from edu_pyramid.store.models import KeptResult, Pupil
from edu_pyramid.store.play.players import of_pupil
from tests.support.cast import Cast
from tests.support.deals import whole_game
from tests.support.records import fill, simulated_rows


def every_total() -> None:
    with throwaway_app() as app:
        teacher = Cast(app).teacher
        classroom_id, _pupil_ids = teacher.add_class("Sample", [f"Sample {n}" for n in range(28)])
        pasts.give_each_every_total(app, weeks=30)
        for page in ("progress", "progress?weeks=4", "progress?figures=1", "groups"):
            with app.app_context():
                db.session.execute(delete(KeptResult))
                db.session.commit()
            request = partial(teacher.get, f"/classes/{classroom_id}/{page}")
            first, _queries = timed(app, request, runs=1)
            ms, queries = timed(app, request)
            print(f"{page}, every total: {ms:.0f} ms, {queries} queries; none kept: {first:.0f} ms")


def main() -> None:
    rows, (deal, events, _score) = simulated_rows(40), whole_game()
    with throwaway_app() as app:
        cast = Cast(app)
        for size in (10, 30):
            names = [f"Sample {number}" for number in range(size)]
            classroom_id, pupil_ids = cast.teacher.add_class("Sample class", names)
            with app.app_context():
                for pupil_id in pupil_ids:
                    fill(of_pupil(db.session.get_one(Pupil, pupil_id)), rows, 200)
                db.session.commit()
            session_id = cast.teacher.start_session(classroom_id)
            for number, tablet in enumerate(map(cast.pupil_tablet, pupil_ids)):
                tablet.get("/play")
                tablet.play(deal, events)
                tablet.play(deal, events[: 1 + number % (len(events) - 1)])
            for name, path in (
                ("board", f"/api/sessions/{session_id}/board"),
                ("grid", f"/classes/{classroom_id}/progress?weeks=4"),
                ("groups", f"/classes/{classroom_id}/groups"),
                ("week", f"/classes/{classroom_id}/week"),
                ("support page", f"/pupils/{pupil_ids[0]}/support"),
            ):
                ms, queries = timed(app, partial(cast.teacher.get, path))
                print(f"{name} for {size} children: {ms:.0f} ms, {queries} queries")


if __name__ == "__main__":
    main()
    every_total()
