"""`log.jsonl`: only ever added to, and on disk before the next question."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, get_args
from zlib import crc32

from msgspec import MsgspecError, Struct, json, structs

from solo import disk
from solo.errors import SoloError
from solo.games import GAMES
from solo.shell import as_argument
from solo.store.entries import FORMAT, Change, Header, LogEntry, LogLine
from solo.text import quoted

if TYPE_CHECKING:
    from solo.store.migrations import Migration

LOG = "log.jsonl"

_CHUNK = 60_000
_UNREADABLE = (MsgspecError, UnicodeError, RecursionError)
_decoder = json.Decoder(LogLine)
_KINDS = [kind.__struct_config__.tag for kind in get_args(LogEntry)]


class Damaged(SoloError):
    def __init__(self, path: Path, where: str, problem: str) -> None:
        self.finding = f"{path}, {where}, {problem}."
        super().__init__(
            f"{self.finding} Nothing has been changed. Run solo doctor {as_argument(path.parent.name)} "
            "to copy the campaign aside and save all that can be saved."
        )


class TooNew(SoloError):
    def __init__(self, path: Path, how: str) -> None:
        super().__init__(
            f"{path.parent} was saved by a newer solo, {how}. Upgrade solo to open it. "
            "Nothing has been changed."
        )


class Position(Struct, frozen=True):
    """The end of a line: how many bytes lead up to it, their CRC-32, and that line's checksum."""

    size: int = 0
    crc: int = 0
    head: str = ""


def checksum(line: bytes) -> str:
    return f"{crc32(line):08x}"


def parse_line(line: bytes, migration: "Migration | None" = None) -> LogLine | None:
    try:
        if migration:
            fields = json.decode(line)
            line = json.encode(fields | {"entry": migration.apply(fields["entry"])})
        return _decoder.decode(line)
    # A migration meets a damaged entry before any struct can refuse it.
    except (*_UNREADABLE, LookupError, TypeError, AttributeError):
        return None


def chain(entries: Iterable[LogEntry], parent: str = "") -> tuple[bytes, str]:
    """The entries as lines that follow `parent`, and the last one's checksum."""
    lines = []
    for entry in entries:
        line = json.encode(LogLine(parent, entry))
        parent = checksum(line)
        lines.append(line + b"\n")
    return b"".join(lines), parent


def is_old(path: Path, first_line: bytes) -> bool:
    """Whether its format, or its game's version, needs migrating. Raises TooNew."""
    found = dict(re.findall(rb'"(format|version|game)":\s*"?(\w{1,40})', first_line)[::-1])
    game = GAMES.get(found.get(b"game", b"").decode())
    saved = [
        int(number) if (number := found.get(name, b"")).isdigit() else 1 for name in (b"format", b"version")
    ]
    if saved[0] > FORMAT:
        raise TooNew(path, f"in format {saved[0]}, and this one reads up to format {FORMAT}")
    if game and saved[1] > game.version:
        raise TooNew(path, f"with version {saved[1]} of {game.id}, and this one has version {game.version}")
    return game is not None and saved != [FORMAT, game.version]


def migration_for(log: bytes) -> "Migration | None":
    """The game is named on the first line or, if that is lost, in the keys of its questions."""
    from solo.store.migrations import Migration

    hints = (found[1].decode() for found in re.finditer(rb'"(?:game|key)":\s*"(\w+)', log))
    return next((Migration(GAMES[hint]) for hint in hints if hint in GAMES), None)


def refuse_unknown(path: Path, line: bytes, following: bytes) -> None:
    """An entry of a kind that we do not know is not damage, if the line after it vouches for it."""
    with suppress(*_UNREADABLE, LookupError, TypeError):
        kind = json.decode(line)["entry"]["type"]
        if kind not in _KINDS and (
            not following.strip() or json.decode(following)["parent"] == checksum(line)
        ):
            raise TooNew(path, f"with a kind of entry, {quoted(str(kind))}, that this one does not know")


