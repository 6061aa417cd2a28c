"""A pack as read from its files, with the line that each part came from."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from solo.engine.game import Registry
from solo.errors import Problem, SoloError
from solo.words.library import Row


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
    extends: list[Parent] = []
    slots: list[StorySlot] = []
    listings: list[Listing] = []
    problems: list[Problem] = []


def stacked(packs: Iterable[Pack], game_id: str | None) -> dict[str, list[Row]]:
    """The tables that come of laying these packs one over another."""
    library: dict[str, list[Row]] = {}
    for pack in packs:
        listings = [listing for listing in pack.listings if listing.is_for(game_id)]
        # A table replaces those of earlier packs, never its own rows in another file.
        for listing in listings:
            if listing.replaces:
                library.pop(listing.id, None)
        for listing in sorted(listings, key=lambda listing: bool(listing.games)):
            earlier = [] if listing.is_words and listing.replaces else library.get(listing.id, [])
            library[listing.id] = earlier + listing.rows
    return library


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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
