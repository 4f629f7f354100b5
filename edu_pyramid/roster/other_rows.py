"""The rows of a class list that are not children: titles, totals, adults and leavers."""

import re
from collections.abc import Callable

from edu_pyramid.roster.headings import Column
from edu_pyramid.roster.names import folded
from edu_pyramid.roster.sheets import Banner, Rows, own_cells
from edu_pyramid.roster.whole_names import PARTICLES

_LIST_MARK = re.compile(r"^(\(?\d+ ?[.):-]+ *|#?\d+ +|[-–•*·▪◦]+ *)")
_ASIDE = re.compile(r" *(\(.*?\)|<.*?>|\S+@\S+)")
_ADULT_TITLE = re.compile(
    r"(mr|mrs|ms|miss|mx|dr|mme|mlle|herr|frau|sra?|dhr|mevr|juf|meester)\.? "
)
_ADULT = re.compile(
    r"teach|staff|coach|admin|aide|assistant|guardian|parent|relative|proctor|principal|mother"
    r"|father|observer|\bta\b|lehr|eltern|enseignant|profess?(or|eur)|maestr|docent|leerkracht"
    r"|insegnante|nauczyciel|ucitel|larare|faculty|lecturer|instructor|educator|substitute"
    r"|counsell?or|librarian|nurse|therapist|volunteer|employee|director|directeur|directrice"
    r"|\b(atsem|aesh|padre|madre)\b|apoderad|erzieh"
)
_PUPIL = re.compile(
    r"student|pupil|child|learner|eleve|schuler|alumn|alun|estudiant|leerling|elev|uczen"
)
_GONE = re.compile(
    r"(to ?be ?deleted|deleted|inacti(ve|vo|va|f|ef)|inaktiv|inativ[oa]|withdr[ae]wn?|left|leaver"
    r"|transferred|archived|disabled|dropped|exited|graduated|former|moved|unenroll?ed|off roll"
    r"|not (enroll?ed|active)|no show|(de )?baja|(traslada|anula|retira|egresa|transferi|cancela)"
    r"d[oa]|traslado|radiee?|sortie?|abgemeldet|ausgetreten|abgegangen|ausgeschult|uitgeschreven"
    r"|vertrokken|ritirat[oa]|trasferit[oa])\b"
)
_NO = {"false", "no", "n", "non", "nein", "nee", "nao", "falso", "faux", "falsch"}
_YES = {"true", "yes", "y", "x", "1", "si", "sim", "oui", "ja", "verdadero", "vrai", "wahr"}
# Words that are nobody's name.
_NEVER_A_NAME = re.compile(
    r"\b(class|classe|klasse|school|schule|ecole|escuela|colegio|primary|elementary|roster"
    r"|register|totals?|totale|totaal|subtotal|gesamt|summe|anzahl|razem|celkem|effectif|average"
    r"|moyenne|durchschnitt|promedio|points|pupils|students|children|eleves"
    r"|alumnos|teacher|printed|generated|exported|confidential|end of|test student|student,? test"
    r"|student test|klassenliste|created by|run by|updated|revised|amended|as of"
    r"|actualizad[oa]|mise? a jour)\b"
)
# Words that may be a name, but not alone or beside a number.
_LABEL = (
    r"(date|due date|year|grade|page|seite|room|group|groupe|groep|grupo|table|term|count|sum|mean"
    r"|report|list|liste|notes?|n/a|none|null|staff|male|female|boys|girls|schuler)"
)
_LABELLED = re.compile(rf"{_LABEL}$|.*\b{_LABEL} ?\d|.*\d[/.-]\d|.*\d{{4}}|.*:|#")


def bare(cell: str) -> str:
    """A name without its number in a list, or what follows it in brackets."""
    return _ASIDE.sub("", _LIST_MARK.sub("", cell)).strip(" ,;*")


def could_be_a_child(name: str) -> bool:
    text = folded(name)
    return any(map(str.isalpha, text)) and not (
        _NEVER_A_NAME.search(text) or _LABELLED.match(text) or _ADULT_TITLE.match(text)
    )


def names_an_adult(text: str) -> bool:
    return bool(_ADULT.search(folded(text)))


def holds_roles(column: list[str]) -> bool:
    """Whether a column calls people pupils, whatever its heading."""
    values = [folded(cell) for cell in column if cell]
    pupils = sum(bool(re.fullmatch(rf"({_PUPIL.pattern})(s|o|a|e|in)?", cell)) for cell in values)
    return pupils * 2 > len(values) or (pupils > 0 and any(map(_ADULT.search, values)))


def is_prose(text: str) -> bool:
    """Whether text reads as a sentence does, with words in small letters after the first."""
    words = bare(text).split()
    small = [word for word in words[1:] if word.islower() and len(word) > 1]
    return len(words) > 2 and not all(map(PARTICLES.fullmatch, small))


def notes(body: Rows) -> set[int]:
    """The rows that are remarks, set apart from the children by a merge, a gap or their length."""
    filled = [(at, own) for at, own in enumerate(map(own_cells, body)) if own]
    lone = {at: own[0] for at, own in filled if len(own) == 1}
    banners = {at for at, text in lone.items() if isinstance(text, Banner)}
    prose = {at for at, text in lone.items() if is_prose(text)}
    # Where most rows are like that, it is how the names were typed.
    if len(banners | prose) * 2 > len(filled):
        return set()
    gaps = [at for at, _ in filled[1:] if not body[at - 1]]
    below = gaps[0] if 0 < len(gaps) * 2 <= len(filled) else len(body)
    return banners | {at for at in prose if at >= below or len(lone[at].split()) > 5}


def is_noted_as_no_pupil(cell: str) -> bool:
    """As in "Jo Hale (teacher)" and "Cy Orr (left)"."""
    asides = [folded(aside[1:]) for aside in _ASIDE.findall(cell) if aside.startswith("(")]
    return any(_ADULT.search(note) or _is_gone(note) for note in asides)


def _is_gone(status: str) -> bool:
    return bool(_GONE.match(status)) and not re.match(r"\w+[ -](in|from|hand\w*)\b", status)


def _test(kind: Column, column: list[str]) -> Callable[[str], object]:
    if kind == Column.ROLE:
        # No list of jobs is whole. But where pupils are called so, whoever is not is no pupil.
        named = any(_PUPIL.search(role) and not _ADULT.search(role) for role in column)
        return lambda role: _ADULT.search(role) or (named and not _PUPIL.search(role))
    if kind == Column.LEFT:
        # Some systems give every child a leaving date, at the end of the year.
        dated = [cell for cell in column if re.search("[1-9]", cell)]
        few = set(dated) if len(dated) * 2 <= len(column) else set()
        return lambda cell: cell in _YES or cell in few or _is_gone(cell)
    codes = {"0"} if kind == Column.ACTIVE else set()
    if kind == Column.ENROLMENT and "0" in column:
        codes = {"1", "2", "3", "4"}
    return lambda status: status in _NO or status in codes or _is_gone(status)


def marks_of_others(kind: Column, column: list[str]) -> set[str]:
    """The values, in a column of roles or statuses, that mark an adult or a leaver."""
    # A spreadsheet may have saved the code 2 as 2.0.
    plain = {cell: re.sub(r"^(\d)[.,]0+$", r"\1", folded(cell)) for cell in set(column)}
    marks = _test(kind, [plain[cell] for cell in column])
    return {cell for cell, text in plain.items() if cell and marks(text)}
