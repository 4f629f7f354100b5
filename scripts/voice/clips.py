"""A language's folder of clips, with its record of what each says and how it was checked."""

import hashlib
import json
from pathlib import Path
from typing import TypedDict

from edu_pyramid.paths import STATIC


class Check(TypedDict):
    #: What the model named in `by` wrote down on hearing the clip.
    heard: str
    by: str
    passed: bool


class Entry(Check):
    text: str
    #: The service worker fetches a clip again when this changes.
    digest: str


def _digest(sound: bytes) -> str:
    return hashlib.sha256(sound).hexdigest()[:12]


class Clips:
    def __init__(self, language: str, root: Path = STATIC / "voice") -> None:
        self.folder = root / language
        self._record = self.folder / "clips.json"
        self.entries: dict[str, Entry] = (
            json.loads(self._record.read_bytes()) if self._record.exists() else {}
        )

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.mp3"

    def to_make(self, lines: dict[str, str]) -> list[str]:
        """The lines whose clip is missing, has other words, or is not the file that was checked."""
        return [name for name, text in lines.items() if not self._says(name, text)]

    def unused(self, lines: dict[str, str]) -> list[str]:
        return sorted(
            {*self.entries, *(file.stem for file in self.folder.glob("*.mp3"))} - {*lines}
        )

    def failed(self) -> list[str]:
        return [name for name, entry in self.entries.items() if not entry["passed"]]

    def add(self, name: str, text: str, sound: bytes, check: Check) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(sound)
        self.entries[name] = {"text": text, **check, "digest": _digest(sound)}
        self._save()

    def remove(self, name: str) -> None:
        self.path(name).unlink(missing_ok=True)
        self.entries.pop(name, None)
        self._save()

    def _says(self, name: str, text: str) -> bool:
        entry, path = self.entries.get(name), self.path(name)
        if not entry or not path.exists():
            return False
        return (entry["text"], entry["digest"]) == (text, _digest(path.read_bytes()))

    def _save(self) -> None:
        """A clip takes one row, so that changes to different clips merge."""
        rows = [
            f"{json.dumps(name)}: {json.dumps(entry, ensure_ascii=False)}"
            for name, entry in sorted(self.entries.items())
        ]
        self._record.write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())
