import pytest

from edu_pyramid.store.database import db
from edu_pyramid.web import create_app
from tests.support import postgres
from tests.support.cast import Cast, words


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
