"""`edu-pyramid add-adult`"""

import click

from edu_pyramid.cli import credentials
from edu_pyramid.errors import InputError, quoted


@click.command()
@click.argument("username")
@click.option("--time-zone", default="UTC", show_default=True, help="Such as Europe/London.")
def add_adult(username: str, time_zone: str) -> None:
    """Make an account for a teacher or parent, even while sign-ups are closed."""
    from werkzeug.datastructures import MultiDict

    from edu_pyramid.store.accounts import adults
    from edu_pyramid.store.database import db
    from edu_pyramid.web import create_app
    from edu_pyramid.web.accounts import time_zones
    from edu_pyramid.web.accounts.forms import SignUpForm

    if not time_zones.is_known(time_zone):
        raise InputError(f"{quoted(time_zone)} is not a time zone, like Europe/London.")
    password = credentials.new_password()
    with create_app().test_request_context():
        form = SignUpForm(formdata=MultiDict({"username": username}), meta={"csrf": False})
        if not form.username.validate(form):
            raise InputError(f"That username will not do. {form.username.errors[0]}")
        adult = adults.create(form.username.data, password, time_zone)
        if adult is None:
            raise InputError(f"Someone has the username {quoted(username)} already.")
        code = adults.new_recovery_code(adult)
        db.session.commit()
    credentials.show(password, code)
