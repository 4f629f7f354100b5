"""How a child presses things, and whether their times are judged."""

from typing import Any, NamedTuple

from edu_pyramid.errors import InputError, quoted

SWITCHES = (0, 1, 2)
SCAN_SECONDS = (1, 2, 3, 5)
_CHOICES = {"switches": SWITCHES, "scan_seconds": SCAN_SECONDS}


class Access(NamedTuple):
    ignore_repeats: bool = False
    hold: bool = False
    switches: int = 0
    #: With one switch, how long the light stays on each control.
    scan_seconds: int = 2
    #: As the adult ticked it. Judging asks `is_untimed`.
    untimed: bool = False

    @property
    def is_untimed(self) -> bool:
        """Whether to ignore the child's times.

        With switches, a time shows only how far the light had to travel.
        """
        return self.untimed or self.switches > 0

    def stored(self) -> dict[str, Any] | None:
        return None if self == Access() else self._asdict()


def parse(fields: object) -> Access:
    """Read the settings from their column or a file.

    A missing one has its default, and an unknown one is ignored.
    """
    if fields is None:
        return Access()
    if not isinstance(fields, dict):
        raise InputError(f'"access" must be an object, not {quoted(fields)}')
    known = {name: fields[name] for name in Access._fields if name in fields}
    for name, value in known.items():
        allowed = _CHOICES.get(name, (True, False))
        if type(value) is not type(allowed[0]) or value not in allowed:
            raise InputError(f'"{name}" cannot be {quoted(value)}')
    return Access(**known)
