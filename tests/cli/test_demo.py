import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.support.servers import wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
#: The command with fewer weeks of play. test_sample_family.py plays all of the family's.
SHORT_DEMO = """
from edu_pyramid.cli import main
from edu_pyramid.sample import classroom, family
assert family.WEEKS > 2 and classroom._WEEKS > 1
family.WEEKS, classroom._WEEKS = 2, 1
main(["demo", "--port", "0"])
"""


@contextmanager
def demo(temporary):
    real = {"EDU_PYRAMID_DATABASE_URL": f"sqlite:///{temporary / 'real.sqlite3'}"}
    with subprocess.Popen(
        [sys.executable, "-c", SHORT_DEMO],
        env={**os.environ, **real, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        text=True,
    ) as run:
        try:
            yield run
        finally:
            run.kill()


def test_the_printed_parent_signs_in_and_nothing_is_left_behind(tmp_path):
    with demo(tmp_path) as process:
        label, username, password = process.stdout.readline().split()
        assert label == "parent:"
        assert process.stdout.readline() == f"teacher: sample-teacher {password}\n"
        assert (
            process.stdout.readline()
            == "children: Sample Fox, Sample Owl, Sample Panda, Sample Frog\n"
        )
        address = re.search(r"http\S+", process.stdout.readline())[0] + "signin"
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        with browser.open(address) as reply:
            token = re.search(r'name="csrf_token"[^>]* value="(.+?)"', reply.read().decode())[1]
        form = {"username": username, "password": password, "csrf_token": token}
        with browser.open(address, urlencode(form).encode()) as reply:
            page = reply.read().decode()
        assert "Sample Panda" in page
        assert "the sample children are simulated" in page
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
    assert list(tmp_path.iterdir()) == []


def test_stopping_it_before_it_serves_leaves_nothing_behind(tmp_path):
    with demo(tmp_path) as process:
        wait_for(lambda: process.poll() is not None or list(tmp_path.glob("*/*.sqlite3")))
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0
    assert list(tmp_path.iterdir()) == []
