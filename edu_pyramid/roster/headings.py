"""What the heading of a column means, in the languages of Europe's school systems."""

import re
from enum import Enum, auto

from edu_pyramid.roster.names import folded


class Column(Enum):
    PREFERRED = auto()
    GIVEN = auto()
    FAMILY = auto()
    #: The "van der" that Dutch systems keep apart.
    PARTICLE = auto()
    #: "Name": a whole name, or whichever part the other columns leave.
    NAME = auto()
    #: Whole names: as they are spoken, family name first, or in an order that varies.
    WHOLE = auto()
    REVERSED = auto()
    UNORDERED = auto()
    ROLE = auto()
    STATUS = auto()
    CLASS = auto()
    ID = auto()
    OTHER = auto()


_WORDS = {
    Column.PREFERRED: """preferred name, preferred first name, preferred forename, known as,
        chosen name, nickname, goes by, rufname, roepnaam, prénom d'usage, prénom usuel,
        tilltalsnamn, kutsumanimi""",
    Column.GIVEN: """first name, first names, first, fname, forename, forenames, given name,
        given names, given, christian name, prénom, prénoms, vorname, vornamen, voornaam,
        voornamen, nombres, nombre de pila, primer nombre, primeiro nome, nome próprio, imię,
        imiona, jméno, křestní jméno, meno, keresztnév, utónév, prenume, förnamn, fornavn,
        etunimi, etunimet, eesnimi, vārds, vardas, ime, ad, adı, όνομα, имя, ім'я, име""",
    Column.FAMILY: """last name, last, lname, surname, surnames, family name, family, second name,
        last initial, surname initial,
        preferred surname, preferred last name, nom de famille, nom d'usage, nachname,
        familienname, zuname, langname, long name, achternaam, familienaam, apellido, apellidos,
        primer apellido, segundo apellido, cognom, cognoms, primer cognom, segon cognom, cognome,
        apelido, apelidos, sobrenome, último nome, nazwisko, příjmení, priezvisko, vezetéknév,
        családnév, nume de familie, efternamn, efternavn, etternavn, sukunimi, perekonnanimi,
        uzvārds, pavardė, prezime, priimek, soyad, soyadı, επώνυμο, επίθετο, фамилия, прізвище,
        фамилно име""",
    Column.PARTICLE: "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels",
    Column.NAME: "name, names, nom, naam, nombre, nome, namn, navn, nimi, nume",
    Column.WHOLE: """full name, display name, student, students, pupil, pupils, child, children,
        learner, learners, nombre completo, nome completo, volledige naam, vollständiger name,
        leerling, leerlingen, aluno, alunos, aluno a, elev, elever""",
    Column.REVERSED: "last first, lastfirst, sortable name, név, tanuló neve, фио, піб",
    Column.UNORDERED: """élève, élèves, nom complet, schüler, schülerin, schüler in, schüler innen,
        alumno, alumnos, alumno a, alumnado, alumne, estudiante, alunno, alunni, studente,
        nominativo, uczeń, žák, žiak, oppilas, ονοματεπώνυμο, ученик, учень""",
    Column.ROLE: "role, roles, user type, account type, type, rolle, rol, ruolo, rola, profil",
    Column.STATUS: "status, enrolment status, enrollment status, enroll status, enabled user",
    Column.CLASS: """class, class name, reg, reg group, registration group, registration form, form,
        homeroom, home room, section, classe, klasse, klas, groep, clase, grupo, unidad, turma,
        klasa, třída, trieda, osztály, clasa, klass, luokka, sınıf, τμήμα, класс, клас""",
    Column.ID: """id, number, upn, adno, admission number, sourced id, sis id, sis user id, user id,
        username, email, email address, ine, leerlingnummer""",
    Column.OTHER: """no, nr, dob, date of birth, gender, sex,
        year, year group, grade, age, notes, middle name, geburtsdatum, geschlecht,
        sexe, sexo, date de naissance, fecha de nacimiento""",
}
# Whose name it is, where that is the child's, and the little words between.
_FILLER = re.compile(
    r"\b(student|pupil|child|learner|legal|official|s|of|the|and|de l eleve|eleve|et|und|y|e|i|a"
    r"|en|och|og|des schulers|del alumno|do aluno|leerling|ucznia|required)\b"
)


def _key(heading: str) -> str:
    return re.sub(r"[\W\d_]", "", folded(heading))


_KINDS = {_key(word): kind for kind, words in _WORDS.items() for word in words.split(",")}
_DETAILS = {Column.ID, Column.OTHER}
_NAMING = set(Column) - {Column.PARTICLE, Column.ROLE, Column.STATUS, Column.CLASS, *_DETAILS}
# "Student" may be a role beside a name, and Ad, Ime and Last are names too.
_ALSO_DATA = re.compile(
    "student|pupil|child|learner|eleve|schuler|adi?|ime|last|given|nimi|meno|no"
)
_PAIRS = {
    (Column.FAMILY, Column.GIVEN): Column.REVERSED,
    (Column.FAMILY, Column.NAME): Column.REVERSED,
    (Column.NAME, Column.GIVEN): Column.REVERSED,
    (Column.GIVEN, Column.FAMILY): Column.WHOLE,
    (Column.NAME, Column.FAMILY): Column.WHOLE,
    (Column.GIVEN, Column.NAME): Column.WHOLE,
}


def meaning(heading: str) -> Column | None:
    """Only a whole heading counts, so that "Teacher First Name" means nothing."""
    if not heading or len(heading) > 60:
        return None
    heading = re.sub(r"[(（].*?[)）]|\[.*?\]|^\w+\.(?=\w{4})", "", heading)
    if kind := _KINDS.get(_key(heading)):
        # "Pupil 7" and "Class 2" are not headings, but "Apellido 1" is.
        numbered = any(map(str.isdigit, heading))
        return None if numbered and kind not in (Column.GIVEN, Column.FAMILY) else kind
    spaced = re.sub(r"[\W_]+", " ", folded(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)))
    words = _FILLER.sub("", spaced).split()
    if kind := _KINDS.get("".join(words)):
        return kind
    for cut in range(1, len(words)):
        first, second = _KINDS.get("".join(words[:cut])), _KINDS.get("".join(words[cut:]))
        if first and second and (first, second) in _PAIRS:
            return _PAIRS[first, second]
    return None


def naming_columns(row: list[str]) -> int:
    return sum(meaning(cell) in _NAMING for cell in row)


def is_header(row: list[str]) -> bool:
    filled = [cell for cell in row if cell]
    known = [cell for cell in filled if meaning(cell)]
    sure = {meaning(cell) for cell in known if not _ALSO_DATA.fullmatch(_key(cell))}
    if sure & _NAMING or (sure and len(known) > 1):
        return True
    whole = bool(row) and meaning(row[0]) in (Column.WHOLE, Column.UNORDERED, Column.NAME)
    return whole or {Column.GIVEN, Column.FAMILY} <= set(map(meaning, known))
