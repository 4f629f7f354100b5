"""What the pages say when a limit is reached."""

from flask_babel import gettext as _

from edu_pyramid.store import limits


def family_is_full() -> str:
    return _("A family can have at most %(most)d children.", most=limits.CHILDREN_PER_FAMILY)


def class_is_full() -> str:
    return _("A class can have at most %(most)d children.", most=limits.PUPILS_PER_CLASS)


def too_many_classes() -> str:
    return _("You can have at most %(most)d classes.", most=limits.CLASSES_PER_ADULT)


def file_too_big(megabytes: int) -> str:
    return _("A file can be at most %(size)d MB.", size=megabytes)
