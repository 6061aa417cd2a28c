"""What a line of `log.jsonl` can hold. docs/files.md describes the format."""

from msgspec import Raw, Struct

from solo.engine.facts import Fact
from solo.story.cast import Deed, Edit, Entry
from solo.words.library import Limits

# Any change to these structs needs the next number, and a step in migrations.py.
FORMAT = 3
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
    # Of the game.
    version: int = 1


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
    # The fields of the state that are kept out of `state`, if they changed in this scene.
    box: dict[str, Raw] = {}
    # Of the game. Format 1 had none.
    version: int = 0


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
    edits: list[Edit] = []
    # New Markdown, by block, after a rename or the X-card reached finished scenes.
    blocks: dict[str, str] = {}


LogEntry = Header | Fact | Commit | Rewind | Change


class LogLine(Struct, gc=False):
    # The checksum of the line before, so that damage and forks are noticed.
    parent: str
    entry: LogEntry
