"""`edu-pyramid backup`, `edu-pyramid restore` and `edu-pyramid start-afresh`"""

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
    click.echo(f"Saved to {click.format_filename(file)} ({_summary(counts)}).")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--overwrite", is_flag=True, help="Replace the data that is there already.")
def restore(file: Path, overwrite: bool) -> None:
    """Fill an empty SQLite or PostgreSQL database from a backup. Stop the server first."""
    from edu_pyramid.store.database import backups, startup

    folder = paths.data_folder()
    counts = backups.restore(file, startup.locate(folder), folder, overwrite=overwrite)
    click.echo(
        f"Restored from {click.format_filename(file)} ({_summary(counts)}). Start the server again."
    )
    click.echo("Change again any password, class code or card that was changed after the backup.")


@click.command()
def start_afresh() -> None:
    """Make an empty database in place of a missing or damaged one. The backups are kept."""
    from edu_pyramid.store.database import backups, startup

    folder = paths.data_folder()
    backups.start_afresh(startup.locate(folder), folder)
    click.echo("The database is new and empty. Start the server again.")


def _summary(counts: Counter[str]) -> str:
    return ", ".join(f"{name}: {counts[name]}" for name in ("adults", "children", "games"))
