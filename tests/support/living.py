"""A simulated child at a device, who does what the pages would lead them to, and keeps a diary."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from edu_pyramid.learning.simulation import SimulatedChild
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.progress import replay_events
from edu_pyramid.store.database import new_public_id


class Game(NamedTuple):
    day: str
    total: int
    score: int


@dataclass
class Living:
    child: SimulatedChild
    games: list[Game] = field(default_factory=list)
    lessons: list[tuple[int, int]] = field(default_factory=list)
    finds: int = 0

    def sit_down(self, device, games):
        """The day's questions and lessons, and then some pyramids."""
        state = device.setup("/play?today")
        assert state["collection"]["finds"] >= self.finds, "a find was lost"
        self.finds, questions = state["collection"]["finds"], state["questions"]
        taps = [self.child.tap(), self.child.tap()]
        for total, asked in groupby(questions, key=lambda question: question["total"]):
            answers = [
                self.child.answer(total, each["given"], minus=each["minus"], is_sum=each["sum"])
                for each in asked
            ]
            _send(device, state, "rounds", total=total, answers=answers, taps=taps, opening=True)
        while games:
            state = device.get("/api/state?for=pyramid&today&deals=1").json
            if topic := state["lesson"]:
                _send(device, state, "lessons", **topic, answers=self.child.take_lesson(**topic))
                self.lessons.append((topic["total"], topic["low"]))
            else:
                self._play(device, state)
                games -= 1

    def _play(self, device, state):
        dealt = state["hand"]["deals"][0]
        deal, frames = parse_deal(dealt), state["fading"][str(dealt["total"])]["frames"]
        is_sure = dealt["level"] == "sure"
        events = self.child.play(deal, frames, nudged=is_sure, guarded=state["isGuarded"])
        token = _send(device, state, "games", **dealt, frames=frames)
        path, headers = f"/api/games/{token['id']}/events", {"X-Game-Token": token["token"]}
        reply = device.client.post(path, json={"start": 0, "events": events}, headers=headers)
        assert reply.status_code == 200, reply.json
        score = replay_events(deal, events).table.score
        self.games.append(Game(state["day"], dealt["total"], score))


def _send(device, state, kind, **fields):
    body, headers = (
        {"id": new_public_id(), "over": True, **fields},
        {"X-Player-Pass": state["pass"]},
    )
    reply = device.client.post(f"/api/{kind}", json=body, headers=headers)
    assert reply.status_code in (200, 201), reply.json
    return reply.json
