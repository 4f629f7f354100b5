"""`edu-pyramid reset-password`"""

import click

from edu_pyramid.cli import credentials
from edu_pyramid.errors import InputError, quoted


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
        password = credentials.new_password()
        adult.recovery_hash = None
        adults.set_password(adult, password)
        code = adults.new_recovery_code(adult)
        for tries in (limits.PASSWORD_TRIES, limits.RECOVERY_TRIES):
            tries.forget(adult.username_key)
        db.session.commit()
    credentials.show(password, code)
    click.echo("Any PIN and open invitations are withdrawn.")
    click.echo("Every device is signed out. The password can be changed on the Account page.")
