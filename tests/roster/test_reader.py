import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from edu_pyramid.cli import main
from edu_pyramid.errors import InputError
from edu_pyramid.roster import problems
from edu_pyramid.roster.encodings import spellings
from edu_pyramid.roster.names import Name, short_names
from edu_pyramid.roster.problems import AmbiguousError, Fault, RosterError, Topic
from edu_pyramid.roster.reader import read

CASES = Path(__file__).parents[1] / "cases" / "rosters"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


def children(data, answers=None):
    data = data.encode() if isinstance(data, str) else data
    return ["|".join(name) for name in read(data, answers or {}).children]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_the_command_prints_the_children_of_each_sample(name):
    result = CliRunner().invoke(main, ["roster", str(CASES / name)])
    assert [json.loads(line) for line in result.stdout.splitlines()] == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Moss\rBen de Wit\r",
        "Year 1 class list\n\n1. Ada Moss\n2) Ben de Wit\nMrs Hale\nTotal: 2",
        "• Ada Moss (new)\n• Ben de Wit\n• Jo Hale (teacher)",
        "Moss, Ada\nde Wit, Ben",
        "\ufeffName,Notes\nAda&nbsp;Moss\0,\nBen de Wit,",
        "Name,Notes\nAda Moss\0,\nBen de Wit,",
        "Name,Role,Type\nAda Moss,Student,Learner\nBen de Wit,Student,Learner",
        "1,Ada Moss,2019-01-02\n2,Ben de Wit,2019-03-04",
        "sep=;\nName;Vorname;Klasse\nMoss;Ada;1a\nde Wit;Ben;1a",
        "name\tlongName\tforeName\nMosAda\tMoss\tAda\nWitBen\tde Wit\tBen",
        "Roepnaam;Tussenvoegsel;Achternaam\nAda;;Moss\nBen;de;Wit",
        'Alumno/a,Unidad\n"Moss, Ada",1A\n"de Wit, Ben",1A',
        "Cognome e nome\nMoss Ada\nde Wit Ben",
        "Last, First\nMoss, Ada\nde Wit, Ben",
        'Student_Number,LastFirst\n1,"Moss, Ada"\n2,"de Wit, Ben"',
        "Teacher First Name,Student First Name,Student Last Name\nJo,Ada,Moss\nJo,Ben,de Wit",
        "Legal Forename,Preferred Forename,Legal Surname\nAdaline,Ada,Moss\nBen,,de Wit",
        "Pupils\nFirst name,Surname\nAda,Moss\nFirst name,Surname\nBen,de Wit\nTotal,2",
        "Moss, Ada, Jr.\nde Wit, Ben, III",
        "Moss Jr., Ada\nde Wit, II, Ben",
        "Ada Moss, Jr.\nBen de Wit III",
        "First,Last\nAda Jr,Moss\nBen,de Wit IV",
        "Apellido materno,Apellido paterno,Nombres\n,Moss,Ada\nWit,de,Ben",
        "First name,Surname 1,Surname 2\nAda,Moss,\nBen,de,Wit",
        "Nom,Nom d'usage,Prénom\nMoss,,Ada\nOrr,de Wit,Ben",
        "Name,Role\nAda Moss,Pupil\nJo Hale,Caretaker\nBen de Wit,Pupil",
        "Name,Active\nAda Moss,1\nCy Orr,0\nBen de Wit,1",
        "Name,Enroll_Status\nAda Moss,0.0\nCy Orr,2.0\nBen de Wit,0.0",
        "Name,Enrollment status\nAda Moss,1\nBen de Wit,1",
        "Name,Status\nAda Moss,Transferred in\nCy Orr,Transferred out\nBen de Wit,",
        "Name,Leaving date\nAda Moss,\nCy Orr,3/11/2025\nBen de Wit,",
        "Name,Exit date\nAda Moss,6/30/2027\nBen de Wit,6/30/2027",
        "Name,Kind\nAda Moss,Pupil\nJo Hale,Parent\nDi Orr,Teacher\nBen de Wit,Pupil",
        "Name,Lives with\nAda Moss,Mother\nBen de Wit,Father",
        "Name,DOB\nAda Moss,1/1/19\nBen de Wit,2/2/19\n\nAny questions to Jo?",
        "Ada Moss\nBen de Wit\nPlease return to the office by Friday",
        "Ada Moss\nBen de Wit\nUpdated 3 Sept",
        "First,Last\nAda,Moss\nBen,de Wit\n\nActualizado el 3 de septiembre,",
        "Girls, Boys\nAda Moss, Ben de Wit",
        "Oak,Hale\nFirst,Last\n\nAda,Moss\n\nFirst,Last\n\nBen,de Wit",
        '"1","Ada Moss"\n"2","Ben de Wit"',
        "Girls,DOB,Boys,DOB\nAda Moss,1/2/2019,Ben de Wit,3/4/2019",
        "Girls | Boys\nAda Moss | Ben de Wit",
        "Year 1\nNo,Niñas (1),No,Niños (1)\n1,Ada Moss,1,Ben de Wit\n2,,2,",
        "Ada Moss\nBen de Wit\n\nBoys\tGirls\n1\t1",
        "Year 1\nGirls, Boys\nAda Moss, Ben de Wit",
        "Boys: 1, Girls: 1\nMoss, Ada\nde Wit, Ben",
        "Ada Moss\nBen de Wit\nBoys: 1\tGirls: 1\nClass teacher\tSigned",
        "Name,Boys,Girls\nAda Moss,,x\nBen de Wit,x,",
        "Name,DOB\nAda Moss,1/1/19\n\nBen de Wit,",
        "Parent,,Child,\nFirst,Last,First,Last\nJo,Hale,Ada,Moss\nDi,Orr,Ben,de Wit",
        "Mother,Details\nName,Name\nJo Hale,Ada Moss\nDi Orr,Ben de Wit",
        "Pupil,,Status\nFirst,Last,\nAda,Moss,\nCy,Orr,Left\nBen,de Wit,",
        "Class: 1A,Teacher: Mrs Hale\nFirst,Last\nAda,Moss\nBen,de Wit",
        "No,Name,No,Name\n1.0,Ada Moss,2.0,Ben de Wit",
        "Year 1\nName\nAda Moss\n\nPage 2\nName\nBen de Wit",
        "No,Last,First,,No,Last,First\n1,Moss,Ada,,2,de Wit,Ben",
        "Ada Moss (left-handed)\nCy Orr (left)\nBen de Wit",
        "Name,Role,Status\nAda Moss,Student,\nJo Hale,Teacher,\nCy Orr,Student,Left\nBen de Wit,,",
    ],
)
def test_a_list_reads_alike_however_it_is_laid_out(text):
    assert children(text) == ["Ada|Moss", "Ben|de Wit"]


