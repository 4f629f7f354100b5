import os
import subprocess
import sys
from datetime import timedelta

import pytest

from edu_pyramid.store.database import data_folder, now
from edu_pyramid.web import create_app

START_ON_CUE = """
import pathlib, sys
from edu_pyramid.web import create_app
print("ready", flush=True)
sys.stdin.read()
print(create_app(pathlib.Path(sys.argv[1]), sys.argv[2]).secret_key)
"""


def test_the_secret_key_is_made_once_for_each_folder(tmp_path):
    first, again, other = (create_app(tmp_path / name).secret_key for name in "aab")
    assert first == again != other


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_the_owner_can_read_the_data(tmp_path):
    folder = tmp_path / "data"
    create_app(folder)
    data_folder.make_safety_copy(folder / "edu-pyramid.sqlite3", folder, "old")
    paths = [folder, *folder.iterdir()]
    assert folder / "edu-pyramid.sqlite3" in paths
    assert [path.name for path in paths if path.stat().st_mode & 0o077] == []


def test_processes_starting_together_all_start_with_one_key(tmp_path, empty_database):
    command = [sys.executable, "-c", START_ON_CUE, tmp_path / "data", empty_database]
    pipe = subprocess.PIPE
    processes = [subprocess.Popen(command, stdin=pipe, stdout=pipe) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    keys = set()
    for process in processes:
        with process:
            keys.add(process.stdout.read())
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert len(keys) == 1


def test_only_old_safety_copies_expire(tmp_path):
    life, hour = data_folder.SAFETY_COPY_LIFE, timedelta(hours=1)
    ages = {"safety-copy-1": life + hour, "safety-copy-2": life - hour, "other": life * 2}
    for name, age in ages.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, ((now() - age).timestamp(),) * 2)
    data_folder.remove_expired_safety_copies(tmp_path, now())
    assert {path.name for path in tmp_path.iterdir()} == {"safety-copy-2", "other"}
