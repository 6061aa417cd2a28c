"""Text laid out in lines, measured in the columns that a terminal gives it."""

import re
from collections.abc import Sequence

from solo.engine.sheet import Section
from solo.text import one_line, printable

_WORD = re.compile(r"[^ ]+ *| +")


def width_of(text: str) -> int:
    return len(text) if text.isascii() else _columns(text)


def _columns(text: str) -> int:
    """Character by character, as prompt_toolkit places them. The import is slow, and often not needed."""
    from wcwidth import wcwidth

    return sum(max(wcwidth(character), 0) for character in text)


def row_starts(line: str, width: int) -> list[int]:
    """Where each row begins when a line wraps at words. One space may hang past `width`."""
    starts, used = [0], 0
    if width_of(line) <= width:
        return starts
    for match in _WORD.finditer(line):
        word = match[0]
        size = width_of(word)
        if used + size - word.endswith(" ") <= width:
            used += size
            continue
        if used and used + width_of(word.rstrip(" ")) > width:
            starts.append(match.start())
            used = 0
        for index, character in enumerate(word, match.start()):
            size = width_of(character)
            if used and size and used + size > width + (character == " "):
                starts.append(index)
                used = 0
            used += size
    return starts


def wrap(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """`first` leads the first row and `rest` the others. A width of 0 leaves wrapping to the reader."""
    rest = " " * width_of(first) if rest is None else rest
    rows = []
    for line in printable(text).expandtabs(4).split("\n"):
        starts = row_starts(line, max(width - width_of(rest), 2)) if width else [0]
        rows += [line[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [((rest if index else first) + row).rstrip() for index, row in enumerate(rows)]


def shortened(text: str, most: int) -> str:
    """On one line, with the middle left out: the end is where a writer picks up from."""
    text = one_line(text)
    if len(text) <= most:
        return text
    opening, closing = text[: most // 2], text[-(most // 2 - 3) :]
    return f"{opening.rpartition(' ')[0] or opening} … {closing.partition(' ')[2] or closing}"


def sheet_lines(sections: Sequence[Section], width: int, struck: str = "✗") -> list[str]:
    """Titles start at the margin, and all else is indented. `struck` marks what is struck out."""
    rows: list[str] = []
    for section in sections:
        if not section.lines and not section.empty:
            continue
        rows += [""] if rows else []
        rows += wrap(section.title, width)
        for line in section.lines:
            name = f"{line.name} ({struck})" if line.is_struck else line.name
            rows += wrap(": ".join(filter(None, [name, line.text])), width, "  ", "    ")
        if not section.lines:
            rows += wrap(section.empty, width, "  ")
    return rows
