"""`sheet.md` and `map.svg`: made again whenever the story changes, unless that would lose an edit."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from solo import disk
from solo.store.log import checksum

SHEET = "sheet.md"
MAP = "map.svg"

_STAMP = re.compile(r"<!-- solo:made from (\w+) as (\w+) -->\s*\Z")


class _Stamped(NamedTuple):
    text: str
    made_from: str
    is_edited: bool


def refresh(path: Path, source: object, make: Callable[[], str]) -> Path | None:
    """Writes what `make` gives, unless the file was made from this very `source`.

    Returns where the old file went, if the player had edited it.
    """
    made_from, old = checksum(json.encode(source)), _read(path)
    if old.made_from == made_from:
        return None
    new = make().rstrip() + "\n\n"
    moved = disk.keep_aside(path, path.read_bytes()) if old.is_edited else None
    stamp = f"<!-- solo:made from {made_from} as {checksum(new.encode())} -->\n"
    disk.replace(path, (new + stamp).encode(), sync=False)
    return moved


def current(path: Path, source: object) -> str:
    """The file's text if it was made from this very `source` and has not been edited, else nothing."""
    old = _read(path)
    return old.text if old.made_from == checksum(json.encode(source)) and not old.is_edited else ""


def _read(path: Path) -> _Stamped:
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    if not (stamp := _STAMP.search(text, max(len(text) - 200, 0))):
        return _Stamped(text, "", bool(text.strip()))
    text = text[: stamp.start()]
    return _Stamped(text, stamp[1], stamp[2] != checksum(text.encode()))
