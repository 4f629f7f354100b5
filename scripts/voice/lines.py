"""Every line that a child can hear, from the `spoken()` marks in the source."""

import re
from functools import cache

from edu_pyramid import catalogues
from edu_pyramid.voice import clip_name
from scripts.translations import marked
from scripts.voice.ranges import RANGES


class LineError(Exception):
    """A marked line cannot be given its clips."""


@cache
def _marked_lines() -> list[str]:
    return sorted({str(text) for _file, text, _context in marked({"spoken": None})})


def _values(english: str) -> list[dict[str, int]]:
    placeholders = set(re.findall(r"%\((\w+)\)", english))
    for names, rows in RANGES.items():
        if set(names) == placeholders:
            return [dict(zip(names, row, strict=True)) for row in rows]
    raise LineError(f"scripts/voice/ranges.py has no range for the placeholders of {english!r}")


def _translations(language: str) -> dict[str, str]:
    if language == catalogues.ENGLISH:
        return {english: english for english in _marked_lines()}
    catalogue = catalogues.read(language)
    return {
        str(each.id): str(each.string) for each in catalogue if each.string and not each.context
    }


def every_line(language: str) -> dict[str, str]:
    """The text of each clip, by its name."""
    translations = _translations(language)
    lines: dict[str, str] = {}
    for english in _marked_lines():
        if english not in translations:
            raise LineError(f"{english!r} has no translation in {language}: run make translations")
        for values in _values(english):
            name, text = clip_name(english % values), translations[english] % values
            if lines.setdefault(name, text) != text:
                raise LineError(f"{text!r} and {lines[name]!r} would share a clip: reword one")
    return lines
