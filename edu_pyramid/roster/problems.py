"""Why a list cannot be read. Each has a code, so that pages can word it in their own language."""

from collections.abc import Mapping
from enum import StrEnum

from edu_pyramid.errors import InputError

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_UNPACKED_MEGABYTES = 10
MAX_UNPACKED_BYTES = MAX_UNPACKED_MEGABYTES * 1024 * 1024
MAX_ODS_MARKUP = 400_000
MAX_SHEETS = 100
MAX_ROWS = 5000
MAX_COLUMNS = 200
MAX_RULES = 50
MAX_VALUES_OFFERED = 40


class Fault(StrEnum):
    TOO_BIG = "the file is over {most} MB; export the names of one class"
    UNPACKS_TOO_BIG = "the workbook unpacks to over {most} MB; copy the names into a new one"
    TOO_MANY_ROWS = "the list has over {most} rows; export one class"
    TOO_MANY_CELLS = "the workbook has too many cells; copy the names into a new one"
    LOCKED = "the file has a password; save it without one"
    OTHER_DOCUMENT = "this kind of document cannot be read; save it as .xlsx or CSV"
    PDF_OR_PICTURE = "this is a PDF or a picture; copy or type the names into a text file"
    DAMAGED = "the file is damaged, or is not a list; save it again as .xlsx or CSV"
    UNKNOWN_ENCODING = "{name} is not an encoding; give one such as utf-8, cp1252 or shift_jis"
    OPEN_QUOTE = "a quotation mark in row {row} is never closed; remove it"
    LOST_LETTERS = "letters in row {row} were lost in saving; save it as .xlsx or CSV UTF-8"
    NO_GIVEN_NAME = "row {row} has a family name but no first name; add it, or delete the row"
    NO_SUCH_COLUMN = "there is no column {name}; give a heading, or a number from 1 to {most}"
    SAME_COLUMN = "one column cannot hold both names; for whole names, give --family-column none"
    BAD_RULE = "{name} does not say what to leave out; write COLUMN=VALUE or COLUMN!=VALUE"
    TOO_MANY_RULES = "at most {most} values can be left out; delete the rows from the file"
    NO_SUCH_SHEET = "no visible sheet called {name} holds anything; give one of: {titles}"
    NO_SHEETS = "the file is text, and has no sheets; leave out --sheet"
    NO_CLASSES = "no column is headed as the class; to pick rows, give --leave-out 'COLUMN!=VALUE'"
    NO_BLOCKS = "the list is not in blocks; leave out --block"
    NO_NAMES = "no children's names were found"


class Topic(StrEnum):
    ENCODING = "encoding"
    SHEET = "sheet"
    BLOCK = "block"
    CLASS = "class"
    GIVEN = "given-column"
    FAMILY = "family-column"
    ORDER = "order"
    COMMA = "comma"
    HEADING = "heading"
    #: A rule on each line.
    LEAVE_OUT = "leave-out"
    KEEP_ALL = "keep-all"


Answers = Mapping[Topic, str]
#: Answers that are not taken from the file.
ALL, NO_COLUMN = "*", "none"
YES, NO = "yes", "no"
ORDERS = GIVEN_FIRST, FAMILY_FIRST, GIVEN_ONLY = "given-first", "family-first", "given-only"
ONE_CHILD, TWO_CHILDREN = "one-child", "two-children"


class RosterError(InputError):
    def __init__(self, fault: Fault, **values: int | str) -> None:
        super().__init__(fault.format(**values))
        self.fault, self.values = fault, values


class AmbiguousError(InputError):
    """A question. `options` maps each possible answer to a sample of what it would give."""

    def __init__(self, topic: Topic, options: dict[str, str]) -> None:
        listed = "; ".join(f"{answer} ({sample})" for answer, sample in options.items())
        super().__init__(f"the list can be read in several ways; give --{topic} one of: {listed}")
        self.topic, self.options = topic, options


def choose(topic: Topic, options: dict[str, str], answers: Answers) -> str:
    """The only option, or the answer given. Otherwise, ask."""
    if len(options) == 1:
        return next(iter(options))
    if answers.get(topic) in options:
        return answers[topic]
    raise AmbiguousError(topic, options)


def sample(texts: list[str]) -> str:
    return ", ".join([text[:40] for text in texts if text][:3])