def test_a_footer_that_counts_boys_and_girls_in_words_hides_no_child():
    found = children("Ada Moss\t\nBen de Wit\t\nCy Orr\t\nBoys\tGirls\ntwo\tone")
    assert found[:3] == ["Ada|Moss", "Ben|de Wit", "Cy|Orr"]


@pytest.mark.parametrize(
    ("encoding", "header", "name"),
    [
        ("cp1252", "First name;Surname", "Jesús;Muñoz"),
        ("cp1251", "Имя;Фамилия", "Мирон;Ветлугин"),
        ("cp1253", "Όνομα;Επώνυμο", "Νίκος;Θαλασσάς"),
        ("cp1254", "Adı;Soyadı", "Çağla;Yıldız"),
        ("cp1252", "Fornavn;Etternavn", "Søren;Bjørnå"),
        ("mac_roman", "Prénom;Nom", "Zoë;Müller"),
        ("utf-16-be", "Prénom;Nom", "Zoë;Müller"),
    ],
)
def test_letters_survive_their_encoding(encoding, header, name):
    assert children(f"{header}\n{name}".encode(encoding)) == [name.replace(";", "|")]


def test_shift_jis_is_read():
    data = "Last Name,First Name\n山田,花子\n佐藤,太郎\n鈴木,結衣".encode("shift_jis")
    assert children(data) == ["花子|山田", "太郎|佐藤", "結衣|鈴木"]


