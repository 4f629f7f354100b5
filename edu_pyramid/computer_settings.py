"""What belongs to this computer and not to its data: a small file, which no backup carries."""

import json
import threading
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

_FILE = "computer.json"
_changing = threading.Lock()


@dataclass(frozen=True)
class Settings:
    #: Where `open` last listened. Cards and icons hold the port, so it is used again.
    port: int = 8000
    tablets_join: bool = False
    #: The network that an adult chose. The adapter is followed when its address changes.
    adapter: str = ""
    address: str = ""
    #: The address and port that cards and tablets were given.
    given_out: str = ""
    #: The address at which an adult last agreed to let tablets join.
    agreed_address: str = ""

    def lets_tablets_join_at(self, address: str) -> bool:
        """Only the agreed address will do, since another may be a café's or a stranger's."""
        return self.tablets_join and address == self.agreed_address


def read(folder: Path) -> Settings:
    """Whatever is missing or damaged has its default, which lets nobody in."""
    try:
        stored = json.loads((folder / _FILE).read_bytes())
    except (OSError, ValueError):
        return Settings()
    if not isinstance(stored, dict):
        return Settings()
    usable = [each.name for each in fields(Settings) if type(stored.get(each.name)) is each.type]
    settings = Settings(**{name: stored[name] for name in usable})
    return settings if 0 < settings.port < 2**16 else replace(settings, port=Settings.port)


def change(folder: Path, **changes: Any) -> None:
    with _changing:
        # A reader sees the old file or the new one, and never half of either.
        draft = folder / f"{_FILE}.draft"
        draft.write_text(json.dumps(asdict(replace(read(folder), **changes))), encoding="utf-8")
        draft.replace(folder / _FILE)
