from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from edu_pyramid.store.database import db, now, throttles

pytestmark = pytest.mark.usefixtures("session")
RATE = throttles.Rate("test", 2, timedelta(minutes=10))


def tries(count, subject="sample"):
    return [RATE.allows(subject) for _ in range(count)]


def test_each_subject_has_its_own_allowance():
    assert tries(3) == tries(3, "other") == [True, True, False]


def test_refused_tries_do_not_lengthen_the_wait(monkeypatch):
    tries(2)
    monkeypatch.setattr(throttles, "now", lambda: now() + timedelta(minutes=9))
    assert tries(1) == [False]
    monkeypatch.setattr(throttles, "now", lambda: now() + timedelta(minutes=11))
    assert tries(3) == [True, True, False]


def test_forgetting_restores_the_allowance():
    tries(3)
    RATE.forget("sample")
    assert tries(3) == [True, True, False]


def test_parallel_tries_cannot_slip_past(app):
    def attempt(subject):
        with app.app_context():
            allowed = RATE.allows(subject)
            db.session.commit()
            return allowed

    with ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(attempt, ["sample"] * 12)) == 2
