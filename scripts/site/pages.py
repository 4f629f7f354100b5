"""The few pages that must open before Python has started. The app itself draws them."""

import json
from pathlib import Path
from typing import Any

from flask import render_template
from flask_babel import force_locale

from edu_pyramid.catalogues import LANGUAGES
from edu_pyramid.store import limits
from edu_pyramid.web.home_edition.app import GUEST
from edu_pyramid.web.home_edition.device import Device

#: The service worker puts the app's real path in its place.
_ROOT = "/APP-ROOT"
_ADDRESS = f"https://site.invalid{_ROOT}"


class Pages:
    def __init__(self, folder: Path) -> None:
        self._device = Device(str(folder), b"", _ADDRESS, "UTC")

    def _get(self, path: str, language: str = "en") -> tuple[dict[str, str], str]:
        asked = {"Accept-Language": language}
        status, headers, body = self._device.answer("GET", _ADDRESS + path, asked, b"", None)
        if status != 200:
            raise RuntimeError(f"The app answered {status} for {path}")
        return dict(headers), body.decode()

    def blank(self, language: str, name: str) -> str:
        return self._get(f"/offline/{language}/{name}")[1]

    def policy(self) -> str:
        return self._get("/privacy")[0]["Content-Security-Policy"]

    def manifest(self) -> str:
        text = self._get("/manifest.webmanifest")[1]
        return text.replace(f'"{_ROOT}/"', '"./"').replace(_ROOT, "app")

    def _guest(self, language: str) -> dict[str, Any]:
        deals: list[object] = []
        while len(deals) < limits.DEALS_IN_HAND:
            state = json.loads(self._get("/api/state?deals=1", language)[1])
            deals += state["hand"]["deals"]
        return {**state, "hand": {**state["hand"], "deals": deals}, "pass": GUEST, "csrf": ""}

    def shell(self, parts: str) -> str:
        languages = {language: {"guest": self._guest(language)} for language in LANGUAGES}
        with self._device.app.test_request_context(base_url=_ADDRESS):
            for language, each in languages.items():
                with force_locale(language):
                    each["notices"] = render_template("home_edition/notices.html")
            html = render_template("home_edition/shell.html", parts=parts, languages=languages)
        return html.replace(_ROOT, "app")
