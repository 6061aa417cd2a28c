"""How each kind of district is told at a glance: what is built on its plots, and an emblem here and there."""

from functools import lru_cache
from math import dist
from random import Random
from typing import NamedTuple

from solo.pictures.geometry import Box, Point, between, chained, mean
from solo.pictures.ground import Ground
from solo.pictures.ink import (
    GRASS,
    INK,
    PAPER,
    QUAY,
    RIPPLE,
    SHORE,
    TREES,
    clipped_to,
    disc,
    group,
    shape,
    stroke,
    tag,
)
from solo.pictures.plan import PIN, Ward
from solo.pictures.terrain import FRAME


class _Layer(NamedTuple):
    """Drawn on the plots whose lot, from 0 to 1, is in its range."""

    lots: tuple[float, float]
    colour: str
    width: float
    cap: str
    # Each line runs through pairs of digits: tenths of the way across the plot and down it.
    lines: str


_LAYERS = {
    "homes": [_Layer((0, 0.9), "#c9957f", 3.4, "square", "33 73 37 77")],
    "markets": [
        _Layer((0, 0.5), PAPER, 9, "butt", "15-95"),
        _Layer((0, 0.5), "#d9957c", 1.9, "butt", "23-27 43-47 63-67 83-87"),
    ],
    "works": [
        _Layer((0, 0.55), "#a39d97", 1.5, "butt", "22-28-42-48-62-68-82-88"),
        _Layer((0.55, 0.75), "#a39d97", 10, "round", "55"),
        _Layer((0.55, 0.75), QUAY, 6, "round", "55"),
    ],
    "docks": [
        _Layer((0, 0.5), "#93a7b3", 3.6, "butt", "32-38 72-78"),
        _Layer((0.5, 0.75), "#bd9f74", 3.8, "butt", "23-83 27-57"),
    ],
    "halls": [_Layer((0, 0.45), "#b0a2bd", 2.8, "square", "38-33-73-78")],
    "pleasures": [
        _Layer((0, 0.3), "#d891a8", 4.6, "round", "34 77"),
        _Layer((0.2, 0.55), "#e0b04f", 4.6, "round", "73 37"),
        _Layer((0.55, 0.75), "#86b3ab", 4.6, "round", "44 77"),
    ],
    "gardens": [_Layer((0, 0.7), TREES, 3.6, "round", "33 74 47")],
}
# Each fits a square of 20 about its centre.
_EMBLEMS = {
    "homes": "M-10 6V-1l3.3-4 3.4 4L0-5l3.3 4 3.4-4L10-1V6ZM-3.3-1V6M3.3-1V6",
    "markets": "M-7 7V-1H7V7ZM-7 3H7M-9-1l2-6H7l2 6ZM-3-1l.7-6M3-1l-.7-6",
    "works": "M-2-9H2l.6 3 1.3 .8 3-1 2 3.4-2.4 2v1.6l2.4 2-2 3.4-3-1L2.6 6 2 9H-2l-.6-3-1.3-.8"
    "-3 1-2-3.4 2.4-2V-.8l-2.4-2 2-3.4 3 1L-2.6-6ZM0-2.5a2.5 2.5 0 1 0 .01 0",
    "docks": "M0-9a2 2 0 1 0 .01 0M0-5V8M-4-2H4M-8 2Q-6 8 0 8 6 8 8 2 6 6 0 6.5-6 6-8 2",
    "halls": "M-9-3 0-8 9-3ZM-7-3H7V5H-7ZM-2.3-3V5M2.3-3V5M-9 5H9V7.5H-9Z",
    "pleasures": "M-8 8l1-7H7l1 7ZM-9 1Q-3-1 0-6 3-1 9 1ZM0-6v-5l5 1.5-5 1.5M-2.5 8 0 2.5 2.5 8",
    "gardens": "M-3 4C-10 4-10-4-5-4-5-11 5-11 5-4 10-4 10 4 3 4ZM0 9V-1M0 2l3-3",
    "drowned": "M-7 4V-1H7V4ZM-9-1l3-5H6l3 5ZM2-6V-9H4.5V-6M-3 4V1.5M3 4V1.5M-11 4H11M-7 7H7",
    # For docks where nothing floats.
    "cargo": "M-9 8V0H9V8ZM0 0V8M-4 0V-8H4V0M-9 0 0 8 9 0M-4-8 4 0",
}


