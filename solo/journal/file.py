"""`journal.md`. It is the player's: blocks are added to its end, and what they have changed is kept."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from msgspec import MsgspecError, Struct, json

from solo import disk
from solo.store.scratch import SCRATCH
from solo.text import decode, plain_lines

if TYPE_CHECKING:
    from solo.journal.matching import Matched, Verdict

JOURNAL = "journal.md"
# Loose, because editors and formatters reflow comments.
MARKER = re.compile(r"<!--\s*solo:\s*([\w-]+)\s*-->")

# Enough of a file to tell how its lines end.
_HEAD = 4000
_BATCH = 250_000


class Block(NamedTuple):
    id: str
    markdown: str
    title: str = ""
    # What it said before words in it were struck, revised or renamed.
    earlier: Sequence[str] = ()

    @property
    def marker(self) -> str:
        return f"<!-- solo:{self.id} -->"

    @property
    def marked(self) -> str:
        return f"{self.markdown}\n\n{self.marker}\n"

    @property
    def number(self) -> int:
        number = self.id.partition("-")[0]
        return int(number) if number.isdecimal() else 0


class Unsure(Exception):
    """There is no telling whether the journal holds this block or, if there is none, what it holds at all."""

    def __init__(self, block: Block | None = None) -> None:
        self.block = block


class _Left(Struct, frozen=True):
    """The file as it was when it last had all that the log did."""

    crc: int
    last: str
    # How many scenes had been undone, and how many times words had been taken back or changed.
    undone: int
    retellings: int


class Journal:
    """Never held open, since editors replace the file when they save."""

    def __init__(self, folder: Path, name: str = JOURNAL) -> None:
        self.path = folder / name
        self._note = folder / SCRATCH / "journal"
        self._left: _Left | None = None
        self._stat: tuple[int, ...] = ()

    def keep_up(self, latest: Sequence[Block], undone: Sequence[Block], retellings: int) -> bool:
        """If nothing else has touched the file, cuts what was just undone from its end and adds what is new.

        False leaves it to `catch_up`, which needs every block and the whole file at once.
        """
        if not (left := self._as_left()) or left.retellings != retellings or left.undone > len(undone):
            return False
        with self.path.open("rb") as file:
            head, size = file.read(_HEAD), file.seek(0, 2)
            gone = sorted(undone[left.undone :], key=lambda block: block.number)
            ending = _encoded("".join(f"\n{block.marked}" for block in gone), head)
            file.seek(max(size - len(ending), 0))
            if file.read() != ending:
                return False
        # An undone block follows the scene numbered before it. Otherwise the file ends as it was left.
        keys = [block.number if gone else block.id for block in latest]
        if (last := gone[0].number - 1 if gone else left.last) not in keys:
            return False
        added = _encoded("".join(f"\n{block.marked}" for block in latest[keys.index(last) + 1 :]), head)
        if gone:
            disk.cut(self.path, size - len(ending))
        if added:
            disk.append(self.path, added)
        if gone or added:
            self._leave(
                _Left(self._crc() if gone else crc32(added, left.crc), latest[-1].id, len(undone), retellings)
            )
        return True

    def catch_up(
        self,
        blocks: Sequence[Block],
        undone: Sequence[Block] = (),
        retellings: int = 0,
        verdict: "Verdict" = "",
    ) -> "Matched":
        """Takes out undone blocks and adds missing ones. May raise Unsure, and then changes nothing."""
        from solo.journal.matching import match

        data = self._read()
        found = match(text := _text(data), blocks, undone, verdict)
        self._write(data, text, found.text)
        # Anything else needs the whole file again, next time too.
        if not found.kept and not found.unknown and found.text.endswith(f"{blocks[-1].marker}\n"):
            self._leave(_Left(self._crc(), blocks[-1].id, len(undone), retellings))
        return found

    def read(self) -> str:
        return _readable(_text(self._read()))

    def text(self, blocks: Sequence[Block], undone: Sequence[Block] = (), opening: str = "") -> str:
        """What the file would hold once caught up, and the open scene, without touching it."""
        from solo.journal.matching import match

        return _readable(match(_text(self._read()), blocks, undone, "keep", opening).text)

    def edit(self, change: Callable[[str], str]) -> Path | None:
        """Only for a change that the player asked for. Returns where the old file was copied, if it was."""
        data = self._read()
        return self._write(data, text := _text(data), change(text))

    def set_aside(self) -> Path:
        """The file stays where it is, since it may be a link, and is emptied."""
        backup = disk.keep_aside(self.path, self._read())
        disk.replace(self.path, b"")
        return backup

    def _write(self, data: bytes, text: str, new: str) -> Path | None:
        if new == text:
            return None
        if data and new.startswith(text) and _is_utf8(data):
            disk.append(self.path, _encoded(new[len(text) :], data))
            return None
        backup = disk.keep_aside(self.path, data) if data else None
        disk.replace(self.path, _encoded(new, data))
        return backup

    def _as_left(self) -> _Left | None:
        if self._left and self._stat == self._stat_now():
            return self._left
        with suppress(OSError, MsgspecError, UnicodeError):
            left = json.decode(self._note.read_bytes(), type=_Left)
            if left.crc == self._crc():
                self._left, self._stat = left, self._stat_now()
                return left
        return None

    def _leave(self, left: _Left) -> None:
        self._left, self._stat = left, self._stat_now()
        # The note only saves time, so failing to write it is no error.
        with suppress(OSError):
            self._note.parent.mkdir(exist_ok=True)
            disk.replace(self._note, json.encode(left), sync=False)

    def _stat_now(self) -> tuple[int, ...]:
        with suppress(OSError):
            stat = self.path.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        return ()

    def _crc(self) -> int:
        crc = 0
        with self.path.open("rb") as file:
            while data := file.read(_BATCH):
                crc = crc32(data, crc)
        return crc

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""


def _is_utf8(data: bytes) -> bool:
    """Even with damaged bytes, if they are no more than its sound characters beyond ASCII."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0<\0!" in data:
        return False
    text = data.decode(errors="surrogateescape")
    damaged = len(re.findall("[\udc80-\udcff]+(?!\\Z|[\udc80-\udcff])", text))
    return not damaged or damaged <= len(re.findall("[^\0-\x7f\udc80-\udcff]", text))


def _text(data: bytes) -> str:
    """A damaged byte stays in it as a surrogate, and so is written back as it was."""
    return plain_lines(data.decode(errors="surrogateescape")) if _is_utf8(data) else decode(data)


def _readable(text: str) -> str:
    return text.encode(errors="surrogateescape").decode(errors="replace")


def _encoded(text: str, like: bytes) -> bytes:
    has_crlf = b"\r\n" in like[:_HEAD].replace(b"\0", b"")
    return (text.replace("\n", "\r\n") if has_crlf else text).encode(errors="surrogateescape")
