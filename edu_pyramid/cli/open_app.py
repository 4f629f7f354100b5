"""`edu-pyramid open`"""

import click


@click.command("open")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The port to listen on; 0 picks a free one.  [default: the last one used, at first 8000]",
)
def open_app(port: int | None) -> None:
    """Serve the app, and open it in the browser. If it is running already, only open it.

    Its page "This computer" lets tablets join, saves and restores backups, and stops it.
    """
    from edu_pyramid.desktop import starting

    starting.start(port)
