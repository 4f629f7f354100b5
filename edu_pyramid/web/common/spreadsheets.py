"""CSV files that Excel opens properly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from flask import Response, send_file

# A spreadsheet would run the first kind as a formula, and make a number or a date of the second.
_NOT_LEFT_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,/:%eE-]+$")


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_LEFT_AS_TEXT.match(value) else value


def download(name: str, rows: Iterable[Sequence[object]]) -> Response:
    """Strings stay text. Numbers, dates and times should be given as such."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Without the mark at its start, Excel does not read the file as UTF-8.
    data = io.BytesIO(text.getvalue().encode("utf-8-sig"))
    safe_name = re.sub(r"[^\w -]", "", name).strip() or "edu-pyramid"
    response = send_file(data, "text/csv", as_attachment=True, download_name=f"{safe_name}.csv")
    response.headers["Cache-Control"] = "no-store"
    return response
