"""JSON Lines on standard input and output, however the file was saved."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import cast

import click

from edu_pyramid.errors import InputError

MAX_LINE_CHARACTERS = 32_000_000


def answer_each_line(answer: Callable[[object], object]) -> None:
    """Write one answer a line as the lines arrive, and stop at the first bad one."""
    for number, line in enumerate(_input_lines(), 1):
        try:
            if len(line) > MAX_LINE_CHARACTERS:
                raise InputError(f"a line holds at most {MAX_LINE_CHARACTERS:,} characters")
            # Files that were joined together have a byte order mark where each one began.
            if (text := line.lstrip("\ufeff")).strip():
                write(answer(_parse(text)))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None


def write(value: object) -> None:
    try:
        click.echo(json.dumps(value))
    except OSError:
        # Left open after a full disk or a broken pipe, it would fail again as Python exits.
        with suppress(OSError):
            sys.stdout.close()
        raise


def _input_lines() -> Iterator[str]:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    if sys.stdin.isatty():
        click.echo("Reading one JSON object a line. Press Ctrl-C to stop.", err=True)
    stream = cast(io.BufferedReader, sys.stdin.buffer)
    # Windows PowerShell's `>` writes UTF-16.
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A stray byte does no harm in a field that is ignored, and is refused in any other.
    text = io.TextIOWrapper(stream, "utf-16" if is_utf16 else "utf-8", errors="replace")
    while line := text.readline(MAX_LINE_CHARACTERS + 1):
        yield line.removesuffix("\n")


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"not JSON at column {error.colno} ({error.msg.removesuffix(' at')}); "
            "write one whole object on each line"
        ) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError:
        raise InputError("a number has too many digits") from None
