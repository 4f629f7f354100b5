"""The visible sheets of an .xlsx, .xls or .ods workbook, each with its title.

The libraries are imported where they are used, since they are slow to load and one is compiled.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import MAX_COLUMNS, MAX_ROWS, Fault, RosterError
from edu_pyramid.roster.sheets import Grid

Grids = Iterator[tuple[str, Grid]]

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_ESCAPE = re.compile("_x(00[01][0-9A-F])_", re.IGNORECASE)


def grids(data: bytes) -> Grids:
    if data.startswith(OLD_OFFICE):
        return _xls(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > problems.MAX_UNPACKED_BYTES:
            raise RosterError(Fault.UNPACKS_TOO_BIG, most=problems.MAX_UNPACKED_MEGABYTES)
        # With no size given, zipfile inflates a whole entry, whatever size it declares.
        parts = {
            entry.filename: archive.open(entry).read(entry.file_size)
            for entry in archive.infolist()
        }
    if "xl/workbook.xml" in parts:
        # Strict workbooks differ in their namespaces, and openpyxl knows only the usual ones.
        return _xlsx({name: _STRICT.sub(_TRANSITIONAL, part) for name, part in parts.items()})
    if b"opendocument.spreadsheet" not in parts.get("mimetype", b""):
        raise RosterError(Fault.OTHER_DOCUMENT)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise RosterError(Fault.LOCKED)
    return _ods(parts)


def _zipped(parts: dict[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file


def _xlsx(parts: dict[str, bytes]) -> Grids:
    import openpyxl

    links = _elements(parts["xl/_rels/workbook.xml.rels"])
    targets = {link["Id"]: link["Target"] for tag, link in links if tag == "Relationship"}
    paths = {
        sheet["name"]: posixpath.normpath(posixpath.join("/xl", targets.get(sheet["id"], "")))[1:]
        for tag, sheet in _elements(parts["xl/workbook.xml"])
        if tag == "sheet" and "id" in sheet
    }
    # Its other mode tells what is hidden, but makes an object for every cell that a merge covers.
    book = openpyxl.load_workbook(_zipped(parts), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs declare the wrong size.
                sheet.reset_dimensions()
                rows = sheet.iter_rows(values_only=True)
                grid = Grid(map(_unescaped, row) for row in rows)
                # Taking the part out refuses a file whose sheets all name one huge part.
                _note_xlsx_layout(parts.pop(paths[sheet.title]), grid)
                yield sheet.title, grid


def _unescaped(cell: object) -> object:
    """Excel writes a control character, such as a carriage return, as _x000D_."""
    if isinstance(cell, str):
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), cell)
    return cell


def _note_xlsx_layout(part: bytes, grid: Grid) -> None:
    from openpyxl.worksheet.cell_range import CellRange

    row = 0
    for tag, has in _elements(part):
        size = float(has.get("ht") or has.get("width") or 1) if tag in ("row", "col") else 1
        is_hidden = has.get("hidden") in ("1", "true") or size == 0
        if tag == "row":
            row = int(float(has.get("r", row + 1)))
            if is_hidden:
                grid.hidden_rows.add(row - 1)
        elif tag == "col" and is_hidden:
            grid.hidden_columns.update(range(int(has["min"]) - 1, int(has["max"]))[:MAX_COLUMNS])
        elif tag == "mergeCell":
            left, top, right, bottom = CellRange(has["ref"]).bounds
            grid.merges.append((range(top - 1, bottom), range(left - 1, right)))


def _elements(part: bytes) -> Iterator[tuple[str, dict[str, str]]]:
    """Each XML element's name and attributes, without their namespaces."""
    from defusedxml.ElementTree import iterparse

    for _, element in iterparse(io.BytesIO(part)):
        attributes = {name.rpartition("}")[2]: value for name, value in element.items()}
        yield element.tag.rpartition("}")[2], attributes
        element.clear()


