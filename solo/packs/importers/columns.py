"""What each column of a grid holds, by its heading and by whether its cells bear that out."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from solo.dice import DICE
from solo.engine.cards import parse_card
from solo.packs.importers.ranges import are_bonuses, are_faces, parse_spans, spans_of_date
from solo.packs.importers.source import Span

_ROLES = {
    "roll": rf"(dice|die|rolls?|range|{DICE})( .*)?|dice:.*|roll\W.*",
    "count": r"#|no\.?|nr\.?|num(ber)?|id|index|unnamed: 0",
    "low": r"min(imum)?|from|low",
    "high": r"max(imum)?|to|high",
    "weight": r"(weights?|chances?|odds|probability|frequency|%)( \(%\))?",
    "tag": r"tags?",
    "card": r"card|rank|suit",
    "text": r"(results?|text|descriptions?|entry|entries|outcomes?|prompts?|items?|names?|value|details?)",
}


class GridLine(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def role_of(heading: str) -> str:
    name = " ".join(heading[:100].lower().strip("`*_ :").split())
    return next((role for role, words in _ROLES.items() if re.fullmatch(words, name)), "")


def spans_in(cell: str) -> list[Span]:
    return (parse_spans(cell) or spans_of_date(cell)) if any(map(str.isdigit, cell[:12])) else []


def is_blank(cell: str) -> bool:
    """A dash stands where there is nothing."""
    return not cell.strip("-–—")


def are_faces_in(cells: Sequence[str], is_marked: bool = False) -> bool:
    """Whether most are numbers, and those are the faces of some dice."""
    filled = [cell for cell in cells if not is_blank(cell)]
    column = [spans for cell in filled if (spans := spans_in(cell))]
    return len(column) * 2 > len(filled) and are_faces(column, is_marked) and not are_bonuses(filled)


def has_range(cells: Sequence[str]) -> bool:
    return any(low < high for cell in cells for low, high in spans_in(cell))


def kinds_of(header: list[str], columns: dict[int, list[str]], has_rolls: bool | None) -> dict[int, str]:
    """For each column: roll, high, weight, tag, count or text."""
    kinds: dict[int, str] = {}
    roll, has_text, has_cards = None, False, False
    for index, cells in columns.items():
        role, heading = role_of(header[index]), header[index]
        filled = [each for each in cells if not is_blank(each)]
        is_numbers = sum(bool(spans_in(cell)) for cell in filled) * 2 > len(filled)
        if role == "card" and _are_cards(filled):
            kind, has_cards = "tag", True
        elif role == "tag" or (has_cards and has_text and heading.lower() == "action"):
            kind = "tag"
        elif role == "weight" and sum(weight_in(cell) is not None for cell in filled) * 2 > len(filled):
            kind = "weight"
        elif not is_numbers or has_rolls is False:
            kind = "text"
        elif role == "high" and roll is not None:
            kind = "high"
        elif roll is None:
            # Single numbers under a heading such as "Level" are rolls only at the left edge.
            may_roll = not has_text or not heading or has_range(filled)
            are_rolls = may_roll and are_faces_in(filled, role == "count")
            kind = "roll" if role in ("roll", "low") or has_rolls or are_rolls else "text"
        else:
            # The table runs on in more columns, or another stands beside it.
            is_like = role != "count" and heading in ("", header[roll]) and not _repeats(filled)
            are_more = is_like and (are_faces_in(filled) or are_faces_in([*columns[roll], *filled]))
            is_roll = role in ("roll", "low") or are_more or (not (has_text or role) and are_faces_in(filled))
            kind = "roll" if is_roll and (not has_text or index != max(columns)) else "text"
        may_count = kind == "text" and role == "count" and has_rolls is not False
        if may_count and are_faces_in(filled, True) and not has_range(filled):
            kind = "count"
        if kind == "roll":
            if roll is not None and not has_text:
                # Of two at the left, the first only counts the rows.
                kinds[roll] = "count"
            has_text, roll = has_text and roll is None, index
        kinds[index], has_text = kind, has_text or kind == "text"
    return kinds


def are_lists(lines: Sequence[GridLine]) -> bool:
    """Whether each column is a list from the top down. In rows, the first would not run out early."""
    columns = [list(map(bool, cells)) for cells in zip_longest(*(line.cells for line in lines)) if any(cells)]
    are_unbroken = all(filled == sorted(filled, reverse=True) for filled in columns)
    has_rolls = any(spans_in(cell) for line in lines[:2] for cell in line.cells)
    return bool(columns) and are_unbroken and not (columns[0][-1] or has_rolls)


def _repeats(cells: list[str]) -> bool:
    """As a column of modifiers does, and one of rolls does not."""
    return len(set(cells)) * 2 <= len(cells)


def _are_cards(cells: list[str]) -> bool:
    short = [cell for cell in cells if len(cell) < 24]
    return sum(any(map(parse_card, (cell, f"{cell} ♣", f"2 {cell}"))) for cell in short) * 2 > len(cells)


def weight_in(cell: str) -> float | None:
    """Such as 3, 0.5, 12%, 1/6, or 0,5 from a spreadsheet that writes decimals so."""
    written = re.sub(r"(?<=\d) (?=\d{3})", "", unicodedata.normalize("NFKC", cell[:40]).strip("% "))
    if re.fullmatch(r"\d(\.\d+)?[eE][+-]?0?\d", written):
        return float(written)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){1,2}", written):
        written = written.replace(",", "")
    match = re.fullmatch(r"(\d{1,9}(?:[.,]\d*)?|\.\d+)(?: ?(?:/|in) ?([1-9]\d{0,8}))?", written)
    return float(match[1].replace(",", ".")) / int(match[2] or 1) if match else None
