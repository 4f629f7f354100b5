"""A sheet is read as the teacher sees it, whatever its format."""

import subprocess
import sys

import pytest

from edu_pyramid.roster.problems import Fault, RosterError, Topic
from edu_pyramid.roster.reader import read
from tests.support.workbooks import ods, replaced, strict, xls, xlsx, zipped

HEAD, ADA, BEN, CY = ["First", "Last"], ["Ada", "Moss"], ["Ben", "Orr"], ["Cy", "Wit"]
every_format = pytest.mark.parametrize("write", [xlsx, strict, xls, ods])
LAYOUTS = {
    "status merged down": (
        [[*HEAD, "Status"], [*CY, "Left"], ["Di", "Fox"], ADA, BEN],
        [(1, 2, 2, 2)],
    ),
    "status merged across": (
        [[*HEAD, "Age", "Status"], [*CY, "Left"], [*ADA, 6, "Here"], [*BEN, 6, "Here"]],
        [(1, 1, 2, 3)],
    ),
    "name merged down": (
        [[*HEAD, "Contact"], [*ADA, "Jo"], [None, None, "Di"], [*BEN, "Ed"]],
        [(1, 2, 0, 0), (1, 2, 1, 1)],
    ),
    "name merged across": (
        [["Last", "First", "Age"], ["Ada Moss", None, 6], ["Orr", "Ben", 6]],
        [(1, 1, 0, 1)],
    ),
    "wide cells": ([["Ada Moss"], ["Ben Orr"]], [(0, 0, 0, 2), (1, 1, 0, 2)]),
    "title and note": ([["Pupils"], HEAD, ADA, BEN, ["Thank You"]], [(0, 0, 0, 3), (4, 4, 0, 3)]),
    "two rows of headings": (
        [["Name", None, "Status"], HEAD, ADA, [*CY, "Left"], BEN],
        [(0, 0, 0, 1), (0, 1, 2, 2)],
    ),
    "contacts in two rows": (
        [["Name", "Contact"], [None, *HEAD], ["Ada Moss", *CY], ["Ben Orr", *CY]],
        [(0, 1, 0, 0), (0, 0, 1, 2)],
    ),
}


def names(data, answers=None):
    return [str(child) for child in read(data, answers or {}).children]


@every_format
def test_what_is_hidden_stays_out_and_is_counted(write):
    rows = [[*HEAD, "Known as"], [*ADA, "Addy"], CY, BEN, [None]]
    found = read(write(rows, hidden_rows=[2, 4], hidden_columns=[2, 4]), {})
    assert list(map(str, found.children)) == ["Ada Moss", "Ben Orr"]
    assert (found.sheet.hidden_rows, found.sheet.hidden_columns) == (1, 1)


@every_format
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_merged_cell_holds_for_all_that_it_covers(write, layout):
    rows, merges = LAYOUTS[layout]
    assert names(write(rows, merges=merges)) == ["Ada Moss", "Ben Orr"]


@every_format
def test_a_merge_holds_when_its_first_row_is_hidden(write):
    rows = [["Class", *HEAD], ["Oak", *CY], [None, *ADA], ["Elm", *BEN]]
    data = write(rows, hidden_rows=[1], merges=[(1, 2, 0, 0)])
    assert names(data, {Topic.CLASS: "Oak"}) == ["Ada Moss"]


def test_an_escaped_carriage_return_is_a_space():
    assert names(xlsx([HEAD, ["Ada_x000D_", "de_x000D_\nWit"]])) == ["Ada de Wit"]


def test_a_password_is_named_as_the_cause():
    parts = {"mimetype": "opendocument.spreadsheet", "META-INF/manifest.xml": "<encryption-data/>"}
    with pytest.raises(RosterError) as refused:
        read(zipped(parts), {})
    assert refused.value.fault == Fault.LOCKED


@every_format
def test_half_a_workbook_is_called_damaged(write):
    with pytest.raises(RosterError, match="damaged"):
        read(write([HEAD, ADA])[:300], {})


READ_UNDER_A_CAP = """
import pathlib, resource, sys
from edu_pyramid.roster.problems import RosterError
from edu_pyramid.roster.reader import read
resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
for path in sys.argv[1:]:
    try:
        print(*read(pathlib.Path(path).read_bytes(), {}).children)
    except RosterError as error:
        print(error.fault.name)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_small_file_cannot_take_much_memory(tmp_path):
    table, end = [HEAD, ADA], b"</sheetData>"
    far = b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>'
    merge = b'<mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    blank = b'columns-repeated="16384"/>'
    filled = b'columns-repeated="16384"><text:p>x</text:p></table:table-cell>'
    repeated = replaced(ods(table), blank, filled)
    wordy = replaced(replaced(repeated, b"1048000", b"4000"), b">x<", b">%s<" % (b"x " * 2000))
    files = [
        (replaced(xlsx(table), end, far % (1048576, 1048576) + end), "Ada Moss"),
        (replaced(xlsx(table), end, end + merge), "Ada Moss"),
        (xls([*table, *[[]] * 65533, [*[None] * 255, 1]]), "Ada Moss"),
        (replaced(ods(table), b"Moss", b'Moss<text:s text:c="2000000000"/>'), "Ada Moss"),
        (repeated, "TOO_MANY_ROWS"),
        (replaced(ods(table), b"Moss", b"<a/>" * 2_500_000), "TOO_MANY_CELLS"),
        (wordy, "UNPACKS_TOO_BIG"),
        (replaced(ods(table), b"Moss", b" " * 11_000_000), "UNPACKS_TOO_BIG"),
    ]
    paths = [tmp_path / str(number) for number in range(len(files))]
    for path, (data, _) in zip(paths, files, strict=True):
        path.write_bytes(data)
    printed = subprocess.check_output([sys.executable, "-c", READ_UNDER_A_CAP, *paths], text=True)
    assert printed.splitlines() == [expected for _, expected in files]