def _xls(data: bytes) -> Grids:
    import olefile
    import xlrd

    # xlrd can open the container too, but never returns from one whose sectors form a loop.
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        name = next(filter(container.exists, ("Workbook", "Book")), None)
        if name is None:
            is_locked = container.exists("EncryptedPackage")
            raise RosterError(Fault.LOCKED if is_locked else Fault.OTHER_DOCUMENT)
        stream = container.openstream(name).read()
    if stream.startswith(OLD_OFFICE):
        raise RosterError(Fault.DAMAGED)
    try:
        book = xlrd.open_workbook(
            file_contents=stream,
            formatting_info=True,
            ragged_rows=True,
            on_demand=True,
            # Its warnings quote the file, and would go to standard output.
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:
        raise RosterError(Fault.LOCKED if "encrypted" in str(error) else Fault.DAMAGED) from None

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 1e6:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            return f"{cell.value:.15g}"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    for index in range(min(book.nsheets, problems.MAX_SHEETS)):
        sheet = book.sheet_by_index(index)
        if not sheet.visibility:
            grid = Grid(map(value, row) for row in sheet.get_rows())
            grid.hidden_rows = {at for at, row in sheet.rowinfo_map.items() if row.hidden}
            grid.hidden_columns = {at for at, each in sheet.colinfo_map.items() if each.hidden}
            grid.merges = [(range(*box[:2]), range(*box[2:])) for box in sheet.merged_cells]
            yield sheet.name, grid
        book.unload_sheet(index)


def _ods(parts: dict[str, bytes]) -> Grids:
    from odfdo import Document

    # odfdo holds the whole tree, at some hundreds of bytes for each tag and attribute.
    if sum(map(parts["content.xml"].count, (b"<", b"="))) > problems.MAX_ODS_MARKUP:
        raise RosterError(Fault.TOO_MANY_CELLS)
    document = Document(_zipped(parts))
    # A run of spaces is stored as a count, which could be billions.
    for spaces in document.body.get_elements(".//text:s[@text:c]"):
        spaces.del_attribute("text:c")
    hidden = "//style:style[style:table-properties/@table:display='false']/@style:name"
    hidden_styles = set(map(str, document.content.xpath(hidden)))
    for table in document.body.get_elements("table:table"):
        if table.get_attribute_string("table:style-name") not in hidden_styles:
            yield table.get_attribute_string("table:name") or "", _ods_grid(table)


def _ods_grid(table: Any) -> Grid:
    rows: list[list[str]] = []
    grid = Grid(rows)
    for column, across in _ods_runs(table, ".//table:table-column", "columns", MAX_COLUMNS):
        if _is_ods_hidden(column):
            grid.hidden_columns.update(across)
    for row, down in _ods_runs(table, ".//table:table-row", "rows", MAX_ROWS * 20):
        texts: list[str] = []
        kinds = "table:table-cell|table:covered-table-cell"
        for cell, across in _ods_runs(row, kinds, "columns", MAX_COLUMNS):
            if text := " ".join(line.inner_text for line in cell.get_elements("text:p")):
                texts += [""] * (across.start - len(texts)) + [text] * len(across)
                high, wide = (_ods_count(cell, f"{way}-spanned") for way in ("rows", "columns"))
                if high * wide > 1:
                    top, left = down.start, across.start
                    grid.merges.append((range(top, top + high), range(left, left + wide)))
        if texts:
            rows += [[]] * (down.start - len(rows)) + [texts] * len(down)
        if _is_ods_hidden(row):
            grid.hidden_rows.update(down[:MAX_ROWS])
    return grid


def _ods_runs(parent: Any, path: str, way: str, most: int) -> Iterator[tuple[Any, range]]:
    """Each row, column or cell, with the places over which it is repeated."""
    start = 0
    # odfdo makes a costly object of each element found, so ask for no more than can be read.
    for element in parent.get_elements(f"({path})[position() <= {min(most, MAX_ROWS * 2)}]"):
        stop = min(start + _ods_count(element, f"{way}-repeated"), most)
        yield element, range(start, stop)
        if (start := stop) == most:
            return


def _ods_count(element: Any, of: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{of}") or 1))


def _is_ods_hidden(element: Any) -> bool:
    return element.get_attribute_string("table:visibility") in ("collapse", "filter")
