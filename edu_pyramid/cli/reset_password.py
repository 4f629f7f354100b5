"""`edu-pyramid reset-password`"""

import click

from edu_pyramid.errors import InputError, quoted

_PASSWORD_LENGTH = 16


def new_password() -> str:
    from edu_pyramid.store import codes

    return codes.new_secret(_PASSWORD_LENGTH).lower()


@click.command()
@click.argument("username")
def reset_password(username: str) -> None:
    """Give an account a new password and recovery code, and sign it out everywhere.

    Run it on the server, with the same EDU_PYRAMID_DATA or EDU_PYRAMID_DATABASE_URL as `serve`.
    """
    from edu_pyramid.store import adults, codes, limits, recovery
    from edu_pyramid.store.database import db
    from edu_pyramid.web import create_app

    app = create_app()
    with app.app_context():
        adult = adults.find(username.encode(errors="replace").decode())
        if adult is None:
            raise InputError(f"No account is named {quoted(username)} in {db.engine.url.database}.")
        password = new_password()
        adult.recovery_hash = None
        adults.set_password(adult, password)
        code = recovery.issue(adult)
        for tries in (limits.PASSWORD_TRIES, limits.RECOVERY_TRIES):
            tries.forget(adult.username_key)
        db.session.commit()
    click.echo(f"password: {password}\nrecovery code: {codes.spaced(code or '')}")
    click.echo("Every device is signed out. The password can be changed on the Account page.")
