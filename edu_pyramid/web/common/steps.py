"""What the steps of the path are called."""

from flask_babel import gettext as _

from edu_pyramid.learning.path import STEPS, Step


def name_of(rows: int, total: int, level: str) -> str:
    if (rows, total) == (3, 5):
        return _("Make 5, three rows")
    if total != 10:
        return _("Make %(total)d", total=total)
    if level == "tricky":
        return _("Tricky")
    if level == "shuffled" and rows == 6:
        return _("Shuffled")
    return _("%(rows)d rows", rows=rows)


def named() -> list[tuple[Step, str]]:
    return [(step, name_of(step.rows, step.total, step.level)) for step in STEPS.values()]
