"""Turning a table's id into words: choosing a row that fits the story, and filling its slots."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from solo.dice import roll_dice, terms_of
from solo.errors import SoloError
from solo.text import capitalised, mid_sentence
from solo.words.grammar import (
    SEAM,
    agreeing,
    is_english,
    is_first_person,
    language_of,
    owned,
    set_off,
    with_article,
)
from solo.words.library import Library, Limits, Row, rows_of
from solo.words.rounds import Rank, Rounds
from solo.words.slots import PRONOUN_FORMS, Named, Slot, Value, parse_slots, slots_in
from solo.words.world import fits

MAX_DEPTH = 30
MAX_ROLLS = 2_000
MAX_ROLLED_TEXT = 100_000
# Given after an id that a pack need not have. Any other id that is missing is an error.
OPTIONAL = True


class Say(Protocol):
    """The words for an id, outside any scene: labels, headings, the sheet."""

    def __call__(self, wording: str, is_optional: bool = False, /, **slots: Value) -> str: ...


@dataclass
class Said:
    text: str = ""
    row: Row | None = None
    # Ids of the rows that were chosen from among others.
    rows: list[str] = field(default_factory=list)
    veiled: list[str] = field(default_factory=list)
    # The story slots that were filled, and the sentences quoted.
    named: list[str] = field(default_factory=list)
    quotes: list[str] = field(default_factory=list)


class _Unfit(Exception):
    """The row names something that this story does not have."""


@dataclass
class Wording:
    """Picks a row and fills its slots. `used` counts how often the campaign has shown each row."""

    library: Library
    slots: Mapping[str, Value]
    fraction: Callable[[int], float] = lambda _: 0.0
    used: Mapping[str, int] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    # The facts that are not so in this scene.
    lacks: frozenset[str] = frozenset()
    # Whoever "my" means in a name that the player typed.
    owner: str = ""
    quote_of: Callable[[Named], str] = lambda _: ""
    # A row's urgency, which puts it first until it has been shown, and a factor on its weight.
    salience: Callable[[Row], tuple[float, float]] = lambda _: (0, 1)

    def __post_init__(self) -> None:
        self._said = Said()
        self._rolls = self._length = 0
        self._just_used: Counter[str] = Counter()
        # By table and depth, since a table may roll on itself. Holding its rows keeps their id their own.
        self._tables: dict[tuple[int, int], tuple[Sequence[Row], list[Row], float, Rounds]] = {}
        self._homes: dict[str, list[tuple[Rounds, int]]] = {}

    def say(self, rows: Sequence[Row]) -> Said:
        """Empty if no row fits the story and the player's limits."""
        self.recount(self._just_used)
        self._said, self._just_used = Said(), Counter()
        self._rolls = self._length = 0
        try:
            self._said.row, self._said.text = self._roll(rows, 0)
        except _Unfit:
            return Said()
        return self._said

    def recount(self, row_ids: Iterable[str]) -> None:
        """To be told of the rows whose count in `used` has changed since the last `say`."""
        for row_id in row_ids:
            for rounds, index in self._homes.get(row_id, ()):
                rounds.moved.add(index)

    def _roll(self, rows: Sequence[Row], depth: int) -> tuple[Row, str]:
        said = self._said
        for row in self._candidates(rows, depth):
            self._rolls += 1
            self._length += len(row.text)
            self._refuse_excess(depth, row.text)
            tallies = (said.rows, said.veiled, said.named, said.quotes)
            before = list(map(len, tallies))
            if len(rows) > 1:
                said.rows.append(row_id := row.id)
                self._just_used[row_id] += 1
                self.recount([row_id])
            said.veiled += self.limits.veiling(row)
            try:
                return row, self._filled(parse_slots(row.text), depth)
            except _Unfit:
                self._just_used.subtract(dropped := said.rows[before[0] :])
                self.recount(dropped)
                for tally, length in zip(tallies, before, strict=True):
                    del tally[length:]
        raise _Unfit

    def _refuse_excess(self, depth: int, text: str) -> None:
        if depth > MAX_DEPTH or self._rolls > MAX_ROLLS or self._length > MAX_ROLLED_TEXT:
            raise SoloError(
                f"A table keeps rolling on other tables, at '{text[:60]}'. One result may take "
                f"{MAX_ROLLS:,} rolls, {MAX_DEPTH} deep, and {MAX_ROLLED_TEXT:,} characters."
            )

    def _candidates(self, rows: Sequence[Row], depth: int) -> Iterator[Row]:
        """Every row comes up once before any repeats. After that, rounds hold rows as often as they weigh."""
        if (key := (id(rows), depth)) not in self._tables:
            fitting = [row for row in rows if row.weight > 0 and self._holds(row) and self.limits.allows(row)]
            if len(rows) < 2:
                return iter(fitting)
            rounds = Rounds(len(fitting))
            for index, row in enumerate(fitting):
                self._homes.setdefault(row.id, []).append((rounds, index))
            self._tables[key] = rows, fitting, min((row.weight for row in fitting), default=0), rounds
        _, fitting, lightest, rounds = self._tables[key]
        if len(fitting) < 2:
            return iter(fitting)

        def standing(index: int) -> tuple[Rank, float]:
            row_id = (row := fitting[index]).id
            times = self.used.get(row_id, 0) + self._just_used.get(row_id, 0)
            turn = int(times * lightest / row.weight) if times else -1
            is_veiled = bool(row.tags and self.limits.veiling(row))
            # A struck row comes back only when a question has no other wording.
            urgency, factor = self.salience(row)
            urgency = 0 if times or is_veiled else urgency
            return (row_id in self.limits.struck, -urgency, turn, is_veiled), row.weight * factor

        return (fitting[index] for index in rounds.draw(standing, lambda: self.fraction(self._rolls)))

    def _holds(self, row: Row) -> bool:
        if row.assumes and not self._is_granted(row):
            return False
        return not row.when or all(
            self._is_so(condition.removeprefix("not ")) != condition.startswith("not ")
            for condition in row.when
        )

    def _is_granted(self, row: Row) -> bool:
        without = [each.without for slot in slots_in(row.text) if (each := self._named(slot.name))]
        return fits(row.assumes, self.lacks.union(*without) if without else self.lacks)

    def _is_so(self, condition: str) -> bool:
        name, _, trait = condition.rpartition(".")
        if condition in self.slots or not (named := self._named(name)):
            return bool(self.slots.get(condition))
        return bool({"knows": named.knows, "plural": named.is_plural, "note": named.note}.get(trait))

    def _named(self, name: str) -> Named | None:
        return None if isinstance(value := self.slots.get(name), str | int) else value

    def _filled(self, pieces: Sequence[str | Slot], depth: int) -> str:
        texts = ["", *(piece if isinstance(piece, str) else "" for piece in pieces), ""]
        for at, piece in enumerate(pieces, 1):
            if isinstance(piece, str):
                continue
            named = self._named(piece.name)
            is_apposed = piece.part == "note" and texts[at - 1] == ", "
            if named and is_apposed and (not named.note or is_first_person(named.note)):
                # "Ada, a baker, waves" reads well with no description, and "my baker" is not ours to say.
                texts[at - 1], texts[at + 1] = "", texts[at + 1].removeprefix(",")
                continue
            texts[at] = self._fill(piece, depth)
            if named and piece.part in ("", "first"):
                texts[at] = self._as_narrated(texts[at], piece, texts[at - 1], pieces)
            if texts[at].endswith(("?", "!")) and texts[at + 1].startswith(("”.", "”?")):
                texts[at + 1] = f"”{texts[at + 1][2:]}"
            elif texts[at].endswith(("?”", "!”")):
                texts[at + 1] = texts[at + 1].removeprefix(".")
            if not (named and named.is_plural and is_english(language_of(self.library))):
                continue
            if piece.part in ("", "first"):
                texts[at - 1], after = agreeing(texts[at - 1], SEAM.join(texts[at + 1 :]))
                texts[at + 1 :] = after.split(SEAM)
                if texts[at].endswith("s") and texts[at + 1].startswith(("'s", "’s")):
                    texts[at + 1] = texts[at + 1].replace("s", "", 1)
            elif piece.part == "themself":
                texts[at] = texts[at].replace("hemself", "hemselves")
        return "".join(texts)

    def _as_narrated(self, name: str, slot: Slot, before: str, pieces: Sequence[str | Slot]) -> str:
        """A name was typed to stand alone, and by someone who says "my"."""
        if re.search(r"[a-z,] \Z", before) and not slot.has_capital:
            name = mid_sentence(name)
        if not self.owner or before.endswith("“") or name[:3].lower() != "my ":
            return name
        is_said_by_them = is_first_person(" ".join(each for each in pieces if isinstance(each, str)))
        return name if is_said_by_them else owned(name, self.owner)

    def _fill(self, piece: Slot, depth: int) -> str:
        if piece.name in self.slots:
            self._said.named.append(piece.name)
            text = self._story(self.slots[piece.name], piece.part)
        elif piece.whole not in self.library and piece.is_dice:
            self._rolls += sum(term.number for term in terms_of(piece.name))
            self._refuse_excess(depth, piece.name)
            text = str(roll_dice(piece.name, Random(self.fraction(self._rolls))))
        else:
            text = self._roll(self.library.get(piece.whole, ()), depth + 1)[1]
        text = with_article(text) if piece.has_article else text
        return capitalised(text) if piece.has_capital else text

    def _story(self, value: Value, part: str) -> str:
        if value is None or value == "":
            raise _Unfit
        if isinstance(value, str | int):
            name, short, note, pronouns = str(value), "", "", ""
        else:
            name, short, note, pronouns = value.name, value.short, value.note, value.pronouns
        if part == "quote":
            if isinstance(value, str | int) or not (quote := self.quote_of(value)):
                raise _Unfit
            self._said.quotes.append(quote)
            return quote
        if part == "note" and not note:
            raise _Unfit
        if part in ("", "note", "first"):
            return {"": name, "note": set_off(note), "first": short or name}[part]
        *forms, number = pronoun_forms(self.library, pronouns)
        if part in PRONOUN_FORMS:
            return forms[PRONOUN_FORMS.index(part)]
        singular, _, plural = part.partition("/")
        return plural if number == "plural" else singular


def pronoun_forms(library: Library, pronouns: str) -> list[str]:
    """The five forms, then `singular` or `plural`. Pronouns that no pack spells out fall back on they."""
    for name in (pronouns, "they"):
        for row in library.get(f"pronoun.{name}", ()):
            if len(forms := [form.strip() for form in row.text.split(",")]) == len(PRONOUN_FORMS) + 1:
                return forms
    return [*PRONOUN_FORMS, "plural"]


def sayer(library: Library, story: Mapping[str, Value] | None = None) -> Say:
    """Always the first row that fits, so the same story gives the same words."""

    def say(wording: str, is_optional: bool = False, /, **slots: Value) -> str:
        rows = library.get(wording, ()) if is_optional else rows_of(library, wording)
        if len(rows) == 1 and rows[0].is_plain:
            return rows[0].text
        return Wording(library, {**(story or {}), **slots}).say(rows).text

    return say
