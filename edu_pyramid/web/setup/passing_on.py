"""Gives a family's device to the child who was picked on it while the server was out of reach.

static/offline/passing_on.js leaves the child's id in a cookie. So the very next request gives
them the device, even if it is the Back button's request for an adult's page.
"""

from flask import Flask, Response, after_this_request, request

from edu_pyramid.store.database import db
from edu_pyramid.web.common import visitor

COOKIE = "edu_pyramid_handed_to"


def _follow_cookie() -> None:
    child_id = request.cookies.get(COOKIE)
    # A proxy may keep a static file's reply, so that must not change a cookie.
    if child_id is None or request.endpoint == "static":
        return
    who = visitor.current()
    if who.sign_in and who.family_account:
        if child_id in {child.id for child in who.family}:
            visitor.give_to(child_id)
        else:
            # The child has since been deleted or has left the family, but still holds the device.
            who.sign_in.child_id, who.sign_in.handed_over = None, True
        db.session.commit()
    after_this_request(_clear_cookie)


def _clear_cookie(response: Response) -> Response:
    """A device that is not signed in here keeps it, since it may be another installation's."""
    if visitor.token():
        response.delete_cookie(COOKIE, path=f"{request.script_root}/")
    return response


def init_app(app: Flask) -> None:
    app.before_request(_follow_cookie)
