import time
from copy import deepcopy
from datetime import datetime

import pytest
from itsdangerous import TimestampSigner

from edu_pyramid.store.database import connection
from edu_pyramid.web.common import this_computer
from tests.support.cast import Cast
from tests.support.deals import whole_game
from tests.support.routes import Owner
from tests.support.snapshots import Snapshot


@pytest.fixture(scope="module")
def first_owner(module_app):
    cast = Cast(module_app)
    owner = Owner(cast)
    # With a guest's game of their own, the other family gets past every empty page.
    cast.outsider.play(*whole_game()[:2])
    cast.outsiders_tablet = cast.outsider.tablet_for(cast.outsider.child_id)
    # A response cannot be copied.
    del cast.parent.welcome, cast.outsider.welcome
    return owner, Snapshot(module_app)


@pytest.fixture
def owner(first_owner):
    """A family's records and devices. Putting them back is far quicker than making them again."""
    owner, snapshot = first_owner
    snapshot.restore()
    owner.app.config.pop(this_computer.CONTROLS, None)
    return deepcopy(owner, {id(owner.app): owner.app})


@pytest.fixture
def set_clock(monkeypatch):
    def set_ahead_by(error):
        class Wrong(datetime):
            @classmethod
            def now(cls, zone):
                return datetime.now(zone) + error

        monkeypatch.setattr(connection, "datetime", Wrong)
        seconds = error.total_seconds()
        monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time() + seconds))

    return set_ahead_by
