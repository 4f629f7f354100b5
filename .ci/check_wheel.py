"""Build a wheel, install it outside the checkout, and see that it serves the whole app.

Give a requirement, such as a git URL, to check that instead of a wheel.
"""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
STATIC = CHECKOUT / "static"
PAGES = {"/": b"/play", "/play": b'name="csrf-token"', "/signup": b"password", "/healthz": b""}


def build_wheel(folder: Path) -> Path:
    # This builds the source archive first and the wheel from that, so it checks both.
    subprocess.run([sys.executable, "-m", "build", "-q", "--outdir", folder, CHECKOUT], check=True)
    return next(folder.glob("*.whl"))


def install(requirement: str | Path, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", requirement], check=True)
    return folder / "bin/edu-pyramid"


def check_site(address: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(path: str) -> bytes:
        try:
            with browser.open(address + path, timeout=30) as reply:
                return reply.read()
        except OSError as error:
            sys.exit(f"{path}: {error}")

    for path, expected in PAGES.items():
        page = get(path)
        assert expected in page, f"{path} lacks {expected!r}"
        for link in set(re.findall(r'(?:href|src)="(/static/[^"#]+)', page.decode())):
            get(link)
    browser.addheaders = [("Accept-Language", "es")]
    assert b"Jugar" in get("/"), "the wheel lacks its translations"
    versioned = re.search(r"/static/[^/]+", get("/").decode())[0]
    files = [file for file in STATIC.rglob("[!.]*") if file.is_file()]
    for file in files:
        path = f"{versioned}/{file.relative_to(STATIC).as_posix()}"
        assert get(path) == file.read_bytes(), f"{path} differs from the checkout's"
    print(f"The installed app serves {len(PAGES)} pages and {len(files)} static files.")


def main() -> None:
    with TemporaryDirectory() as name:
        home = Path(name)
        command = install(sys.argv[1] if sys.argv[1:] else build_wheel(home), home / "venv")
        with subprocess.Popen(
            [command, "serve", "--port", "0"],
            cwd=home,
            env={"HOME": name, "PATH": os.defpath},
            stdout=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                address = re.search(r"http://[^/]+", server.stdout.readline())
                assert address, "the server printed no address"
                check_site(address[0])
            finally:
                server.terminate()
                server.communicate(timeout=60)
        assert server.returncode == 0, "the server did not stop cleanly"
        (database,) = home.rglob("edu-pyramid.sqlite3")
        assert home / "venv" not in database.parents, "a reinstall would lose the data"


if __name__ == "__main__":
    main()
