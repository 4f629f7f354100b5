"""`edu-pyramid serve`"""

import click

host_option = click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on; 0.0.0.0 lets in other devices on your network.",
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 picks a free one.",
)


@click.command()
@host_option
@port_option
def serve(host: str, port: int) -> None:
    """Bring the database up to date, then serve the app.

    EDU_PYRAMID_DATA names the folder for the SQLite file.
    EDU_PYRAMID_DATABASE_URL names another database.
    EDU_PYRAMID_BACKUPS names a folder for daily backups.
    """
    from edu_pyramid.cli import server
    from edu_pyramid.web import create_app

    # The port comes first: if an older version holds it, its database must stay as it is.
    with server.listen(host, port) as listener:
        server.run(create_app(), listener)
