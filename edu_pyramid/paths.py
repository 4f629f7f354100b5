"""Where the app's own files and its data lie, in a checkout and once installed."""

import os
import shlex
import sys
from pathlib import Path
from shutil import which
from subprocess import list2cmdline

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
_IN_CHECKOUT = (_PACKAGE.parent / "pyproject.toml").is_file() and not (
    _PACKAGE / "templates"
).is_dir()

# A wheel carries these two folders inside the package.
_ASSETS = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE
TEMPLATES = _ASSETS / "templates"
STATIC = _ASSETS / "static"
TRANSLATIONS = _PACKAGE / "translations"


def data_folder() -> Path:
    if chosen := os.environ.get("EDU_PYRAMID_DATA"):
        return Path(chosen).expanduser().resolve()
    if _IN_CHECKOUT:
        return _PACKAGE.parent / "instance"
    return user_data_path("edu-pyramid", appauthor=False)


def command(*arguments: object) -> str:
    """The `edu-pyramid` command as it can be typed here, where it may not be on the path."""
    program = Path(sys.executable)
    if not getattr(sys, "frozen", False):
        program = Path("edu-pyramid") if which("edu-pyramid") else program.with_name("edu-pyramid")
    words = [str(each) for each in (program, *arguments)]
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
