import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from edu_pyramid.cli import main

CASES = Path(__file__).parents[1] / "cases" / "rosters-to-correct"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
OPTIONS = {
    "code_org_paste.txt": "--order given-first",
    "japanese_meibo.csv": "--order family-first",
    "merged_class_cells.xlsx": "--class Oak",
    "names_only_beside_headed_sheet.xlsx": "--sheet 'My class'",
    "uzbek_ism_familiya.csv": "--heading --given-column 1 --family-column 2",
}
TABLE = "First,Last,Known,House\nAda,Moss,Addy,Oak\nBen,Orr,Benji,Elm\nCy,Wit,C J,"


def run(text, options):
    return CliRunner().invoke(main, ["roster", "-", *shlex.split(options)], input=text)


@pytest.mark.parametrize("name", EXPECTED)
def test_options_correct_each_sample(name):
    printed = run((CASES / name).read_bytes(), OPTIONS[name]).stdout
    assert [json.loads(line) for line in printed.splitlines()] == EXPECTED[name]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("First,Last\nMoss,Ada", "--order family-first", "Ada|Moss"),
        ("Last,First\nAda,Moss", "--order given-first", "Ada|Moss"),
        ("Last,First\nMoss,Ada", "--order family-first", "Ada|Moss"),
        ("First name\nMoss Ada", "--order family-first", "Ada|Moss"),
        ("ADA Moss", "--order given-first", "ADA|Moss"),
        ("Xin Yi", "--order given-only", "Xin Yi|"),
        ("Nombre\nAda", "--no-heading", "Nombre| Ada|"),
        ("\nIsm\nAda", "--heading", "Ada|"),
        ("Name\nAda", "--heading", "Ada|"),
        ("Ada\nMiss Orr", "--keep-all", "Ada| Miss|Orr"),
        (TABLE, "--given-column known --leave-out 4=oak --leave-out House=", "Benji|Orr"),
        (TABLE, "--family-column 2,4 --leave-out 4!=Oak", "Ada|Moss Oak"),
        (TABLE, "--family-column none --leave-out 4!=Oak --leave-out 4!=Elm", "Ada| Ben|"),
    ],
)
def test_an_option_overrules_the_guess(text, options, expected):
    printed = map(json.loads, run(text, options).stdout.splitlines())
    assert " ".join("|".join(child.values()) for child in printed) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--given-column 9", "a number from 1 to 4"),
        ("--leave-out Role=x", "no column 'Role'"),
        ("--leave-out Oak", "COLUMN=VALUE"),
        ("--family-column 1", "cannot hold both"),
        ("--leave-out 4=x " * 51, "at most 50"),
        ("--sheet Oak", "has no sheets"),
        ("--class Oak", "no column is headed as the class"),
        ("--block 2", "not in blocks"),
    ],
    ids=["number", "heading", "rule", "same", "many", "sheet", "class", "block"],
)
def test_an_option_that_cannot_apply_is_refused(options, message):
    assert message in run(TABLE, options).stderr


def test_a_sheet_that_is_not_there_is_refused_even_beside_an_only_sheet():
    result = run((CASES / "merged_class_cells.xlsx").read_bytes(), "--sheet Ash")
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert "no visible sheet called 'Ash'" in result.stderr


@pytest.mark.parametrize(
    "option", ["--leave-out 3=Orr", "--comma one-child", "--encoding cp1250", "--keep-all"]
)
def test_an_option_that_changes_nothing_says_so(option):
    result = run((CASES / "merged_class_cells.xlsx").read_bytes(), option)
    assert len(result.stdout.splitlines()) == 4
    assert result.stderr == f"Note: {option} found nothing to apply to\n"


def test_an_option_that_applies_brings_no_note():
    options = "--leave-out 1=ada --encoding utf-8 --keep-all"
    assert run("Ada\nMiss Orr", options).stderr == ""


def test_the_command_counts_hidden_rows():
    result = run((CASES.parent / "rosters/hidden_row.xlsx").read_bytes(), "")
    assert result.stderr == "Note: hidden rows left out: 1\n"
