import csv
from datetime import datetime, time
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from tests.support.cast import soup
from tests.support.deals import whole_game


def sheet_at(device, address):
    reply = device.get(address)
    assert ".xlsx" in reply.headers["Content-Disposition"]
    return load_workbook(BytesIO(reply.data)).active


def test_every_csv_has_a_workbook_of_the_same_shape_beside_it(cast):
    teacher, session_id = cast.teacher, cast.teacher.start_session(cast.classroom_id)
    pupil = cast.pupil_tablet(cast.pupil_ids[0])
    pupil.get("/play")
    pupil.play(*whole_game()[:2])
    teacher.submit(f"/sessions/{session_id}/end")
    progress = f"/classes/{cast.classroom_id}/progress"
    for page in (f"/reports/{cast.pupil_ids[0]}", progress, f"/sessions/{session_id}"):
        excel = soup(teacher.get(page)).select_one("a[href$='format=xlsx']")["href"]
        plain = excel.removesuffix("format=xlsx")
        lines = list(csv.reader(StringIO(teacher.get(plain).data.decode("utf-8-sig"))))
        rows = list(sheet_at(teacher, excel).values)
        assert (list(rows[0]), len(rows)) == (lines[0], len(lines))


@pytest.mark.parametrize("name", ["=1+1", "007", "#N/A", "Zoë\uffff"])
def test_in_a_workbook_a_name_is_text_and_the_rest_have_their_types(cast, name):
    child_id = cast.parent.add_child(name)
    cast.parent.tablet_for(child_id).play(*whole_game()[:2])
    row = sheet_at(cast.parent, f"/reports/{child_id}/games.csv?format=xlsx")[2]
    assert (row[0].value, row[0].data_type) == (name.rstrip("\uffff"), "s")
    assert {datetime, time, int} <= {type(cell.value) for cell in row}


@pytest.mark.parametrize("name", ["a;=2+2", 'a;"=2+2', "a; @A1;-1", "=1;+2", "a,=1", "a\t=1|=2"])
def test_no_cell_of_a_csv_is_a_formula_whatever_parts_its_columns(cast, name):
    classroom_id, _pupils = cast.teacher.add_class("Sample", [name])
    text = cast.teacher.get(f"/classes/{classroom_id}/progress/pairs.csv").data.decode("utf-8-sig")
    assert list(csv.reader(StringIO(text)))[1][0].replace("'", "") == name
    for mark in ",;\t|":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=mark) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
