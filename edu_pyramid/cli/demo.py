"""`edu-pyramid demo`"""

import os
import secrets
import signal
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from edu_pyramid.cli.serve import host_option, port_option, serve_app
from edu_pyramid.errors import SetupError


@click.command()
@host_option
@port_option
def demo(host: str, port: int) -> None:
    """Serve simulated sample children from a throwaway database.

    Your own data is never opened, and the samples are removed when the demo stops.
    """
    from edu_pyramid import server
    from edu_pyramid.store.database import db
    from edu_pyramid.store.database.backups import daily
    from edu_pyramid.web import create_app
    from edu_pyramid.web.setup import housekeeping

    # Real backups are no concern of the demo, which must neither ask for them nor add to them.
    os.environ.pop("EDU_PYRAMID_BACKUPS", None)
    # The folder must go even if the demo is stopped while it is being filled.
    stopped = threading.Event()

    def stop(_number: int, _frame: object) -> None:
        # Python drops an exception that is raised while it collects garbage, so this is noted too.
        stopped.set()
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, stop)
    with (
        suppress(KeyboardInterrupt),
        server.listen(host, port) as listener,
        TemporaryDirectory(prefix="edu-pyramid-demo-", ignore_cleanup_errors=True) as folder,
    ):
        app = create_app(Path(folder), database_url="")
        # Cookies ignore ports, so the usual name would sign people out of a real server here.
        app.config.update(DEMO=True, SESSION_COOKIE_NAME="edu_pyramid_demo")
        app.config[daily.FOLDER] = None
        with app.app_context():
            how_to_sign_in = _add_samples()
            db.session.commit()
        if stopped.is_set():
            return
        click.echo(how_to_sign_in)
        serve_app(app, listener)
        housekeeping.housekeeping_of(app).stop()


def _add_samples() -> str:
    """Returns the lines that say how to sign in."""
    from edu_pyramid.sample import classroom, family
    from edu_pyramid.store.accounts import adults

    password = f"sample-{secrets.token_hex(3)}"
    parent = adults.create("sample-parent", password, _local_time_zone())
    teacher = adults.create("sample-teacher", password, _local_time_zone())
    if parent is None or teacher is None:
        raise SetupError("The demo's database is not empty.")
    names = family.add_children(parent)
    classroom.add_class(teacher)
    return (
        f"parent: {parent.username} {password}\n"
        f"teacher: {teacher.username} {password}\n"
        f"children: {', '.join(names)}"
    )


def _local_time_zone() -> str:
    from zoneinfo import available_timezones

    from babel.localtime import LOCALTZ

    return str(LOCALTZ) if str(LOCALTZ) in available_timezones() else "UTC"
