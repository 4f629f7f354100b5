"""A file or pasted text as sheets."""

import csv
import io
import re
import warnings
from collections.abc import Iterable
from itertools import islice

from edu_pyramid.roster import encodings, headings, problems, whole_names, workbooks
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic
from edu_pyramid.roster.sheets import Grid, Room, Sheet, as_seen, tidy

_PDF_OR_PICTURE = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0")
_MARKUP = re.compile(r"\s*(<[?!a-zA-Z]|\{\\rtf|\{\s*\"|\[\s*[{\"])")
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def sheets_of(data: bytes, answers: Answers) -> dict[str, Sheet]:
    """The visible sheets by their titles. Text is one sheet, with an empty title."""
    if len(data) > problems.MAX_BYTES:
        raise RosterError(Fault.TOO_BIG, most=problems.MAX_MEGABYTES)
    if data.startswith(_PDF_OR_PICTURE) or data[4:8] == b"ftyp":
        raise RosterError(Fault.PDF_OR_PICTURE)
    room = Room()
    if not data.startswith((workbooks.ZIP, workbooks.OLD_OFFICE)):
        text = encodings.decode(data, answers.get(Topic.ENCODING))
        return {"": as_seen(Grid(_text_rows(text)), room)}
    try:
        with warnings.catch_warnings(action="ignore"):
            grids = islice(workbooks.grids(data), problems.MAX_SHEETS)
            return {title: as_seen(grid, room) for title, grid in grids}
    except (RosterError, ImportError):
        raise
    except Exception:
        # The libraries let through whatever their ZIP and XML readers raise.
        raise RosterError(Fault.DAMAGED) from None


def _text_rows(text: str) -> Iterable[list[str]]:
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
    return _split(text, separator)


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
            if len(cells) > 1 and headings.is_header([tidy(cell) for cell in cells]):
                return separator
    # The headings may be under a title, but further down those words are a footer.
    if any(headings.has_boys_and_girls(line.split(",")) for line in lines[: len(lines) // 2 + 1]):
        return ","
    if any(headings.is_header([tidy(line)]) for line in lines):
        return "\t"
    # A letter stands in for what is quoted, so that the commas beside it still part two cells.
    unquoted = [whole_names.without_suffix(re.sub('"[^"]*"', "x", line)) for line in lines]
    for separator in "\t;|":
        if sum(separator in line for line in unquoted) * 2 >= len(lines):
            return separator
    # People put a space after a comma, as in "Last, First", and programs do not.
    by_program = sum(bool(re.search(r",(?! )", line.rstrip(",\n"))) for line in unquoted)
    many_commas = sum(line.count(",") > 1 for line in unquoted)
    is_table = by_program * 2 >= len(lines) or (len(lines) > 1 and many_commas == len(lines))
    return "," if is_table else "\t"
