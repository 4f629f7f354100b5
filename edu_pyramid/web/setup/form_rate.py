"""Counts every form that is posted, and refuses a sender who posts too many."""

from flask import Flask, Response, g, request

from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.web.common import rates, visitor


def _count_form() -> None:
    if request.method == "POST" and request.url_rule and not request.path.startswith("/api/"):
        who = visitor.current()
        whose = (who.sign_in and (who.sign_in.pupil_id or who.sign_in.adult_id)) or who.known_key
        rates.require_within(limits.FORMS, whose)
        # A teacher may never open a table or the family page, which also do this.
        visitor.keep_signed_in()
        # The try counts whatever comes of the form, and the view starts with the write lock free.
        db.session.commit()
        g.form_counts_for_address = whose is None


def _uncount_refused_form(response: Response) -> Response:
    """A client that goes on after it is refused must not use up its whole address's forms."""
    if response.status_code == 429 and g.get("form_counts_for_address"):
        db.session.rollback()
        limits.FORMS.give_back(rates.address())
        db.session.commit()
    return response


def init_app(app: Flask) -> None:
    app.before_request(_count_form)
    app.after_request(_uncount_refused_form)
