import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The command's data folder, in an environment as plain as a user's."""
    monkeypatch.setenv("EDU_PYRAMID_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("EDU_PYRAMID_DATABASE_URL", raising=False)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    return tmp_path / "data"
