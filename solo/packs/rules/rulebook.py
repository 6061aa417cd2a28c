"""A game from a pack, with its rule set and all that it extends folded in. A campaign keeps one."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from solo.engine.game import FROM_PACK
from solo.packs.find import is_rule_set
from solo.packs.language import language_in
from solo.packs.pack import Listing, Pack, StorySlot, stacked, texts_of
from solo.packs.rules.shape import Prompt, Rules, Source, is_prompts
from solo.packs.rules.sources import TAROT, TAROT_TABLE, Deck
from solo.text import as_sentences, one_line
from solo.words.grammar import LANGUAGE
from solo.words.library import Row
from solo.words.slots import literal, slots_in

# Of a campaign's copy. A change to what it means needs the next number.
VERSION = 1
# What any game from a pack may name: someone and somewhere from the cast, and people of the story before.
CAST_SLOTS = ("person", "place", "survivor", "mourned", "foe")
_SLOTS = (*CAST_SLOTS, "round", "sequel")


class Rulebook(Struct, dict=True):
    version: int
    id: str
    rules: Rules
    # Whole, so that they take the place of the shared tables of the same name.
    tables: dict[str, list[Row]]

    @cached_property
    def sources(self) -> dict[str, Source]:
        """A table of prompts that the rules do not describe is shuffled."""
        return {name: Source() for name in self.tables if is_prompts(name)} | self.rules.sources

    @cached_property
    def prompts(self) -> dict[str, list[Prompt]]:
        return {
            name: [
                convert({"text": row.text, **row.fields}, Prompt, strict=False)
                for row in self.tables.get(name, ())
            ]
            for name in self.sources
        }

    @cached_property
    def decks(self) -> dict[str, Deck]:
        return {name: Deck(source, self.prompts[name], self.tables) for name, source in self.sources.items()}

    @cached_property
    def slots_named(self) -> set[str]:
        rows = [row for rows in self.tables.values() for row in rows]
        return {slot.name for row in rows for text in texts_of(row) for slot in slots_in(text)} | {
            name.removeprefix("not ") for row in rows for name in row.when
        }

    def as_pack(self) -> Pack:
        listings = [
            Listing(name, self.id, 0, (FROM_PACK,), False, True, rows=rows, row_lines=[0] * len(rows))
            for name, rows in self.tables.items()
        ]
        names = (*self.rules.counters, *self.rules.lists, *_SLOTS)
        return Pack(
            "", self.id, slots=[StorySlot(name, "", (FROM_PACK,)) for name in names], listings=listings
        )


def rulebook_of(chain: Sequence[Pack], core: Pack, game_id: str) -> Rulebook:
    """For packs that were read without errors."""
    rules = convert(
        _merged([each.rows[0].fields for pack in chain for each in pack.rules]), Rules, strict=False
    )
    library, top = stacked([core, *chain], FROM_PACK), chain[-1]
    wanted = [listing.id for pack in chain for listing in pack.listings if listing.is_for(FROM_PACK)]
    wanted += [TAROT_TABLE] * any(source.by.lower() == TAROT for source in rules.sources.values())
    tables = {name: library[name] for name in wanted if name in library}
    own = {listing.id for listing in top.listings}
    about = {"title": top.name, "blurb": top.description, "credit": " ".join(_credits(chain))}
    for name, said in about.items():
        if f"{FROM_PACK}.{name}" not in own or name == "credit":
            tables[f"{FROM_PACK}.{name}"] = [Row(literal(one_line(said)))]
    if all(each.of != "hero" for each in rules.lists.values()):
        tables.setdefault("cast.role.self", library[f"{FROM_PACK}.self"])
    if language := language_in(chain):
        tables[LANGUAGE] = [Row(language)]
    return Rulebook(VERSION, game_id, rules, tables)


def _credits(chain: Sequence[Pack]) -> Iterator[str]:
    """The game's own first. A rule set has the line that its licence asks for."""
    for pack in reversed(chain):
        named = f"{pack.name} {pack.version}" + f" ({pack.license})" * bool(pack.license)
        yield as_sentences("" if is_rule_set(Path(pack.path)) else named, pack.credit)


def _merged(layers: Sequence[dict[str, Any]], depth: int = 3) -> dict[str, Any]:
    """A later pack may change one field of one counter, say, and leave the rest."""
    merged: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            earlier = merged.get(key := key.lower())
            if depth > 1 and isinstance(value, dict):
                value = _merged([earlier if isinstance(earlier, dict) else {}, value], depth - 1)
            merged[key] = value
    return merged
