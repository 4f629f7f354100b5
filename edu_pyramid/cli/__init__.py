"""The `edu-pyramid` command. Its subcommands are grouped in modules by subject.

A command that needs Flask or the database imports them when it runs, so the others start fast.
"""

from typing import Any

import click

from edu_pyramid.cli.accounts import add_adult, reset_password
from edu_pyramid.cli.assess import assess
from edu_pyramid.cli.backups import backup, restore, start_afresh
from edu_pyramid.cli.demo import demo
from edu_pyramid.cli.roster import roster
from edu_pyramid.cli.serve import open_app, serve
from edu_pyramid.cli.solitaire import deal, replay, solve
from edu_pyramid.errors import InputError, SetupError


class _Commands(click.Group):
    """Shows the errors that are meant for people as one line, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # The reader has seen enough, as `head` does. Click ends quietly on this.
            raise
        except (InputError, SetupError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[
        open_app,
        serve,
        demo,
        replay,
        solve,
        deal,
        assess,
        roster,
        add_adult,
        reset_password,
        backup,
        restore,
        start_afresh,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="edu-pyramid")
def main() -> None:
    """A pyramid solitaire that teaches children the pairs that make ten."""
