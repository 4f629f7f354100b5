"""deploy/Caddyfile in front of a server with deploy/compose.yaml's settings, all on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from sqlalchemy import select

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Throttle
from tests.support.cast import PASSWORD, soup
from tests.support.postgres import free_port
from tests.support.servers import Server, send_requests, wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
CADDY = shutil.which("caddy")
NAME, CLIENT = "maths.example.org", "127.0.0.2"
SITE = f"https://{NAME}"

pytestmark = pytest.mark.skipif(not CADDY, reason="These need Caddy.")


def compose_settings():
    text = re.sub(r"\$\{SITE.*?\}", NAME, (DEPLOY / "compose.yaml").read_text())
    text = re.sub(r"\$\{\w+:-(\w+)\}", r"\1", text)
    return dict(re.findall(r'EDU_PYRAMID_(\w+): "?([^"\n]+)', text))


@contextmanager
def caddy(folder, server):
    """It makes its own certificates, asks no authority, and leaves the system's trust alone."""
    port = free_port()
    on_loopback = (
        "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
        f"default_bind 127.0.0.1\nhttps_port {port}\n"
    )
    recipe = (DEPLOY / "Caddyfile").read_text().replace("app:8000", f"127.0.0.1:{server.port}")
    (folder / "Caddyfile").write_text(on_loopback + recipe.removeprefix("{\n"))

    def connect():
        root = folder / ".local/share/caddy/pki/authorities/local/root.crt"
        trust = ssl.create_default_context(cafile=root)
        connection = HTTPConnection(NAME)
        plain = socket.create_connection(("127.0.0.1", port), 30, (CLIENT, 0))
        connection.sock = trust.wrap_socket(plain, server_hostname=NAME)
        return connection

    def has_certificate():
        with suppress(OSError), closing(connect()):
            return True

    environment = {"HOME": str(folder), "SITE": NAME}
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen([CADDY, "run"], cwd=folder, env=environment, stderr=log) as process,
    ):
        try:
            wait_for(has_certificate)
            yield connect
        finally:
            process.terminate()


def test_the_recipe_serves_https_and_backs_up_and_logs_no_card(cast, database_url, tmp_path):
    app, folder, username = cast.app, cast.app.config["DATA_FOLDER"], cast.parent.username
    with (
        Server(
            folder, database_url, BACKUPS=str(folder / "backups"), **compose_settings()
        ) as server,
        caddy(tmp_path, server) as connect,
    ):
        send_requests(app, connect)
        browser = app.test_client()
        assert browser.get(f"{SITE}/signup").status_code == 403
        token = soup(browser.get(f"{SITE}/signin")).select_one("[name=csrf_token]")["value"]
        for password in (PASSWORD, "a wrong one"):
            reply = browser.post(
                f"{SITE}/signin",
                data={"username": username, "password": password, "csrf_token": token},
                headers={"Referer": f"{SITE}/signin", "X-Forwarded-For": "203.0.113.9"},
            )
            if password == PASSWORD:
                assert "; Secure" in reply.headers["Set-Cookie"]
                assert "max-age" in reply.headers["Strict-Transport-Security"]
                wait_for(lambda: "Last backup" in browser.get(f"{SITE}/computer").text)
                assert str(folder) not in browser.get(f"{SITE}/computer").text
        server.process.kill()
        server.process.wait()
        assert browser.get(f"{SITE}/card/sample-token").status_code == 502
    assert "sample-token" not in (tmp_path / "caddy.log").read_text()
    with app.app_context():
        counted = db.session.scalars(select(Throttle.key_hash)).all()
    assert limits.PASSWORDS_PER_ADDRESS._key(CLIENT) in counted
