"""Perchance's lists: a name at the margin, and its items indented under it."""

import re
from functools import partial
from itertools import pairwise

from solo.dice import DIGIT_DICE
from solo.packs.importers.columns import weight_in
from solo.packs.importers.markup import from_plain
from solo.packs.importers.source import (
    Found,
    Link,
    Result,
    Roll,
    Source,
    Text,
    limit_rows,
    plain,
    substituted,
)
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
    marked = sum(bool(re.match(r"\s+(?:[-*+•] |\d+[-.):– ])", line)) for line in lines)
    is_listed = marked * 2 >= len(lines) - len(margin) and not re.search(r"[\[^]", text)
    is_nested = bool(margin) and lines[0] is margin[0] and len(lines) > 1.5 * len(margin)
    return is_nested and are_names and not is_listed


def read_perchance(text: str, source: Source) -> None:
    written = enumerate((_COMMENT.sub("", line).expandtabs(2) for line in text.split("\n")), 1)
    lines = [(at, len(line) - len(line.lstrip()), line.strip()) for at, line in written if line.strip()]
    limit_rows(len(lines))
    above: list[tuple[int, Found]] = []
    for (number, depth, line), (_, next_depth, _) in pairwise([*lines, (0, 0, "")]):
        source.ledger.expect(place := source.place(number), line)
        above = [each for each in above if each[0] < depth]
        parent, found = above[-1][1] if above else None, _PROPERTY.fullmatch(line)
        if found and found[1] == "$output" and parent:
            source.pass_over(parent, place, line, "changes how its list is picked from")
        elif found or next_depth > depth or not parent:
            source.ledger.use(name := found[1] if found else line.partition("^")[0].strip())
            name = f"{parent.name}.{name}" if parent else name
            source.tables.append(table := Found(name.replace("$", "")))
            above.append((depth, table))
            if found:
                _add(source, table, place, found[2])
            elif parent:
                # An item with a list of its own is still an item.
                _add(source, parent, place, line)
        else:
            _add(source, parent, place, line)
    source.tables[:] = [table for table in source.tables if table.results]
    _drop_settings(text, source)


def _drop_settings(text: str, source: Source) -> None:
    """One fixed text that no list uses, such as `title = Inns`, is for the generator's web page."""
    used = {word for inner in re.findall(r"\[([^][]*)\]", text) for word in re.findall(r"\w+", inner)}
    settings = {
        table.name: table
        for table in source.tables
        if _NAME.fullmatch(table.name) and table.name != "output" and table.name not in used
        if len(table.results) == 1 and all(isinstance(piece, str) for piece in table.results[0].text)
    }
    kept = [table for table in source.tables if settings.get(table.name) is not table]
    if settings and kept:
        source.ledger.use(*(plain(table.results[0].text) for table in settings.values()))
        names = ", ".join(map(quoted, settings))
        source.notes.append(f"not used, as each is one fixed text that no list calls on: {names}.")
        source.tables[:] = kept


def _add(source: Source, table: Found, place: str, line: str) -> None:
    item, mark, odds = line.rpartition("^")
    weight = weight_in(odds) if mark and not item.endswith("\\") else None
    if mark and re.fullmatch(r"\[[^][]*\]", odds):
        table.notes.append(f"{place}: the odds {quoted(odds)} are worked out in play, so the row weighs 1.")
        weight = 1
    if weight is not None:
        source.ledger.use(odds)
        line = item.rstrip()
    source.ledger.use(*(found[0] for found in _PIECE.finditer(line)), *re.findall(r"<[^<>]*>|&\w+;", line))
    text = substituted(_PIECE, plain(from_plain(line)), partial(_piece, source, table, place))
    table.results.append(Result(text, place, weight=1 if weight is None else weight))


def _piece(source: Source, table: Found, place: str, found: re.Match[str]) -> Text:
    escaped, article, named, braced = found.groups()
    if escaped:
        return [" " if escaped in "snt" else escaped]
    if braced is None:
        # In `[x = animal.selectOne]` the name is only for later.
        target = re.sub(_PICKING, "", re.sub(r"^\s*\w+\s*=(?!=)", "", named)).strip()
        has_capital = "Case" in named or "A" in (article or "")
        return [Link(target, found[0], is_roll=True, has_capital=has_capital, has_article=bool(article))]
    if (span := re.fullmatch(r"(\d{1,5})-(\d{1,5})", braced)) and int(span[1]) <= int(span[2]):
        sides, shift = str(int(span[2]) - int(span[1]) + 1), f"{int(span[1]) - 1:+}" if span[1] != "1" else ""
        # With a leading 0, so that 66 sides are not read as two digits.
        return [Roll(f"d{'0' * (sides in DIGIT_DICE)}{sides}{shift}")]
    choices = re.split(r"\|(?![^{}]*\}|[^][]*\])", braced) if len(braced) < 5_000 else [braced]
    if len(choices) < 2:
        table.notes.append(f"{place}: {quoted(found[0])} is Perchance's own, and stays as text.")
        return [found[0]]
    source.tables.append(choice := Found(f"{table.name}.choice{len(source.tables)}", may_be_blank=True))
    for each in choices:
        _add(source, choice, place, each)
    return [Link(choice.name, found[0], is_roll=True)]
