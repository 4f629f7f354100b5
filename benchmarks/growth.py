"""The same moves and pages on a small database, and on one of 1,000 children and 100,000 games."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from flask import Flask

from benchmarks.harness import throwaway_app, timed
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Pupil
from edu_pyramid.store.play.players import of_pupil
from tests.support.cast import Cast
from tests.support.deals import whole_game
from tests.support.records import fill, simulated_rows

CLASS_SIZE, GAMES_EACH, RUNS = 25, 100, 25
DEAL, EVENTS, _SCORE = whole_game()


def requests_on(
    app: Flask, classes: int, rows: list[dict[str, Any]]
) -> dict[str, Callable[[], Any]]:
    cast = Cast(app)
    for _class in range(classes):
        classroom_id, pupil_ids = cast.teacher.add_class("Sample class", ["Sample"] * CLASS_SIZE)
        with app.app_context():
            for pupil_id in pupil_ids:
                fill(of_pupil(db.session.get_one(Pupil, pupil_id)), rows, GAMES_EACH)
            db.session.commit()
    session_id = cast.teacher.start_session(classroom_id)
    tablet = cast.pupil_tablet(pupil_ids[0])
    game, numbers = tablet.post("/api/games", json=DEAL).json, count()

    def move() -> Any:
        body = {"start": (number := next(numbers)), "events": [EVENTS[number]]}
        headers = {"X-Game-Token": game["token"]}
        return tablet.client.post(f"/api/games/{game['id']}/events", json=body, headers=headers)

    return {
        "a move": move,
        "the play page": partial(tablet.get, "/play"),
        "the child's own page": partial(tablet.get, "/mine"),
        "a report": partial(cast.teacher.get, f"/reports/{pupil_ids[0]}"),
        "the board": partial(cast.teacher.get, f"/api/sessions/{session_id}/board"),
        "the class grid": partial(cast.teacher.get, f"/classes/{classroom_id}/progress"),
    }


def main() -> None:
    rows = simulated_rows(40)
    with ExitStack() as stack:
        apps = [stack.enter_context(throwaway_app()) for _size in range(2)]
        small, big = (
            requests_on(app, classes, rows) for app, classes in zip(apps, (1, 40), strict=True)
        )
        for name in small:
            # In turn, so that a change in the machine's speed falls on both alike.
            turns = [
                (timed(apps[0], small[name], runs=1)[0], timed(apps[1], big[name], runs=1)[0])
                for _run in range(RUNS)
            ]
            before, after = map(median, zip(*turns, strict=True))
            print(f"{name}: {before:.1f} ms small, {after:.1f} ms big: {after / before:.2f} times")


if __name__ == "__main__":
    main()
