"""The codes of invitations and passes, on a page that can be reloaded.

The request that makes a code redirects to a page with a random `made` in its address. The code is
worked out from that and the token of the adult's sign-in, which only their cookie holds. So that
sign-in alone can show it again, while the database keeps nothing but its hash.
"""

import secrets

from flask import render_template, request

from edu_pyramid.store import codes
from edu_pyramid.web.common import visitor

_CODE_LENGTH = 12


def new_label() -> str:
    """The `made` for a new page of codes."""
    return secrets.token_hex(12)


def code_for(label: str, subject: str) -> str:
    """`subject` says what the code is for, so that each on a page is different."""
    return codes.derived_secret(visitor.token(), f"{subject}:{label}", _CODE_LENGTH)


def is_asked_for() -> bool:
    return "made" in request.args


def code_asked_for(subject: str) -> str:
    """The code that this address stands for. The caller checks that it is stored, and open."""
    return code_for(request.args.get("made", ""), subject)


def cannot_show(back: str) -> str:
    return render_template("accounts/code_not_shown.html", back=back)
