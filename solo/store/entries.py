"""What a line of `log.jsonl` can hold. docs/files.md describes the format."""

from msgspec import Raw, Struct

from solo.engine.facts import Fact
from solo.story.cast import Deed, Entry, Rename
from solo.words.library import Limits

FORMAT = 1
# The id of the journal's first block.
TITLE = "title"


class Header(Struct, tag="campaign"):
    format: int
    game: str
    name: str
    seed: int
    settings: dict[str, str]
    started: str
    # The journal's title block.
    markdown: str = ""
    # Each pack, with a fingerprint of what it held.
    packs: dict[str, str] = {}
    limits: Limits = Limits()
    # The cast of the campaign that this one follows.
    legacy: list[Entry] = []
    # Played by `solo demo`.
    is_generated: bool = False


class Commit(Struct, omit_defaults=True, tag="scene"):
    """A finished scene. It has `next` or, if it ends the game, `outcome`."""

    number: int
    kind: str
    title: str
    state: Raw
    block: str
    markdown: str
    next: str = ""
    outcome: str = ""
    cast: list[Entry] = []
    deeds: list[Deed] = []


class Rewind(Struct, omit_defaults=True, tag="rewind"):
    """Reopens a scene and forgets some facts, each named by its scene and key."""

    scene: int
    forget: list[tuple[int, str]] = []
    # Struck with the X-card, so never offered again.
    is_struck: bool = False


class Change(Struct, omit_defaults=True, tag="change"):
    """A change to the campaign that undo leaves alone."""

    name: str = ""
    packs: dict[str, str] | None = None
    limits: Limits | None = None
    rename: Rename | None = None
    # New Markdown, by block, after a rename or the X-card reached finished scenes.
    blocks: dict[str, str] = {}


LogEntry = Header | Fact | Commit | Rewind | Change


class LogLine(Struct, gc=False):
    # The checksum of the line before, so that damage and forks are noticed.
    parent: str
    entry: LogEntry
