"""The home edition's folder, and a plain file server for it."""

import fcntl
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "some/maths"


def build(folder):
    """Once, however many of the tests' processes ask."""
    site, project = folder / SUB_PATH, Path(__file__).parents[2]
    folder.mkdir(exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not site.exists():
            subprocess.run([sys.executable, "-m", "scripts.site", site], cwd=project, check=True)
    return folder


class Files(SimpleHTTPRequestHandler):
    def log_request(self, *_outcome):
        self.server.heard.append((self.command, self.path, self.headers["Cookie"]))

    def log_error(self, *_details):
        """The log of requests has it too."""


@contextmanager
def serving(folder, handler=Files):
    """Its `heard` lists every request. Only localhost may have a service worker without HTTPS."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.heard, server.address = [], f"http://localhost:{server.server_port}/{SUB_PATH}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
