"""A course as SVG: one small chart for each strand, all on the same scale."""

from itertools import groupby
from math import ceil

from solo.engine.sheet import Course, Strand
from solo.pictures import ink, words
from solo.pictures.geometry import Box, Point
from solo.pictures.ink import BLUE, FADED, INK, PAPER, RED, RULE, disc, rect, shape, stroke, text
from solo.pictures.measure import clipped, ems, fitted, tidy
from solo.words.wording import Say

_GUTTER = 20
_SMALL = 12
_WASHES = {BLUE: "#8db6dc", RED: "#e59a8a"}


def draw_course(course: Course, say: Say) -> tuple[str, float]:
    """The drawing and its height."""
    heading, y = ink.heading(course.title)
    parts = [ink.define_symbols(["ally"]), heading]
    if not (course.strands and course.steps and course.levels):
        empty = clipped(say("picture.course.empty"), 38)
        parts.append(
            text(empty, ink.WIDTH / 2, y + 36, font_size=17, font_style="italic", text_anchor="middle")
        )
        return ink.framed(parts, y + 70)
    scale = [clipped(tidy(level), 9) for level in course.levels]
    left = ink.LEFT + max(map(ems, scale)) * _SMALL + 8
    depth = len(scale) * (12 if len(course.strands) > 6 else 14)
    middle = (left + ink.RIGHT) / 2
    for index, (side, strands) in enumerate(words.sides_of(course).items()):
        colour = (BLUE, RED)[index % 2]
        if side:
            parts.append(ink.banner(side, y, colour))
            y += 25
        for row in _rows(strands, is_paired=len(course.strands) > 4):
            halves = [(left, middle - _GUTTER / 2), (middle + _GUTTER / 2, ink.RIGHT)]
            for strand, (start, end) in zip(row, halves if row[1:] else [(left, ink.RIGHT)], strict=True):
                parts.append(_chart(strand, course, Box(start, y + 24, end, y + 24 + depth), colour))
            names = [
                text(level, left - 7, y + 28 + depth * (1 - (height + 0.5) / len(scale)))
                for height, level in enumerate(scale)
            ]
            parts.append(ink.group(names, font_size=_SMALL, text_anchor="end", fill=FADED))
            y += depth + 41
        y += 8
    axis = clipped(say("picture.course.axis"), 30)
    parts.append(text(axis, left, y + 5, font_size=13, font_style="italic", fill=FADED))
    if any(strand.is_key for strand in course.strands):
        note = clipped(say("picture.course.key"), 10)
        parts.append(ink.use("ally", x=ink.RIGHT - ems(note) * 13 - 10, y=y + 1))
        parts.append(text(note, ink.RIGHT, y + 5, font_size=13, font_style="italic", text_anchor="end"))
    return ink.framed(parts, y + 18)


def _rows(strands: list[Strand], is_paired: bool) -> list[list[Strand]]:
    """In pairs. An odd one out takes a whole row, and that is the key strand if there is one."""
    waiting = sorted(strands, key=lambda strand: not strand.is_key)
    alone = len(waiting) % 2 if is_paired else len(waiting)
    return [[strand] for strand in waiting[:alone]] + [
        waiting[first : first + 2] for first in range(alone, len(waiting), 2)
    ]


def _chart(strand: Strand, course: Course, box: Box, colour: str) -> str:
    pitch = (box.bottom - box.top) / len(course.levels)
    stride = (box.right - box.left - 6) / len(course.steps)
    lines: list[list[Point]] = [[]]
    step = 0
    for level, run in groupby(words.levels_of(strand, course)):
        start, step = step, step + len(list(run))
        if level is None:
            lines.append([])
        else:
            y = box.bottom - (level + 0.5) * pitch
            lines[-1] += [(box.left + start * stride, y), (box.left + step * stride, y)]
    lines = [line for line in lines if line]
    bands = range(0, len(course.levels), 2)
    middles = [box.bottom - (level + 0.5) * pitch for level in bands]
    parts = [
        rect(box, "#f6efdc"),
        stroke([[(box.left, y), (box.right, y)] for y in middles], "#ece3ca", pitch, stroke_linecap="butt"),
        shape(
            [[*line, (line[-1][0], box.bottom), (line[0][0], box.bottom)] for line in lines],
            _WASHES[colour],
            opacity=0.5,
        ),
        stroke(lines, colour, 2.8 if strand.is_key else 2),
        stroke([[(box.left, box.bottom), (box.right, box.bottom)]], INK, 0.8),
        disc(lines[-1][-1], 4, colour, stroke=PAPER, stroke_width=1.2) if lines else "",
        _caption(strand, course, box, colour),
        _steps(course.steps, box, stride),
    ]
    return "".join(parts)


def _caption(strand: Strand, course: Course, box: Box, colour: str) -> str:
    standing = clipped(words.standing_of(strand, course), 8)
    left, y = box.left + (16 if strand.is_key else 0), box.top - 6
    # The scale shows the standing too, so it gives way to a long name.
    room = (box.right - left) / ink.BOLD
    standing = standing if ems(tidy(strand.name)) * 15 + ems(standing) * 13 + 8 <= room else ""
    size, lines = fitted(strand.name, room, ((15, 1), (13.5, 1), (12, 1)))
    return (
        (ink.use("ally", x=box.left + 6, y=y - 5) if strand.is_key else "")
        + text(lines[0], left, y, font_size=size, font_weight="bold")
        + text(standing, box.right, y, font_size=14, font_style="italic", text_anchor="end", fill=colour)
    )


def _steps(steps: list[str], box: Box, stride: float) -> str:
    """As many of their names as have room."""
    names = [clipped(tidy(step), 8) for step in steps]
    least = ceil((max(map(ems, names)) * _SMALL + 14) / stride)
    every = next((gap for gap in (1, 2, 5, 10) if gap >= least), least)
    ticks, parts = [], []
    for step in range(len(steps)):
        if step and ((step + 1) % every or step < least):
            continue
        x, half = box.left + (step + 0.5) * stride, ems(names[step]) * _SMALL / 2
        if x + half <= box.right + 4:
            ticks.append([(x, box.bottom), (x, box.bottom + 2.5)])
            parts.append(text(names[step], max(x, box.left + half - _GUTTER / 2), box.bottom + 13))
    return stroke(ticks, RULE, 0.8) + ink.group(parts, font_size=_SMALL, text_anchor="middle", fill=FADED)
