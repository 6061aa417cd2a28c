"""The ground of each kind of district: its tint, what is built on its plots, or the flood over them."""

from functools import lru_cache
from math import dist
from random import Random
from typing import NamedTuple

from solo.pictures import ink
from solo.pictures.geometry import Point, across_and_down, chained, dot, mean
from solo.pictures.ink import PAPER, QUAY, RIPPLE, SHALLOWS, SHORE, TREES, WATER, disc, shape, stroke
from solo.pictures.plan import PIN, Ward
from solo.pictures.terrain import FRAME

# Each district's ground, and its closely built blocks.
_TINTS = {
    "C": ("#e0d9c3", "#d2c9ad"),
    "D": ("#f1dcab", "#e7cb8e"),
    "H": ("#efd2c3", "#e4bfad"),
    "S": ("#dad5db", "#c9c3cd"),
}
_KIND_TINTS = {"gardens": "#cbd7ad", "drowned": SHALLOWS}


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
        _Layer((0, 0.42), "#aaa39b", 8, "butt", "52-58"),
        _Layer((0, 0.42), QUAY, 0.8, "butt", "52-58"),
        _Layer((0.55, 0.68), "#aaa39b", 9, "round", "55"),
        _Layer((0.55, 0.68), QUAY, 6, "round", "55"),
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


def _on(plot: list[Point], tenths: str) -> Point:
    return across_and_down(plot, int(tenths[0]) / 10, int(tenths[1]) / 10)


def _tint(suit: str, kind: str) -> str:
    return _KIND_TINTS.get(kind, _TINTS[suit][0])


def _whole(outline: list[Point]) -> list[Point]:
    """Shorter to write, and the streets cover its edges."""
    return [(round(x), round(y)) for x, y in outline]


def built(ward: Ward, suit: str, kind: str, name: str) -> str:
    """What lies between the streets."""
    ground = shape([_whole(ward.region.outline)], _tint(suit, kind))
    if kind in _LAYERS:
        return ground + _plots(ward, kind, name)
    return ground + ("" if kind else shape(map(_whole, ward.streets.blocks), _TINTS[suit][1]))


def _plots(ward: Ward, kind: str, name: str) -> str:
    chance = Random(f"plots {name}")
    plots = [(plot, chance.random()) for plot in ward.streets.plots if ward.title.gap_to(mean(plot)) > 0]
    parts = []
    for (least, most), colour, width, cap, lines in _LAYERS[kind]:
        drawn = [
            [_on(plot, tenths) for tenths in line.split("-")]
            for plot, lot in plots
            if least <= lot < most
            for line in lines.split()
        ]
        drawn = [line if len(line) > 1 else dot(line[0]) for line in drawn]
        parts.append(stroke(drawn, colour, width, stroke_linecap=cap, stroke_linejoin="bevel", opacity=0.62))
    return ink.clipped_to([_whole(ward.region.outline)], name, parts)


def flood(ward: Ward, suit: str, has_waves: bool) -> str:
    """The streets show faintly through it, and the tallest blocks break its surface."""
    spots = spots_in(ward, 30) if has_waves else []
    waves = "".join(f"M{x - 6:.0f} {y:.0f}q3 3 6 0q3 3 6 0" for x, y in spots)
    chance = Random(f"roofs {ward.title}")
    roofs = [
        [_on(plot, tenths) for tenths in ("22", "82", "88", "28")]
        for plot in ward.streets.plots
        if all(map(ward.region.holds, plot))
        and chance.random() < 0.34
        and ward.title.gap_to(mean(plot)) > 10
        and all(dist(mean(plot), spot) > 11 for spot in spots)
    ]
    return (
        shape([_whole(ward.region.outline)], SHALLOWS)
        + stroke(chained(ward.streets.lanes), WATER, 2.1, opacity=0.7)
        + stroke(chained(ward.streets.avenues), WATER, 4)
        + shape(roofs, _TINTS[suit][0], stroke=RIPPLE, stroke_width=0.7)
        + (waves and ink.tag("path", d=waves, fill="none", stroke=SHORE, stroke_width=0.7, opacity=0.6))
    )


def clearings(ward: Ward, suit: str, kind: str, lines: list[tuple[Point, Point]]) -> str:
    """The district's own tint, soft at the edge, to keep its texture from behind these lines of lettering."""
    holds = ward.region.holds
    own = [
        [(start[0] + 3, start[1] - 4), (end[0] - 3, end[1] - 4)]
        for start, end in lines
        if holds(start) and holds(end)
    ]
    return "".join(stroke(own, _tint(suit, kind), width, opacity=0.5) for width in (20, 15))


def footing(site: Point) -> str:
    """What still stands clear of the flood, for a place to be on."""
    return disc(site, PIN + 3.5, QUAY, stroke=SHORE, stroke_width=0.8)


@lru_cache(maxsize=16)
def spots_in(ward: Ward, gap: float) -> list[Point]:
    """Spots well inside the district, each at least a gap from the rest."""
    chance, inner = Random(f"spread {gap} {ward.title}"), FRAME.grown(-14)
    shunned = [*ward.rim[::2], *filter(None, [ward.streets.circus])]
    shunned += [point for park in ward.streets.parks for point in (mean(park), *park)]
    spots: list[Point] = []
    for spot in sorted(map(mean, ward.streets.plots), key=lambda _: chance.random()):
        is_inside = inner.holds(spot) and ward.region.holds(spot) and ward.title.gap_to(spot) > 10
        if is_inside and all(dist(spot, other) > gap for other in spots):
            spots += [spot] if all(dist(spot, point) > 20 for point in shunned) else []
    return spots
