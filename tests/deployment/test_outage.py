import ctypes
import os
import socket
import struct
import sys

import pytest
from sqlalchemy import text

from edu_pyramid.store.database import db
from edu_pyramid.web import create_app
from tests.support import postgres
from tests.support.cast import Cast, words

SO_ATTACH_FILTER = 26


@pytest.mark.skipif(not postgres.programs(), reason=postgres.MISSING)
def test_error_pages_need_no_database_and_the_app_needs_no_restart(tmp_path):
    with postgres.Cluster() as cluster:
        app = create_app(tmp_path, cluster.url)
        app.testing = True
        cast = Cast(app)
        paths = ["/", "/healthz", "/account", "/family", f"/reports/{cast.child_id}"]
        cluster.stop()
        for reply in map(cast.parent.get, paths):
            assert reply.status_code == 503
            assert "Please try again soon" in words(reply)
        assert cast.parent.get("/nowhere").status_code == 404
        cluster.start()
        assert {cast.parent.get(path).status_code for path in paths} == {200}
        with app.app_context():
            db.engine.dispose()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's socket filters.")
def test_a_database_host_that_goes_silent_gets_a_503(tmp_path, empty_postgres):
    app = create_app(tmp_path, empty_postgres)
    app.testing = True
    with app.app_context():
        db.session.execute(text("SELECT 1"))
        # The app's own end of the connection now drops every packet that reaches it.
        descriptor = db.session.connection().connection.driver_connection.fileno()
        with socket.socket(fileno=os.dup(descriptor)) as own_end:
            drop_all = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))
            program = struct.pack("HP", 1, ctypes.addressof(drop_all))
            own_end.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, program)
        assert app.test_client().get("/healthz").status_code == 503
    assert app.test_client().get("/healthz").status_code == 200
    with app.app_context():
        db.engine.dispose()
