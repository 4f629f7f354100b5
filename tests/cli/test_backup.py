from tests.cli.command import refusal, run
from tests.support.deals import CASES

BACKUP = CASES / "format-0008" / "all.backup"


def test_what_is_restored_can_be_backed_up_and_is_not_overwritten_by_mistake(tmp_path):
    assert b"adults: 3, children: 5" in run("restore", BACKUP).stdout
    assert b"adults: 3, children: 5" in run("backup", tmp_path / "again").stdout
    assert "--overwrite" in refusal(run("restore", tmp_path / "again"))
    assert "Cannot write" in refusal(run("backup", tmp_path / "nowhere" / "again"))


def test_a_missing_file_is_named_and_nothing_is_made(folder):
    assert "missing.backup" in refusal(run("restore", "missing.backup"))
    assert not folder.exists()
