"""Write the player state's JSDoc types from its Python ones. A test checks that they agree."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from edu_pyramid import paths
from edu_pyramid.web.play.types import Detour, State, script_name

FILE = paths.STATIC / "play" / "types.js"
_HEADING = "// Written by `python -m scripts.state_types` from edu_pyramid/web/play/types.py.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
#: The browser has a type of this name already.
_RENAMED = {"Event": "GameEvent", "Pick": "Picked"}


def _name(shape: type) -> str:
    return _RENAMED.get(shape.__name__, shape.__name__)


def _written(hint: Any, shapes: list[type]) -> str:
    """A class that is met for the first time is added to `shapes`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in parts)
    if origin is UnionType:
        return " | ".join(_written(each, shapes) for each in parts)
    if origin in (list, Sequence):
        return f"{_written(parts[0], shapes)}[]"
    if origin is dict:
        return f"Record<{', '.join(_written(each, shapes) for each in parts)}>"
    if hint in _PLAIN:
        return _PLAIN[hint]
    if hint not in shapes:
        shapes.append(hint)
    return _name(hint)


def _lines() -> Iterator[str]:
    shapes: list[type] = [State, Detour]
    for shape in shapes:
        parts = []
        for field, hint in get_type_hints(shape).items():
            name = script_name(field) if is_dataclass(shape) else field
            is_optional = field in getattr(shape, "__optional_keys__", ())
            parts.append((name, is_optional, _written(hint, shapes)))
        brief = ", ".join(f"{name}{'?' * optional}: {kind}" for name, optional, kind in parts)
        if len(brief) < 90:
            yield f"/** @typedef {{{{{brief}}}}} {_name(shape)} */"
            continue
        yield from ("/**", f" * @typedef {{object}} {_name(shape)}")
        for name, is_optional, kind in parts:
            yield f" * @property {{{kind}}} {f'[{name}]' if is_optional else name}"
        yield " */"


def text() -> str:
    return "\n".join([_HEADING, *_lines(), "", "export {};", ""])


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8", newline="\n")
