"""Lists and mappings in JSON or YAML, Tracery's grammars and Mythic's meaning tables among them."""

import re
from typing import Any

from solo.packs.importers.columns import GridLine, are_faces_in, role_of, spans_in, weight_in
from solo.packs.importers.grid import read_grid, refuse_wide
from solo.packs.importers.markup import from_plain
from solo.packs.importers.ranges import dice_in
from solo.packs.importers.source import Found, Link, Result, Source, Text, limit_rows
from solo.text import quoted

# Keys that hold a table's rows and say nothing of it. Mythic's second list is `entries2`.
_ROWS = re.compile(r"(?:entries|rows|results|items|values|options|tables?|list|data)(\d?)")
_NAMES = ("name", "title")
_SYMBOL = re.compile(r"\\(.)|\[(\w+):([^][]*)\]|#((?:\[[^][]*\])*)([\w-]+)((?:\.\w+)*)#")


def read_nested(value: Any, source: Source) -> None:
    _Reader(source, value).read(value, "")


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _said(value: Any) -> str:
    return "" if value is None else ", ".join(map(_said, value)) if isinstance(value, list) else str(value)


class _Reader:
    def __init__(self, source: Source, root: Any) -> None:
        self.source, self.rows = source, 0
        self.symbols = set(root) if isinstance(root, dict) else set()
        # A grammar's symbol may be one text. Anywhere else, a lone text is something about a table.
        self.is_grammar = isinstance(root, dict) and any(
            found[5] in root for inner in root.values() for found in _SYMBOL.finditer(_said(inner)[:100_000])
        )
        # What Tracery's actions have set: `[hero:#name#]` makes `#hero#` a name.
        self.bound: dict[str, str] = {}
        for inner in root.values() if self.is_grammar else ():
            self.bound |= dict(re.findall(r"\[(\w+):#([\w-]+)#\]", _said(inner)))

    def read(self, value: Any, name: str, about: Found | None = None) -> None:
        table = Found(name, about.description if about else "", about.dice if about else "")
        if isinstance(value, list):
            self._list(value, table)
        elif (
            isinstance(value, dict) and value and not self.is_grammar and all(map(_is_scalar, value.values()))
        ):
            self._pairs(value, table)
        elif isinstance(value, dict):
            self._mapping(value, name)
        elif self.is_grammar:
            self._list([value], table)

    def _mapping(self, value: dict[str, Any], name: str) -> None:
        about, source = Found(), self.source
        lone = (
            {} if self.is_grammar else {key: _said(each) for key, each in value.items() if _is_scalar(each)}
        )
        has_rows = any(_ROWS.fullmatch(key.lower()) and isinstance(value[key], list) for key in value)
        for key, said in lone.items():
            if key.lower() in _NAMES and (has_rows or not name):
                about.name = said
            elif key.lower() in ("description", "summary"):
                about.description = said
            elif role_of(key) == "roll" or key.lower() == "formula":
                about.dice = dice_in(said)
            elif said and key.lower() != "id" and not source.takes_credit(f"{key}: {said}"):
                source.notes.append(
                    f"{'.'.join(filter(None, [name, key]))}: not used, as {quoted(said)} is in no list."
                )
        if not name and not has_rows:
            source.name, source.description = about.name or source.name, about.description
        for key, inner in value.items():
            if key not in lone:
                if rows := _ROWS.fullmatch(key.lower()) if not self.is_grammar else None:
                    self.read(
                        inner,
                        f"{about.name or name} {rows[1]}".strip()
                        if about.name or name or not rows[1]
                        else key,
                        about,
                    )
                else:
                    self.read(inner, ".".join(filter(None, [name, key])))

    def _pairs(self, value: dict[str, Any], table: Found) -> None:
        """Rolls and their results, results and their weights, or else names and descriptions."""
        keys, values = list(value), list(map(_said, value.values()))
        if are_faces_in(keys, is_marked=True) and all(map(spans_in, keys)):
            header = ["roll", "result"]
        elif all(weight_in(each) is not None for each in values):
            header = ["result", "weight"]
        elif are_faces_in(values):
            header = ["result", "roll"]
        else:
            header = ["", ""]
        if len(keys) > 1:
            self._grid(header, list(map(list, zip(keys, values, strict=True))), table)
        else:
            self.source.notes.append(
                f"{table.name or keys[0]}: not used, as {quoted(values[0])} is in no list."
            )

    def _list(self, items: list[Any], table: Found) -> None:
        self.rows += len(items)
        limit_rows(self.rows)
        records = [item for item in items if isinstance(item, dict)]
        if records and len(records) == len(items) and all(self._is_table(each) for each in records):
            for each in records:
                self.read(each, table.name)
        elif (
            records
            and len(records) == len(items)
            and all(len(each) == 1 for each in records)
            and len({key for each in records for key in each}) == len(records) > 1
        ):
            self._pairs({key: _said(inner) for each in records for key, inner in each.items()}, table)
        elif records and any(role_of(key) for each in records for key in each):
            header = list(dict.fromkeys(key for each in records for key in each))
            text = next((key for key in header if role_of(key) == "text"), header[0])
            refuse_wide(len(header))
            rows = [each if isinstance(each, dict) else {text: each} for each in items]
            self._grid(
                header,
                [[self._cell(key, each.get(key)) for key in header] for each in rows],
                table,
            )
        elif items and all(isinstance(item, list) for item in items):
            self._grid([], [list(map(_said, item)) for item in items], table)
        else:
            for number, item in enumerate(items, 1):
                # YAML makes a mapping of "- He said: run".
                said = (
                    "; ".join(f"{key}: {_said(inner)}" for key, inner in item.items())
                    if isinstance(item, dict)
                    else _said(item)
                )
                table.results.append(Result(self._text(said, table), f"row {number}"))
            self.source.tables.append(table)

    def _is_table(self, record: dict[str, Any]) -> bool:
        return any(_ROWS.fullmatch(key.lower()) and not _is_scalar(inner) for key, inner in record.items())

    def _cell(self, key: str, value: Any) -> str:
        is_range = role_of(key) == "roll" and isinstance(value, list) and len(value) == 2
        return "-".join(map(_said, value)) if is_range else _said(value)

    def _grid(self, header: list[str], rows: list[list[str]], table: Found) -> None:
        source = self.source
        source.part = f"{table.name} row".strip()
        lines = [
            GridLine(number, [" ".join(cell.split()) for cell in cells])
            for number, cells in enumerate(rows, 1)
        ]
        found = read_grid(GridLine(0, header), lines, source, from_plain)
        for each in found:
            each.name = (
                table.name or each.name
                if len(found) == 1
                else ".".join(filter(None, [table.name, each.name]))
            )
            each.description, each.dice = table.description, each.dice or table.dice
        source.tables += found

    def _text(self, written: str, table: Found) -> Text:
        if not self.is_grammar:
            return [written]
        table.may_be_blank = True
        text: Text = []
        end = 0
        for found in _SYMBOL.finditer(written):
            escaped, variable, _, actions, symbol, modifiers = found.groups("")
            text.append(written[end : found.start()] + escaped)
            end, asked = found.end(), set(modifiers.split(".")[1:])
            if variable or actions:
                table.notes.append(
                    f"{quoted(actions or found[0])} would keep a result for later. Each use is rolled afresh."
                )
            if unknown := asked - {"a", "capitalize", "capitalizeAll"}:
                table.notes.append(f"{quoted(found[0])} is rolled without '.{'.'.join(sorted(unknown))}'.")
            if symbol:
                target = symbol if symbol in self.symbols else self.bound.get(symbol, symbol)
                has_capital = bool(asked & {"capitalize", "capitalizeAll"})
                text.append(
                    Link(
                        target, f"#{symbol}#", is_roll=True, has_capital=has_capital, has_article="a" in asked
                    )
                )
        return [*text, written[end:]]
