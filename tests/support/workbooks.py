"""One sheet, written in each format of workbook. A merge is (top, bottom, left, right), from 0."""

import io
import zipfile

import openpyxl
import xlwt

_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def replaced(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


def _saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows, hidden_rows=(), hidden_columns=(), merges=()):
    """Like the others, it also has a hidden sheet of names."""
    book = openpyxl.Workbook()
    sheet, old = book.active, book.create_sheet("Old")
    old.append(["Old Pupil"])
    old.sheet_state = "hidden"
    for row in rows:
        sheet.append(row)
    for at in hidden_rows:
        sheet.row_dimensions[at + 1].hidden = True
    for at in hidden_columns:
        sheet.column_dimensions["ABCDEF"[at]].hidden = True
    for top, bottom, left, right in merges:
        sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    return _saved(book)


def strict(*sheet, **layout):
    data = xlsx(*sheet, **layout)
    for part in (b"spreadsheetml", b"officeDocument"):
        usual = b"schemas.openxmlformats.org/%s/2006" % part
        data = replaced(data, usual, b"purl.oclc.org/ooxml/" + part)
    return data


def xls(rows, hidden_rows=(), hidden_columns=(), merges=()):
    book = xlwt.Workbook()
    sheet, old = book.add_sheet("Sheet", cell_overwrite_ok=True), book.add_sheet("Old")
    old.write(0, 0, "Old Pupil")
    old.visibility = 1
    for box in merges:
        sheet.merge(*box)
    for at, row in enumerate(rows):
        for index, cell in enumerate(row):
            if cell is not None:
                sheet.write(at, index, cell)
    for at in hidden_rows:
        sheet.row(at).hidden = True
    for at in hidden_columns:
        sheet.col(at).hidden = True
    return _saved(book)


def ods(rows, hidden_rows=(), hidden_columns=(), merges=()):
    spans = {
        (top, left): f' table:number-rows-spanned="{bottom - top + 1}"'
        f' table:number-columns-spanned="{right - left + 1}"'
        for top, bottom, left, right in merges
    }
    table = "".join(
        f'<table:table-column table:visibility="{"collapse" if hidden else "visible"}"/>'
        for hidden in (at in hidden_columns for at in range(6))
    )
    for at, row in enumerate(rows):
        seen = ' table:visibility="filter"' if at in hidden_rows else ""
        cells = "".join(
            f"<table:table-cell{spans.get((at, index), '')}><text:p>{cell}</text:p>"
            "</table:table-cell>"
            if cell is not None
            else "<table:covered-table-cell/>"
            for index, cell in enumerate(row)
        )
        table += f"<table:table-row{seen}>{cells}</table:table-row>"
    # LibreOffice fills out a formatted sheet like this.
    table += """<table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"""
    content = f"""<office:document-content {_NAMESPACES}><office:automatic-styles>
        <style:style style:name="gone"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>
        <table:table table:name="Sheet">{table}</table:table>
        <table:table table:name="Old" table:style-name="gone"><table:table-row><table:table-cell>
        <text:p>Old Pupil</text:p></table:table-cell></table:table-row></table:table>
        </office:spreadsheet></office:body></office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})
