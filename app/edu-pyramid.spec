# PyInstaller's recipe for `make app`. It builds for the system that it runs on.
# The Windows and macOS builds have not been run.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

NAME = "Edu Pyramid"
CHECKOUT = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else str(CHECKOUT / "static/art/icon-512.png")
MIGRATIONS = "edu_pyramid/store/database/migrations"

analysis = Analysis(
    ["launch.py"],
    pathex=[str(CHECKOUT)],
    datas=[
        (str(CHECKOUT / "templates"), "edu_pyramid/templates"),
        (str(CHECKOUT / "static"), "edu_pyramid/static"),
        (str(CHECKOUT / "edu_pyramid/translations"), "edu_pyramid/translations"),
        # Alembic reads these as source files.
        *(
            (str(file), file.parent.relative_to(CHECKOUT).as_posix())
            for file in (CHECKOUT / MIGRATIONS).rglob("*.py")
        ),
        (str(CHECKOUT / "LICENSE"), "."),
        # The version for --version, and each library's licence.
        *copy_metadata("edu-pyramid", recursive=True),
    ],
    # Its compiled modules import each other where PyInstaller cannot see it.
    hiddenimports=collect_submodules("chardet"),
    # Libraries import these if they are there, as they are beside the test tools.
    excludes=["PIL", "hypothesis", "mypy", "psycopg", "psycopg_binary", "pytest", "tkinter"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    # On Windows a command then prints in its terminal, while a double click shows none.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
    icon=ICON,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        version=version("edu-pyramid"),
        info_plist={
            # Its only window is the browser's, so it has no place in the Dock.
            "LSUIElement": True,
            "NSLocalNetworkUsageDescription": "Tablets on your Wi-Fi can join, if you let them.",
        },
    )
