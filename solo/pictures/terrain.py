"""The ground of a city on the mainland: its coast, river and limits, and four districts between them.

It is worked out with the river running along `u` to a sea at the far end, then turned onto the page.
Where there is no river a high road takes its course, and where there is no sea the coast is off the page.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import cos, dist, exp, hypot, sin, tau
from random import Random

from solo.pictures.geometry import (
    Box,
    Point,
    Region,
    beside,
    between,
    box_around,
    edges_of,
    leeway,
    paced,
    polar,
    rounded,
    smoothed,
    towards,
    trimmed,
)
from solo.pictures.ground import Layout

FRAME = Box(20, 20, 720, 840)
CARTOUCHE = (244, 96)
# Land runs on past the frame, so that no edge of it shows.
_BLEED = 45
PACE = 11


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
    compass: Point | None
    # The stretches of wall or ring road that part the town from open country.
    limits: list[list[Point]] = field(default_factory=list)
    # The centre of a station.
    hub: Point | None = None

    @property
    def furniture(self) -> list[Box]:
        """The room taken by the cartouche and the compass."""
        return [self.cartouche, *([box_around(self.compass, 62, 76)] if self.compass else [])]

    def is_ground(self, point: Point) -> bool:
        return any(bank.holds(point) for bank in self.banks)

    def is_town(self, point: Point) -> bool:
        return any(quarter.region.holds(point) for quarter in self.quarters)

    def is_limit(self, start: Point, end: Point) -> bool:
        """Whether open country lies beside this stretch of a district's rim."""
        sides = (beside(between(start, end), end, reach) for reach in (4, -4))
        return any(self.is_ground(side) and not self.is_town(side) for side in sides)


def survey(chance: Random, layout: Layout) -> Terrain:
    has_river, has_sea = layout.form in ("port", "river"), layout.form in ("port", "coast")
    is_upright, is_reversed, is_mirrored = (chance.random() < 0.5 for _ in range(3))
    turn = -1 if is_upright else 1
    length, breadth = (FRAME.right - FRAME.left, FRAME.bottom - FRAME.top)[::turn]
    title_u, title_v = CARTOUCHE[::turn]

    def onto_page(point: Point) -> Point:
        u, v = point
        x, y = (length - u if is_reversed else u, breadth - v if is_mirrored else v)[::turn]
        return rounded((FRAME.left + x, FRAME.top + y))

    bays = _coast(chance, length, breadth, title_u, title_v)
    river = _river(chance, length, breadth / 2 + (12 if is_upright else 28), has_sea)

    def coast(v: float) -> float:
        harbour = 0 if has_river else 62 * exp(-(((v - breadth * 0.62) / 75) ** 2))
        return bays(v) - harbour if has_sea else length + 2 * _BLEED

    edges = (-_BLEED, breadth + _BLEED)
    middle = (length - (95 if has_sea else 10)) * chance.uniform(0.47, 0.52)
    high_road: list[Point] = []
    if has_river:
        shores = [_shore(river, coast, side, edge) for side, edge in zip((-1, 1), edges, strict=True)]
        spans = [
            _span(shores, middle * (share + chance.uniform(-0.06, 0.06) * (share != 1)))
            for share in (1, 0.2, 0.6, 1.45)
        ]
    else:
        course = ((u, river(u, 0) / 2 + breadth / 4 + 10) for u in range(-_BLEED, 1000, PACE))
        high_road = [(u, v) for u, v in course if u < coast(v) - 5]
        mouth = high_road[-1][1]
        high_road.append((coast(mouth), mouth))
        strands = [paced([(0, mouth), (0, edge)], 4) for edge in edges]
        shores = [high_road[:-1] + paced([(coast(v), v) for _, v in strand], PACE) for strand in strands]
        spans = [_span(shores, middle)]
    banks, boulevards, quarters = [], [], []
    for shore, edge, fork, lean in zip(shores, edges, spans[0], (-45, 15), strict=True):
        (u, v), corner = shore[fork], onto_page((-_BLEED, edge))
        bend = (u + chance.uniform(-22, 22), (v + edge) / 2)
        way = paced([(u, v), bend, (u + lean + chance.uniform(-35, 35), edge)], PACE)
        boulevard = [onto_page(point) for point in smoothed(way, 12)]
        shore[:] = map(onto_page, shore)
        upstream, seaward = shore[:fork] + boulevard, shore[:fork:-1] + boulevard
        quarters += [Quarter(Region([*upstream, corner]), upstream), Quarter(Region(seaward), seaward)]
        banks.append(Region([*shore, corner]))
        boulevards.append(boulevard)
    bridges = [(shores[0][near], shores[1][far]) for near, far in spans if has_river]
    if high_road:
        boulevards.append(shores[0][: len(high_road)])
        shores = [shores[0][: len(high_road) - 1 : -1] + shores[1][len(high_road) - 1 :]] * has_sea
    terrain = Terrain(
        shores,
        banks,
        boulevards,
        bridges,
        quarters,
        box_around(onto_page((length - 14 - title_u / 2, 14 + title_v / 2)), *CARTOUCHE),
        onto_page((length - 48, breadth - 50)),
    )
    if layout.is_walled or layout.form == "inland":
        sea = onto_page((length, breadth / 2)) if has_sea else None
        return _within(terrain, _limit(chance, terrain.cartouche, sea, layout.is_walled))
    return terrain


