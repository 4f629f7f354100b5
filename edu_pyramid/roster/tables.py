"""A file or pasted text as rows of tidy cells."""

import csv
import html
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

from edu_pyramid.roster import encodings, headings, problems, whole_names
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic

Rows = list[list[str]]

_MEGABYTE = 1024 * 1024
_SIGNATURES = {
    Fault.OLD_EXCEL: (b"\xd0\xcf\x11\xe0",),
    Fault.PDF_OR_PICTURE: (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0"),
}
_MARKUP = re.compile(r"\s*(<[?!a-zA-Z]|\{\\rtf|\{\s*\"|\[\s*[{\"])")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
# A whole class may be typed on one line.
_LONGEST_CELL = 4000
_MOST_SHEETS = 100


def sheets_of(data: bytes, answers: Answers) -> dict[str, Rows]:
    if len(data) > problems.MAX_BYTES:
        raise RosterError(Fault.TOO_BIG, most=problems.MAX_MEGABYTES)
    for fault, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            raise RosterError(fault)
    if data[4:8] == b"ftyp":
        raise RosterError(Fault.PDF_OR_PICTURE)
    if not data.startswith(b"PK\x03\x04"):
        return {"": _text_rows(encodings.decode(data, answers.get(Topic.ENCODING)))}
    try:
        return _workbook(data)
    except RosterError:
        raise
    except Exception:
        # openpyxl lets through whatever its ZIP and XML readers raise.
        raise RosterError(Fault.DAMAGED) from None


def _workbook(data: bytes) -> dict[str, Rows]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never reads past the size that an entry declares.
        size = sum(entry.file_size for entry in archive.infolist())
        if size > problems.MAX_UNPACKED_MEGABYTES * _MEGABYTE:
            raise RosterError(Fault.UNPACKS_TOO_BIG, most=problems.MAX_UNPACKED_MEGABYTES)
        if "xl/workbook.xml" not in archive.namelist():
            raise RosterError(Fault.OTHER_DOCUMENT)
    # Slow to import. It parses with defusedxml, since that is installed.
    import openpyxl

    sheets: dict[str, Rows] = {}
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
        with closing(book):
            for sheet in book.worksheets[:_MOST_SHEETS]:
                if sheet.sheet_state == "visible":
                    # Some programs declare the wrong size.
                    sheet.reset_dimensions()
                    room = problems.MAX_ROWS - sum(map(len, sheets.values()))
                    sheets[sheet.title] = _tidy_rows(sheet.iter_rows(values_only=True), room)
    return sheets


def _text_rows(text: str) -> Rows:
    # Fixed-width exports pad their cells with NULs.
    text = text.lstrip("\ufeff").replace("\0", "")
    text = re.sub("\r*\n|[\r\x0b\x0c\u2028\u2029]", "\n", text)
    if _BINARY.search(text):
        raise RosterError(Fault.DAMAGED)
    if _MARKUP.match(text):
        raise RosterError(Fault.OTHER_DOCUMENT)
    if named := _SEPARATOR_LINE.match(text):
        text = "\n" + text[named.end() :]
    separator = named[1] if named and named[1] in "\t;,|:" else _separator(text)
    return _tidy_rows(_split(text, separator), problems.MAX_ROWS)


def _split(text: str, separator: str) -> Iterable[list[str]]:
    # A quotation mark left open would swallow the children after it, and this last line too.
    reader = csv.reader(io.StringIO(text + "\n\x01"), delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            if row and row[-1].endswith("\n\x01"):
                raise RosterError(Fault.OPEN_QUOTE, row=number)
            yield row
    except csv.Error:
        raise RosterError(Fault.DAMAGED) from None


def _separator(text: str) -> str:
    lines = list(islice(filter(str.strip, io.StringIO(text[:100_000])), 60))
    for line in lines:
        for separator in "\t;|,":
            cells = line.split(separator)[: problems.MAX_COLUMNS]
            if len(cells) > 1 and headings.is_header([_tidy(cell) for cell in cells]):
                return separator
    if any(headings.is_header([_tidy(line)]) for line in lines):
        return "\t"
    unquoted = [whole_names.without_suffix(re.sub('"[^"]*"', "", line)) for line in lines]
    for separator in "\t;|":
        if sum(separator in line for line in unquoted) * 2 >= len(lines):
            return separator
    # People put a space after a comma, as in "Last, First", and programs do not.
    by_program = sum(bool(re.search(r",(?! )", line.rstrip(",\n"))) for line in unquoted)
    many_commas = sum(line.count(",") > 1 for line in unquoted)
    is_table = by_program * 2 >= len(lines) or (len(lines) > 1 and many_commas == len(lines))
    return "," if is_table else "\t"


def _tidy_rows(rows: Iterable[Iterable[object]], most: int) -> Rows:
    """Empty rows are kept, so that messages can count rows as a spreadsheet does."""
    kept: Rows = []
    # A spreadsheet may end in any number of empty rows.
    for number, row in enumerate(islice(rows, problems.MAX_ROWS * 20)):
        cells = [_tidy(cell) for cell in islice(row, problems.MAX_COLUMNS)]
        if any(cells):
            if number >= most:
                raise RosterError(Fault.TOO_MANY_ROWS, most=problems.MAX_ROWS)
            kept += [[] for _ in range(number - len(kept))]
            kept.append(cells)
    return kept


def _tidy(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    text = html.unescape(str(cell)[:_LONGEST_CELL])
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return re.sub(r'^=?"(.*)"$', r"\1", text)
