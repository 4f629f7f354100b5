"""Run the command as a user would, in a process of its own."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "edu_pyramid"]


def run(*arguments, stdin=b""):
    return subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, timeout=60)


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], text=True, **pipes, **options)


def refusal(result):
    """The one line that a refused command prints."""
    assert result.returncode == 1
    lines = result.stderr.decode().splitlines()
    assert len(lines) == 1, lines
    return lines[0]
