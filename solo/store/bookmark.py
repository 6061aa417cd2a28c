"""What a long log adds up to so far, so that opening it need not take long. It can always be deleted."""

from contextlib import suppress
from pathlib import Path

from msgspec import MsgspecError, Raw, Struct, field, json

from solo import disk
from solo.engine.facts import Fact
from solo.store.entries import Commit, Header
from solo.store.log import Position, checksum
from solo.store.scratch import SCRATCH
from solo.story.cast import Answer, Deed, Edit, Entry
from solo.words.library import Limits

# Take a new name whenever what a bookmark holds or means changes.
BOOKMARK = Path(SCRATCH, "bookmark-3")


class Totals(Struct):
    """All that play still needs of the first scenes."""

    scenes: int = 0
    cast: dict[str, Entry] = {}
    deeds: list[Deed] = []
    answers: list[Answer] = []
    box: dict[str, Raw] = {}
    # How often each pack row was shown.
    used: dict[str, int] = {}


class Bookmark(Struct):
    position: Position
    # How many entries come before it.
    count: int
    header: Header
    name: str
    packs: dict[str, str]
    limits: Limits
    edits: list[Edit] = []
    retracted: list[Commit] = []
    retellings: int = 0
    taken_back: list[tuple[tuple[int, str], str]] = []
    earlier: Totals = field(default_factory=Totals)
    # The scenes after the earlier ones, whole.
    commits: list[Commit] = []
    facts: list[Fact] = []


def read_bookmark(folder: Path) -> Bookmark | None:
    with suppress(OSError, MsgspecError, UnicodeError, RecursionError):
        expected, _, data = (folder / BOOKMARK).read_bytes().partition(b"\n")
        if checksum(data).encode() == expected:
            return json.decode(data, type=Bookmark)
    return None


def keep_bookmark(folder: Path, bookmark: Bookmark) -> None:
    data = json.encode(bookmark)
    with suppress(OSError):
        disk.replace(folder / BOOKMARK, checksum(data).encode() + b"\n" + data, sync=False)
