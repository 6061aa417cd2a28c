"""How much room words take, on a page or in a terminal, and how to make them fit."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

from solo.pictures.geometry import summed
from solo.text import one_line

Ruler = Callable[[str], float]

# In ems: the wider of Libertinus Serif and Times, which are the faces the pictures ask for.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ',.|", 0.25),
        ("ijl:;", 0.28),
        ("!()-/\\Ifrt", 0.35),
        ('Js[]`"', 0.40),
        ("acez?", 0.46),
        ("0123456789bdgkopqvxy#$*_{}~", 0.51),
        ("FPShnu+<=>^", 0.55),
        ("ELTZ", 0.61),
        ("BCR", 0.67),
        ("ADGHKNOQUVXY", 0.73),
        ("mw&%", 0.80),
        ("MW@", 0.94),
    )
    for letter in letters
}
# More than any picture has room for, so a pasted essay costs no more than a name.
_MOST_LETTERS = 400


@lru_cache(maxsize=8192)
def ems(text: str) -> float:
    """An estimate, since an SVG cannot know its reader's fonts."""
    return summed(_WIDTHS.get(letter) or _unusual(letter) for letter in unicodedata.normalize("NFD", text))


def _unusual(letter: str) -> float:
    kind = unicodedata.category(letter)
    if kind in ("Mn", "Me", "Cf"):
        return 0
    if kind in ("So", "Sm", "Pd") or letter == "…" or unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if kind == "So" else 1.0
    return {"Lu": 0.9, "Pi": 0.45, "Pf": 0.45}.get(kind, 0.65)


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    return one_line(text[:_MOST_LETTERS])


def clipped(text: str, room: float, ruler: Ruler = ems) -> str:
    if ruler(text) <= room:
        return text
    return text[: _fitting(text, room - ruler("…"), ruler)].rstrip() + "…"


@lru_cache(maxsize=4096)
def wrapped(text: str, room: float, most: int = 99, ruler: Ruler = ems) -> tuple[str, ...]:
    """Broken at spaces where it can be, and cut short with an ellipsis after `most` lines."""
    rest = tidy(text)
    lines: list[str] = []
    while rest:
        if len(lines) == most - 1 or ruler(rest) <= room:
            lines.append(clipped(rest, room, ruler))
            break
        end = max(1, _fitting(rest, room, ruler))
        space = rest.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)


def balanced(text: str, count: int) -> tuple[str, ...]:
    """In at most `count` lines of about equal width, never breaking a word."""
    parts = text.split(" ")
    if count == 1 or len(parts) == 1:
        return (text,)
    share = ems(text) / count
    end = min(range(1, len(parts)), key=lambda end: abs(ems(" ".join(parts[:end])) - share))
    return (" ".join(parts[:end]), *balanced(" ".join(parts[end:]), count - 1))


def fitted(text: str, room: float, sizes: tuple[tuple[float, int], ...]) -> tuple[float, tuple[str, ...]]:
    """The first of the (type size, lines) that holds the text, or else the last with the text cut short."""
    text = tidy(text)
    for size, count in sizes:
        lines = balanced(text, count)
        if max(map(ems, lines)) * size <= room:
            return size, lines
    size, count = sizes[-1]
    return size, wrapped(text, room / size, count)


def _fitting(text: str, room: float, ruler: Ruler) -> int:
    """How many letters fit."""
    for index, letter in enumerate(text):
        room -= ruler(letter)
        if room < 0:
            return index
    return len(text)
