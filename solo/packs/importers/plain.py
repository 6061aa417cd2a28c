"""Lists: one result a line, bare, bulleted or after its roll."""

import re
from collections.abc import Callable

from solo.packs.importers.grid import GridLine, role_of
from solo.packs.importers.markup import from_plain
from solo.packs.importers.ranges import DICE, RANGE, are_rolls, dice_in, parse_spans
from solo.packs.importers.source import Found, Result, Source, Span, Text, limit_rows, plain
from solo.text import quoted

_BULLET = re.compile(r"[-*+•–] +")
_NUMBERED = re.compile(rf"(?i)[(\[]?({RANGE})(?:([.):\]]+(?!\d)| [-–—|=] )\s*|\s+|$)(.*)")
_TITLE = re.compile(rf"(?i)(?:roll )?({DICE})[\s:.–—-]*(.*)")
_RULE = re.compile(r"[-=_*~]{3,}")


def read_plain(
    numbered: list[tuple[int, str]], source: Source, markup: Callable[[str], Text] = from_plain
) -> None:
    lines = [GridLine(number, [" ".join(text.split())]) for number, text in numbered if text.strip()]
    limit_rows(len(lines))
    lines = [line for line in lines if not source.takes_credit(line.cells[0])]
    rolls = [_rolled(line.cells[0]) for line in lines]
    column = [roll[0] for roll in rolls if roll]
    is_ranged = (
        len(column) * 2 >= sum(not line.cells[0].startswith("#") for line in lines) - 2
        and any(roll and roll[1] for roll in rolls)
        and (are_rolls(column[:20]) or all(roll[2] for roll in rolls if roll) or are_rolls(column))
    )
    tables = [Found()]
    for index, (number, (text,)) in enumerate(lines):
        following = lines[index + 1].cells[0] if index + 1 < len(lines) else ""
        table, roll = tables[-1], rolls[index] if is_ranged else None
        if _RULE.fullmatch(text):
            continue
        if roll:
            table.results.append(Result(markup(roll[1]), f"line {number}", roll[0]))
        elif text.startswith("### ") and table.dice and not table.results:
            table.description = " ".join(f"{table.description} {text[4:]}".replace("\\n", " ").split())
        elif (
            _is_title(text, following, is_first=not index, source=source)
            or (is_ranged and not table.results)
            or (is_ranged and _starts_again(table, rolls[index + 1 : index + 3]))
        ):
            tables += [Found()] if table.results else []
            _entitle(tables[-1], plain(markup(text.lstrip("# "))), is_heading=text.startswith("#"))
        elif not is_ranged:
            table.results.append(Result(markup(_unbulleted(text)), f"line {number}"))
        elif text[0].islower() and lines[index - 1].number == number - 1:
            table.results[-1].text += [" ", *markup(text)]
        else:
            table.notes.append(f"line {number}: not used, as {quoted(text)} has no roll.")
    for table in tables:
        # Markdown lets every item of a list be "1."
        if len({str(result.spans) for result in table.results}) == 1 and len(table.results) > 1:
            for result in table.results:
                result.spans = None
    if not is_ranged and source.has_header is None and _stands_apart(lines) and not tables[0].name:
        source.notes.append(
            f"line {lines[0].number}: {quoted(lines[0].cells[0])} was read as a row. "
            "If it is a title, add --header."
        )
    source.tables += [table for table in tables if table.results]


def _rolled(text: str) -> tuple[list[Span], str, bool] | None:
    """The roll that starts a line, the rest, and whether a mark such as '.' stands between."""
    match = _NUMBERED.fullmatch(_unbulleted(text))
    spans = parse_spans(match[1]) if match else None
    return (spans, match[3], bool(match[2])) if match and spans else None


def _unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _is_title(text: str, following: str, is_first: bool, source: Source) -> bool:
    if is_first and source.has_header is not None:
        return source.has_header
    if re.match("#+ ", text) or (_RULE.fullmatch(following) and not _BULLET.match(text)):
        return True
    if _BULLET.match(following) and not _BULLET.match(text):
        return True
    # Further down, "d6 rats" is a result; and so is "2d6 rats" at the top.
    is_named = bool(re.match(r"(?i)d[\d%]", text) and _TITLE.fullmatch(text))
    return is_first and (is_named or text.endswith(":") or role_of(text) == "text")


def _starts_again(table: Found, rolls: list[tuple[list[Span], str, bool] | None]) -> bool:
    following = next((roll for roll in rolls if roll), None)
    first = table.results[0].spans
    return bool(following and first and following[0][0][0] <= first[0][0])


def _entitle(table: Found, title: str, is_heading: bool) -> None:
    match = _TITLE.fullmatch(title)
    name = (match[2] if match else title).rstrip(":")
    table.dice = dice_in(title) if match else table.dice or dice_in(title)
    if role_of(name) and not is_heading:
        return
    if table.name and not is_heading and not (match and name):
        table.description = f"{table.description} {title}".strip()
    elif name:
        table.name, table.description = name, table.description if is_heading else ""


def _stands_apart(lines: list[GridLine]) -> bool:
    return len(lines) > 2 and lines[1].number > lines[0].number + 1 and lines[2].number == lines[1].number + 1