def test_windows_1250_is_offered_and_read_once_named():
    data = "Imię;Nazwisko\nŁucja;Wiśniewska".encode("cp1250")
    assert "Łucja" in spellings(data)["cp1250"]
    assert children(data, {Topic.ENCODING: "cp1250"}) == ["Łucja|Wiśniewska"]


def run_on_baltic_list(encoding):
    data = "Vardas;Pavardė\nEglė;Šimkūnaitė".encode("cp1257")
    return CliRunner().invoke(main, ["roster", "-", "--encoding", encoding], input=data)


def test_a_named_encoding_overrides_the_guess():
    printed = json.loads(run_on_baltic_list("windows-1257").stdout)
    assert printed == {"given": "Eglė", "family": "Šimkūnaitė"}


@pytest.mark.parametrize("encoding", ["baltic", "hex", "idna"])
def test_an_unknown_encoding_is_named_in_the_refusal(encoding):
    result = run_on_baltic_list(encoding)
    assert result.exit_code
    assert f"'{encoding}' is not an encoding" in result.stderr


def test_capitals_mark_the_family_name():
    assert children("Élèves\nLE GALL Marie Anne") == ["Marie Anne|LE GALL"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("María Guadalupe", "María Guadalupe|"),
        ("María Guadalupe Ortiz Luna", "María Guadalupe|Ortiz Luna"),
        ("María de los Ángeles Ortiz", "María de los Ángeles|Ortiz"),
        ("Apellidos y nombre\nOrtiz Luna Juan Pablo", "Juan Pablo|Ortiz Luna"),
        ("Xin Yi\nAda\nBen\nCy", "Xin Yi|"),
        ("María Ortiz Luna", "María|Ortiz Luna"),
        ("AJ Moss\nBen Orr", "AJ|Moss"),
        ("Moss, Junior\nOrr, Ben", "Junior|Moss"),
    ],
)
def test_a_given_name_is_kept_whole(text, expected):
    assert children(text)[0] == expected


def test_a_name_that_is_also_a_word_is_kept():
    assert children("Ada Schüler\nBen Page\nCy Child") == ["Ada|Schüler", "Ben|Page", "Cy|Child"]


def test_a_first_name_that_is_a_heading_elsewhere_is_kept():
    assert children("Adi\nIme") == ["Adi|", "Ime|"]


def test_names_may_run_on_over_several_lines():
    assert children("Ada, Ben, Cy,\nDi, Ed") == ["Ada|", "Ben|", "Cy|", "Di|", "Ed|"]


def test_other_columns_are_not_taken_for_missing_names():
    with pytest.raises(RosterError, match="no children"):
        children("Username,Role\nab1,LEARNER\nab2,COACH")
    with pytest.raises(AmbiguousError):
        children("UPN,DOB,Contact\n1,1/1/19,Jo Moss")


def test_names_may_be_typed_on_one_line():
    assert children("Ada, Ben, Cy") == ["Ada|", "Ben|", "Cy|"]


