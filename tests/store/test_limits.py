"""docs/limits.md says what the source does."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from edu_pyramid import server
from edu_pyramid.cli import json_lines
from edu_pyramid.learning import rounds
from edu_pyramid.roster import problems
from edu_pyramid.solitaire import events
from edu_pyramid.store import limits
from edu_pyramid.store.database import data_folder, trusted_time
from edu_pyramid.store.database.throttles import Rate

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
LISTED = {name: limit for limit, name in re.findall(r"\| ([^|]+) \| `(\w+)` \|$", PAGE, re.M)}
MODULES = (limits, json_lines, server, rounds, problems, events, data_folder, trusted_time)


def in_words(value):
    if isinstance(value, Rate):
        return f"{value.attempts:,} in {in_words(value.window)}"
    if isinstance(value, timedelta):
        for unit in ("day", "hour", "minute"):
            count, rest = divmod(value, timedelta(**{f"{unit}s": 1}))
            if not rest:
                return f"{count} {unit}{'s' * (count > 1)}"
    return f"{value:,}"


def test_every_limit_is_listed():
    assert {name for name in vars(limits) if name.isupper()} <= set(LISTED)


@pytest.mark.parametrize("name", LISTED)
def test_a_listed_limit_has_its_true_value(name):
    value = next(getattr(module, name) for module in MODULES if hasattr(module, name))
    expected = f"{value // 1024} kB" if name.endswith("_BYTES") else in_words(value)
    assert re.match(rf"\D*{expected}(?!,?\d)", LISTED[name])
