"""A process that measures deals. A thread would slow every request, through Python's one lock."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, cast

from edu_pyramid.solitaire import yardstick
from edu_pyramid.solitaire.deal import Deal, parse_deal
from edu_pyramid.solitaire.yardstick import Yardstick

#: The bundled app has no Python to run, so its own program answers to these.
ARGUMENTS = ["-m", "edu_pyramid.solver_process"]


@contextmanager
def measuring() -> Iterator[Callable[[Deal], Yardstick]]:
    command, pipe = [sys.executable, *ARGUMENTS], subprocess.PIPE
    # In a session of its own it never hears Ctrl-C. It ends when its input closes.
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as process:
        deals, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)

        def measure(deal: Deal) -> Yardstick:
            deals.write(json.dumps(deal.to_json()).encode() + b"\n")
            deals.flush()
            return Yardstick(*json.loads(answers.readline()))

        yield measure


def answer() -> None:
    if sys.platform != "win32":
        os.nice(10)
    # The server may go at any moment, and that is no fault.
    with suppress(OSError, KeyboardInterrupt):
        for line in sys.stdin:
            found = yardstick.measure(parse_deal(json.loads(line)))
            os.write(sys.stdout.fileno(), json.dumps(found).encode() + b"\n")


if __name__ == "__main__":
    answer()
