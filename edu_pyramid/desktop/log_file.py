"""A log in the data folder, since whoever double-clicks has no terminal to read."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

_MOST_BYTES = 1_000_000


def start(file: Path) -> None:
    """Each process needs a file of its own, as Windows cannot rotate one that is open twice."""
    kept = RotatingFileHandler(file, "a", _MOST_BYTES, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(
        format="[%(asctime)s] %(levelname)s: %(message)s", handlers=[logging.StreamHandler(), kept]
    )
