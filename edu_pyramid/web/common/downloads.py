"""Files to download, and what they are called.

A spreadsheet is CSV, or with `?format=xlsx` a workbook that any Excel reads alike.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from urllib.parse import quote, urlencode

from flask import Response, request, send_file
from werkzeug.utils import secure_filename

from edu_pyramid.store.database import now
from edu_pyramid.web.common import dates
from edu_pyramid.web.common.loaders import load_adult_by_password

Rows = Iterable[Sequence[object]]
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# A spreadsheet would run the first kind as a formula, and make a number or a date of the second.
_NOT_LEFT_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,/:%eE-]+$")
# A spreadsheet that parts its columns by another mark starts a new cell there, quoted or not.
_FORMULA_WITHIN = re.compile(r"""(?<=[;|\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_WIDEST_COLUMN = 40


def attach(response: Response, name: str, ending: str, when: datetime | None = None) -> Response:
    """Name a download by whose it is, what and when, so that two in a folder can be told apart."""
    moment = (when or now()).astimezone(dates.zone())
    words = re.sub(r"[^\w -]", "", name).split()
    filename = "-".join([*words, f"{moment:%Y-%m-%d-%H%M%S}.{ending}"])
    # The second form keeps the letters that are not ASCII.
    forms = {"filename": secure_filename(filename), "filename*": f"UTF-8''{quote(filename)}"}
    response.headers.set("Content-Disposition", "attachment", **forms)
    return response


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = _FORMULA_WITHIN.sub("'", value)
    return f"'{text}" if _NOT_LEFT_AS_TEXT.match(value) else text


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Without the mark at its start, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _xlsx(rows: Rows) -> bytes:
    # Imported late, since it is slow to load and most processes never need it.
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book, table = Workbook(write_only=True), list(rows)
    sheet = book.create_sheet("Edu Pyramid")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*table, strict=False), 1):
        # Excel shows a date that is too wide for its column as ####.
        width = min(_WIDEST_COLUMN, max(len(str(value)) for value in column) + 2)
        sheet.column_dimensions[get_column_letter(number)].width = width

    def as_text(value: object) -> Cell:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", str(value)))
        # Left to itself, openpyxl makes a formula of text that starts with "=".
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in table:
        sheet.append(
            [v if isinstance(v, int | float | date | time | None) else as_text(v) for v in row]
        )
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _page_above() -> str:
    """The page that offers this download, whose address is the same less its last part."""
    query = [(name, value) for name, value in request.args.items() if name != "format"]
    return f"{request.script_root}{request.path.rpartition('/')[0]}?{urlencode(query)}".rstrip("?")


def require_password() -> None:
    """A PIN is not enough for a spreadsheet. Call this ahead of any costly work for one."""
    load_adult_by_password(_page_above())


def spreadsheet(name: str, rows: Rows, when: datetime | None = None) -> Response:
    """Strings stay text. Numbers, dates and times should be given as such, without a zone."""
    require_password()
    if request.args.get("format") == "xlsx":
        data, kind, ending = _xlsx(rows), _XLSX, "xlsx"
    else:
        data, kind, ending = _csv(rows), "text/csv", "csv"
    response = attach(send_file(io.BytesIO(data), kind), name, ending, when)
    response.headers["Cache-Control"] = "no-store"
    return response