def _on(plot: list[Point], tenths: str) -> Point:
    across, down = (int(digit) / 10 for digit in tenths)
    return between(between(plot[0], plot[1], across), between(plot[3], plot[2], across), down)


def texture(ward: Ward, kind: str, name: str) -> str:
    """Nothing for a kind that is built like any other district."""
    if kind not in _LAYERS:
        return ""
    chance = Random(f"plots {name}")
    plots = [(plot, chance.random()) for plot in ward.streets.plots if ward.title.gap_to(mean(plot)) > 0]
    parts = [shape([ward.region.outline], GRASS, opacity=0.85)] if kind == "gardens" else []
    for (least, most), colour, width, cap, lines in _LAYERS[kind]:
        drawn = [
            [_on(plot, tenths) for tenths in line.split("-")]
            for plot, lot in plots
            if least <= lot < most
            for line in lines.split()
        ]
        # Not every renderer draws a line of no length.
        drawn = [line if len(line) > 1 else [*line, (line[0][0] + 0.2, line[0][1])] for line in drawn]
        parts.append(stroke(drawn, colour, width, stroke_linecap=cap, stroke_linejoin="bevel", opacity=0.72))
    return clipped_to([ward.region.outline], name, parts)


def flood(ward: Ward, has_waves: bool) -> str:
    """The streets show through it, and the tallest blocks break its surface."""
    spots = _spread(ward, 30) if has_waves else []
    waves = "".join(f"M{x - 6:.0f} {y:.0f}q3 3 6 0q3 3 6 0" for x, y in spots)
    plots = [plot for plot in ward.streets.plots if all(map(ward.region.holds, plot))]
    chance = Random(f"roofs {ward.title}")
    roofs = [
        [_on(plot, tenths) for tenths in ("22", "82", "88", "28")]
        for plot in plots
        if chance.random() < 0.11 and ward.title.gap_to(mean(plot)) > 10
    ]
    return (
        shape([ward.region.outline], "#7fabb9", opacity=0.72, stroke=SHORE, stroke_width=0.6)
        + stroke(chained(ward.streets.lanes + ward.streets.avenues), PAPER, 1.2, opacity=0.3)
        + shape(roofs, "#d5d6c6", stroke=RIPPLE, stroke_width=0.7)
        + (waves and tag("path", d=waves, fill="none", stroke=SHORE, stroke_width=0.7, opacity=0.6))
    )


def footing(site: Point) -> str:
    """What still stands clear of the flood, for a place to be on."""
    return disc(site, PIN + 5, QUAY, stroke=SHORE, stroke_width=0.8)


def emblems(ward: Ward, kind: str, ground: Ground, taken: list[Box]) -> str:
    """A few, wherever the lettering and the pins leave room."""
    data = _EMBLEMS["cargo" if kind == "docks" and not ground.layout.has_water else kind]
    spots = [
        (x, y)
        for x, y in _spread(ward, 56)
        if not any(
            left - 14 < x < right + 14 and top - 14 < y < bottom + 14 for left, top, right, bottom in taken
        )
    ]
    parts = [tag("path", d=data, transform=f"translate({x:.0f} {y:.0f}) scale(1.15)") for x, y in spots[:6]]
    return group(parts, fill=PAPER, stroke=INK, stroke_width=0.85)


@lru_cache(maxsize=16)
def _spread(ward: Ward, gap: float) -> list[Point]:
    """Spots well inside the district, each at least a gap from the rest."""
    chance, inner, rim = Random(f"spread {gap} {ward.title}"), FRAME.grown(-14), ward.rim[::2]
    spots: list[Point] = []
    for spot in sorted(map(mean, ward.streets.plots), key=lambda _: chance.random()):
        is_inside = inner.holds(spot) and ward.region.holds(spot) and ward.title.gap_to(spot) > 10
        if is_inside and all(dist(spot, other) > gap for other in spots):
            spots += [spot] if all(dist(spot, point) > 20 for point in rim) else []
    return spots
