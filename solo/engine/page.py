"""What a scene shows: beats, which seats put on screen and templates put in the journal."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from solo.engine.cards import Card

BeatKind = Literal[
    # On screen only.
    "scene",  # a scene begins: text is its kind in words
    "tell",  # the program speaks to the player
    "rule",  # a rule, taught once
    "board",  # how things stand: label, items, and cards such as a hand
    "error",  # an answer was refused
    # On screen only, in answer to an aid.
    "idea",  # something that could be the answer
    "draft",  # the player's own words, to add to the answer
    "sheet",  # one section of the sheet: label, items
    "picture",  # the game's picture, which is in data; items say what it shows
    "help",  # the aids: items
    "journal",  # the story so far: text
    # In the journal, as story.
    "prose",  # the player's words: text; label is the voice, question what was asked
    "narration",  # a caption from the packs
    "speech",  # label says text
    "panel",  # one panel of a comic page: label, text
    "thought",  # a thought balloon in the player's words: label, text
    "heading",  # a heading within the scene
    "recital",  # names read out: label, items
    "note",  # the player's free note
    # In the journal, set apart.
    "draw",  # cards, text; data has card and why
    "roll",  # dice, text; data has result and whatever explains it
    "mechanics",  # any other turn of the rules: text, perhaps cards
    "record",  # an entry for the map or the lists: label, text
    "oracle",  # a question and its answer, or a free roll: question, text
]


class Beat(Struct, frozen=True, omit_defaults=True):
    """All of its text is plain. Whoever lays it out does the escaping."""

    kind: BeatKind
    text: str = ""
    label: str = ""
    question: str = ""
    items: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    dice: tuple[int, ...] = ()
    # Positions of the cards or dice to single out: wild cards, the die kept.
    marked: tuple[int, ...] = ()
    # A card that is drawn before its scene's heading, and belongs under it.
    sets_scene: bool = False
    # An aside that was made in the middle of an answer, and belongs after it.
    follows_answer: bool = False
    # A caption without which the questions would make no sense; and one in the player's own words.
    is_needed: bool = False
    is_own: bool = False
    # A caption as it was, before the player rewrote or dropped it.
    stock: str = ""
    # Further fields of the JSON line.
    data: dict[str, Any] = {}

    @property
    def is_dropped(self) -> bool:
        return bool(self.stock) and not self.text


@dataclass
class Page:
    number: int
    kind: str = ""
    title: str = ""
    # Set on a scene that opens an act or an issue.
    act: str = ""
    beats: list[Beat] = field(default_factory=list)
    # Scenes of the player's own, played before this one had an answer, and later.
    before: list["Page"] = field(default_factory=list)
    after: list["Page"] = field(default_factory=list)

    @property
    def with_own_scenes(self) -> list["Page"]:
        return [*self.before, self, *self.after]
