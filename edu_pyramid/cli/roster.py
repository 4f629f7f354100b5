"""`edu-pyramid roster`"""

from typing import BinaryIO

import click

from edu_pyramid.cli.json_lines import write
from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import Topic


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--class", default=problems.EVERY_CLASS, help="One class of several.  [default: all]")
@click.option("--given-column", help="The number of the column of first or whole names.")
@click.option("--family-column", help="The number of the column of family names, or none.")
@click.option("--order", type=click.Choice([problems.GIVEN_FIRST, problems.FAMILY_FIRST]))
@click.option("--comma", type=click.Choice([problems.ONE_CHILD, problems.TWO_CHILDREN]))
@click.option("--encoding", help="Such as cp1250 or shift_jis.  [default: guessed]")
def roster(file: BinaryIO, **options: str | None) -> None:
    """Print the children in a class list (CSV, TSV, text or .xlsx). Nothing is stored.

    \b
    Out: {"given": "...", "family": "..."}, a line for each child

    The options answer the questions that an ambiguous file raises.
    """
    from edu_pyramid.roster.reader import read

    answers = {topic: given for topic in Topic if (given := options[topic.replace("-", "_")])}
    # One byte too many is enough to be refused.
    data = file.read(problems.MAX_BYTES + 1)
    for child in read(data, answers).children:
        write(child._asdict())
