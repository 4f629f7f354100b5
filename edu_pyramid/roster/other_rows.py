"""The rows of a class list that are not children: titles, totals, adults and leavers."""

import re

from edu_pyramid.roster.names import folded

_LIST_MARK = re.compile(r"^(\(?\d+ ?[.):-]+ *|#?\d+ +|[-–•*·▪◦]+ *)")
_ASIDE = re.compile(r" *(\(.*?\)|<.*?>|\S+@\S+)")
_ADULT_TITLE = re.compile(
    r"(mr|mrs|ms|miss|mx|dr|mme|mlle|herr|frau|sra?|dhr|mevr|juf|meester)\.? "
)
_ADULT = re.compile(
    r"teach|staff|coach|admin|aide|assistant|guardian|parent|relative|proctor|principal|mother"
    r"|father|observer|\bta\b|lehr|eltern|enseignant|profess?(or|eur)|maestr|docent|leerkracht"
    r"|insegnante|nauczyciel|ucitel|larare"
)
_GONE = re.compile(r"tobedeleted|inactive|withdrawn|left|leaver|transferred.*|archived|false|no")
# Words that are nobody's name.
_NEVER_A_NAME = re.compile(
    r"\b(class|classe|klasse|school|schule|ecole|escuela|colegio|primary|elementary|roster"
    r"|register|totals?|totale|totaal|subtotal|gesamt|summe|anzahl|razem|celkem|effectif|average"
    r"|moyenne|durchschnitt|promedio|points|pupils|students|children|eleves"
    r"|alumnos|teacher|printed|generated|exported|confidential|end of|test student|student,? test"
    r"|student test|klassenliste|created by|run by)\b"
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


def is_noted_as_adult(cell: str) -> bool:
    return any(is_adult_role(aside) for aside in _ASIDE.findall(cell) if aside.startswith("("))


def is_adult_role(role: str) -> bool:
    return bool(_ADULT.search(folded(role)))


def has_left(status: str) -> bool:
    return bool(_GONE.fullmatch(folded(status)))
