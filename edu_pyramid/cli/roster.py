"""`edu-pyramid roster`"""

from typing import BinaryIO

import click

from edu_pyramid.cli.json_lines import write
from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import Topic


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--block", help="One of several lists on a sheet: a number from 1, or * for all.")
@click.option("--class", default=problems.ALL, help="One class of several.  [default: all]")
@click.option("--given-column", help="The column of first or whole names, by number or heading.")
@click.option("--family-column", help="The column of family names, or two as in 3,4, or none.")
@click.option("--order", type=click.Choice(problems.ORDERS), help="Which name is on the left.")
@click.option("--heading/--no-heading", default=None, help="Whether the first row is a heading.")
@click.option(
    "--leave-out",
    multiple=True,
    metavar="COLUMN=VALUE",
    help="Leave out the rows with this value, or with != all the others. May be repeated.",
)
@click.option(
    "--keep-all", is_flag=True, help="Keep rows that look like adults, leavers or titles."
)
@click.option("--comma", type=click.Choice([problems.ONE_CHILD, problems.TWO_CHILDREN]))
@click.option("--encoding", help="Such as cp1250 or shift_jis.  [default: guessed]")
def roster(
    file: BinaryIO,
    heading: bool | None,
    leave_out: tuple[str, ...],
    keep_all: bool,
    **options: str | None,
) -> None:
    """Print the children in a class list (CSV, text, .xlsx, .xls or .ods). Nothing is stored.

    \b
    Out: {"given": "...", "family": "..."}, a line for each child

    The options answer the questions that an ambiguous file raises, and overrule any guess.
    """
    from edu_pyramid.roster.reader import read

    options["heading"] = None if heading is None else problems.YES if heading else problems.NO
    options["leave_out"] = "\n".join(leave_out)
    options["keep_all"] = problems.YES if keep_all else None
    answers = {topic: given for topic in Topic if (given := options[topic.replace("-", "_")])}
    # Read one byte past the limit, so that the reader can refuse a larger file.
    data = file.read(problems.MAX_BYTES + 1)
    found = read(data, answers)
    for child in found.children:
        write(child._asdict())
    for what, count in (("rows", found.sheet.hidden_rows), ("columns", found.sheet.hidden_columns)):
        if count:
            click.echo(f"Note: hidden {what} left out: {count}", err=True)
    for topic, said in found.unused:
        option = f"--{topic}" if topic is Topic.KEEP_ALL else f"--{topic} {said}"
        click.echo(f"Note: {option} found nothing to apply to", err=True)
