"""The bundled program. A double click is `edu-pyramid open`; with arguments it is the command."""

import html
import multiprocessing
import os
import subprocess
import sys
import tempfile
import webbrowser
from pathlib import Path

from edu_pyramid import solver_process

_IN_BACKGROUND = "--in-background"
_FAILURE = """<!doctype html><meta charset="utf-8"><title>Edu Pyramid</title>
<body style="max-width: 36rem; margin: 3rem auto; padding: 1rem; font: 1.2rem/1.5 sans-serif">
<h1>Edu Pyramid could not start</h1><p lang="es">Edu Pyramid no ha podido iniciarse.</p><p>{}</p>
"""


def _leave_other_programs_their_own_libraries() -> None:
    """PyInstaller points Linux at the bundle's libraries, on which a browser may not start."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        # The app's own processes then find the bundle's libraries afresh.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def _open() -> None:
    try:
        from edu_pyramid.desktop import starting

        starting.start(None)
    except Exception as error:
        # There is no terminal, so the browser is the only place to say why.
        with tempfile.NamedTemporaryFile("wb", suffix=".html", delete=False) as page:
            page.write(_FAILURE.format(html.escape(str(error))).encode())
        webbrowser.open(Path(page.name).as_uri())
        sys.exit(str(error))


def launch() -> None:
    multiprocessing.freeze_support()
    _leave_other_programs_their_own_libraries()
    arguments = sys.argv[1:]
    if arguments == solver_process.ARGUMENTS:
        solver_process.answer()
    elif not arguments and sys.platform == "darwin":
        # Finder starts no app that it sees running, so a second double click would do nothing.
        subprocess.Popen([sys.executable, _IN_BACKGROUND], start_new_session=True)
    elif arguments in ([], [_IN_BACKGROUND]):
        _open()
    else:
        from edu_pyramid.cli import main

        main(prog_name="edu-pyramid")


if __name__ == "__main__":
    launch()
