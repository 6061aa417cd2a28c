"""`journal.md`. It is the player's: blocks are added to its end, and what they have changed is kept."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from solo import disk
from solo.journal.markdown import MECHANICS
from solo.text import decode, plain_lines

JOURNAL = "journal.md"

# Loose, because editors and formatters reflow comments.
MARKER = re.compile(r"<!--\s*solo:\s*([\w-]+)\s*-->")
# Enough of a file to tell how its lines end.
_HEAD = 4000
_TAIL = 40
_LAST_MARKER = re.compile(rb"<!-- solo:([\w-]+) -->\r?\n\Z")
_BATCH = 250_000


class Block(NamedTuple):
    id: str
    markdown: str

    @property
    def marked(self) -> str:
        return f"{self.markdown}\n\n<!-- solo:{self.id} -->\n"


class Found(NamedTuple):
    # Undone blocks that stay, because they were edited.
    kept: tuple[str, ...] = ()
    # How many blocks at the end the log has never had.
    unknown: int = 0


class MarkersGone(Exception):
    """The journal has words but no marker, so there is no telling which scenes it holds."""


class Journal:
    """Never held open, since editors replace the file when they save."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / JOURNAL
        self._left: tuple[int, ...] = ()

    def keep_up(self, latest: Sequence[Block], retracted: Sequence[Block]) -> bool:
        """If the file ends with one of the latest blocks and nothing is amiss, adds those after it.

        False leaves it to `catch_up`, which needs every block and the whole file at once.
        """
        ids, ending = [block.id for block in latest], self._ending()
        if ending not in ids:
            return False
        missing = latest[ids.index(ending) + 1 :]
        if not missing and not retracted:
            return True
        # A long journal is looked through again only if something else has touched it.
        if self._left != self._stamp(retracted) and not self._is_clear_of([*missing, *retracted]):
            return False
        with self.path.open("rb") as file:
            head = file.read(_HEAD)
        if missing:
            disk.append(self.path, _encoded("".join(f"\n{block.marked}" for block in missing), head))
        self._left = self._stamp(retracted)
        return True

    def catch_up(self, blocks: Sequence[Block], retracted: Sequence[Block] = ()) -> Found:
        """Takes out undone blocks and adds missing ones."""
        data = self._read()
        text = _text(data)
        trimmed, kept = _without(text, retracted)
        missing = _missing(trimmed, blocks)
        if trimmed != text:
            disk.keep_aside(self.path, data)
            disk.replace(self.path, _encoded(trimmed + missing, data))
        elif missing:
            self._append(data, missing)
        known = {block.id for block in (*blocks, *retracted)}
        unknown = takewhile(lambda marker: marker not in known, reversed(MARKER.findall(trimmed + missing)))
        return Found(tuple(block.id for block in kept), len(list(unknown)))

    def read(self) -> str:
        return _text(self._read())

    def carry_on_after(self, block: Block) -> None:
        """Takes the player's word that the file holds the story up to this block."""
        data = self._read()
        self._append(data, f"{_gap(_text(data))}<!-- solo:{block.id} -->\n")

    def last_held(self, blocks: Sequence[Block]) -> Block:
        """A guess from the words alone: the last block of which the file has most lines."""
        text = _squeezed(self.read())
        for block in reversed(blocks):
            lines = [_squeezed(line) for line in block.markdown.splitlines() if line.strip()]
            if sum(len(line) for line in lines if line in text) * 2 > sum(map(len, lines)):
                return block
        return blocks[0]

    def set_aside(self) -> Path:
        return self.path.rename(disk.backup_path(self.path.parent, JOURNAL))

    def text(self, blocks: Sequence[Block], retracted: Sequence[Block] = ()) -> str:
        """What the file would hold once caught up, without touching it."""
        text, _ = _without(self.read(), retracted)
        try:
            return text + _missing(text, blocks)
        except MarkersGone:
            return text

    def rewrite(self, text: str) -> Path:
        """Only for a change that the player asked for. Returns where the old file was copied."""
        data = self._read()
        backup = disk.keep_aside(self.path, data)
        disk.replace(self.path, _encoded(text, data))
        return backup

    def _stamp(self, retracted: Sequence[Block]) -> tuple[int, ...]:
        stat = self.path.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, len(retracted)

    def _is_clear_of(self, blocks: Sequence[Block]) -> bool:
        """Whether the file is as we saved it, and holds none of them."""
        ids = {block.id for block in blocks}
        with self.path.open("rb") as file:
            if not _is_as_saved(file.read(_HEAD)):
                return False
            file.seek(0)
            while data := file.read(_BATCH) + file.readline():
                if ids.intersection(MARKER.findall(data.decode(errors="replace"))):
                    return False
        return True

    def _ending(self) -> str:
        """The id in the marker that is the file's last line, if one is."""
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(-_TAIL, os.SEEK_END)
            if found := _LAST_MARKER.search(file.read()):
                return found[1].decode()
        return ""

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""

    def _append(self, data: bytes, addition: str) -> None:
        if _is_as_saved(data) or decode(data).encode() == data.replace(b"\r", b"") != b"":
            disk.append(self.path, _encoded(addition, data))
            return
        # New, or saved in an encoding that may not hold the next scene.
        if data:
            disk.keep_aside(self.path, data)
        disk.replace(self.path, _encoded(decode(data) + addition, data))


def _is_as_saved(data: bytes) -> bool:
    """Still in our UTF-8, so that one damaged byte cannot pass the whole story off as another encoding."""
    return MECHANICS.encode() in data


def _text(data: bytes) -> str:
    return plain_lines(data.decode(errors="replace")) if _is_as_saved(data) else decode(data)


def _encoded(text: str, like: bytes) -> bytes:
    has_crlf = b"\r\n" in like[:_HEAD].replace(b"\0", b"")
    return (text.replace("\n", "\r\n") if has_crlf else text).encode()


def _gap(text: str) -> str:
    return "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"


def _missing(text: str, blocks: Sequence[Block]) -> str:
    """What to add for the file to end with the last block."""
    ends = {marker[1]: marker.end() for marker in MARKER.finditer(text)}
    have = next((count for count in range(len(blocks), 0, -1) if blocks[count - 1].id in ends), 0)
    if have == len(blocks):
        return ""
    tail = text[ends[blocks[have - 1].id] :] if have else text
    wanted = "\n".join(block.marked for block in blocks[have:])
    # A write that was cut short.
    begun = tail.lstrip("\n")
    if begun and wanted.startswith(begun):
        return wanted[len(begun) :]
    if not have and not ends and text.strip():
        raise MarkersGone
    # Blocks that have only lost their markers.
    squeezed, found = _squeezed(tail), have
    while found < len(blocks) and _squeezed(blocks[found].markdown) in squeezed:
        found += 1
    marker = [f"<!-- solo:{blocks[found - 1].id} -->\n"] if found > have else []
    return _gap(text) + "\n".join(marker + [block.marked for block in blocks[found:]])


def _without(text: str, retracted: Sequence[Block]) -> tuple[str, list[Block]]:
    kept = []
    present = set(MARKER.findall(text)) if retracted else set()
    for block in retracted:
        if block.id not in present:
            continue
        before, found, after = text.rpartition("\n" + block.marked.rstrip("\n"))
        if found:
            text = before + after.removeprefix("\n")
        else:
            kept.append(block)
    return text, kept


def _squeezed(text: str) -> str:
    return "".join(text.split())
