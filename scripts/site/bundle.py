"""Pyodide, and the app with its libraries, as this environment has them installed."""

import shutil
import subprocess
from importlib import metadata
from pathlib import Path

from sqlalchemy import URL

from edu_pyramid import paths
from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store.database import schema

_PROJECT = Path(__file__).resolve().parents[2]
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_LIBRARIES = (
    *("alembic", "Babel", "blinker", "click", "et_xmlfile", "Flask", "Flask-Babel"),
    *("Flask-SQLAlchemy", "Flask-WTF", "itsdangerous", "Jinja2", "Mako", "MarkupSafe", "openpyxl"),
    *("platformdirs", "pytz", "segno", "SQLAlchemy", "typing_extensions", "tzdata", "Werkzeug"),
    "WTForms",
)
_UNUSED_ENDINGS = (".so", ".pyd", ".c", ".pyc", ".pyi", ".pyx", ".pxd", ".po", ".pot")
_UNUSED_FOLDERS = (
    *("..", "alembic/templates/", "alembic/testing/", "mako/testing/", "sqlalchemy/testing/"),
    *(f"sqlalchemy/dialects/{name}/" for name in ("mssql", "mysql", "oracle")),
    *("sqlalchemy/ext/asyncio/", "pytz/zoneinfo/", "werkzeug/debug/"),
)


def _is_needed(file: metadata.PackagePath) -> bool:
    if file.parent.name == "locale-data":
        return file.stem.partition("_")[0] in ("root", "LICENSE", *LANGUAGES)
    if file.parts[0].endswith(".dist-info"):
        return "LICEN" in file.name.upper()
    return not (file.suffix in _UNUSED_ENDINGS or file.as_posix().startswith(_UNUSED_FOLDERS))


def _gather(stage: Path) -> None:
    for library in _LIBRARIES:
        for file in filter(_is_needed, metadata.files(library) or ()):
            (stage / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), stage / file)
    # As in the wheel. The scripts are read for their imports, and all are hashed for the version.
    for source, target in (
        (paths.TRANSLATIONS.parent, ""),
        (paths.TEMPLATES, "templates"),
        (paths.STATIC, "static"),
    ):
        leave_out = shutil.ignore_patterns(
            "__pycache__", "*.mp3", "cli", "desktop", "sample", "simulation"
        )
        shutil.copytree(source, stage / "edu_pyramid" / target, ignore=leave_out)


def write(parts: Path, scratch: Path) -> None:
    parts.mkdir()
    for name in _PYODIDE:
        shutil.copyfile(_PROJECT / "node_modules" / "pyodide" / name, parts / name)
    _gather(scratch / "stage")
    # A first start then has no migration to run.
    empty = URL.create("sqlite", database=str(scratch / "stage" / "empty.sqlite3"))
    with schema.migration_lock(empty) as connection:
        schema.migrate(connection)
    # Only Pyodide's own version of Python can write byte code for it.
    compiler = Path(__file__).with_name("compile.js")
    subprocess.run(["node", compiler, scratch / "stage", parts], check=True)
