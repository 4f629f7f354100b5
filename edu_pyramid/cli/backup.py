"""`edu-pyramid backup`"""

from collections import Counter
from pathlib import Path

import click

from edu_pyramid import paths


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write all the data to FILE. The server may go on running.

    FILE holds children's records and the server's secret key, so keep it private.
    """
    from edu_pyramid.store.database import backups, startup

    counts = backups.save(startup.locate(paths.data_folder()), file)
    click.echo(f"Saved to {click.format_filename(file)} ({summary(counts)}).")


def summary(counts: Counter[str]) -> str:
    return ", ".join(f"{name}: {counts[name]}" for name in ("adults", "children", "games"))
