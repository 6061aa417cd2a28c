"""Fitting words to a terminal's columns, where a character may take none, one or two."""

from collections.abc import Iterable

from rich.cells import cell_len as cells

from solo.pictures.measure import clipped, tidy, wrapped

__all__ = ["cells", "cut", "fold", "padded", "ruled", "spread"]


def _plain(text: str) -> str:
    """Terminals disagree on how wide joined and restyled emoji are, so those are taken apart."""
    return tidy(text.replace("\u200d", "").replace("\ufe0f", ""))


def cut(text: str, width: int) -> str:
    return clipped(_plain(text), width, cells)


def fold(text: str, width: int) -> list[str]:
    return list(wrapped(_plain(text), width, ruler=cells)) or [""]


def padded(text: str, width: int) -> str:
    text = cut(text, width)
    return text + " " * (width - cells(text))


def ruled(title: str, width: int, start: str, rule: str) -> str:
    title = cut(title, width - len(start) - 3)
    line = f"{start} {title} " if title else start
    return line + rule * (width - cells(line))


def spread(items: Iterable[str], width: int, gap: str = "   ") -> list[str]:
    """Side by side, with none split between lines."""
    lines: list[str] = []
    for item in (cut(item, width) for item in items):
        if lines and cells(lines[-1] + gap + item) <= width:
            lines[-1] += gap + item
        else:
            lines.append(item)
    return lines
