"""The errors whose messages are meant for people."""

import reprlib
from collections.abc import Iterable
from typing import TypeVar

_T = TypeVar("_T")


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""


class SetupError(Exception):
    """The app cannot start. The message is one line that says what to change."""


class NoDataError(SetupError):
    """The database is missing beside its backups, or is damaged, so an adult must choose."""


def quoted(value: object) -> str:
    """Show a bad value in a message: short, on one line, and safe to encode."""
    return reprlib.repr(value)


def require_one_of(name: str, value: object, allowed: Iterable[_T]) -> _T:
    """Check the value and its type, since Python takes both `true` and `1.0` for 1."""
    choices = list(allowed)
    for choice in choices:
        if type(value) is type(choice) and value == choice:
            return choice
    raise InputError(f"{name} must be one of {', '.join(map(str, choices))}, not {quoted(value)}")
