import pytest

from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import db
from edu_pyramid.web import create_app


def test_a_relative_database_is_served_where_it_was_migrated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = create_app(tmp_path / "data", "sqlite:///relative.sqlite3")
    app.testing = True
    assert app.test_client().get("/healthz").status_code == 200
    with app.app_context():
        db.engine.dispose()


@pytest.mark.parametrize("url", ["sqlite://", "mysql://host/name", "nonsense"])
def test_a_database_that_cannot_serve_is_refused_by_name(tmp_path, url):
    with pytest.raises(SetupError, match="EDU_PYRAMID_DATABASE_URL"):
        create_app(tmp_path, url)


def test_both_spellings_of_postgresql_reach_one_key(tmp_path, empty_postgres):
    urls = empty_postgres, empty_postgres.replace("postgresql:", "postgres:")
    one, other = (create_app(tmp_path / str(n), url) for n, url in enumerate(urls))
    assert one.secret_key == other.secret_key
