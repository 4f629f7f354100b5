import json
import re
import signal
import socket
import sqlite3
import struct
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from select import select

import click
import ifaddr
import pytest
import segno

from edu_pyramid.server import IDLE_SECONDS, greeting
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Child
from edu_pyramid.web import create_app
from tests.cli.command import refusal, run, start

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@contextmanager
def serving(port=0, **options):
    with start("serve", "--port", str(port), **options) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, int(address[1])
        finally:
            process.kill()


def connect(port):
    return closing(HTTPConnection("127.0.0.1", port, timeout=20))


def health(connection, path="/healthz"):
    connection.request("GET", path)
    with connection.getresponse() as reply:
        reply.read()
        return reply.status


@posix_only
def test_it_stops_cleanly_and_starts_again_on_the_same_port():
    port = 0
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        with serving(port) as (process, port), connect(port) as connection:
            assert health(connection) == 200
            process.send_signal(stop)
            assert any("Stopping" in line for line in process.stdout)
            process.send_signal(stop)
            assert process.stderr.read() == ""
            # Python lets go of its handlers at the very end, so the second may still end it.
            assert process.wait(20) in (0, -stop)


def test_only_writers_wait_for_the_write_lock(folder):
    with serving() as (_, port), connect(port) as waiting, connect(port) as other:
        with closing(sqlite3.connect(next(folder.glob("*.sqlite3")))) as database:
            database.execute("BEGIN IMMEDIATE")
            waiting.request("GET", "/play")
            for path in ("/healthz", "/help", "/static/any/common/base.css"):
                assert health(other, path) == 200
            assert select([waiting.sock], [], [], 0)[0] == []
        assert waiting.getresponse().status == 200


@pytest.mark.sqlite
def test_stalled_uploads_and_unread_exports_hold_up_nobody(cast):
    child_id = cast.child_id
    with cast.app.app_context():
        # The export is then more than the system holds for a reader who has stalled.
        db.session.query(Child).update({"spots": {"padding": "x" * 17_000_000}})
        db.session.commit()
    cookie = f"Cookie: edu_pyramid={cast.parent.client.get_cookie('edu_pyramid').value}"
    upload = (
        f"POST /family/import HTTP/1.1\r\n{cookie}\r\nContent-Length: 9000000\r\n"
        f"Content-Type: multipart/form-data; boundary=b\r\n\r\n{'x' * 400_000}"
    )
    export = f"GET /family/children/{child_id}/export.json HTTP/1.1\r\n{cookie}\r\n\r\n"
    with serving() as (_, port), ExitStack() as held:
        for request in [upload] * 12 + [export] * 8:
            stalled = held.enter_context(socket.create_connection(("127.0.0.1", port), 20))
            stalled.sendall(request.encode())
            assert request is upload or b" 200 " in stalled.recv(100)
        assert health(held.enter_context(connect(port)), "/help") == 200


@pytest.mark.sqlite
def test_a_form_that_is_cut_off_is_not_stored(cast):
    form = f"csrf_token={cast.parent.csrf_token()}&avatar=fox&piles=1&name=Sample"
    request = (
        "POST /family/add-child HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n"
        f"Cookie: edu_pyramid={cast.parent.client.get_cookie('edu_pyramid').value}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{len(form):x}\r\n{form}\r\n"
    )
    with serving() as (_, port):
        with socket.create_connection(("127.0.0.1", port), 20) as cut_off:
            cut_off.sendall(request.encode())
            cut_off.shutdown(socket.SHUT_WR)
            assert cut_off.recv(100) == b""
        with socket.create_connection(("127.0.0.1", port), 20) as whole:
            whole.sendall(f"{request}0\r\n\r\n".encode())
            assert b" 302 " in whole.recv(100)
    with cast.app.app_context():
        assert db.session.query(Child).count() == 1


@posix_only
def test_it_outlives_clients_that_reset_and_logs_failures_to_standard_error(folder):
    with serving() as (process, port), connect(port) as connection:
        process.send_signal(signal.SIGSTOP)
        with socket.create_connection(("127.0.0.1", port)) as reset:
            reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        process.send_signal(signal.SIGCONT)
        assert health(connection) == 200
        next(folder.glob("*.sqlite3")).unlink()
        assert health(connection) == 503
        process.kill()
        output, errors = process.communicate()
        assert "GET /healthz" in errors
        assert "failed" not in output


