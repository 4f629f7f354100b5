"""Values that no page sends, and a seeded way to put them into valid input."""

import json
import os

DEEP = "[" * 20_000 + "]" * 20_000
#: The first three of each list are always tried.
TEXTS = [
    *("a\0b", "\ud800", "9" * 30, "", " ", "\0", "-1", "0", str(2**31), "9" * 5000, "1.5", "NaN"),
    *("1e999", "²", "٣", "x" * 300, "ﷺ" * 40, "😀", "a\r\nb", "%s%(a)s{0}", "'\"<", "../..", "/"),
    *("//[", "True", "0001-01-01", "9999-12-31", "Europe", "remove:\0", "robot:\0", "[[]]"),
]
#: As JSON text, since Python cannot write them all.
JSON_TEXTS = [
    *('"a\\u0000b"', '"\\ud800"', str(2**31), "[[]]", "{}", "[]", "null", "true", "false", '""'),
    *("-1", "0", "1.0", "10.0", "0.5", str(2**53), str(2**64), "9" * 400, "9" * 5000, "NaN"),
    *("1e999", "-Infinity", '"1"', '"²"', '{"a": {}}', "[null]", DEEP, "[" * 900 + "]" * 900),
    *(f'"{"x" * 300}"', '"0001-01-01T00:00+23:59"', '"9999-12-31T23:59-23:59"'),
]
FILES = [b"\0" * 50, b"\xff\xfe\x00\xd8", DEEP.encode(), b"", b"PK\x03\x04", b'"', b"\xed\xa0\x80"]
_MARK = "the odd value goes here"


def some(values, random, always=3, others=2):
    """With EDU_PYRAMID_EVERY_ODD_VALUE set, all of them."""
    if os.environ.get("EDU_PYRAMID_EVERY_ODD_VALUE"):
        return values
    return [*values[:always], *random.sample(values[always:], others)]


def _marked(value):
    """Copies with one part marked or left out, at any depth. One item speaks for its list."""
    yield _MARK
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from ({**value, key: changed} for changed in _marked(part))
    elif isinstance(value, list):
        shapes = {
            tuple(item) if isinstance(item, dict) else (): index for index, item in enumerate(value)
        }
        for index in shapes.values():
            for changed in _marked(value[index]):
                yield [*value[:index], changed, *value[index + 1 :]]


def odd_json(valid, random, **how_many):
    for text in map(json.dumps, _marked(valid)):
        odd = some(JSON_TEXTS, random, **how_many) if _MARK in text else [""]
        yield from (text.replace(f'"{_MARK}"', each).encode() for each in odd)


def odd_files(valid, random):
    yield from some(FILES, random)
    for place in some(range(0, len(valid), len(valid) // 20 + 1), random, always=0):
        yield valid[:place]
        yield valid[:place] + random.randbytes(3) + valid[place + 3 :]
