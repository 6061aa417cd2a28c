"""A track as SVG: a gauge that runs hotter towards the top, cards on its rungs, and a cell beneath."""

from collections.abc import Sequence

from solo.engine.sheet import Line, Section, Track
from solo.pictures import ink
from solo.pictures.geometry import Box
from solo.pictures.ink import FADED, INK, PAPER, RED, rect, shape, stroke, text
from solo.pictures.measure import clipped, fitted, wrapped
from solo.pictures.words import empty_told
from solo.words.wording import Say

MOST_CARDS = 60
_GAUGE = 132
_GAP = 9
_COOL, _WARM, _HOT = (238, 228, 200), (233, 168, 70), (150, 32, 28)


def draw_track(track: Track, say: Say) -> tuple[str, float]:
    """The drawing and its height."""
    heading, y = ink.heading(track.title)
    parts, gauge = [heading], []
    y += 16
    for height, rung in reversed(list(enumerate(track.rungs))):
        heat = height / max(1, len(track.rungs) - 1)
        cards, bottom = _cards(rung, Box(ink.LEFT + _GAUGE + 14, y + _GAP, ink.RIGHT - _GAP, 0), 2, say)
        box = Box(ink.LEFT, y, ink.RIGHT, max(bottom, y + 72))
        parts += [
            rect(box._replace(left=box.left + _GAUGE, bottom=box.bottom - 3), _glow(heat), opacity=0.17),
            cards,
        ]
        if not rung.lines:
            note, x = clipped(empty_told(rung, say), 32), box.left + _GAUGE + 24
            parts.append(text(note, x, box.centre[1] + 3, font_size=15, font_style="italic", fill=FADED))
        gauge.append(_rung(rung.title, box._replace(right=box.left + _GAUGE), heat))
        y = box.bottom
    cell, y = _cell(track.aside, y + 16, say)
    return ink.framed([*parts, *gauge, cell], y + 18)


def _glow(heat: float) -> str:
    start, end, share = (_COOL, _WARM, heat * 2) if heat < 0.5 else (_WARM, _HOT, heat * 2 - 1)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in zip(start, end, strict=True))


def _rung(title: str, box: Box, heat: float) -> str:
    """A chevron that points up the track."""
    (x, y), (left, top, right, bottom) = box.centre, box
    foot = bottom - 3
    notch = foot - 12 * bool(heat)
    outline = [(left, top), (x, top - 12), (right, top), (right, foot), (x, notch), (left, foot)]
    size, lines = fitted(title, (_GAUGE - 16) / ink.BOLD, ((21, 1), (17, 2), (14, 2), (12, 3)))
    first = y - 7 + size * (0.8 - len(lines) / 2)
    names = [text(line, x, first + row * size) for row, line in enumerate(lines)]
    return shape([outline], _glow(heat), stroke=INK, stroke_width=1.2) + ink.group(
        names, font_size=size, font_weight="bold", text_anchor="middle", fill=PAPER if heat > 0.7 else INK
    )


def _cards(section: Section, room: Box, columns: int, say: Say) -> tuple[str, float]:
    """In rows from the top of the room. Returns where they end."""
    lines: Sequence[Line] = section.lines
    if len(lines) > MOST_CARDS:
        lines = [*lines[: MOST_CARDS - 1], Line(say("picture.more", count=len(lines) - MOST_CARDS + 1))]
    width = (room.right - room.left + _GAP) / columns - _GAP
    parts, y = [], room.top
    for first in range(0, len(lines), columns):
        row = [
            _card(line, room.left + column * (width + _GAP), y, width, 17 if columns < 3 else 14.5)
            for column, line in enumerate(lines[first : first + columns])
        ]
        bottom = max(end for _, end in row)
        for column, (card, _) in enumerate(row):
            x = room.left + column * (width + _GAP)
            parts += [
                rect(Box(x + 2, y + 2, x + width + 2, bottom + 2), INK, rx=3, opacity=0.25),
                rect(Box(x, y, x + width, bottom), "#fffdf6", rx=3, stroke=INK, stroke_width=1),
                card,
            ]
        y = bottom + _GAP
    return "".join(parts), y + 3


def _card(line: Line, x: float, y: float, width: float, size: float) -> tuple[str, float]:
    parts = []
    struck = {"text_decoration": "line-through", "fill": RED} if line.is_struck else {}
    y += 4
    for words in wrapped(line.name, (width - 20) / size / ink.BOLD, 3):
        y += size + 1
        parts.append(text(words, x + 10, y, font_size=size, font_weight="bold", **struck))
    for words in wrapped(line.text, (width - 20) / 13.5, 4):
        y += 16
        parts.append(text(words, x + 10, y, font_size=13.5, fill=FADED))
    return "".join(parts), y + 11


def _cell(aside: Section, top: float, say: Say) -> tuple[str, float]:
    """Those taken off the track, behind bars."""
    cards, bottom = _cards(aside, Box(ink.LEFT + 14, top + 38, ink.RIGHT - 14, 0), 3, say)
    box = Box(ink.LEFT, top, ink.RIGHT, max(bottom + 4, top + 84))
    count = 34
    xs = [box.left + (box.right - box.left) * bar / count for bar in range(1, count)]
    parts = [
        rect(box, "#e2ddd2"),
        stroke([[(x, top + 2), (x, box.bottom - 2)] for x in xs], "#8f897e", 3),
        rect(box, "none", stroke=INK, stroke_width=2),
        ink.banner(aside.title, top, INK),
        cards,
    ]
    if not aside.lines:
        note = Section("", "", [Line("", empty_told(aside, say))])
        parts.append(_cards(note, Box(ink.LEFT + 170, top + 38, ink.RIGHT - 170, 0), 1, say)[0])
    return "".join(parts), box.bottom
