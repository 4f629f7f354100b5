"""What the heading of a column means, in the languages of Europe's school systems."""

import re
from enum import Enum, auto

from edu_pyramid.roster.names import folded
from edu_pyramid.roster.sheets import Rows, own_cells

_HEADER_WITHIN = 60


class Column(Enum):
    PREFERRED = auto()
    GIVEN = auto()
    FAMILY = auto()
    #: The family name in daily use, often filled in only where it differs.
    USUAL_FAMILY = auto()
    SECOND_FAMILY = auto()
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
    #: A status that may be a code, of which 0 means enrolled.
    ENROLMENT = auto()
    #: Yes or no, for a child who is still there.
    ACTIVE = auto()
    #: A date or a yes, for a child who is not.
    LEFT = auto()
    CLASS = auto()
    ID = auto()
    OTHER = auto()


_WORDS = {
    Column.PREFERRED: """preferred name, preferred first name, preferred forename, known as,
        chosen name, nickname, goes by, rufname, roepnaam, prénom d'usage, prénom usuel,
        tilltalsnamn, kutsumanimi""",
    Column.GIVEN: """first name, first names, first, fname, forename, forenames, given name,
        given names, given, christian name, prénom, prénoms, vorname, vornamen, voornaam,
        premier prénom, 1er prénom, erster vorname, eerste voornaam, primo nome, pierwsze imię,
        voornamen, nombres, nombre de pila, primer nombre, primeiro nome, nome próprio, imię,
        imiona, jméno, křestní jméno, meno, keresztnév, utónév, prenume, förnamn, fornavn,
        etunimi, etunimet, eesnimi, vārds, vardas, ime, ad, adı, όνομα, имя, ім'я, име""",
    Column.FAMILY: """last name, last, lname, surname, surnames, family name, family, second name,
        last initial, surname initial,
        first surname, first last name, paternal surname, nom de famille, nom de naissance,
        nom patronymique, apellido paterno, ap paterno, paterno, 1er apellido, 1r cognom, nachname,
        familienname, zuname, langname, long name, achternaam, familienaam, apellido, apellidos,
        primer apellido, cognom, cognoms, primer cognom, primeiro apelido, cognome,
        apelido, apelidos, sobrenome, último nome, nazwisko, příjmení, priezvisko, vezetéknév,
        családnév, nume de familie, efternamn, efternavn, etternavn, sukunimi, perekonnanimi,
        uzvārds, pavardė, prezime, priimek, soyad, soyadı, επώνυμο, επίθετο, фамилия, прізвище,
        фамилно име""",
    Column.USUAL_FAMILY: """preferred surname, preferred last name, preferred family name,
        chosen surname, nom d'usage, nom usuel""",
    Column.SECOND_FAMILY: """second surname, second last name, second family name, 2nd surname,
        maternal surname, segundo apellido, 2do apellido, 2º apellido, apellido materno,
        ap materno, materno, segon cognom, 2n cognom, segundo apelido, segundo sobrenome""",
    Column.PARTICLE: "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels",
    Column.NAME: "name, names, nom, naam, nombre, nome, namn, navn, nimi, nume",
    Column.WHOLE: """full name, display name, student, students, pupil, pupils, child, children,
        learner, learners, nombre completo, nome completo, volledige naam, vollständiger name,
        leerling, leerlingen, aluno, alunos, aluno a, elev, elever""",
    Column.REVERSED: "last first, lastfirst, sortable name, név, tanuló neve, фио, піб",
    Column.UNORDERED: """élève, élèves, nom complet, schüler, schülerin, schüler in, schüler innen,
        alumno, alumnos, alumno a, alumnado, alumne, estudiante, alunno, alunni, studente,
        nominativo, uczeń, žák, žiak, oppilas, ονοματεπώνυμο, ученик, учень""",
    Column.ROLE: """role, roles, user role, role name, user type, account type, member type,
        person type, type, position, job title, rolle, funktion, rol, perfil, cargo, função,
        tipo de usuario, fonction, functie, ruolo, rola, profil""",
    Column.STATUS: """status, account status, user status, roll status, estado, estado matrícula,
        estado de matrícula, estado de la matrícula, estatus, situación, situação, statut, état,
        stato""",
    Column.ENROLMENT: "enrolment status, enrollment status, enroll status",
    Column.ACTIVE: """active, is active, enabled, enabled user, enrolled, on roll, activo, ativo,
        actif, aktiv, actief, attivo""",
    Column.LEFT: """inactive, withdrawn, leaver, left, has left, date left, leaving date,
        leave date, date of leaving, exit date, withdrawal date, withdraw date, baja, fecha baja,
        fecha de baja, fecha retiro, fecha de retiro, date de sortie, date sortie,
        date de radiation, austritt, austrittsdatum, abgangsdatum, uitschrijfdatum,
        datum uitschrijving, data de saída""",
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
STATUS_KINDS = (Column.ROLE, Column.STATUS, Column.ENROLMENT, Column.ACTIVE, Column.LEFT)
WHOLE_NAMES = (Column.REVERSED, Column.WHOLE, Column.UNORDERED, Column.NAME)
_DETAILS = {Column.ID, Column.OTHER, Column.CLASS, *STATUS_KINDS}
_NAMING = set(Column) - {Column.PARTICLE, Column.SECOND_FAMILY, *_DETAILS}
# "Student" may be a role beside a name, and Ad, Ime and Last are names too.
_ALSO_DATA = re.compile(
    "student|pupil|child|learner|eleve|schuler|adi?|ime|last|given|nimi|meno|no"
    "|[pm]aterno|left|baja"
)
_BOYS_OR_GIRLS = {"boys", "girls", "ninos", "ninas", "garcons", "filles", "jungen", "madchen"}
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
        if kind == Column.FAMILY and "2" in heading:
            return Column.SECOND_FAMILY
        numbered = any(map(str.isdigit, heading))
        parts = (Column.GIVEN, Column.FAMILY, Column.SECOND_FAMILY)
        return None if numbered and kind not in parts else kind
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


def has_boys_and_girls(row: list[str]) -> bool:
    """As headings. "Boys: 12, Girls: 13" only counts the class, whatever its columns are."""
    plain = (cell for cell in row if not re.search(r"\d\s*$|^\s*\d", cell))
    return sum(_key(cell) in _BOYS_OR_GIRLS for cell in plain) == 2


def header_row(rows: Rows) -> int | None:
    """The index of the row of headings.

    A title such as "Pupils" can pass for one, so the fullest such row near it is chosen.
    """
    found = [at for at, row in enumerate(rows[:_HEADER_WITHIN]) if is_header(row)]
    near = [at for at in found if at <= found[0] + 6]

    def fullness(at: int) -> tuple[int, int]:
        return naming_columns(own_cells(rows[at])), sum(map(bool, rows[at]))

    return max(near, key=fullness, default=None)
