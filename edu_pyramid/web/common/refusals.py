"""What the pages say when a limit is reached."""

from flask_babel import gettext as _

from edu_pyramid.store import limits


def family_is_full() -> str:
    return _("A family can have at most %(most)d children.", most=limits.CHILDREN_PER_FAMILY)


def class_is_full() -> str:
    return _("A class can have at most %(most)d children.", most=limits.PUPILS_PER_CLASS)


def only_own_teacher(username: str) -> str:
    return _(
        "Only the class’s own teacher, %(username)s, can move or remove its children, "
        "hand it over or delete it.",
        username=username,
    )


def too_many_classes() -> str:
    return _("You can have at most %(most)d classes.", most=limits.CLASSES_PER_ADULT)


def file_too_big(megabytes: int) -> str:
    return _("A file can be at most %(size)d MB.", size=megabytes)
