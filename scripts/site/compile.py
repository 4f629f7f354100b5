"""Run by Pyodide. Packs the app and the standard library as byte code, which starts far sooner."""

import py_compile
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NO_DOCSTRINGS = 2
_UNUSED = ("_pyrepl/", "doctest", "multiprocessing/", "pdb", "pydoc", "unittest/", "xmlrpc/")


def pack(folder: Path, target: str) -> None:
    with ZipFile(target, "w") as packed:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            name = file.relative_to(folder).as_posix()
            # Alembic reads its migrations as source.
            if file.suffix == ".py" and "/migrations/" not in name:
                by_hash = py_compile.PycInvalidationMode.UNCHECKED_HASH
                py_compile.compile(str(file), "/tmp/code", name, True, _NO_DOCSTRINGS, by_hash)
                file, name = Path("/tmp/code"), f"{name}c"
            packed.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED, 9)


with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard_library:
    needed = (name for name in standard_library.namelist() if not name.startswith(_UNUSED))
    standard_library.extractall("/standard", needed)
pack(Path("/standard"), "/parts/python_stdlib.zip")
# These read no files of their own, so they stay packed on the device, which spares its memory.
Path("/libraries").mkdir()
for name in ("alembic", "click", "jinja2", "mako", "openpyxl", "segno", "sqlalchemy", "werkzeug"):
    shutil.move(f"/stage/{name}", "/libraries")
pack(Path("/libraries"), "/stage/libraries.zip")
pack(Path("/stage"), "/parts/app.zip")
