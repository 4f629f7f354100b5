"""`edu-pyramid add-adult` and `edu-pyramid reset-password`"""

import click

from edu_pyramid.errors import InputError, quoted

_PASSWORD_LENGTH = 16


@click.command()
@click.argument("username")
@click.option(
    "--time-zone", help="Such as Europe/London. By default, the browser's at the first sign-in."
)
def add_adult(username: str, time_zone: str | None) -> None:
    """Make an account for a teacher or parent, even while sign-ups are closed."""
    from werkzeug.datastructures import MultiDict

    from edu_pyramid.store.accounts import adults
    from edu_pyramid.store.database import db
    from edu_pyramid.web import create_app
    from edu_pyramid.web.accounts import time_zones
    from edu_pyramid.web.accounts.forms import SignUpForm

    if time_zone is not None and not time_zones.is_known(time_zone):
        raise InputError(f"{quoted(time_zone)} is not a time zone, like Europe/London.")
    password = _new_password()
    with create_app().test_request_context():
        form = SignUpForm(formdata=MultiDict({"username": username}), meta={"csrf": False})
        if not form.username.validate(form):
            raise InputError(f"That username will not do. {form.username.errors[0]}")
        adult = adults.create(form.username.data, password, time_zone or time_zones.NOT_KNOWN_YET)
        if adult is None:
            raise InputError(f"Someone has the username {quoted(username)} already.")
        code = adults.new_recovery_code(adult)
        db.session.commit()
    _show_credentials(password, code)


@click.command()
@click.argument("username")
def reset_password(username: str) -> None:
    """Give an account a new password and recovery code, and sign it out everywhere.

    Run it on the server, with the same EDU_PYRAMID_DATA or EDU_PYRAMID_DATABASE_URL as `serve`.
    """
    from edu_pyramid.store import limits
    from edu_pyramid.store.accounts import adults
    from edu_pyramid.store.database import db
    from edu_pyramid.web import create_app

    app = create_app()
    with app.app_context():
        adult = adults.find(username.encode(errors="replace").decode())
        if adult is None:
            raise InputError(f"No account is named {quoted(username)} in {db.engine.url.database}.")
        password = _new_password()
        adult.recovery_hash = None
        adults.set_password(adult, password)
        code = adults.new_recovery_code(adult)
        for tries in (limits.PASSWORD_TRIES, limits.RECOVERY_TRIES):
            tries.forget(adult.username_key)
        db.session.commit()
    _show_credentials(password, code)
    click.echo("Any PIN and open invitations are withdrawn.")
    click.echo("Every device is signed out. The password can be changed on the Account page.")


def _new_password() -> str:
    from edu_pyramid.store import codes

    return codes.new_secret(_PASSWORD_LENGTH).lower()


def _show_credentials(password: str, recovery_code: str | None) -> None:
    from edu_pyramid.store import codes

    click.echo(f"password: {password}\nrecovery code: {codes.spaced(recovery_code or '')}")
