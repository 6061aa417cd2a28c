"""A journal as every format sees it. Templates are given these, so their fields are a promise."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from solo.engine.game import Colours
from solo.engine.sheet import Section
from solo.story.cast import Entry

Warn = Callable[[str], None]

# What the program wrote around the story, and `--story` leaves out.
ASIDES = ("question", "mechanics", "record")

_INLINE = ("em", "strong", "strike", "code", "link", "card", "die", "kept")


class Node(Struct):
    """A block, or a stretch of text within one. docs/templates.md lists the kinds and their values."""

    kind: str
    children: "list[Node | str]" = []
    value: str = ""

    @property
    def nodes(self) -> "list[Node]":
        return [child for child in self.children if isinstance(child, Node)]

    @property
    def text(self) -> str:
        if self.kind == "newline":
            return " "
        return "".join(
            child if isinstance(child, str) else child.text if child.kind in _INLINE else f"{child.text} "
            for child in self.children
        )


class Mechanics(Struct):
    """A mechanics block taken apart: the cards and dice that it opens with, and its words."""

    pieces: list[Node]
    words: list[Node | str]

    @classmethod
    def of(cls, block: Node) -> "Mechanics":
        pieces, words = block.nodes
        return cls(pieces.nodes, words.children)


class Part(Struct):
    """An `act` or a `scene` with the blocks under its heading, or the `foreword`, which has none."""

    id: str
    kind: str
    title: str
    # Scenes are numbered from 1.
    number: int = 0
    # 2 for a scene within an act.
    level: int = 1
    blocks: list[Node] = []


class Figure(Struct):
    """The game's own picture: the name of its file, and the same in words."""

    file: str
    title: str
    lines: list[str]


class Book(Struct):
    title: str
    byline: str
    credit: str
    hero: str
    game: str
    game_title: str
    started: str
    language: str
    is_finished: bool
    parts: list[Part]
    map: Figure | None
    sections: list[Section]
    accent: str
    pale_accent: str


@dataclass
class Manuscript:
    """What a book is made from."""

    name: str
    folder: Path
    # The journal as edited, markers and all, then the open scene.
    text: str
    game: str = ""
    game_title: str = ""
    colours: Colours = field(default_factory=Colours)
    started: str = ""
    is_finished: bool = False
    cast: Sequence[Entry] = ()
    sections: Sequence[Section] = ()
    svg: str = ""
    # The picture's title, then what it shows.
    listing: Sequence[str] = field(default_factory=list)
    pack_credits: Sequence[str] = ()
    # The packs', which the journal's front matter can overrule.
    language: str = "en"


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.nodes)
