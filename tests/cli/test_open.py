"""`edu-pyramid open`, with a mocked Wi-Fi adapter whose addresses are on loopback."""

import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from threading import Thread

import psutil
import pytest

from edu_pyramid import computer_settings
from edu_pyramid.store.database import backups
from tests.cli.command import refusal, run
from tests.support.cast import Grownup, soup, words
from tests.support.servers import note_browser, send_requests, wait_for

WIFI, NEW_WIFI = "127.0.0.2", "127.0.0.3"
ON_MOCKED_WIFI = """
import pathlib, sys
from edu_pyramid import networks
from edu_pyramid.cli import main
from edu_pyramid.desktop import controls
wifi = pathlib.Path(sys.argv.pop(1))
networks.find = lambda: [networks.Network("wlan0", each) for each in wifi.read_text().split()]
controls._WATCH_SECONDS = 0.1
main()
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These need all of 127.0.0.0/8.")


@pytest.fixture(autouse=True)
def opened(tmp_path, monkeypatch):
    command, opened = note_browser(tmp_path)
    monkeypatch.setenv("BROWSER", command)
    return opened


@pytest.fixture
def wifi(tmp_path):
    (tmp_path / "wifi").write_text(WIFI)
    return tmp_path / "wifi"


@contextmanager
def started(wifi, *options):
    command = [sys.executable, "-c", ON_MOCKED_WIFI, wifi, "open", *options]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "http://127.0.0.1:" in line)
            yield process, int(line.rpartition(":")[2].strip("/\n"))
        finally:
            if process.poll() is None:
                process.kill()


def listening(*processes):
    found = set()
    for process in processes:
        try:
            found |= {tuple(each.laddr) for each in process.net_connections() if not each.raddr}
        except psutil.NoSuchProcess:
            continue
    return found


def addresses_of(process):
    return listening(process, *process.children(recursive=True))


@pytest.mark.sqlite
def test_a_day_from_the_first_start_to_the_stop_button(app, folder, wifi, opened):
    with started(wifi, "--port", "0") as (process, port):
        own = ("127.0.0.1", port)
        assert "running already" in run("open").stdout.decode()
        wait_for(lambda: opened() == [f"http://127.0.0.1:{port}/"] * 2)
        assert addresses_of(process) == {own}

        send_requests(app, lambda: HTTPConnection(*own, timeout=30))
        adult = Grownup(app, "sample-teacher")
        wait_for(lambda: "Last backup" in words(adult.get("/computer")))
        assert str(folder / "backups") in words(adult.get("/computer"))
        page = adult.submit("/computer/tablets", join="on")
        assert f"http://{WIFI}" in words(page)
        assert soup(page).select(".qr")
        with closing(HTTPConnection(WIFI, port, timeout=30)) as tablet:
            tablet.request("GET", "/signup")
            assert b"by invitation" in tablet.getresponse().read()
            assert addresses_of(process) == {own, (WIFI, port)}
            assert not soup(adult.submit("/computer/tablets", join="off")).select(".qr")
            assert addresses_of(process) == {own}
            assert tablet.sock.recv(1) == b"", "a tablet that was in is put out too"

        with socket.create_server((WIFI, port)):
            assert "another program" in words(adult.submit("/computer/tablets", join="on"))
        wifi.write_text(NEW_WIFI)
        wait_for(lambda: addresses_of(process) == {own})
        assert "until you agree" in words(adult.get("/classes"))
        assert "address has changed" in words(adult.submit("/computer/tablets", join="on"))
        assert addresses_of(process) == {own, (NEW_WIFI, port)}

        children = process.children(recursive=True)
        assert "Edu Pyramid has stopped" in words(adult.submit("/computer/stop"))
        assert process.wait(30) == 0
        assert listening(*children) == set()
    [backup] = (folder / "backups").glob("*.backup")
    assert backups.check(backup)["adults"] == 1


@pytest.mark.sqlite
def test_a_copy_is_saved_restored_and_offered_with_no_terminal(app, tmp_path, monkeypatch, wifi):
    def names():
        return [each.text for each in soup(adult.get("/family")).select("[data-child] bdi")[::2]]

    def offer():
        return soup(adult.get("/")).select_one("[name=copy]")

    def choose(**fields):
        token = soup(adult.get("/")).select_one("[name=csrf_token]")["value"]
        return adult.client.post("/", data={"csrf_token": token, **fields})

    monkeypatch.setenv("EDU_PYRAMID_DATA", str(own := tmp_path / "own"))
    with started(wifi, "--port", "0") as (_process, port):
        send_requests(app, lambda: HTTPConnection("127.0.0.1", port, timeout=30))
        adult = Grownup(app, "sample-parent")
        adult.submit("/family/add-child", name="Saved", avatar="fox")
        saved = adult.post("/computer/copy").data
        adult.submit("/family/add-child", name="Later", avatar="owl")
        restored = adult.submit("/computer/restore", file=(BytesIO(saved), "a.backup"))
        assert "The copy is restored" in words(restored)
        assert names() == ["Saved"]
        replaced = soup(adult.get("/computer/restore")).select_one("[value^=before-restore]")
        adult.submit("/computer/restore", copy=replaced["value"])
        assert names() == ["Saved", "Later"]

        adult.submit("/family/add-child", name="Last", avatar="cat")
        (own / "edu-pyramid.sqlite3").unlink()
        wait_for(offer)
        assert adult.get("/api/state").status_code == 503
        assert "running already" in run("open").stdout.decode()
        assert "The copy is restored" in words(choose(copy=offer()["value"]))
        assert names() == ["Saved", "Later", "Last"]

        (own / "edu-pyramid.sqlite3").unlink()
        wait_for(offer)
        assert choose(do="start-afresh", csrf_token="stale").location == "/"
        assert offer()
        choose(do="start-afresh")
        assert adult.get("/family").location.startswith("/signin")
    assert 3 in [backups.check(each)["children"] for each in (own / "backups").glob("*.backup")]


def test_a_second_login_gets_an_app_of_their_own(tmp_path, monkeypatch, wifi):
    with started(wifi, "--port", "0") as (_first, port):
        monkeypatch.setenv("EDU_PYRAMID_DATA", str(second := tmp_path / "second"))
        second.mkdir()
        computer_settings.change(second, port=port)
        with started(wifi) as (process, own_port):
            assert own_port != port
            assert addresses_of(process) == {("127.0.0.1", own_port)}


@pytest.fixture
def other_program():
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        Thread(target=other.serve_forever, args=[0.05]).start()
        yield other.server_port
        other.shutdown()


def test_it_moves_off_a_taken_port_and_leaves_nothing_open_if_killed(folder, wifi, other_program):
    folder.mkdir()
    computer_settings.change(folder, port=other_program, tablets_join=True, agreed_address=WIFI)
    with started(wifi) as (process, port):
        assert computer_settings.read(folder).port == port != other_program
        children = process.children(recursive=True)
        assert listening(*children) == {(WIFI, port)}
        process.kill()
        wait_for(lambda: not listening(*children))


def test_a_port_that_was_asked_for_and_is_taken_gets_one_line(other_program, opened):
    assert "is in use" in refusal(run("open", "--port", str(other_program)))
    assert opened() == []
