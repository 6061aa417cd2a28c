"""Packs once loaded and stacked: every wording, suggestion and card is a row of a table."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any
from zlib import crc32

from msgspec import Struct

from solo.errors import SoloError
from solo.words.world import World


class Row(Struct, frozen=True, omit_defaults=True, dict=True):
    text: str
    weight: float = 1
    tags: tuple[str, ...] = ()
    # Story slots that must all be filled for this row to come up; "not x" asks for an empty one.
    when: tuple[str, ...] = ()
    # What a villain, hero or card has beyond its text: strings, and lists and mappings of them.
    fields: dict[str, Any] = {}
    # What it takes for granted of the world, the place and the people that it names.
    assumes: tuple[str, ...] = ()

    @cached_property
    def id(self) -> str:
        """Made from the text, so that a row is still known after its pack is reordered."""
        return f"{crc32(self.text.encode()):08x}"

    @property
    def is_plain(self) -> bool:
        """It can always be said, and just as it is written."""
        return self.weight > 0 and not (self.when or self.assumes or "{" in self.text or "}" in self.text)


Library = Mapping[str, Sequence[Row]]


class Limits(Struct, frozen=True, omit_defaults=True):
    """What the player does not want to meet: tags kept out or at a distance, and rows struck by id."""

    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()
    # Once it has been chosen in play. Until then the settings give it.
    world: World | None = None

    def allows(self, row: Row) -> bool:
        return not (self.lines and any(tag in self.lines for tag in row.tags))

    def veiling(self, row: Row) -> list[str]:
        return [tag for tag in row.tags if tag in self.veils]


def listed_words(library: Library, table: str) -> set[str]:
    """A table that is a word list, such as the titles that open a name."""
    return {row.text.casefold() for row in library.get(table, ())}


def rows_of(library: Library, wording: str) -> Sequence[Row]:
    """Every id that the code names is in a built-in pack, so one that is missing has been misspelt."""
    if wording not in library:
        raise SoloError(f"solo has no words called '{wording}'. Reinstall it; your campaign is as it was.")
    return library[wording]