def _limit(chance: Random, cartouche: Box, sea: Point | None, is_wall: bool) -> list[Point]:
    """A convex outline for the town, clockwise. It is open to the sea, or else clear of the cartouche."""
    x, y = centre = FRAME.centre
    edges = []
    for step in range(13):
        angle = tau * (step + chance.uniform(-0.25, 0.25)) / 13
        reach = (abs(312 * cos(angle)) ** 1.7 + abs(372 * sin(angle)) ** 1.7) ** (1 / 1.7)
        point = polar(centre, reach - chance.uniform(0, 14), angle)
        if not sea or (sea[0] - x) * cos(angle) + (sea[1] - y) * sin(angle) < 110:
            edges.append((point, beside(point, centre, -1)))
    if not sea:
        left, top, right, bottom = cartouche.grown(15)
        corner = right if left < x - 200 else left, bottom if top < y else top
        edges.append((corner, beside(corner, centre, -1)))
    left, top, right, bottom = FRAME.grown(2 * _BLEED)
    outline = trimmed([(left, top), (right, top), (right, bottom), (left, bottom)], edges)
    if is_wall:
        return outline
    for _ in range(2):
        outline = [
            towards(*side, dist(*side) * share) for side in edges_of(outline) for share in (0.25, 0.75)
        ]
    return outline


def _within(terrain: Terrain, limit: list[Point]) -> Terrain:
    edges = edges_of(limit)

    def is_on_limit(side: tuple[Point, Point]) -> bool:
        return any(all(abs(leeway(end, *edge)) < 1e-6 for end in side) for edge in edges)

    quarters, limits = [], []
    for quarter in terrain.quarters:
        sides = edges_of(trimmed(quarter.region.outline, edges))
        rim = [rounded(point) for side in sides for point in paced(side, PACE + 4)[:-1]]
        quarters.append(Quarter(Region(rim), [*rim, rim[0]]))
        for is_limit, run in groupby(sides, is_on_limit):
            if is_limit:
                starts, ends = zip(*run, strict=True)
                limits.append([*map(rounded, starts), rounded(ends[-1])])
    corners = {point for quarter in quarters for point in quarter.rim}
    bridges = [bridge for bridge in terrain.bridges if corners.issuperset(bridge)]
    return replace(terrain, quarters=quarters, bridges=bridges, limits=limits)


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


def _river(chance: Random, length: float, middle: float, has_mouth: bool) -> Callable[[float, int], float]:
    """Where the bank on one side lies."""
    meander, kink = _wave(chance, (34, 58), (430, 720)), _wave(chance, (5, 11), (190, 280))
    tilt, girth = chance.uniform(-0.14, 0.14), _wave(chance, (1, 3), (140, 220))

    def line(u: float) -> float:
        calm = 1 - 0.7 * _ease((u / length - 0.55) / 0.35)
        return middle + (meander(u) + kink(u) + tilt * (u - length / 2)) * calm

    def bank(u: float, side: int) -> float:
        half = 21 + girth(u + side * 40) + 7 * u / length + 22 * has_mouth * _ease((u / length - 0.68) / 0.32)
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
    return paced(smoothed(paced([*line, (coast(edge), edge)], PACE), 6), PACE)


def _span(shores: list[list[Point]], u: float) -> tuple[int, int]:
    """The ends of a bridge, square to the river, as positions in each shore."""
    near = next(index for index, point in enumerate(shores[0]) if point[0] >= u)
    return near, min(range(len(shores[1])), key=lambda index: dist(shores[0][near], shores[1][index]))
