"""Markdown tables among prose, with the habits of Obsidian's dice plug-ins.

They are found line by line: a strict parser would cut `{gold|silver}` in two and drop the rest of the row.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from solo.packs.importers.columns import GridLine, role_of, spans_in
from solo.packs.importers.grid import read_grid
from solo.packs.importers.lines import BULLET
from solo.packs.importers.lists import read_list
from solo.packs.importers.markup import KEYWORD, from_markdown, from_note, words_of
from solo.packs.importers.ranges import dice_in, has_several_dice
from solo.packs.importers.source import Found, Result, Source, Text, limit_rows
from solo.text import counted

_CELL = re.compile(r"(?:\\.|`[^`]{0,200}`|\{[^{}]{0,200}\}|\[\[[^][]{0,200}\]\]|[^|])*+")
_HEADING = re.compile(r"#{1,6} +(.*)|\*\*([^*]{1,100})\*\*:?")


@dataclass
class _Table:
    heading: str
    lines: list[GridLine] = field(default_factory=list)
    has_rule: bool = False
    block_id: str = ""
    dice_nearby: str = ""


def has_tables(text: str) -> bool:
    return any(_is_rule(line.strip()) for line in text.split("\n") if "|" in line)


def read_markdown(text: str, source: Source) -> None:
    lines = _without_front_matter(text.split("\n"), source)
    tables = _find_tables(lines, source)
    if not tables:
        read_list([(number, line) for number, line in lines if not line.startswith("^")], source, from_note)
    limit_rows(sum(len(table.lines) for table in tables))
    headings = Counter(table.heading for table in tables)
    for table in tables:
        first = table.lines[0]
        is_header = not spans_in(first.cells[0]) if first.filled else True
        is_header = is_header and (table.has_rule or any(map(role_of, first.cells)))
        body = [line for line in table.lines[is_header:] if line.filled]
        found = read_grid(first if is_header else None, body, source, from_markdown) if body else []
        # Of several, the first may be for something else. It still counts as dice nearby.
        dice = "" if has_several_dice(table.heading) else dice_in(table.heading)
        for one in found:
            is_alone = len(found) == 1
            heading = table.heading if not one.name or (is_alone and headings[table.heading] == 1) else ""
            one.aliases += [table.heading, one.name, table.block_id] if is_alone else [one.name]
            one.name = (table.block_id if is_alone else "") or heading or one.name
            one.dice, one.dice_nearby = one.dice or dice, table.dice_nearby
        source.tables += found
    for one in source.tables:
        one.aliases += [f"{KEYWORD}{name}" for name in (one.name, one.name.removesuffix("s"))]


def _without_front_matter(lines: list[str], source: Source) -> list[tuple[int, str]]:
    numbered = [(number, re.sub(r"^(\s*>)+", "", line).strip()) for number, line in enumerate(lines, 1)]
    numbered = [(number, line) for number, line in numbered if line]
    rules = [index for index, (_, line) in enumerate(numbered[:100]) if line == "---"]
    if len(rules) < 2 or rules[0] or "|" in numbered[1][1]:
        return numbered
    key = ""
    for number, line in numbered[1 : rules[1]]:
        key, _, value = (key, "", line[2:]) if line.startswith("- ") else line.partition(":")
        value = value.strip(" \"'[]")
        if key.lower() in ("title", "name", "description") and value and "{" not in value:
            setattr(source, key.lower().replace("title", "name"), value)
        elif re.search(r"(?<!\{)\{[^{}:]+\}", value):
            _add_template(key, from_note(value, is_template=True), source.place(number), source)
        else:
            source.takes_credit(f"{key}: {value.removeprefix('name: ')}")
    return numbered[rules[1] + 1 :]


def _add_template(name: str, text: Text, place: str, source: Source) -> None:
    """Solo RPG Toolkit keeps them among a note's properties."""
    if not source.tables or source.tables[-1].name != name:
        source.tables.append(Found(name))
    source.tables[-1].results.append(Result(text, place))


def _find_tables(lines: list[tuple[int, str]], source: Source) -> list[_Table]:
    """Blank lines are gone, so a table ends at prose, or where another's header begins."""
    tables: list[_Table] = []
    listed: list[int] = []
    heading = dice = ""
    is_open = is_fenced = False
    for index, (number, line) in enumerate(lines):
        following = lines[index + 1][1] if index + 1 < len(lines) else ""
        if line.startswith(("```", "~~~")):
            is_open, is_fenced = False, not is_fenced
        elif is_fenced or _is_rule(line):
            continue
        elif "|" in line and (_is_rule(following) or line.startswith("|") or is_open):
            if _is_rule(following) or not is_open:
                tables.append(_Table(heading, has_rule=_is_rule(following), dice_nearby=dice))
            tables[-1].lines.append(GridLine(number, _cells(line)))
            is_open = True
        elif is_open and re.fullmatch(r"\^[\w-]+", line):
            tables[-1].block_id, is_open = line[1:], False
        else:
            is_open, dice = False, dice_in(line) or ("" if is_open or _HEADING.fullmatch(line) else dice)
            if match := _HEADING.fullmatch(line):
                said = words_of((match[1] or match[2] or "").rstrip("#: "))
                # This says where the table is filed, and not what it is.
                heading = heading if said.lower().startswith("group:") and heading else said
            elif following.startswith(("===", "---")) and "|" not in following:
                heading = words_of(line)
            elif not source.takes_credit(line) and (BULLET.match(line) or re.match(r"\d+[.)] ", line)):
                listed.append(number)
    if tables and listed:
        source.notes.append(
            f"line {listed[0]}: lists outside the tables were not read. To import one, put it in a file "
            f"of its own. They have {counted(len(listed), 'line')} in all."
        )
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
