"""`log.jsonl`: only ever added to, and on disk before the next question."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from zlib import crc32

from msgspec import MsgspecError, json

from solo.errors import SoloError
from solo.store import disk
from solo.store.entries import FORMAT, Header, Line, LogEntry

LOG = "log.jsonl"

_decoder = json.Decoder(Line)


class Damaged(SoloError):
    def __init__(self, path: Path, where: str, problem: str) -> None:
        self.finding = f"{path}, {where}, {problem}."
        super().__init__(
            f'{self.finding} Nothing has been changed. Run solo doctor "{path.parent.name}" '
            "to copy the campaign aside and save all that can be saved."
        )


def checksum(line: bytes) -> str:
    return f"{crc32(line):08x}"


def parse_line(line: bytes) -> Line | None:
    try:
        return _decoder.decode(line)
    except (MsgspecError, UnicodeError, RecursionError):
        return None


def chain(entries: Iterable[LogEntry], parent: str = "") -> tuple[bytes, str]:
    """The entries as lines that follow `parent`, and the last one's checksum."""
    lines = []
    for entry in entries:
        line = json.encode(Line(parent, entry))
        parent = checksum(line)
        lines.append(line + b"\n")
    return b"".join(lines), parent


def refuse_newer(path: Path, first_line: bytes) -> None:
    found = re.search(rb'"format":\s*(\d{1,9})', first_line)
    if found and int(found[1]) > FORMAT:
        raise SoloError(
            f"{path.parent} was saved by a newer solo, in format {int(found[1])}, and this one reads up to "
            f"format {FORMAT}. Upgrade solo to open it. Nothing has been changed."
        )


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / LOG
        self.head = ""
        self._size = 0
        # What follows the last line end: a line cut short by a crash, or a whole one that lacks only that.
        self._torn = b""
        self._is_unended = False

    def read(self) -> Iterator[LogEntry]:
        head, size, previous = "", 0, 0
        self._torn, self._is_unended = b"", False
        with self.path.open("rb") as file:
            for number, raw in enumerate(file, 1):
                size += len(raw)
                text = raw.strip()
                if not head:
                    text = text.removeprefix(codecs.BOM_UTF8)
                    refuse_newer(self.path, text)
                if not text:
                    continue
                line = parse_line(text)
                if line is None and head and not raw.endswith(b"\n"):
                    self._torn = raw
                    break
                if line is None or isinstance(line.entry, Header) == bool(head):
                    raise Damaged(self.path, f"line {number}", "cannot be read")
                if line.parent != head:
                    raise Damaged(
                        self.path,
                        f"line {number}",
                        f"does not follow from line {previous}: that one was changed, some are missing, "
                        "or two copies of the campaign were merged",
                    )
                head, previous = checksum(text), number
                self._is_unended = raw[-1] != 0x0A
                yield line.entry
        if not head:
            raise Damaged(self.path, "line 1", "is missing")
        self.head, self._size = head, size

    @property
    def has_changed(self) -> bool:
        return self.path.stat().st_size != self._size

    def append(self, entries: Iterable[LogEntry], *, sync: bool = True) -> None:
        if self.has_changed:
            raise OSError(f"something else, perhaps file sync, has just changed {LOG}")
        if self._torn:
            disk.keep_aside(self.path.with_name("unfinished-line.txt"), self._torn)
            os.truncate(self.path, self._size - len(self._torn))
            self._size, self._torn = self._size - len(self._torn), b""
        data, head = chain(entries, self.head)
        data = b"\n" + data if self._is_unended else data
        disk.append(self.path, data, sync=sync)
        self.head, self._size, self._is_unended = head, self._size + len(data), False
