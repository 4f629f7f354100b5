"""A throwaway PostgreSQL, and databases within one.

`python -m tests.support.postgres COMMAND...` runs a command with
EDU_PYRAMID_TEST_DATABASE_URL naming one.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import NullPool, create_engine, make_url

TEST_URL = "EDU_PYRAMID_TEST_DATABASE_URL"
MISSING = "These need PostgreSQL's server programs, such as initdb."


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH. None without one."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).resolve().parent for path in found if path), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    """Runs on loopback inside a `with`. Only a durable one waits for the disk."""

    def __init__(self, durable=False):
        self.port = free_port()
        self._password = secrets.token_hex(8)
        self.url = f"postgresql://sample:{self._password}@127.0.0.1:{self.port}/postgres"
        self._fsync = "on" if durable else "off"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="edu-pyramid-postgres-"))
        (self.folder / "password").write_text(self._password)
        if self._user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._user)
        options = "--username=sample --auth=password --pwfile=password --encoding=UTF8"
        self._run("initdb", *options.split(), "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        """As in a crash, with no goodbye to its clients."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


@contextmanager
def database(server_url, copy_of=None):
    """The URL of a new database on a server: an empty one, or a copy of the one at a URL."""
    server = make_url(server_url).set(drivername="postgresql")
    engine = create_engine(server, poolclass=NullPool, isolation_level="AUTOCOMMIT")
    name = f"edu_pyramid_test_{secrets.token_hex(6)}"
    template = make_url(copy_of).database if copy_of else "template0"
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    # The cluster must be stopped however the run ends.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {TEST_URL: cluster.url}))
