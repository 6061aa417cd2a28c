"""What only shows once packs are stacked: unknown slots, endless tables, wordings that replace nothing."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import takewhile
from typing import NamedTuple

from solo.engine.game import Registry
from solo.errors import Problem, Report, SoloError
from solo.packs.pack import Listing, Pack, loosely, names_of, stacked, story_slots, texts_in
from solo.story.recall import RECALL_SLOTS
from solo.story.world import changed
from solo.text import quoted
from solo.words.library import Library, Row
from solo.words.slots import PARTS, TRAITS, Slot, slots_in
from solo.words.wording import MAX_DEPTH, MAX_ROLLED_TEXT, MAX_ROLLS
from solo.words.world import KNOWN, World

# Slots that 1.0.0 did not have. A player's table may already have one of their names.
GIVING_WAY = (
    *RECALL_SLOTS,
    *("condition", "described", "era", "last_need", "move", "need", "old_gift", "stakes"),
    *("terrain", "wilds"),
)
# Each search for a near word reads every name, so a file of nothing but mistakes gets only so many.
_MAX_HINTS = 60
_PRONOUNS = re.compile(r"([^,]*,){5} *(singular|plural) *")
_PAIRED = re.compile(r"\{\{|\}\}|\{[^{}]*\}")


class _Cost(NamedTuple):
    """Of finishing a roll in the fewest rolls."""

    rolls: int
    depth: int
    length: int

    @property
    def is_too_much(self) -> bool:
        return self.rolls > MAX_ROLLS or self.depth > MAX_DEPTH or self.length > MAX_ROLLED_TEXT


def check_packs(
    registry: Registry, checked: Sequence[Pack], stack: Sequence[Pack], base: Sequence[Pack]
) -> list[list[Problem]]:
    """The problems of each of `checked`. `stack` is every pack in order, and starts with `base`."""
    checker = _Checker(registry, stack, base)
    return [checker.check(pack) for pack in checked]


def overgrown(library: Library) -> list[str]:
    """The tables with a row that never ends, or ends past the limits."""
    costs = _costs(library, ())
    found = {
        name: [_cost_of(row, _calls(row, library, ()), costs) for row in rows]
        for name, rows in library.items()
    }
    return [name for name, rows in found.items() if any(cost is None or cost.is_too_much for cost in rows)]


class _Checker:
    def __init__(self, registry: Registry, stack: Sequence[Pack], base: Sequence[Pack]) -> None:
        self.registry, self.stack, self.base = registry, stack, base
        self.libraries = {game: stacked(stack, game) for game in registry}
        self.story = {game: story_slots(stack, game) for game in registry}
        self.costs = {game: _costs(self.libraries[game], self.story[game]) for game in registry}
        self.tables = {name for library in self.libraries.values() for name in library}
        self.slots = set().union(*self.story.values())
        self.built_in = {listing.id for pack in base for listing in pack.listings}
        self.topics = {row.text for library in self.libraries.values() for row in library.get("topics", ())}
        texts = (text for pack in stack for listing in pack.listings for _, text in _texts(listing))
        self.rolled = {slot.whole for text in texts for slot in slots_in(text)}
        self._below: dict[str, dict[str, Library]] = {}
        self._hints: dict[tuple[str, float], str] = {}

    def check(self, pack: Pack) -> list[Problem]:
        problems: list[Problem] = []
        is_base = any(pack.path == base.path for base in self.base)
        for listing in pack.listings:
            report = Report(listing.file, problems)
            if not is_base:
                self._check_id(listing, report)
            if listing.removes:
                self._check_removes(pack, listing, report)
            for line, text in _texts(listing):
                self._check_text(text, line, listing, report)
            for line, row in zip(listing.row_lines, listing.rows, strict=True):
                self._check_row(row, line, listing, report)
        return problems

    def _check_id(self, listing: Listing, report: Report) -> None:
        name, line, games = listing.id, listing.line, listing.played_in(self.registry)
        if name in self.built_in:
            is_emptied = any(self.libraries[game].get(name) == [] for game in games)
            if is_emptied and not listing.is_words:
                report.warn(line, f"This leaves '{name}' with no rows to suggest. Give it some.")
            elif is_emptied and listing.removes:
                report.warn(line, f"This leaves '{name}' no words, so it keeps its own. Give it some.")
            return
        if listing.removes and not listing.rows:
            return
        is_idea = name.removesuffix(".idea") in self.built_in
        if name in self.slots and name not in GIVING_WAY and not listing.is_words:
            report.warn(line, f"In play {{{name}}} means the story's {name}. Rename this table.")
        elif name in self.rolled or name.startswith("pronoun.") or is_idea:
            return
        elif listing.is_words:
            hint = self._hint(name, self.built_in) or " `solo pack show` lists a game's words."
            report.warn(line, f"No game says '{name}', so these words will not come up.{hint}")
        elif hint := self._hint(name, self.built_in, 0.85):
            report.warn(line, f"No game rolls on '{name}'.{hint}")

    def _check_removes(self, pack: Pack, listing: Listing, report: Report) -> None:
        if listing.replaces:
            report.warn(listing.line, "'replace' takes out every earlier row, so 'remove' has nothing to do.")
            return
        if pack.path not in self._below:
            below = list(takewhile(lambda each: each.path != pack.path, self.stack))
            self._below[pack.path] = {game: stacked(below, game) for game in self.registry}
        libraries = [self._below[pack.path][game] for game in listing.played_in(self.registry)]
        if not any(listing.id in library for library in libraries):
            hint = (
                self._hint(listing.id, self.built_in) or " If another pack has it, put that under 'extends'."
            )
            report.warn(listing.line, f"No earlier pack has '{listing.id}', so this removes nothing.{hint}")
            return
        rows = [row for library in libraries for row in library.get(listing.id, ())]
        known = {name: row.text for row in rows for name in names_of(row)}
        missed = [(text, line) for text, line in listing.removes.items() if loosely(text) not in known]
        for number, (text, line) in enumerate(missed):
            typed = loosely(text)[:200]
            near = [name for name in known if typed in name] if number < _MAX_HINTS else []
            near = near or (get_close_matches(typed, known, n=1) if number < _MAX_HINTS else [])
            hint = f"Did you mean '{known[near[0]]}'?" if near else "`solo pack show` prints its rows."
            report.warn(line, f"'{listing.id}' has no row {quoted(text)}, so this removes nothing. {hint}")

    def _check_text(self, text: str, line: int, listing: Listing, report: Report) -> None:
        if "{" not in text and "}" not in text:
            return
        for slot in slots_in(text):
            if any(self._is_known(slot, game) for game in listing.played_in(self.registry)):
                continue
            if homes := [game for game in self.registry if self._is_known(slot, game)]:
                report.warn(
                    line,
                    f"{{{slot.whole}}} is known only in {' and '.join(homes)}, so this row will never "
                    "come up. Use another slot.",
                )
            else:
                report.error(line, f"The slot {quoted(f'{{{slot.whole}}}')} is unknown.{self._cure(slot)}")
        if re.search("[{}]", _PAIRED.sub("", text)):
            report.warn(line, "A brace here has no partner. Close the slot, or double the brace to show it.")

    def _is_known(self, slot: Slot, game: str) -> bool:
        return slot.name in self.story[game] or slot.whole in self.libraries[game] or slot.is_dice

    def _cure(self, slot: Slot) -> str:
        if slot.part and slot.name in self.tables:
            return f" '{slot.name}' is a table, and only people in the story have '.{slot.part}'."
        person, _, part = slot.name.rpartition(".")
        if person in self.slots:
            return self._hint(part, PARTS) or f" After the dot go {', '.join(PARTS)}, or a pair like is/are."
        hint = self._hint(slot.name, self.slots | self.tables)
        return hint or " Add a table of that name, or double the braces to show them."

    def _check_row(self, row: Row, line: int, listing: Listing, report: Report) -> None:
        for name in (condition.removeprefix("not ") for condition in row.when):
            whose, _, trait = name.rpartition(".")
            if name not in self.slots and not (whose in self.slots and trait in TRAITS):
                hint = self._hint(name, self.slots) or " `solo pack show` lists a game's slots."
                report.error(line, f"'when' names {quoted(name)}, which is not a story slot.{hint}")
        for tag in row.tags:
            if tag not in self.topics and (hint := self._hint(tag, self.topics, 0.85)):
                report.warn(line, f"Lines and veils do not offer the tag {quoted(tag)}.{hint}")
        for fact in row.assumes:
            if fact not in KNOWN and (hint := self._hint(fact, KNOWN, 0.8)):
                report.warn(line, f"No era or terrain rules out {quoted(fact)}.{hint}")
        if listing.id.startswith("pronoun.") and not _PRONOUNS.fullmatch(row.text):
            report.warn(line, "Pronouns are five forms, then 'singular' or 'plural' in English, with commas.")
        if listing.id == "world.usual":
            try:
                changed(World(), row.text)
            except SoloError as error:
                report.error(line, str(error))
        may_grow = "{" in row.text or len(row.text) > MAX_ROLLED_TEXT
        for game in listing.played_in(self.registry) if may_grow else ():
            cost = _cost_of(row, _calls(row, self.libraries[game], self.story[game]), self.costs[game])
            if cost is None and listing.id not in self.costs[game]:
                report.error(
                    listing.line,
                    f"'{listing.id}' never ends: its rows lead to tables that call themselves without end. "
                    "Give one of them a row with no slot.",
                )
            elif cost and cost.is_too_much:
                report.error(
                    line,
                    f"This row grows past the limit for one result: {MAX_ROLLS:,} rolls, {MAX_DEPTH} deep, "
                    f"{MAX_ROLLED_TEXT:,} characters. Use fewer slots.",
                )

    def _hint(self, typed: str, known: Iterable[str], cutoff: float = 0.6) -> str:
        if (typed, cutoff) not in self._hints and len(self._hints) < _MAX_HINTS:
            near = get_close_matches(typed[:200], known, n=1, cutoff=cutoff)
            self._hints[typed, cutoff] = f" Did you mean '{near[0]}'?" if near else ""
        return self._hints.get((typed, cutoff), "")


def _texts(listing: Listing) -> Iterator[tuple[int, str]]:
    for number, (line, row) in enumerate(zip(listing.row_lines, listing.rows, strict=True)):
        yield line, row.text
        for path, text in texts_in(row.fields, str(number)) if row.fields else ():
            lines = listing.field_lines
            yield lines.get(path.lower()) or lines.get(path.lower().rpartition("/")[0], line), text


def _calls(row: Row, library: Library, story: Collection[str]) -> list[str]:
    return [slot.whole for slot in slots_in(row.text) if slot.name not in story and library.get(slot.whole)]


def _cost_of(row: Row, calls: Sequence[str], costs: dict[str, _Cost]) -> _Cost | None:
    if any(name not in costs for name in calls):
        return None
    # Capped, or a long chain of doublings would make numbers with thousands of digits.
    return _Cost(
        min(1 + sum(costs[name].rolls for name in calls), MAX_ROLLS + 1),
        max((1 + costs[name].depth for name in calls), default=0),
        min(len(row.text) + sum(costs[name].length for name in calls), MAX_ROLLED_TEXT + 1),
    )


def _costs(library: Library, story: Collection[str]) -> dict[str, _Cost]:
    """Cheapest first, as in a shortest-path search. A table that is left out can never finish."""
    costs: dict[str, _Cost] = {}
    ready: list[tuple[_Cost, str]] = []
    waiting: dict[str, list[tuple[str, Row, list[str], set[str]]]] = {}
    for name, rows in library.items():
        live = [row for row in rows if row.weight > 0]
        end = next((row for row in live if not _calls(row, library, story)), None)
        if end or not live:
            ready.append((_Cost(1, 0, len(end.text) if end else 0), name))
            continue
        for row in live:
            calls = _calls(row, library, story)
            unknown = set(calls)
            for called in unknown:
                waiting.setdefault(called, []).append((name, row, calls, unknown))
    heapq.heapify(ready)
    while ready:
        cost, name = heapq.heappop(ready)
        costs.setdefault(name, cost)
        for caller, row, calls, unknown in waiting.pop(name, ()):
            unknown.remove(name)
            if not unknown and (found := _cost_of(row, calls, costs)):
                heapq.heappush(ready, (found, caller))
    return costs