@pytest.mark.parametrize(
    ("data", "answers", "expected"),
    [
        ("Moss,Ada\nOrr,Cy", {Topic.GIVEN: "2", Topic.FAMILY: "1"}, ["Ada|Moss", "Cy|Orr"]),
        ("Alunno\nMoss Ada", {Topic.ORDER: "family-first"}, ["Ada|Moss"]),
        ("Name,Class\nAda,1A\nCy,1B", {Topic.CLASS: "1B"}, ["Cy|"]),
        ("Moss, Ada", {Topic.COMMA: "one-child"}, ["Ada|Moss"]),
        (workbook(Oak=[["Ada"]], Elm=[["Cy"]]), {Topic.SHEET: "Elm"}, ["Cy|"]),
        (workbook(Oak=[["Ada"]], Rota=[["Name"], ["Jo"]]), {Topic.SHEET: "Oak"}, ["Ada|"]),
        ("Oak,,Elm,\nNo,Name,No,Name\n1,Ada,1,Cy", {Topic.BLOCK: "2"}, ["Cy|"]),
        ("Last,First,Last,First\nMoss,Ada,Orr,Cy", {Topic.BLOCK: "*"}, ["Ada|Moss", "Cy|Orr"]),
        ("Oak\nName\nAda\n\nElm\nName\nCy", {Topic.BLOCK: "2"}, ["Cy|"]),
        ("Oak\nBoys,Girls\nBen,Ada\n\nElm\nBoys,Girls\nCy,Di", {Topic.BLOCK: "2"}, ["Cy|", "Di|"]),
        ("Oak,Hale\nFirst,Last\nAda,Moss\n\nElm,Orr\nFirst,Last\nCy,", {Topic.BLOCK: "2"}, ["Cy|"]),
        ("Oak,Hale\nBoys,Girls\nBen,Ada\n\nElm,Orr\nBoys,Girls\nCy,", {Topic.BLOCK: "2"}, ["Cy|"]),
        ("Oak\nName\nAda\n\nElm\n\nName\nCy", {Topic.BLOCK: "*"}, ["Ada|", "Cy|"]),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else "",
)
def test_an_ambiguous_list_is_read_only_once_answered(data, answers, expected):
    with pytest.raises(AmbiguousError) as asked:
        children(data)
    assert asked.value.topic == next(iter(answers))
    assert children(data, answers) == expected


REFUSED = {
    Fault.TOO_BIG: b"a" * (problems.MAX_BYTES + 1),
    Fault.UNPACKS_TOO_BIG: archive("xl/workbook.xml", b" " * 11_000_000),
    Fault.TOO_MANY_ROWS: "Ada\n" * (problems.MAX_ROWS + 1),
    Fault.OTHER_DOCUMENT: archive("content.xml", "<letter/>"),
    Fault.PDF_OR_PICTURE: b"%PDF-1.7",
    Fault.DAMAGED: workbook(Oak=[["Ada"]])[:900],
    Fault.OPEN_QUOTE: 'Name\n"Ada\nBen\n',
    Fault.LOST_LETTERS: "Name\n?ucja Moss",
    Fault.NO_GIVEN_NAME: "Forename,Surname,Reg\nAda,Moss,1A\n,Orr,1A",
    Fault.NO_NAMES: "First name,Surname\n",
}


@pytest.mark.parametrize("fault", REFUSED, ids=lambda fault: fault.name)
def test_a_refusal_names_its_cause(fault):
    with pytest.raises(RosterError) as refused:
        children(REFUSED[fault])
    assert refused.value.fault == fault


@given(st.binary(max_size=60) | st.text('Aa é,;\t\n"1(', max_size=40).map(str.encode))
def test_any_bytes_give_names_or_a_message(data):
    with suppress(InputError):
        assert all(child.given for child in read(data, {}).children)


@pytest.mark.parametrize(
    ("new", "in_class", "expected"),
    [
        (["Ada Moss", "BEN ORR"], [], ["Ada", "Ben"]),
        (["Ada Moss", "Ada Marsh", "Ada Orr"], [], ["Ada Mo", "Ada Ma", "Ada O"]),
        (["Ada Marsh"], ["Ada M"], ["Ada Ma"]),
        (["Ada Moss"], ["Ada", "Adam"], ["Ada M"]),
        (["Ada Moss", "Ada Moss"], [], ["Ada", "Ada 2"]),
    ],
)
def test_only_enough_of_a_family_name_is_kept(new, in_class, expected):
    assert short_names([Name(*name.split()) for name in new], in_class) == expected


def test_a_long_spanish_name_is_not_taken_for_a_note():
    names = "Ada Orr\nMaría de los Ángeles García López\nCy Fox\nDi Ray\n\nAna de las Heras\n"
    assert len(children(names)) == 5
