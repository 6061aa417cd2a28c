"""The map's signs, and the legend and index that explain them."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from solo.engine.sheet import CityMap
from solo.pictures import ink, words
from solo.pictures.geometry import Point
from solo.pictures.ink import FADED, INK, PAPER, RED, RULE, disc, group, shape, stroke, text
from solo.pictures.labels import MARK, Label, mark_width, marks_width
from solo.pictures.measure import clipped, ems, wrapped
from solo.pictures.plan import PIN
from solo.pictures.terrain import FRAME
from solo.pictures.words import Tally
from solo.words.wording import Say

MOST_INDEXED = 150
_SIZE, _ROW, _COLUMNS = 12.5, 14, 3

# Marks, and the middle of their left edge.
MarkRow = tuple[Tally, Point]


def route(lines: Sequence[Sequence[Point]]) -> str:
    return stroke(lines, "#b5483c", 1.7, stroke_dasharray="4 2.6", stroke_linecap="butt")


def latest(lines: Sequence[Sequence[Point]]) -> str:
    return stroke(lines, PAPER, 5.6) + stroke(lines, RED, 3.2)


def pins(places: Iterable[tuple[int, Point, bool, bool]]) -> str:
    """From each place's number and site, whether it is Home and whether the hero was last seen there."""
    heads, numbers = [], []
    for number, (x, y), is_home, is_here in places:
        fill = RED if is_here else INK if is_home else PAPER
        if is_home:
            house = [(0, -12), (11, -2), (8.5, -2), (8.5, 8.5), (-8.5, 8.5), (-8.5, -2), (-11, -2)]
            heads.append(shape([[(x + across, y + down) for across, down in house]], fill))
        else:
            heads.append(disc((x, y), PIN - 0.4, fill))
        settings: dict[str, ink.Setting] = {"fill": PAPER} if fill != PAPER else {}
        settings |= {"font_size": 9} if number > 99 else {}
        numbers += [text(str(number), x, y + (3 if number > 99 else 3.8), **settings)] if number else []
    return group(heads, stroke=INK, stroke_width=1.3) + group(
        numbers, font_size=12, font_weight="bold", text_anchor="middle"
    )


def marks(rows: Iterable[MarkRow]) -> str:
    signs, counts = [], []
    for tally, (x, y) in rows:
        for mark, count in tally:
            for repeat in range(count if count < 3 else 1):
                signs.append(
                    f'<use xlink:href="#solo-{mark}" x="{x + MARK * (repeat + 0.5):.1f}" y="{y:.1f}"/>'
                )
            counts += [text(str(count), x + MARK, y + 4.5)] if count >= 3 else []
            x += mark_width(count)
    return ink.haloed(counts, font_size=12, font_weight="bold") + group(signs)


def footer(city: CityMap, labels: Mapping[int, Label], say: Say) -> tuple[str, float]:
    """The legend, an index of the places whose names had no room, and where the page ends."""
    y = FRAME.bottom + 26
    key = _key(y, say)
    unnamed = [
        (index + 1, words.place_name(place), () if index in labels else words.tally(place.marks))
        for index, place in enumerate(city.places)
        if words.place_name(place) and not (index in labels and labels[index].lines)
    ]
    if not unnamed:
        return key, y + 22
    index, bottom = _index(unnamed, y + 28, say)
    return key + index, bottom + 14


def _key(y: float, say: Say) -> str:
    names = [clipped(say(f"picture.mark.{mark}"), 9) for mark in words.MARKS]
    names += [clipped(say(f"picture.map.{sign}"), 9) for sign in ("route", "latest", "here")]
    signs = [16] * len(words.MARKS) + [24, 24, 22]
    room = FRAME.right - FRAME.left - sum(signs)
    size = min(13, (room - 9 * len(names)) / max(1, sum(map(ems, names))))
    gap = (room - size * sum(map(ems, names))) / (len(names) - 1)
    x, lefts, parts = FRAME.left, [], []
    for name, sign in zip(names, signs, strict=True):
        lefts.append(x)
        parts.append(text(name, x + sign, y + 4.2))
        x += sign + ems(name) * size + gap
    *marked, earlier, last, here = lefts
    parts += [
        marks((((mark, 1),), (left, y)) for mark, left in zip(words.MARKS, marked, strict=True)),
        route([[(earlier, y), (earlier + 19.5, y)]]),
        latest([[(last + 1, y), (last + 18, y)]]),
        pins([(0, (here + PIN, y), False, True)]),
    ]
    return group(parts, font_size=size)


def _index(unnamed: Sequence[tuple[int, str, Tally]], top: float, say: Say) -> tuple[str, float]:
    width = (FRAME.right - FRAME.left + 10) / _COLUMNS
    entries = []
    for number, name, tally in unnamed[:MOST_INDEXED]:
        room = max(60, width - 30 - marks_width(tally)) / _SIZE
        entries.append((number, wrapped(name, room, 3) or ("",), tally))
    depth = ceil(sum(len(lines) for _, lines, _ in entries) / _COLUMNS)
    heading = clipped(say("picture.map.index"), 30)
    names, numbers, rows = [], [], []
    column = row = deepest = 0
    for number, lines, tally in entries:
        if row >= depth and column < _COLUMNS - 1:
            column, row = column + 1, 0
        x, y = FRAME.left + column * width, top + 20 + row * _ROW
        numbers.append(text(str(number), x + 19, y))
        names += [text(line, x + 25, y + down * _ROW) for down, line in enumerate(lines)]
        rows.append((tally, (x + 28 + ems(lines[-1]) * _SIZE, y + (len(lines) - 1) * _ROW - 4)))
        row += len(lines)
        deepest = max(deepest, row)
    bottom = top + 10 + deepest * _ROW
    if len(unnamed) > MOST_INDEXED:
        bottom += _ROW
        more = say("picture.more", count=len(unnamed) - MOST_INDEXED)
        names.append(text(more, FRAME.right, bottom - 5, text_anchor="end", font_style="italic"))
    parts = [
        text(heading, FRAME.left, top + 2, font_style="italic", font_size=14, fill=FADED),
        stroke([[(FRAME.left + ems(heading) * 14 + 6, top - 2), (FRAME.right, top - 2)]], RULE, 0.8),
        group(numbers, font_weight="bold", text_anchor="end"),
        *names,
        marks(rows),
    ]
    return group(parts, font_size=_SIZE), bottom
