"""The nginx configuration in docs/operators.md, in front of each server."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from http.client import HTTPSConnection
from pathlib import Path

import pytest
from sqlalchemy import select

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.models import Throttle
from tests.support.cast import PASSWORD, soup
from tests.support.postgres import free_port
from tests.support.servers import Gunicorn, Server, send_requests, wait_for

DOCS = Path(__file__).parents[2] / "docs" / "operators.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SITE = "https://maths.example.org"
CLIENT = "127.0.0.2"
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=sample "
    "-addext subjectAltName=IP:127.0.0.1 -keyout maths.key -out maths.pem"
)

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="These need nginx and openssl."
)


@contextmanager
def nginx(folder, server):
    subprocess.run(CERTIFICATE.split(), cwd=folder, capture_output=True, check=True)
    port = free_port()
    site = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = re.sub(r"/etc/ssl/\w+", str(folder), site.replace(":8000", f":{server.port}"))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    trust = ssl.create_default_context(cafile=folder / "maths.pem")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            yield lambda: HTTPSConnection(
                "127.0.0.1", port, context=trust, source_address=(CLIENT, 0)
            )
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("kind", [Server, Gunicorn])
def test_an_adult_signs_up_over_https_from_their_own_address(app, database_url, tmp_path, kind):
    with (
        kind(app.config["DATA_FOLDER"], database_url, PROXIES="1") as server,
        nginx(tmp_path, server) as connect,
    ):
        send_requests(app, connect)
        browser = app.test_client()
        token = soup(browser.get(f"{SITE}/signup")).select_one("[name=csrf_token]")["value"]
        reply = browser.post(
            f"{SITE}/signup",
            data={"username": "sample", "password": PASSWORD, "csrf_token": token},
            headers={"Referer": f"{SITE}/signup", "X-Forwarded-For": "203.0.113.9"},
        )
        assert "; Secure" in reply.headers["Set-Cookie"]
        assert browser.get(f"{SITE}/account").status_code == 200
    with app.app_context():
        counted = db.session.scalars(select(Throttle.key_hash)).all()
    assert limits.SIGN_UPS_PER_ADDRESS._key(CLIENT) in counted
