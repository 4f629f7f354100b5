"""Real servers, each in a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

from werkzeug import Request, Response


class Server:
    """`edu-pyramid serve`. A setting such as PROXIES="1" becomes EDU_PYRAMID_PROXIES."""

    def __init__(self, folder, database_url="", **settings):
        settings |= {"DATA": str(folder), "DATABASE_URL": database_url}
        self.environment = os.environ | {f"EDU_PYRAMID_{k}": v for k, v in settings.items()}
        self.folder, self.port = folder, 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Start, on the same port as before."""
        self._launch("edu_pyramid", "serve", "--port", str(self.port))

    def _launch(self, *command):
        self.process = subprocess.Popen(
            [sys.executable, "-m", *command],
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        address = next(line for line in self.process.stdout if "http://" in line)
        self.port = int(re.search(r"http://[\d.]+:(\d+)", address)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Gunicorn(Server):
    """Two workers, forked from one app that is already loaded."""

    def start(self):
        self._launch(
            *("gunicorn", "--preload", "--workers=2", "--threads=4", "--forwarded-allow-ips="),
            *("--keep-alive=75", f"--bind=127.0.0.1:{self.port}", "--error-logfile=/dev/stdout"),
            "edu_pyramid.web:create_app()",
        )

    def kill(self):
        self.process.terminate()
        self.process.communicate()


def send_requests(app, connect):
    """From now on, the cast's requests go over the connections that `connect` makes."""

    @Request.application
    def forward(request):
        with closing(connect()) as connection:
            address = request.environ["RAW_URI"]
            connection.request(request.method, address, request.get_data(), dict(request.headers))
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())

    app.wsgi_app = forward


def wait_for(is_done, seconds=60):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def note_browser(folder):
    """A command for BROWSER, and a function that lists the addresses that it was given."""
    command, notes = folder / "browser", folder / "opened"
    command.write_text(f'#!/bin/sh\necho "$1" >> "{notes}"\n')
    command.chmod(0o700)
    notes.touch()
    return str(command), lambda: notes.read_text().split()


def connect_to(server):
    return HTTPConnection("127.0.0.1", server.port, timeout=30)
