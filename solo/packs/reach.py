"""Rows that load, and can never be shown. Only `solo pack check` looks for them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path

from msgspec import Struct, json

from solo.engine.game import Registry
from solo.errors import Problem
from solo.packs.pack import Listing, Pack, stacked, story_slots, story_slots_in, texts_of
from solo.words.library import Library, Row
from solo.words.slots import TRAITS, slots_in
from solo.words.world import DISTRICT_KINDS, ERAS, TERRAINS, fits, lacking

# Written by scripts/slots, which plays the games to find out.
FILLED = Path(__file__).with_name("filled.json")


class Filled(Struct):
    """The story slots of one game. Names have spaces between them."""

    # Those that hold a number, which can be shown though it is 0 and so empty to `when`.
    numbers: str = ""
    # By the slots that can be filled, the tables and wordings that get just those.
    ids: dict[str, str] = {}

    def by_id(self) -> dict[str, set[str]]:
        return {name: set(slots.split()) for slots, names in self.ids.items() for name in names.split()}


def read_filled() -> dict[str, Filled]:
    return json.decode(FILLED.read_bytes(), type=dict[str, Filled])


def never_shown(
    registry: Registry, checked: Sequence[Pack], stack: Sequence[Pack], base: Sequence[Pack]
) -> Iterator[Problem]:
    filled = read_filled()
    called = set().union(*_calls(stacked(stack, None)).values())
    listed = [listing for pack in stack for listing in pack.listings]
    games = {}
    for game in registry:
        # Another game's table is reached only through slots, so it counts as called.
        foreign = {listing.id for listing in listed if game not in listing.played_in(registry)}
        games[game] = _Reach(game, stack, base, filled.get(game, Filled()), called | foreign)
    for listing in (listing for pack in checked for listing in pack.listings):
        for line, row in zip(listing.row_lines, listing.rows, strict=True):
            causes = [games[game].obstacle(listing, row) for game in listing.played_in(registry)]
            if cause := _unworldly(row.assumes) or (all(causes) and max(causes, key=len)):
                yield Problem(listing.file, line, f"This row can never be shown: {cause}", is_warning=True)


class _Reach:
    def __init__(
        self, game: str, stack: Sequence[Pack], base: Sequence[Pack], filled: Filled, called: set[str]
    ) -> None:
        self.library = stacked(stack, game)
        self.story = story_slots(stack, game)
        self.numbers = set(filled.numbers.split())
        self.slots = self._spread(filled.by_id(), stacked(base, game), called)

    def obstacle(self, listing: Listing, row: Row) -> str:
        denied = {name.removeprefix("not ") for name in row.when if name.startswith("not ")}
        wanted = [name for name in row.when if not name.startswith("not ")]
        for name in wanted:
            if clash := denied & {name, self._whose(name)}:
                return f"'when' asks for both '{name}' and 'not {min(clash)}'. Take one out."
        for slot in slots_in(row.text):
            if slot.whole not in self.library and slot.name in denied - self.numbers:
                return f"it names {{{slot.name}}}, and 'when' asks for 'not {slot.name}'. Take one out."
            if slot.name not in self.story and self.library.get(slot.whole) == []:
                return f"it rolls on '{slot.whole}', which has no rows. Give that some."
        there = self.slots.get(listing.id)
        if there is not None and (missing := self._needs(row) - there):
            return (
                f"the slot {{{min(missing)}}} is never filled in '{listing.id}'. "
                f"The slots there are {', '.join(sorted(there & self.story)) or 'none'}."
            )
        return ""

    def _whose(self, condition: str) -> str:
        whose, _, trait = condition.rpartition(".")
        return whose if trait in TRAITS and condition not in self.story else condition

    def _needs(self, row: Row) -> set[str]:
        """Unknown names count too: they may be another game's slots."""
        wanted = {self._whose(name) for name in row.when if not name.startswith("not ")}
        return story_slots_in(row, self.library) | wanted

    def _spread(self, seen: dict[str, set[str]], built_in: Library, called: set[str]) -> dict[str, set[str]]:
        """A table gets the slots of whatever rolls on it. One that is left out may get any."""
        calls, anywhere = _calls(self.library), self.story | {"*"}
        # A built-in table that play did not reach may be rolled by the game, for all that we know.
        slots = {
            name: set(seen.get(name, () if name in called and name not in built_in else anywhere))
            for name in self.library
        }
        for name, rows in built_in.items():
            # A slot that the game's own rows use can be filled, even if scripts/slots never saw it so.
            slots[name].update(*map(self._needs, rows))
        waiting = list(slots)
        while waiting:
            caller = waiting.pop()
            for name in calls[caller]:
                if not slots[caller] <= slots[name]:
                    slots[name] |= slots[caller]
                    waiting.append(name)
        return {name: found for name, found in slots.items() if "*" not in found}


def _calls(library: Library) -> dict[str, set[str]]:
    """The tables that each rolls on."""
    return {
        name: {slot.whole for row in rows for text in texts_of(row) for slot in slots_in(text)}
        & library.keys()
        for name, rows in library.items()
    }


@cache
def _unworldly(assumes: tuple[str, ...]) -> str:
    if not assumes or any(fits(assumes, lacks) for lacks in _worlds()):
        return ""
    return f"no era or terrain has {' and '.join(assumes)} together. Take one out of 'assumes'."


@cache
def _worlds() -> list[frozenset[str]]:
    kinds = product(ERAS, ("", *TERRAINS), ("", *DISTRICT_KINDS))
    return [lacking(each, ()) for each in kinds]
