"""A pack as read from its files, with the line that each part came from."""

import re
from collections.abc import Container, Iterable, Iterator

from msgspec import Struct

from solo.engine.game import Registry
from solo.errors import Problem, SoloError
from solo.words.library import Row
from solo.words.slots import slots_in

ABOUT_KEYS = ("name", "description", "credit", "license", "version", "lang")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class Listing(Struct, array_like=True):
    """What one file says of one table or wording."""

    id: str
    file: str
    line: int
    # Empty for every game.
    games: tuple[str, ...]
    is_words: bool
    replaces: bool
    description: str = ""
    rows: list[Row] = []
    row_lines: list[int] = []
    # By row number and then keys or positions, such as "3/taunts/0".
    field_lines: dict[str, int] = {}
    # Rows of earlier packs to take out, each with its line.
    removes: dict[str, int] = {}

    def is_for(self, game_id: str | None) -> bool:
        return game_id is None or not self.games or game_id in self.games

    def played_in(self, registry: Registry) -> tuple[str, ...]:
        owner = self.id.partition(".")[0]
        return (owner,) if owner in registry else self.games or tuple(registry)


class Parent(Struct):
    """An entry of `extends`."""

    name: str
    file: str
    line: int


class StorySlot(Struct, array_like=True):
    name: str
    meaning: str
    games: tuple[str, ...]


class Pack(Struct):
    path: str
    name: str = ""
    description: str = ""
    credit: str = ""
    license: str = ""
    version: str = ""
    lang: str = ""
    extends: list[Parent] = []
    slots: list[StorySlot] = []
    listings: list[Listing] = []
    problems: list[Problem] = []
    # If it is a game: for each file that has rules, one row with those as its fields.
    rules: list[Listing] = []

    def suits(self, registry: Registry, game_id: str) -> bool:
        """One that only gathers other packs suits any game."""
        return not self.listings or any(game_id in each.played_in(registry) for each in self.listings)


def stacked(packs: Iterable[Pack], game_id: str | None) -> dict[str, list[Row]]:
    """The tables that come of laying these packs one over another."""
    library: dict[str, list[Row]] = {}
    for pack in packs:
        listings = [listing for listing in pack.listings if listing.is_for(game_id)]
        # A table replaces those of earlier packs, never its own rows in another file.
        for listing in listings:
            if listing.replaces:
                library.pop(listing.id, None)
            elif listing.removes and listing.id in library:
                gone = set(map(loosely, listing.removes))
                library[listing.id] = [row for row in library[listing.id] if gone.isdisjoint(names_of(row))]
        for listing in sorted(listings, key=lambda listing: bool(listing.games)):
            earlier = [] if listing.is_words and listing.replaces else library.get(listing.id, [])
            library[listing.id] = earlier + listing.rows
    return library


def story_slots(packs: Iterable[Pack], game_id: str) -> set[str]:
    return {slot.name for pack in packs for slot in pack.slots if not slot.games or game_id in slot.games}


def story_slots_in(row: Row, tables: Container[str]) -> set[str]:
    """Those that the story must fill, being neither tables nor dice."""
    return {slot.name for slot in slots_in(row.text) if slot.whole not in tables and not slot.is_dice}


def names_of(row: Row) -> list[str]:
    """What `remove` may call a row: its text, or a card's name."""
    return [loosely(name) for name in (row.text, row.fields.get("name")) if isinstance(name, str)]


def as_tag(typed: str) -> str:
    return "-".join(typed.lower().split())


def loosely(text: str) -> str:
    return " ".join(without_articles(text).casefold().translate(_STRAIGHT).split())


def without_articles(text: str) -> str:
    """`{A wind}` as `{Wind}`."""
    return re.sub(
        r"\{\{|\{ *([Aa])[Nn]? +(\w)",
        lambda slot: "{" + (slot[2].upper() if slot[1] == "A" else slot[2]) if slot[1] else slot[0],
        text,
    )


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return sorted({problem for problem in problems if not problem.is_warning})


def refuse_errors(problems: Iterable[Problem]) -> None:
    if errors := errors_in(problems):
        raise SoloError("\n".join(map(str, errors)))


def texts_in(value: object, path: str) -> Iterator[tuple[str, str]]:
    """Every string in a row's fields, after its place in `Listing.field_lines`."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(inner, f"{path}/{key}")


def texts_of(row: Row) -> list[str]:
    return [row.text, *(text for _, text in texts_in(row.fields, ""))] if row.fields else [row.text]
