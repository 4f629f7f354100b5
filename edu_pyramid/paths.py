"""Where the app's own files and its data lie, in a checkout and once installed."""

import os
from pathlib import Path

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
