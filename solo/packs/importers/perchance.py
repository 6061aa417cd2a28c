"""Perchance's lists: a name at the margin, and its items indented under it."""

import re

from solo.packs.importers.columns import weight_in
from solo.packs.importers.markup import from_plain
from solo.packs.importers.source import Found, Link, Result, Roll, Source, Text, limit_rows, plain
from solo.text import quoted

_NAME = re.compile(r"\$?[^\W\d]\w*")
_PROPERTY = re.compile(r"(\$?[^\W\d]\w*) *= *(.*)")
_COMMENT = re.compile(r"(?:^|\s)//.*")
_PIECE = re.compile(r"\\(.)|(\{[aA]\} )?\[([^][]*)\]|\{((?:[^{}]|\{[^{}]*\})*)\}")
# These only say to pick one, which a slot does anyway.
_PICKING = r"\.(?:selectOne|evaluateItem|consumableList|sentenceCase|titleCase)\b"


def is_perchance(text: str) -> bool:
    lines = [line.rstrip() for line in (_COMMENT.sub("", each) for each in text.split("\n")) if line.strip()]
    margin = [line for line in lines if not line[0].isspace()]
    are_names = all(_NAME.fullmatch(line) or _PROPERTY.fullmatch(line) for line in margin)
    # Or else it is a plain list that has been indented.
    is_listed = sum(bool(re.match(r"\s+(?:[-*+•] |\d+[-.):– ])", line)) for line in lines) * 2 >= len(
        lines
    ) - len(margin)
    is_listed = is_listed and not re.search(r"[\[^]", text)
    return (
        bool(margin)
        and are_names
        and len(lines) > 1.5 * len(margin)
        and not is_listed
        and lines[0] is margin[0]
    )


def read_perchance(text: str, source: Source) -> None:
    lines = [
        (number, _COMMENT.sub("", line).expandtabs(2)) for number, line in enumerate(text.split("\n"), 1)
    ]
    lines = [(number, len(line) - len(line.lstrip()), line.strip()) for number, line in lines if line.strip()]  # type: ignore[misc]
    limit_rows(len(lines))
    _Reader(source).read(lines)  # type: ignore[arg-type]


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source

    def read(self, lines: list[tuple[int, int, str]]) -> None:
        source = self.source
        above: list[tuple[int, Found]] = []
        for (number, depth, text), (_, next_depth, _) in zip(lines, [*lines[1:], (0, 0, "")], strict=True):
            source.ledger.expect(place := source.place(number), text)
            above = [each for each in above if each[0] < depth]
            parent, found = above[-1][1] if above else None, _PROPERTY.fullmatch(text)
            if found and found[1] == "$output" and parent:
                source.pass_over(parent, place, text, "changes how its list is picked from")
            elif found or next_depth > depth or not parent:
                name = found[1] if found else text.partition("^")[0].strip()
                table = self._table(f"{parent.name}.{name}" if parent else name)
                source.ledger.use(name)
                above.append((depth, table))
                if found or parent:
                    # An item with a list of its own is still an item.
                    self._add(table if found else parent or table, found[2] if found else text, place)
            else:
                self._add(parent, text, place)
        source.tables[:] = [table for table in source.tables if table.results]

    def _table(self, name: str) -> Found:
        self.source.tables.append(table := Found(name.replace("$", "")))
        return table

    def _add(self, table: Found, text: str, place: str) -> None:
        item, mark, odds = text.rpartition("^")
        weight = weight_in(odds) if mark and not item.endswith("\\") else None
        if mark and re.fullmatch(r"\[[^][]*\]", odds):
            table.notes.append(
                f"{place}: the odds {quoted(odds)} are worked out in play, so the row weighs 1."
            )
            weight = 1
        if weight is not None:
            self.source.ledger.use(odds)
        said = self._text(text if weight is None else item.rstrip(), table, place)
        table.results.append(Result(said, place, weight=1 if weight is None else weight))

    def _text(self, written: str, table: Found, place: str) -> Text:
        self.source.ledger.use(
            *(found[0] for found in _PIECE.finditer(written)), *re.findall("<[^<>]*>|&\\w+;", written)
        )
        text: Text = []
        end = 0
        for found in _PIECE.finditer(written := plain(from_plain(written))):
            escaped, article, named, braced = found.groups()
            text.append(written[end : found.start()])
            end = found.end()
            if escaped:
                text.append(" " if escaped in "snt" else escaped)
            elif braced is not None:
                text += self._braced(braced, table, place)
            else:
                # In `[x = animal.selectOne]` the name is only for later.
                target = re.sub(_PICKING, "", re.sub(r"^\s*\w+\s*=(?!=)", "", named)).strip()
                has_capital = "Case" in named or "A" in (article or "")
                text.append(
                    Link(target, found[0], is_roll=True, has_capital=has_capital, has_article=bool(article))
                )
        return [*text, written[end:]]

    def _braced(self, inner: str, table: Found, place: str) -> Text:
        if (span := re.fullmatch(r"(\d{1,5})-(\d{1,5})", inner)) and (
            sides := int(span[2]) - int(span[1]) + 1
        ) > 0:
            # With a leading 0, so that 66 sides are not read as two digits.
            shift = f"{int(span[1]) - 1:+}" if span[1] != "1" else ""
            return [Roll(f"d{'0' * (sides in (44, 66, 88, 666))}{sides}{shift}")]
        choices = re.split(r"\|(?![^{}]*\}|[^][]*\])", inner) if len(inner) < 5_000 else [inner]
        if len(choices) < 2:
            table.notes.append(f"{place}: {quoted(f'{{{inner}}}')} is Perchance's own, and stays as text.")
            return [f"{{{inner}}}"]
        choice = self._table(f"{table.name}.choice{len(self.source.tables)}")
        choice.may_be_blank = True
        for each in choices:
            self._add(choice, each, place)
        return [Link(choice.name, f"{{{inner}}}", is_roll=True)]