class Log:
    """An older log is migrated as it is read, and on disk only when something is first added to it."""

    def __init__(self, folder: Path, name: str = LOG) -> None:
        self.path = folder / name
        self._migration: Migration | None = None
        self.head = ""
        self._size = self._crc = 0
        # What follows the last line end: a line cut short by a crash, or a whole one that lacks only that.
        self._torn = b""
        self._is_unended = False

    @property
    def position(self) -> Position:
        return Position(self._size, self._crc, self.head)

    def is_old(self) -> bool:
        with self.path.open("rb") as file:
            return is_old(self.path, file.readline())

    def begins_with(self, position: Position) -> bool:
        crc, left = 0, position.size
        with self.path.open("rb") as file:
            while data := file.read(max(0, min(left, _CHUNK))):
                crc, left = crc32(data, crc), left - len(data)
        return (crc, left) == (position.crc, 0)

    def read(self, after: Position | None = None) -> Iterator[LogEntry]:
        """Lines are numbered from where reading starts."""
        self._size, self._crc, self.head = structs.astuple(after or Position())
        self._torn, self._is_unended = b"", False
        with self.path.open("rb") as file:
            first = file.readline()
            self._migration = migration_for(first) if is_old(self.path, first) else None
            file.seek(self._size)
            for number, raw in enumerate(file, 1):
                if entry := self._entry_in(raw, number, file):
                    yield entry
                self._size += len(raw)
                self._crc = crc32(raw.removesuffix(self._torn), self._crc)
                self._is_unended = not (self._torn or raw.endswith(b"\n"))
        if not self.head:
            raise Damaged(self.path, "line 1", "is missing")

    def _entry_in(self, raw: bytes, number: int, rest: Iterator[bytes]) -> LogEntry | None:
        """None for an empty line, and for a last one that was cut short."""
        if not (text := raw.removeprefix(codecs.BOM_UTF8).strip()):
            return None
        line = parse_line(text, self._migration)
        if line is None and self.head and not raw.endswith(b"\n"):
            self._torn = raw
            return None
        if line is None:
            refuse_unknown(self.path, text, next(rest, b""))
        if line is None or isinstance(line.entry, Header) == bool(self.head):
            raise Damaged(self.path, f"line {number}", "cannot be read")
        if line.parent != self.head:
            raise Damaged(
                self.path,
                f"line {number}",
                f"does not follow from line {number - 1}: that one was changed, some are missing, "
                "or two copies of the campaign were merged",
            )
        self.head = checksum(text)
        return line.entry

    @property
    def has_changed(self) -> bool:
        return self.path.stat().st_size != self._size

    def is_intact(self) -> bool:
        """Whether the file still holds all that was read from it and added to it."""
        try:
            return not self.has_changed or self.begins_with(Position(self._size - len(self._torn), self._crc))
        except OSError:
            return False

    def migrate(self) -> Path | None:
        """If the file is an older one, writes it again up to date. Returns where it was copied first."""
        if self._migration is None or self.has_changed:
            return None
        backup = disk.keep_aside(self.path, self.path.read_bytes())
        disk.replace(self.path, chain(list(self.read()))[0])
        list(self.read())
        return backup

    def append(self, entries: Sequence[LogEntry], *, sync: bool = True) -> None:
        if self.has_changed:
            raise OSError(0, "something else, perhaps file sync, has just changed it", str(self.path))
        self.migrate()
        if self._torn:
            disk.keep_aside(self.path.with_name("unfinished-line.txt"), self._torn)
            disk.cut(self.path, self._size - len(self._torn))
            self._size, self._torn = self._size - len(self._torn), b""
        data, head = chain(entries, self.head)
        data = b"\n" + data if self._is_unended else data
        if entries[1:] and Change in map(type, entries):
            # A strike or a rename takes several lines, and a kill must not leave only some of them.
            disk.replace(self.path, self.path.read_bytes() + data, sync=sync)
        else:
            disk.append(self.path, data, sync=sync)
        self.head, self._size, self._is_unended = head, self._size + len(data), False
        self._crc = crc32(data, self._crc)
