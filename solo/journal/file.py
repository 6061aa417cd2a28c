"""`journal.md`. It is the player's: blocks are added to its end, and what they have changed is kept."""

import os
import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from solo.store import disk
from solo.text import decode, encoding_of

JOURNAL = "journal.md"

# Loose, because editors and formatters reflow comments.
MARKER = re.compile(r"<!--\s*solo:\s*([\w-]+)\s*-->")
# Enough of a file to tell how its lines end.
_HEAD = 4000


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


class _Left(NamedTuple):
    """How the file was left."""

    stamp: tuple[int, ...]
    blocks: int
    retracted: int
    head: bytes


class MarkersGone(Exception):
    """The journal has words but no marker, so there is no telling which scenes it holds."""


class Journal:
    """Never held open, since editors replace the file when they save."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / JOURNAL
        self._left: _Left | None = None

    def catch_up(self, blocks: Sequence[Block], retracted: Sequence[Block] = ()) -> Found:
        """Takes out undone blocks and adds missing ones."""
        left, self._left = self._left, None
        if left and (left.stamp, left.retracted) == (self._stamp(), len(retracted)):
            # Nobody has touched it, so a long journal need not be read again after every scene.
            if added := "".join(f"\n{block.marked}" for block in blocks[left.blocks :]):
                disk.append(self.path, _encoded(added, left.head))
            self._left = left._replace(stamp=self._stamp(), blocks=len(blocks))
            return Found()
        if not retracted and self._ends_with(blocks[-1]):
            return Found()
        data = self._read()
        text = decode(data)
        trimmed, kept = _without(text, retracted)
        missing = _missing(trimmed, blocks)
        if trimmed != text:
            disk.keep_aside(self.path, data)
            disk.replace(self.path, _encoded(trimmed + missing, data))
        elif missing:
            self._append(data, missing)
        # Whatever was just written is UTF-8, and ends with a marker.
        if missing:
            self._left = _Left(self._stamp(), len(blocks), len(retracted), data[:_HEAD])
        known = {block.id for block in (*blocks, *retracted)}
        unknown = takewhile(lambda marker: marker not in known, reversed(MARKER.findall(trimmed + missing)))
        return Found(tuple(block.id for block in kept), len(list(unknown)))

    def read(self) -> str:
        return decode(self._read())

    def carry_on_after(self, block: Block) -> None:
        """Takes the player's word that the file holds the story up to this block."""
        data = self._read()
        self._append(data, f"{_gap(decode(data))}<!-- solo:{block.id} -->\n")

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

    def _stamp(self) -> tuple[int, ...]:
        try:
            stat = self.path.stat()
        except FileNotFoundError:
            return ()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns

    def _ends_with(self, block: Block) -> bool:
        marker = f"<!-- solo:{block.id} -->\n".encode()
        try:
            with self.path.open("rb") as file:
                file.seek(-len(marker), os.SEEK_END)
                return file.read() == marker
        except OSError:
            return False

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""

    def _append(self, data: bytes, addition: str) -> None:
        if encoding_of(data) == "utf-8" and data:
            disk.append(self.path, _encoded(addition, data))
            return
        # New, or saved in an encoding that may not hold the next scene.
        if data:
            disk.keep_aside(self.path, data)
        disk.replace(self.path, _encoded(decode(data) + addition, data))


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
