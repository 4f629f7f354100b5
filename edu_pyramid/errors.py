"""The errors whose messages are meant for people."""

import reprlib


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""


class SetupError(Exception):
    """The app cannot start. The message is one line that says what to change."""


def quoted(value: object) -> str:
    """Show a bad value in a message: short, on one line, and safe to encode."""
    return reprlib.repr(value)
