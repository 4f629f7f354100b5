"""Letting an adult in, and on to the page that they were after."""

import re

from flask import request, session, url_for

from edu_pyramid.store.accounts import children
from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.models import Adult, SignIn
from edu_pyramid.web.accounts import passwords, time_zones
from edu_pyramid.web.common import visitor

#: In the cookie: the adult who is about to be shown a new recovery code.
CODE_DUE = "code_due"
# Browsers read a backslash as a slash and drop tabs, so either could hide a second slash.
_PATH_ON_THIS_SITE = re.compile(r"/(?!/)[^\\\x00-\x20\x7f]{0,2000}")


def next_page() -> str | None:
    path = request.args.get("next", "")
    return path if _PATH_ON_THIS_SITE.fullmatch(path) else None


def home_of(adult: Adult) -> str:
    only_teaches = classrooms.of_teacher(adult.id) and not children.of_parent(adult.id)
    return url_for("classes.index" if only_teaches else "family.overview")


def enter(adult: Adult) -> None:
    """Give the device to an adult who has just typed their password."""
    if adult.time_zone == time_zones.NOT_KNOWN_YET:
        adult.time_zone = time_zones.known_or_default(request.form.get("time_zone"))
    passwords.forget_tries(adult)
    visitor.sign_in(SignIn(adult_id=adult.id))
    visitor.remember_account(adult)


def enter_by_new_code(adult: Adult, page: str | None) -> str:
    """Let the adult in. Returns the address that shows a new recovery code and leads to `page`."""
    session[CODE_DUE] = adult.id
    enter(adult)
    return url_for("accounts.recovery_code", next=page or home_of(adult))
