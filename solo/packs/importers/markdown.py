"""Markdown tables among prose, with the habits of Obsidian's dice plug-ins.

They are found line by line: a strict parser would cut `{gold|silver}` in two and drop the rest of the row.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from solo.packs.importers.grid import GridLine, read_grid, role_of, spans_in
from solo.packs.importers.markup import from_markdown, words_of
from solo.packs.importers.plain import read_plain
from solo.packs.importers.ranges import dice_in
from solo.packs.importers.source import Source, limit_rows

_CELL = re.compile(r"(?:\\.|`[^`]{0,200}`|\{[^{}]{0,200}\}|\[\[[^][]{0,200}\]\]|[^|])*+")
_HEADING = re.compile(r"#{1,6} +(.*)|\*\*([^*]{1,100})\*\*:?")


@dataclass
class _Table:
    heading: str
    lines: list[GridLine] = field(default_factory=list)
    has_rule: bool = False
    block_id: str = ""


def has_tables(text: str) -> bool:
    return any(_is_rule(line.strip()) for line in text.split("\n") if "|" in line)


def read_markdown(text: str, source: Source) -> None:
    lines = _without_front_matter(text.split("\n"), source)
    tables = _find_tables(lines, source)
    if not tables:
        read_plain(
            [(number, line) for number, line in lines if not line.startswith("^")], source, from_markdown
        )
    limit_rows(sum(len(table.lines) for table in tables))
    headings = Counter(table.heading for table in tables)
    for table in tables:
        first = table.lines[0]
        is_header = not spans_in(first.cells[0]) if first.filled else True
        is_header = is_header and (table.has_rule or any(map(role_of, first.cells)))
        body = [line for line in table.lines[is_header:] if line.filled]
        found = read_grid(first.cells if is_header else [], body, source, from_markdown) if body else []
        for one in found:
            is_alone = len(found) == 1
            heading = table.heading if not one.name or (is_alone and headings[table.heading] == 1) else ""
            one.aliases += [table.heading, one.name, table.block_id] if is_alone else [one.name]
            one.name = (table.block_id if is_alone else "") or heading or one.name
            one.dice = one.dice or dice_in(table.heading)
        source.tables += found


def _without_front_matter(lines: list[str], source: Source) -> list[tuple[int, str]]:
    numbered = [(number, re.sub(r"^(\s*>)+", "", line).strip()) for number, line in enumerate(lines, 1)]
    numbered = [(number, line) for number, line in numbered if line]
    rules = [index for index, (_, line) in enumerate(numbered[:100]) if line == "---"]
    if len(rules) < 2 or rules[0] or "|" in numbered[1][1]:
        return numbered
    key = ""
    for _, line in numbered[1 : rules[1]]:
        key, _, value = (key, "", line[2:]) if line.startswith("- ") else line.partition(":")
        value = value.strip(" \"'[]")
        if key.lower() in ("title", "name", "description") and value:
            setattr(source, key.lower().replace("title", "name"), value)
        else:
            source.takes_credit(f"{key}: {value.removeprefix('name: ')}")
    return numbered[rules[1] + 1 :]


def _find_tables(lines: list[tuple[int, str]], source: Source) -> list[_Table]:
    """Blank lines are gone, so a table ends at prose, or where another's header begins."""
    tables: list[_Table] = []
    heading = ""
    is_open = is_fenced = False
    for index, (number, line) in enumerate(lines):
        following = lines[index + 1][1] if index + 1 < len(lines) else ""
        if line.startswith(("```", "~~~")):
            is_open, is_fenced = False, not is_fenced
        elif is_fenced or _is_rule(line):
            continue
        elif "|" in line and (_is_rule(following) or line.startswith("|") or is_open):
            if _is_rule(following) or not is_open:
                tables.append(_Table(heading, has_rule=_is_rule(following)))
            tables[-1].lines.append(GridLine(number, _cells(line)))
            is_open = True
        elif is_open and re.fullmatch(r"\^[\w-]+", line):
            tables[-1].block_id, is_open = line[1:], False
        else:
            is_open = False
            if match := _HEADING.fullmatch(line):
                heading = words_of((match[1] or match[2] or "").rstrip("#: "))
            elif following.startswith(("===", "---")) and "|" not in following:
                heading = words_of(line)
            else:
                source.takes_credit(line)
    return tables


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t")


def _cells(line: str) -> list[str]:
    cells = []
    at = int(line.startswith("|"))
    while at < len(line) and (match := _CELL.match(line, at)):
        cells.append(match[0].strip().replace("\\|", "|"))
        at = match.end() + 1
    return cells or [""]