def test_the_proxy_drops_an_idle_connection_before_the_app_does():
    recipe = (Path(__file__).parents[2] / "deploy" / "Caddyfile").read_text()
    assert int(re.search(r"keepalive (\d+)s", recipe)[1]) < IDLE_SECONDS


@posix_only
def test_a_class_of_tablets_can_all_stay_connected_under_a_low_file_limit():
    import resource

    def few_files():
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (128, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
        )

    with serving(preexec_fn=few_files) as (_, port), ExitStack() as held:
        assert {health(held.enter_context(connect(port))) for _ in range(180)} == {200}


@posix_only
def test_a_visitor_is_served_beside_idle_connections_and_half_sent_requests():
    import resource

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    half = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
    with serving() as (_, port), ExitStack() as held:
        idle = [
            held.enter_context(socket.create_connection(("127.0.0.1", port))) for _ in range(1010)
        ]
        for connection in idle[:50]:
            connection.sendall(half)
        assert health(held.enter_context(connect(port))) == 200


def test_a_huge_upload_gets_the_apps_own_words_and_a_chunked_body_is_read():
    with serving() as (_, port), connect(port) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/family/import", b"x" * 34_000_000, form)
        with connection.getresponse() as reply:
            assert (reply.status, "That is too big to send." in reply.read().decode()) == (
                413,
                True,
            )
        connection.request("GET", "/api/state")
        with connection.getresponse() as reply:
            headers = {"X-Player-Pass": json.load(reply)["pass"]}
        connection.request("POST", "/api/spots", iter([b'{"spots": ', b'{"0": [1, 2]}}']), headers)
        with connection.getresponse() as reply:
            assert json.load(reply) == {"count": 1}


def test_a_busy_port_gets_one_line_and_leaves_the_data_alone(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(run("serve", "--port", str(port)))
    assert not folder.exists()


def test_a_bad_host_gets_one_line():
    assert "not an address of this computer" in refusal(run("serve", "--host", "127..1"))


def test_an_unwritable_folder_gets_one_line(folder):
    folder.write_text("a file, where not even root can make a folder")
    assert f"Cannot write to the data folder {folder}" in refusal(run("serve", "--port", "0"))


def test_a_newer_database_gets_one_line(folder):
    create_app(folder)
    with closing(sqlite3.connect(folder / "edu-pyramid.sqlite3")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "newer Edu Pyramid" in refusal(run("serve", "--port", "0"))


def test_listening_everywhere_prints_addresses_that_can_be_opened(monkeypatch):
    ips = ["127.0.0.1", "169.254.0.9", "192.168.1.20", ("fe80::1", 0, 2)]
    adapter = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP(ip, 24, "wifi") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    addresses = re.findall(r"http\S+", greeting("0.0.0.0", 8000))
    assert addresses == ["http://127.0.0.1:8000/", "http://192.168.1.20:8000/"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "utf-8"])
def test_the_qr_code_for_tablets_suits_the_terminals_encoding(encoding):
    printed = greeting("192.168.1.20", 8000, encoding)
    lines = printed.encode(encoding).decode(encoding).splitlines()[2:-1]
    if encoding in ("ascii", "cp1252"):
        # A dark square is two plain spaces, and a light one is two in reverse video.
        runs = [re.findall(r"\[(7|49)m( +)", line) for line in lines]
        rows = [[style == "49" for style, run in line for _ in run[::2]] for line in runs]
    else:
        plain = [click.unstyle(line) for line in lines]
        assert lines == [click.style(line, "bright_white", "black") for line in plain]
        rows = [[cell not in lit for cell in line] for line in plain for lit in ("▀█", "▄█")][:-1]
    code = segno.make_qr("http://192.168.1.20:8000/")
    assert rows == [list(map(bool, row)) for row in code.matrix_iter()]


def test_loopback_gets_no_qr_code():
    assert len(greeting("127.0.0.1", 8000).splitlines()) == 2


def test_an_ipv6_address_is_printed_in_brackets():
    assert "http://[::1]:8000/" in greeting("::1", 8000)
