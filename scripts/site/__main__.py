"""Write the home edition into a folder, which is dist/site unless one is named."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from edu_pyramid import paths
from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.web import offline
from edu_pyramid.web.setup import assets
from scripts.site import bundle
from scripts.site.pages import Pages


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def _files_in(folder: Path, site: Path) -> list[str]:
    kept = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".mp3")
    return [path.relative_to(site).as_posix() for path in kept]


def build(site: Path, scratch: Path) -> None:
    static = site / "app" / "static" / assets.version()
    shutil.copytree(paths.STATIC, static)

    bundle.write(scratch / "parts", scratch)
    pages = Pages(scratch)
    for language in LANGUAGES:
        for name in offline.PAGES:
            _write(scratch / "parts" / language / f"{name}.html", pages.blank(language, name))
    parts = f"parts/{_digest(scratch / 'parts')}/"
    shutil.copytree(scratch / "parts", site / parts)

    shell = pages.shell(parts)
    for file in (site / "index.html", site / parts / "shell.html"):
        _write(file, shell)
    _write(site / "manifest.webmanifest", pages.manifest())
    listing = {
        "parts": parts,
        "files": _files_in(static, site) + _files_in(site / parts, site),
        "pages": {path: name for name, (_, known) in offline.PAGES.items() for path in known},
        "languages": LANGUAGES,
        "policy": pages.policy(),
    }
    worker = (static / "home_edition" / "worker.js").read_text(encoding="utf-8")
    _write(site / "worker.js", f"self.SITE = {json.dumps(listing)};\n{worker}")


def main() -> None:
    site = Path(sys.argv[1] if len(sys.argv) > 1 else "dist/site")
    if site.exists() and any(site.iterdir()) and not (site / "parts").is_dir():
        sys.exit(f"{site} holds something other than an earlier build, so nothing was written.")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        build(scratch / "site", scratch)
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(scratch / "site", site)
    print(f"The home edition is in {site}.")


if __name__ == "__main__":
    main()
