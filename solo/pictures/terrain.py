"""The ground a city stands on: a coast, a river, its bridges, and four districts between them.

It is worked out with the river running along `u` to a sea at the far end, then turned onto the page.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist, hypot, sin, tau
from random import Random

from solo.pictures.geometry import Box, Point, Region, box_around, paced, smoothed

FRAME = Box(20, 20, 720, 840)
CARTOUCHE = (244, 96)
# Land runs on past the frame, so that no edge of it shows.
_BLEED = 45
_PACE = 11


@dataclass(frozen=True)
class Quarter:
    region: Region
    # The embankment and the boulevard that bound it, as one road.
    rim: list[Point]


@dataclass(frozen=True)
class Terrain:
    # The embankment of each bank, from upstream round to the end of its coast.
    shores: list[list[Point]]
    banks: list[Region]
    boulevards: list[list[Point]]
    bridges: list[tuple[Point, Point]]
    quarters: list[Quarter]
    cartouche: Box
    compass: Point


def survey(chance: Random) -> Terrain:
    is_upright, is_reversed, is_mirrored = (chance.random() < 0.5 for _ in range(3))
    turn = -1 if is_upright else 1
    length, breadth = (FRAME.right - FRAME.left, FRAME.bottom - FRAME.top)[::turn]
    title_u, title_v = CARTOUCHE[::turn]

    def onto_page(point: Point) -> Point:
        u, v = point
        x, y = (length - u if is_reversed else u, breadth - v if is_mirrored else v)[::turn]
        return round(FRAME.left + x, 1), round(FRAME.top + y, 1)

    coast = _coast(chance, length, breadth, title_u, title_v)
    river = _river(chance, length, breadth / 2 + (12 if is_upright else 28))
    edges = (-_BLEED, breadth + _BLEED)
    shores = [_shore(river, coast, side, edge) for side, edge in zip((-1, 1), edges, strict=True)]
    middle = (length - 95) * chance.uniform(0.47, 0.52)
    spans = [
        _span(shores, middle * (share + chance.uniform(-0.06, 0.06) * (share != 1)))
        for share in (1, 0.2, 0.6, 1.45)
    ]
    banks, boulevards, quarters = [], [], []
    for shore, edge, fork, lean in zip(shores, edges, spans[0], (-45, 15), strict=True):
        (u, v), corner = shore[fork], onto_page((-_BLEED, edge))
        bend = (u + chance.uniform(-22, 22), (v + edge) / 2)
        way = paced([(u, v), bend, (u + lean + chance.uniform(-35, 35), edge)], _PACE)
        boulevard = [onto_page(point) for point in smoothed(way, 12)]
        shore[:] = map(onto_page, shore)
        upstream, seaward = shore[:fork] + boulevard, shore[:fork:-1] + boulevard
        quarters += [Quarter(Region([*upstream, corner]), upstream), Quarter(Region(seaward), seaward)]
        banks.append(Region([*shore, corner]))
        boulevards.append(boulevard)
    return Terrain(
        shores,
        banks,
        boulevards,
        [(shores[0][near], shores[1][far]) for near, far in spans],
        quarters,
        box_around(onto_page((length - 14 - title_u / 2, 14 + title_v / 2)), *CARTOUCHE),
        onto_page((length - 48, breadth - 50)),
    )


def _wave(chance: Random, height: tuple[float, float], span: tuple[float, float]) -> Callable[[float], float]:
    tall, long, phase = chance.uniform(*height), chance.uniform(*span), chance.uniform(0, tau)
    return lambda along: tall * sin(tau * along / long + phase)


def _ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def _coast(
    chance: Random, length: float, breadth: float, title_u: float, title_v: float
) -> Callable[[float], float]:
    """Where the land ends. It draws back in a bay for the title and a cove for the compass."""
    swell, ripple = _wave(chance, (8, 16), (210, 340)), _wave(chance, (2, 5), (75, 120))
    sweep = title_u * chance.uniform(0.75, 0.95)

    def coast(v: float) -> float:
        bay, cove = _ease(1 - (v - title_v + 5) / sweep), _ease(1 - (breadth - v - 55) / 120)
        return length - 52 - (title_u + 2) * bay - 62 * cove + swell(v) * (1 - max(bay, cove) / 2) + ripple(v)

    return coast


def _river(chance: Random, length: float, middle: float) -> Callable[[float, int], float]:
    """Where the bank on one side lies."""
    meander, kink = _wave(chance, (34, 58), (430, 720)), _wave(chance, (5, 11), (190, 280))
    tilt, girth = chance.uniform(-0.14, 0.14), _wave(chance, (1, 3), (140, 220))

    def line(u: float) -> float:
        calm = 1 - 0.7 * _ease((u / length - 0.55) / 0.35)
        return middle + (meander(u) + kink(u) + tilt * (u - length / 2)) * calm

    def bank(u: float, side: int) -> float:
        half = 21 + girth(u + side * 40) + 7 * u / length + 22 * _ease((u / length - 0.68) / 0.32)
        return line(u) + side * half * hypot(1, line(u + 1) - line(u))

    return bank


def _shore(
    river: Callable[[float, int], float], coast: Callable[[float], float], side: int, edge: float
) -> list[Point]:
    u, line = float(-_BLEED), []
    while u < coast(v := river(u, side)):
        line.append((u, v))
        u += 6
    while (edge - (v := v + side * 4)) * side > 0:
        line.append((coast(v), v))
    return paced(smoothed(paced([*line, (coast(edge), edge)], _PACE), 6), _PACE)


def _span(shores: list[list[Point]], u: float) -> tuple[int, int]:
    """The ends of a bridge, square to the river, as positions in each shore."""
    near = next(index for index, point in enumerate(shores[0]) if point[0] >= u)
    return near, min(range(len(shores[1])), key=lambda index: dist(shores[0][near], shores[1][index]))
