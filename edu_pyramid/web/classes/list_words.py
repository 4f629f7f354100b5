"""What the pages say of a class list that cannot be read, or can be read in two ways."""

from flask_babel import gettext as _

from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import AmbiguousError, Fault, RosterError, Topic
from edu_pyramid.web.common import messages


def refusal(error: RosterError) -> str:
    most, row = error.values.get("most", 0), error.values.get("row", 0)
    return {
        Fault.TOO_BIG: messages.file_too_big(problems.MAX_MEGABYTES),
        Fault.UNPACKS_TOO_BIG: _(
            "This workbook unpacks to more than %(size)d MB. Copy the names and paste them here.",
            size=most,
        ),
        Fault.TOO_MANY_ROWS: _(
            "A list can have at most %(most)d rows. Export just one class.", most=most
        ),
        Fault.TOO_MANY_CELLS: _(
            "This workbook has too many cells. Copy the names and paste them here."
        ),
        Fault.LOCKED: _("This file has a password. Save it without one, or paste the names here."),
        Fault.OTHER_DOCUMENT: _(
            "This kind of document cannot be read. "
            "Save it as .xlsx or CSV, or paste the names here."
        ),
        Fault.PDF_OR_PICTURE: _("This is a PDF or a picture. Paste or type the names instead."),
        Fault.DAMAGED: _("This file is damaged, or is not a list. Save it again as .xlsx or CSV."),
        Fault.UNKNOWN_ENCODING: _(
            "That is not one of the spellings on offer. Send the list again."
        ),
        Fault.OPEN_QUOTE: _("A quotation mark in row %(row)d is never closed. Remove it.", row=row),
        Fault.LOST_LETTERS: _(
            "A name in row %(row)d has a question mark in place of a letter. "
            "Correct it, and save the list as .xlsx or CSV UTF-8.",
            row=row,
        ),
        Fault.NO_GIVEN_NAME: _(
            "Row %(row)d has a family name but no first name. Add it, or delete the row.", row=row
        ),
        Fault.NO_SUCH_COLUMN: _("Choose one of those shown."),
        Fault.NO_SUCH_SHEET: _("Choose one of those shown."),
        Fault.NO_SHEETS: _("This list has no sheets to choose from."),
        Fault.NO_CLASSES: _("This list has no classes to choose from."),
        Fault.NO_BLOCKS: _("There is only one list here."),
        Fault.BAD_RULE: _("Choose one of those shown."),
        Fault.SAME_COLUMN: _("First names and family names need different columns."),
        Fault.TOO_MANY_RULES: _(
            "At most %(most)d values can be left out. Untick the other children.", most=most
        ),
        Fault.NO_NAMES: _("No children’s names were found. Put each child on a line of their own."),
    }[error.fault]


def question(doubt: AmbiguousError) -> str:
    return {
        Topic.SHEET: _("Which sheet holds your class?"),
        Topic.BLOCK: _("There is more than one list here. Which is your class?"),
        Topic.CLASS: _("This list has several classes. Which is yours?"),
        Topic.GIVEN: _("Which column holds the children’s first names, or their whole names?"),
        Topic.FAMILY: _("Which column holds their family names?"),
        Topic.ORDER: _("Which of these are the children’s first names?"),
        Topic.COMMA: _("Is this one child or two?"),
    }[doubt.topic]


def options(doubt: AmbiguousError) -> dict[str, str]:
    """A label for each answer."""
    labels = dict(doubt.options)
    if doubt.topic in (Topic.SHEET, Topic.CLASS):
        labels = {title: f"{title}: {sample}" for title, sample in labels.items()}
    elif doubt.topic is Topic.COMMA:
        counts = {problems.ONE_CHILD: _("One child"), problems.TWO_CHILDREN: _("Two children")}
        labels = {answer: f"{counts[answer]}: {names}" for answer, names in labels.items()}
    worded = {
        Topic.BLOCK: {problems.ALL: _("All of them")} if problems.ALL in labels else {},
        Topic.CLASS: {problems.ALL: _("All of them")},
        Topic.GIVEN: {problems.NO_COLUMN: _("None of these")},
        Topic.FAMILY: {problems.NO_COLUMN: _("None of these")},
    }
    return labels | worded.get(doubt.topic, {})
