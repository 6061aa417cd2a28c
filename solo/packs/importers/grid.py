"""Rows of cells, from any format. Where the faces of the dice are decides which way the tables run."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from solo.errors import SoloError
from solo.packs.importers.columns import (
    GridLine,
    are_faces_in,
    are_lists,
    has_range,
    is_blank,
    kinds_of,
    role_of,
    spans_in,
    weight_in,
)
from solo.packs.importers.ranges import dice_in, parse_spans
from solo.packs.importers.source import (
    Found,
    Markup,
    Result,
    Source,
    Span,
    Text,
    between,
    described,
    limit_rows,
    plain,
)
from solo.packs.pack import as_tag
from solo.text import quoted

MAX_COLUMNS = 200


def refuse_wide(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise SoloError(f"This has over {MAX_COLUMNS} columns, the limit. Put each result on its own line.")


def read_grid(header: GridLine | None, body: list[GridLine], source: Source, markup: Markup) -> list[Found]:
    """Each table is named by its column or row, if that says anything."""
    lines = [header or GridLine(0, []), *body]
    refuse_wide(width := max(len(line.cells) for line in lines))
    used = [index for index in range(width) if any(any(line.cells[index : index + 1]) for line in body)]
    for line in body:
        source.ledger.expect(source.place(line.number), " ".join(plain(markup(cell)) for cell in line.filled))
    top, *body = (
        GridLine(line.number, [line.cells[at] if at < len(line.cells) else "" for at in used])
        for line in lines
    )
    grid = _Grid(top, body, source, markup)
    if len(used) > 1 and source.reading.has_rolls is not False:
        tables = grid.square() or grid.across() or grid.rolls_in_columns() or grid.rolls_in_rows()
        if tables:
            return tables
    return grid.down() if used else []


@dataclass
class _Block:
    """The columns of one table."""

    roll: int | None = None
    others: dict[int, str] = field(default_factory=dict)
    texts: list[int] = field(default_factory=list)


class _Grid:
    def __init__(self, header: GridLine, body: list[GridLine], source: Source, markup: Markup) -> None:
        self.header, self.body, self.source, self.markup = header.cells, body, source, markup
        self.columns = {at: [line.cells[at] for line in body] for at in range(len(self.header))}

    @cached_property
    def _in_fractions(self) -> set[int]:
        """Columns of weights in which 25% stands beside 1/4 or 0.25."""
        bare = {
            at: [weight for cell in cells if "%" not in cell and (weight := weight_in(cell))]
            for at, cells in self.columns.items()
            if role_of(self.header[at]) == "weight"
        }
        return {at for at, weights in bare.items() if weights and max(weights) < 1}

    def square(self) -> list[Found]:
        """One die down the side, and another along the top."""
        across, down = list(map(parse_spans, self.header[1:])), list(map(parse_spans, self.columns[0]))
        if len(across) < 2 or not all(across) or not all(down):
            return []
        sides = [max(high for spans in die for _, high in spans) for die in (down, across)]
        table = Found(dice=f"d{sides[0]};d{sides[1]}" if max(sides) <= 9 else "")
        self.source.ledger.use(*self.columns[0])
        for line, rows in zip(self.body, down, strict=True):
            for cell, columns in zip(line.cells[1:], across, strict=True):
                result = self._result(line, cell)
                if table.dice:
                    result.spans = parse_spans(f"{_written(rows)};{_written(columns)}")
                else:
                    result.weight = _faces(rows) * _faces(columns)
                table.results.append(result)
        return [table]

    def across(self) -> list[Found]:
        """The rolls run along the top, and each line under them is a table."""
        top, *lines = [GridLine(0, self.header)] * any(self.header) + self.body
        first = int(not spans_in(top.cells[0]))
        rolls = top.cells[first:]
        if len(rolls) < 2 or not (lines and all(map(spans_in, rolls)) and are_faces_in(rolls)):
            return []
        edge = [line.cells[0] for line in (top, *lines)]
        if all(map(spans_in, edge)) and are_faces_in(edge):
            return []
        self.source.ledger.use(*top.cells * bool(top.number))
        tables = []
        for line in lines:
            cells = zip(line.cells[first:], rolls, strict=True)
            results = [self._result(line, cell, roll) for cell, roll in cells]
            name = self._name(line.cells[0]) if first else ""
            tables.append(Found(name, dice=dice_in(top.cells[0]), results=results))
        return tables

    def rolls_in_columns(self) -> list[Found]:
        """The same results, with a column of rolls for each season, say."""
        rolls = [at for at, cells in self.columns.items() if self.header[at] and are_faces_in(cells)]
        texts = [at for at in self.columns if at not in rolls]
        are_together = len(rolls) > 1 and rolls[-1] - rolls[0] == len(rolls) - 1
        # Otherwise one of them only counts the rows, or is where their ranges end.
        are_alike = sum(has_range(self.columns[at]) for at in rolls) > 1
        if not (texts and are_together and are_alike):
            return []
        limit_rows(len(rolls) * len(self.body))
        tables = []
        for at in rolls:
            lines = [line for line in self.body if not is_blank(line.cells[at])]
            tables.append(table := self._table(_Block(at, texts=texts), lines))
            table.name = self._name(self.header[at]) or table.name
        return tables

    def rolls_in_rows(self) -> list[Found]:
        """The results are the headings, and each line gives their rolls under a name such as Likely."""
        if not all(self.header[1:]) or any(map(spans_in, self.columns[0])) or len(self.header) < 3:
            return []
        if not all(are_faces_in(line.cells[1:]) and has_range(line.cells[1:]) for line in self.body):
            return []
        limit_rows(len(self.header) * len(self.body))
        tables = []
        for line in self.body:
            tables.append(table := Found(plain(self.markup(line.cells[0])), dice=dice_in(self.header[0])))
            self.source.ledger.use(table.name)
            for heading, cell in zip(self.header[1:], line.cells[1:], strict=True):
                if spans_in(cell):
                    self.source.ledger.use(cell)
                    table.results.append(self._result(line, heading, cell))
        return tables

    def down(self) -> list[Found]:
        """A row on each line. Several tables may stand side by side."""
        source, blocks = self.source, [_Block()]
        for at, kind in kinds_of(self.header, self.columns, source.reading.has_rolls).items():
            if kind == "roll":
                blocks += [_Block()] if blocks[-1].roll is not None else []
                blocks[-1].roll = at
                self._doubt_rolls(at)
            elif kind == "text":
                blocks[-1].texts.append(at)
            else:
                blocks[-1].others[at] = kind
        tables: list[Found] = []
        for block in blocks:
            for table in self._tables(block):
                if tables and _continues(table, tables[-1]):
                    tables[-1].results += table.results
                    tables[-1].notes += table.notes
                else:
                    tables.append(table)
        return tables

    def _doubt_rolls(self, at: int) -> None:
        heading = self.header[at]
        if heading and not (role_of(heading) or has_range(self.columns[at])):
            taken = f"the column {quoted(heading)} was read as rolls"
            self._doubt(taken, "it is part of the rows", "--no-rolls")

    def _doubt(self, taken: str, other: str, option: str) -> None:
        self.source.doubt(self.source.place(self.body[0].number), taken, other, option)

    def _result(self, line: GridLine, text: str, roll: str = "") -> Result:
        return Result(self.markup(text), self.source.place(line.number), spans_in(roll))

    def _tables(self, block: _Block) -> list[Found]:
        names = [self.header[at] for at in block.texts if self.header[at]]

        def column(at: int) -> Found:
            table = self._table(_Block(block.roll, block.others, [at]), self.body)
            table.name = plain(self.markup(self.header[at]))
            return table

        if self.source.reading.splits_columns:
            return [column(at) for at in block.texts]
        are_named = all(name and not role_of(name) for name in self.header)
        if (
            self.source.reading.splits_columns is None
            and are_named
            and block.roll is None
            and are_lists(self.body)
        ):
            taken = "the columns differ in length, so each was read as a table"
            self._doubt(taken, "each line is one row", "--no-columns")
            return [column(at) for at in block.texts]
        table = self._table(block, self.body)
        if len(names) > 1:
            table.columns = {self.header[at].lower(): partial(column, at) for at in block.texts}
            taken = f"each row joins {', '.join(map(quoted, names))}"
            self._doubt(taken, "each column is a table", "--columns")
        return [table]

    def _name(self, heading: str) -> str:
        self.source.ledger.use(name := plain(self.markup(heading)))
        return "" if role_of(heading) else name

    def _table(self, block: _Block, lines: list[GridLine]) -> Found:
        source, names = self.source, [self.header[at] for at in block.texts]
        table = Found(plain(self.markup(names[0])) if len(names) == 1 and not role_of(names[0]) else "")
        table.dice = dice_in(self.header[block.roll]) if block.roll is not None else ""
        # Where every row skips some column, only the heading says what a cell is.
        skips = (any(line.cells[at] and is_blank(line.cells[at]) for at in block.texts) for line in lines)
        is_sparse = len(names) > 1 and all(names) and all(skips)
        for line in lines:
            place, rolled = source.place(line.number), "" if block.roll is None else line.cells[block.roll]
            result = Result(self._text(line, block.texts, is_sparse), place)
            source.ledger.use(rolled, *(line.cells[at] for at in block.others))
            if not rolled and not result.text:
                continue
            may_be_total = line is lines[-1] and "weight" in block.others.values()
            if may_be_total and re.fullmatch("(?i)(total|sum):?", plain(result.text)):
                source.pass_over(table, place, plain(result.text), "is a total")
            elif block.roll is None or self._takes_roll(table, result, rolled):
                for at, kind in block.others.items():
                    _add_detail(result, kind, line.cells[at], table)
                    result.weight /= 100 if at in self._in_fractions and "%" in line.cells[at] else 1
                table.results.append(result)
        return table

    def _text(self, line: GridLine, texts: list[int], is_sparse: bool) -> Text:
        filled = [at for at in texts if not is_blank(line.cells[at])] or texts[:1]
        if not is_sparse:
            return described(*(self.markup(line.cells[at]) for at in filled))
        parts = ([*self.markup(self.header[at]), ": ", *self.markup(line.cells[at])] for at in filled)
        return between("; ", parts)

    def _takes_roll(self, table: Found, result: Result, rolled: str) -> bool:
        result.spans = spans_in(rolled)
        if not result.spans:
            self.source.ledger.use(text := plain(result.text))
            cause = f"{quoted(rolled)} is not a roll" if rolled else f"{quoted(text)} has no roll"
            table.notes.append(f"{result.place}: not used, as {cause}.")
        elif not parse_spans(rolled):
            span = _written(result.spans)
            table.notes.append(f"{result.place}: a spreadsheet made a date, '{rolled}', of {span}. Mended.")
        return bool(result.spans)


def _add_detail(result: Result, kind: str, cell: str, table: Found) -> None:
    if kind == "tag":
        result.tags += tuple(as_tag(tag) for tag in re.split("[,;]", cell) if tag.strip())
    elif kind == "high":
        if result.spans and (top := parse_spans(cell)):
            result.spans = [(result.spans[0][0], max(result.spans[0][0], top[0][1]))]
    elif kind == "weight" and (weight := weight_in(cell)) is not None:
        result.weight, result.spans = weight, ()
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
            table.notes.append(
                f"{result.place}: the weight {cell} can be read two ways, and was taken as {weight:g}."
            )
    elif kind == "weight" and not result.spans:
        table.notes.append(f"{result.place}: {quoted(cell)} is not a weight, so the row weighs 1.")


def _written(spans: Sequence[Span]) -> str:
    return ",".join(f"{low}-{high}" for low, high in spans)


def _faces(spans: Sequence[Span]) -> int:
    return min(1_000, sum(high - low + 1 for low, high in spans))


def _continues(table: Found, before: Found) -> bool:
    """Whether this is the same table, run on into a second pair of columns."""
    starts = Counter(result.spans[0][0] for result in (*before.results, *table.results) if result.spans)
    return bool(starts) and max(starts.values()) == 1 and table.name in ("", before.name)
