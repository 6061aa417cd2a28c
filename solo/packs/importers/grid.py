"""Rows of cells, from CSV or Markdown: which is the header, and what each column holds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from solo.errors import SoloError
from solo.packs.importers.ranges import DICE, are_rolls, dice_in, parse_spans, spans_of_date
from solo.packs.importers.source import Found, Result, Source, Span, Text, described, plain
from solo.text import quoted

MAX_COLUMNS = 200

_ROLES = {
    "roll": rf"(dice|die|rolls?|range|d%|{DICE})( .*)?|dice:.*|roll\W.*",
    "count": r"#|no\.?|nr\.?|num(ber)?|id|index|unnamed: 0",
    "low": r"min(imum)?|from|low",
    "high": r"max(imum)?|to|high",
    "weight": r"(weights?|chances?|odds|probability|frequency|%)( \(%\))?",
    "tag": r"tags?|card|rank|suit",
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


def spans_in(cell: str) -> list[Span] | None:
    return (parse_spans(cell) or spans_of_date(cell)) if any(map(str.isdigit, cell[:12])) else None


def read_grid(
    header: list[str], body: list[GridLine], source: Source, markup: Callable[[str], Text]
) -> list[Found]:
    """One table, unless several stand side by side. Each is named by its column, if that says anything."""
    width = max(len(header), *(len(line.cells) for line in body), 0)
    if width > MAX_COLUMNS:
        raise SoloError(f"This has over {MAX_COLUMNS} columns, the limit. Put each result on its own line.")
    header = _padded(header, width)
    body = [GridLine(line.number, _padded(line.cells, width)) for line in body]
    used = [index for index in range(width) if any(line.cells[index] for line in body)]
    if square := _square(header, body, used, markup):
        return [square]
    blocks = _blocks(header, body, used)
    if source.splits_columns:
        blocks = [_Block(block.roll, block.others, [text]) for block in blocks for text in block.texts]
    tables: list[Found] = []
    for block in blocks:
        table = _table(block, header, body, markup)
        if source.splits_columns and block.texts:
            table.name = header[block.texts[0]]
        if tables and _continues(table, tables[-1]):
            tables[-1].results += table.results
            tables[-1].notes += table.notes
        else:
            tables.append(table)
    return tables


@dataclass
class _Block:
    """The columns of one table."""

    roll: int | None = None
    others: dict[int, str] = field(default_factory=dict)
    texts: list[int] = field(default_factory=list)


def _blocks(header: list[str], body: list[GridLine], used: list[int]) -> list[_Block]:
    blocks = [_Block()]
    for index in used:
        role, block = role_of(header[index]), blocks[-1]
        cells = [line.cells[index] for line in body if line.cells[index]]
        column = [spans for cell in cells if (spans := spans_in(cell))]
        is_numbers = len(column) * 2 > len(cells)
        has_text_after = index != used[-1]
        is_weight = role == "weight" and sum(_weight(cell) is not None for cell in cells) * 2 > len(cells)
        if role == "tag" or is_weight or (role == "high" and is_numbers and block.roll is not None):
            block.others[index] = role
        elif is_numbers and (
            role in ("roll", "low") or (are_rolls(column) and _may_roll(block, role, index, header))
        ):
            if block.roll is not None and block.texts and has_text_after:
                blocks.append(_Block(index))
            elif block.roll is None or not block.texts:
                # Of two at the left, the first only counts the rows.
                block.roll = index
            else:
                block.texts.append(index)
        elif not (role == "count" and is_numbers):
            block.texts.append(index)
    return blocks


def _may_roll(block: _Block, role: str, index: int, header: list[str]) -> bool:
    """Numbers under a heading such as "Level" are rolls only at the left edge."""
    if block.roll is None:
        return not block.texts or not header[index]
    return (role != "count" and header[index] in ("", header[block.roll])) or not (block.texts or role)


def _table(block: _Block, header: list[str], body: list[GridLine], markup: Callable[[str], Text]) -> Found:
    names = [header[index] for index in block.texts]
    table = Found(plain(markup(names[0])) if len(names) == 1 and not role_of(names[0]) else "")
    table.dice = dice_in(header[block.roll]) if block.roll is not None else ""
    if len(names) > 1 and all(names):
        table.notes.append(
            f"each row joins {', '.join(map(quoted, names))}. --columns makes a table of each."
        )
    for line in body:
        place = f"line {line.number}"
        result = Result(described(*(markup(line.cells[index]) for index in block.texts)), place)
        rolled = line.cells[block.roll] if block.roll is not None else ""
        if not rolled and not result.text:
            continue
        if line is body[-1] and block.others and re.fullmatch("(?i)(total|sum):?", plain(result.text)):
            table.notes.append(f"{place}: not used, as it is a total.")
            continue
        if block.roll is not None:
            result.spans = spans_in(rolled)
            if result.spans is None:
                cause = (
                    f"{quoted(rolled)} is not a roll"
                    if rolled
                    else f"{quoted(plain(result.text))} has no roll"
                )
                table.notes.append(f"{place}: not used, as {cause}.")
                continue
            if not parse_spans(rolled):
                low, high = result.spans[0]
                table.notes.append(
                    f"{place}: a spreadsheet made a date, '{rolled}', of {low}-{high}. Mended."
                )
        for index, role in block.others.items():
            _add_detail(result, role, line.cells[index], table)
        table.results.append(result)
    return table


def _add_detail(result: Result, role: str, cell: str, table: Found) -> None:
    if role == "tag":
        result.tags += tuple("-".join(tag.lower().split()) for tag in re.split("[,;]", cell) if tag.strip())
    elif role == "high":
        if result.spans and (top := parse_spans(cell)):
            result.spans = [(result.spans[0][0], max(result.spans[0][0], top[0][1]))]
    elif (weight := _weight(cell)) is not None:
        result.weight, result.spans = weight, None
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
            table.notes.append(
                f"{result.place}: the weight {cell} can be read two ways, and was taken as {weight:g}."
            )
    elif not result.spans:
        table.notes.append(f"{result.place}: {quoted(cell)} is not a weight, so the row weighs 1.")


def _weight(cell: str) -> float | None:
    """Such as 3, 0.5, 12%, 1/6, or 0,5 from a spreadsheet that writes decimals so."""
    written = re.sub(r"(?<=\d) (?=\d{3})", "", unicodedata.normalize("NFKC", cell[:40]).strip("% "))
    if re.fullmatch(r"\d(\.\d+)?[eE][+-]?0?\d", written):
        return float(written)
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){1,2}", written):
        written = written.replace(",", "")
    match = re.fullmatch(r"(\d{1,9}(?:[.,]\d*)?|\.\d+)(?: ?(?:/|in) ?([1-9]\d{0,8}))?", written)
    return float(match[1].replace(",", ".")) / int(match[2] or 1) if match else None


def _square(
    header: list[str], body: list[GridLine], used: list[int], markup: Callable[[str], Text]
) -> Found | None:
    """A grid with one die down the side and another along the top."""
    across = [parse_spans(header[index]) for index in used[1:]]
    down = [parse_spans(line.cells[used[0]]) for line in body] if len(used) > 2 else []
    if not down or not all(across) or not all(down):
        return None
    sides = [max(high for spans in die for _, high in spans or ()) for die in (down, across)]
    is_digits = max(sides) <= 9
    table = Found(dice=f"d{sides[0]};d{sides[1]}" if is_digits else "")
    for line, rows in zip(body, down, strict=True):
        for index, columns in zip(used[1:], across, strict=True):
            result = Result(markup(line.cells[index]), f"line {line.number}, column {header[index]}")
            if is_digits:
                result.spans = parse_spans(f"{_written(rows)};{_written(columns)}")
            else:
                result.weight = _faces(rows) * _faces(columns)
            table.results.append(result)
    return table


def _written(spans: list[Span] | None) -> str:
    return ",".join(f"{low}-{high}" for low, high in spans or ())


def _faces(spans: list[Span] | None) -> int:
    return min(1_000, sum(high - low + 1 for low, high in spans or ()))


def _continues(table: Found, before: Found) -> bool:
    """Whether this is the same table, run on into a second pair of columns."""
    starts = Counter(result.spans[0][0] for result in (*before.results, *table.results) if result.spans)
    return bool(starts) and max(starts.values()) == 1 and table.name in ("", before.name)


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))
