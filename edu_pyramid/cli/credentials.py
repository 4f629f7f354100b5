"""The new password and recovery code that a command prints."""

import click

_PASSWORD_LENGTH = 16


def new_password() -> str:
    from edu_pyramid.store import codes

    return codes.new_secret(_PASSWORD_LENGTH).lower()


def show(password: str, recovery_code: str | None) -> None:
    from edu_pyramid.store import codes

    click.echo(f"password: {password}\nrecovery code: {codes.spaced(recovery_code or '')}")
