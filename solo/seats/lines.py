"""Text laid out in lines, measured in the columns that a terminal gives it."""

import re
from collections.abc import Iterable

from rich.cells import get_character_cell_size

from solo.engine.page import Beat
from solo.text import printable

_WORD = re.compile(r"[^ ]+ *| +")


def width_of(text: str) -> int:
    """Character by character, as the editor places them."""
    return len(text) if text.isascii() else sum(map(get_character_cell_size, text))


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
        index = match.start()
        for character in _graphemes(word):
            size = width_of(character)
            if used and size and used + size > width + (character == " "):
                starts.append(index)
                used = 0
            used += size
            index += len(character)
    return starts


def _graphemes(word: str) -> Iterable[str]:
    if word.isascii():
        return word
    from wcwidth import iter_graphemes

    return iter_graphemes(word)


def wrap(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """`first` leads the first row and `rest` the others. A width of 0 leaves wrapping to the reader."""
    rest = " " * width_of(first) if rest is None else rest
    rows = []
    for line in printable(text).expandtabs(4).split("\n"):
        starts = row_starts(line, max(width - width_of(rest), 2)) if width else [0]
        rows += [line[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [((rest if index else first) + row).rstrip() for index, row in enumerate(rows)]


def section_lines(section: Beat, width: int) -> list[str]:
    """The title starts at the margin, and all else is indented."""
    return [
        *wrap(section.label, width),
        *(row for item in section.items for row in wrap(item, width, "  ", "    ")),
    ]
