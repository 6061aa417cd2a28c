"""Lists and mappings in JSON or YAML, Tracery's grammars and Mythic's meaning tables among them."""

import re
from typing import Any

from solo.packs.importers.columns import GridLine, are_faces_in, role_of, spans_in, weight_in
from solo.packs.importers.grid import read_grid, refuse_wide
from solo.packs.importers.markup import from_plain, with_calls
from solo.packs.importers.ranges import dice_in
from solo.packs.importers.source import Found, Link, Result, Source, Text, dotted, limit_rows, substituted
from solo.text import quoted

# Keys that hold a table's rows and say nothing of it. Mythic's second list is `entries2`.
_ROWS = re.compile(r"(?:entries|rows|results|items|values|options|tables?|list|data)(\d?)")
_NAMES = ("name", "title")
_SYMBOL = re.compile(r"\\(.)|\[(\w+):([^][]*)\]|#((?:\[[^][]*\])*)([\w-]+)((?:\.\w+)*)#")


def read_nested(value: Any, source: Source) -> None:
    _Reader(source, value).read(value, "")


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | dict)


def _are_texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_scalar, value))


def _said(value: Any) -> str:
    return "" if value is None else ", ".join(map(_said, value)) if isinstance(value, list) else str(value)


def _is_table(record: dict[str, Any]) -> bool:
    return any(_ROWS.fullmatch(key.lower()) and not _is_scalar(inner) for key, inner in record.items())


def _cell(key: str, value: Any) -> str:
    is_range = role_of(key) == "roll" and isinstance(value, list) and len(value) == 2
    return "-".join(map(_said, value)) if is_range else _said(value)


class _Reader:
    def __init__(self, source: Source, root: Any) -> None:
        self.source, self.rows = source, 0
        self.symbols = set(root) if isinstance(root, dict) else set()
        self.lists = {key for key in self.symbols if isinstance(root[key], list)}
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
        elif isinstance(value, dict) and value and self._lone(value).keys() == value.keys():
            self._pairs(value, table)
        elif isinstance(value, dict):
            self._mapping(value, name)
        elif self.is_grammar:
            self._list([value], table)

    def _lone(self, value: dict[str, Any]) -> dict[str, str]:
        """The texts in it that are in no list."""
        return {key: _said(each) for key, each in value.items() if _is_scalar(each) and not self.is_grammar}

    def _pass_over(self, place: str, text: str) -> None:
        self.source.notes.append(f"{place}: not used, as {quoted(text)} is in no list.")

    def _mapping(self, value: dict[str, Any], name: str) -> None:
        about, source, lone = Found(), self.source, self._lone(value)
        has_rows = any(_ROWS.fullmatch(key.lower()) and isinstance(value[key], list) for key in value)
        for key, said in lone.items():
            if key.lower() in _NAMES and (has_rows or not name):
                about.name = said
            elif key.lower() in ("description", "summary"):
                about.description = said
            elif role_of(key) == "roll" or key.lower() == "formula":
                about.dice = dice_in(said)
            elif said and key.lower() != "id" and not source.takes_credit(f"{key}: {said}"):
                self._pass_over(dotted(name, key), said)
        if not name and not has_rows:
            source.name, source.description = about.name or source.name, about.description
        for key in (each for each in value if each not in lone):
            if not self.is_grammar and (rows := _ROWS.fullmatch(key.lower())):
                title = about.name or name
                self.read(value[key], f"{title} {rows[1]}".strip() if title or not rows[1] else key, about)
            elif not self.is_grammar and key.lower() == "headers" and _are_texts(value[key]):
                said = quoted(_said(value[key]))
                source.notes.append(f"{dotted(name, key)}: not used, as {said} only names columns.")
            else:
                self.read(value[key], dotted(name, key))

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
        if len(keys) > 1 and header[1] == "weight" and self.lists.issuperset(keys):
            # The odds of rolling on each of the file's lists.
            for at, (key, said) in enumerate(zip(keys, values, strict=True), 1):
                text: Text = [f"{key}: ", Link(key, key, is_roll=True)]
                table.results.append(Result(text, f"row {at}", weight=weight_in(said) or 0))
            self.source.tables.append(table)
        elif len(keys) > 1:
            self._grid(header, list(map(list, zip(keys, values, strict=True))), table)
        else:
            self._pass_over(table.name or keys[0], values[0])

    def _list(self, items: list[Any], table: Found) -> None:
        self.rows += len(items)
        limit_rows(self.rows)
        records = [item for item in items if isinstance(item, dict)]
        header = list(dict.fromkeys(key for each in records for key in each))
        are_records = len(records) == len(items) > 0
        if are_records and all(map(_is_table, records)):
            for each in records:
                self.read(each, table.name)
        elif are_records and all(len(each) == 1 for each in records) and len(header) == len(records) > 1:
            self._pairs({key: _said(inner) for each in records for key, inner in each.items()}, table)
        elif any(map(role_of, header)):
            text = next((key for key in header if role_of(key) == "text"), header[0])
            refuse_wide(len(header))
            rows = [each if isinstance(each, dict) else {text: each} for each in items]
            self._grid(header, [[_cell(key, each.get(key)) for key in header] for each in rows], table)
        elif items and all(isinstance(item, list) for item in items):
            self._grid([], [list(map(_said, item)) for item in items], table)
        else:
            for number, item in enumerate(items, 1):
                # YAML makes a mapping of "- He said: run".
                if isinstance(item, dict):
                    item = "; ".join(f"{key}: {_said(inner)}" for key, inner in item.items())
                table.results.append(Result(self._text(_said(item), table), f"row {number}"))
            self.source.tables.append(table)

    def _grid(self, header: list[str], rows: list[list[str]], table: Found) -> None:
        source = self.source
        source.part = f"{table.name} row".strip()
        lines = [GridLine(at, [" ".join(cell.split()) for cell in cells]) for at, cells in enumerate(rows, 1)]
        found = read_grid(GridLine(0, header), lines, source, from_plain)
        for each in found:
            each.name = dotted(table.name, each.name) if found[1:] else table.name or each.name
            each.description, each.dice = table.description, each.dice or table.dice
        source.tables += found

    def _text(self, written: str, table: Found) -> Text:
        if not self.is_grammar:
            return with_calls(written)
        table.may_be_blank = True
        return substituted(_SYMBOL, written, lambda found: self._symbol(found, table))

    def _symbol(self, found: re.Match[str], table: Found) -> Text:
        escaped, variable, _, actions, symbol, modifiers = found.groups("")
        asked, capitals = set(modifiers.split(".")[1:]), {"capitalize", "capitalizeAll"}
        if variable or actions:
            kept = quoted(actions or found[0])
            table.notes.append(f"{kept} would keep a result for later. Each use is rolled afresh.")
        if unknown := asked - {"a", *capitals}:
            table.notes.append(f"{quoted(found[0])} is rolled without '.{'.'.join(sorted(unknown))}'.")
        if not symbol:
            return [escaped]
        target = symbol if symbol in self.symbols else self.bound.get(symbol, symbol)
        return [
            Link(target, f"#{symbol}#", True, has_capital=bool(asked & capitals), has_article="a" in asked)
        ]
