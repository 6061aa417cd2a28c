"""A journal as every format sees it. Templates are given these, so their fields are a promise."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from solo.engine.game import Colours
from solo.engine.sheet import Section
from solo.journal.markdown import MECHANICS, QUESTION, RECORD
from solo.story.cast import Entry
from solo.words.wording import Say
from solo.words.world import World

Warn = Callable[[str], None]

# What the program wrote around the story, and `--story` leaves out, each with the sign that opens it.
ASIDES = {"question": QUESTION, "mechanics": MECHANICS, "record": RECORD}

# The blocks whose children are blocks.
HOLDERS = ("quote", "bullets", "numbers", "item")
# The value of a footnote's mark, which is an `em`, and of the `paragraph` that is its text.
FOOTNOTE = "footnote"

_INLINE = ("em", "strong", "strike", "code", "link", "live", "card", "die", "kept")


class Node(Struct):
    """A block, or a stretch of text within one. docs/templates.md lists the kinds and their values."""

    kind: str
    children: "list[Node | str]" = []
    value: str = ""
    attributes: dict[str, str] = {}

    @property
    def nodes(self) -> "list[Node]":
        return [child for child in self.children if isinstance(child, Node)]

    @property
    def text(self) -> str:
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
    # The same blocks with comic pages and balloons, if it has any.
    laid_out: list[Node] = []
    direction: str = "ltr"
    # What the contents call it.
    listed_as: str = ""


class Figure(Struct):
    """The game's own picture: the name of its file, and the same in words."""

    file: str
    title: str
    lines: list[str]
    # A chart of how things went would give the ending away.
    is_at_back: bool = False


class CastLine(Struct):
    name: str
    text: str
    is_struck: bool
    direction: str
    fate: str = ""
    # Their id in the cast, and the ids of the parts that name them, or else a word for "everywhere".
    who: str = ""
    parts: list[str] = []
    throughout: str = ""


class CastPage(Struct):
    id: str
    title: str
    lines: list[CastLine]
    empty: str
    is_listed: bool


class Cover(Struct, frozen=True):
    """How to letter the cover's art, and the art in words."""

    lettering: str = "comic"
    title_colour: str = "#ffd93b"
    dark_colour: str = "#14121f"
    description: str = ""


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
    sections: list[CastPage]
    accent: str
    pale_accent: str
    direction: str
    # As it was typed.
    front_matter: str
    cover: Cover = Cover()


class Labels(NamedTuple):
    """Patterns for what opens a panel and a thought balloon."""

    panel: str = "(?!)"
    thought: str = "(?!)"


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
    # The ids of those who came from the story before.
    inherited: Collection[str] = ()
    sections: Sequence[Section] = ()
    svg: str = ""
    # The picture's title, then what it shows.
    listing: Sequence[str] = ()
    pack_credits: Sequence[str] = ()
    # The packs', which the journal's front matter can overrule.
    language: str = "en"
    is_chart: bool = False
    has_skyline: bool = True
    labels: Labels = field(default_factory=Labels)
    say: Say = lambda *_, **__: ""
    # What the cover is drawn from.
    seed: int = 0
    city_seed: int = 0
    world: World = field(default_factory=World)
    # The sign that a hero bears, by a word of their name or gift.
    signs: Mapping[str, str] = field(default_factory=dict)

    @property
    def hero(self) -> Entry | None:
        """The first: to name a successor would give the story away."""
        return next((entry for entry in self.cast if entry.role == "hero"), None)


def joined(children: list[Node | str]) -> list[Node | str]:
    """Neighbouring strings as one. Joining each as it came would copy a long paragraph once a line."""
    made: list[Node | str] = []
    for is_text, run in groupby(filter(None, children), lambda child: isinstance(child, str)):
        pieces = list(run)
        made += ["".join(map(str, pieces))] if is_text else pieces
    return made


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.nodes)
