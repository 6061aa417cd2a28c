"""`sheet.md` and `map.svg`: made again whenever the story changes, unless that would lose an edit."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec import json

from solo import disk
from solo.store.log import checksum

SHEET = "sheet.md"
MAP = "map.svg"

_STAMP = re.compile(r"<!-- solo:made from (\w+) as (\w+) -->\s*\Z")


def refresh(path: Path, source: object, make: Callable[[], str]) -> Path | None:
    """Writes what `make` gives, unless the file was made from this very `source`.

    Returns where the old file went, if the player had edited it.
    """
    made_from = checksum(json.encode(source))
    old = path.read_text("utf-8", "replace") if path.exists() else ""
    stamp = _STAMP.search(old, max(len(old) - 200, 0))
    if stamp and stamp[1] == made_from:
        return None
    new = make().rstrip() + "\n\n"
    is_edited = bool(old.strip()) and not (stamp and stamp[2] == _fingerprint(old[: stamp.start()]))
    moved = disk.keep_aside(path, path.read_bytes()) if is_edited else None
    disk.replace(
        path, f"{new}<!-- solo:made from {made_from} as {_fingerprint(new)} -->\n".encode(), sync=False
    )
    return moved


def current(path: Path, source: object) -> str:
    """The file's text if it was made from this very `source` and has not been edited, else nothing."""
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    stamp = _STAMP.search(text, max(len(text) - 200, 0))
    made = text[: stamp.start()] if stamp else ""
    return made if stamp and stamp.groups() == (checksum(json.encode(source)), _fingerprint(made)) else ""


def _fingerprint(text: str) -> str:
    return checksum(text.encode())
