"""A district's streets, blocks and parks. Each pattern is a lattice, bent in its own way."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import product
from math import cos, dist, sin, tau
from random import Random

from solo.pictures.geometry import Box, Point, Region, mean, polar
from solo.pictures.terrain import FRAME

Knot = tuple[int, int]
Street = tuple[Point, Point]
NO_STREET, LANE, AVENUE = range(3)


@dataclass(frozen=True)
class Pattern:
    # Where each knot of the lattice lies, measured from the district's hub.
    knots: dict[Knot, Point]
    # What runs from a knot to the next one in its first (0) or second (1) direction.
    street: Callable[[int, int, int], int]
    park: Knot
    has_circus: bool = False


@dataclass
class Streets:
    lanes: list[Street] = field(default_factory=list)
    avenues: list[Street] = field(default_factory=list)
    corners: list[Point] = field(default_factory=list)
    # Where a street meets the road round the district.
    gates: list[Point] = field(default_factory=list)
    blocks: list[list[Point]] = field(default_factory=list)
    parks: list[list[Point]] = field(default_factory=list)
    circus: Point | None = None
    # The corners of each cell of the lattice that touches the district.
    plots: list[list[Point]] = field(default_factory=list)


def _lattice(across: int, down: int) -> list[Knot]:
    return list(product(range(-across, across + 1), range(-down, down + 1)))


def grid(chance: Random) -> Pattern:
    def street(i: int, j: int, way: int) -> int:
        if (i % 6 if way else j % 3) == 0:
            return AVENUE
        return LANE if not way or chance.random() < 0.94 else NO_STREET

    return Pattern({(i, j): (i * 16, j * 33) for i, j in _lattice(24, 12)}, street, (3, 3))


def wheel(chance: Random) -> Pattern:
    """Rings and spokes, with more spokes the further out."""
    spokes = 56

    def street(ring: int, spoke: int, way: int) -> int:
        if way:
            return AVENUE if ring % 4 == 0 else LANE
        if spoke % 8 == 0:
            return AVENUE
        first_ring = 1 if spoke % 4 == 0 else 4 if spoke % 2 == 0 else 8
        return LANE if ring >= first_ring and chance.random() < 0.9 else NO_STREET

    knots = {
        (ring, spoke): polar((0, 0), 16 + ring * 18, tau * (spoke % spokes) / spokes)
        for ring, spoke in product(range(24), range(spokes + 1))
    }
    return Pattern(knots, street, (2, 4), has_circus=True)


def warren(chance: Random) -> Pattern:
    """An old town: crooked lanes that seldom run far."""
    phase = chance.uniform(0, tau)

    def knot(i: int, j: int) -> Point:
        x = i * 19 + 13 * sin(j / 2.1 + phase) + 7 * sin((i + j) / 2.6)
        y = j * 19 + 13 * sin(i / 2.4 - phase) + 7 * cos((i - j) / 2.9)
        across, down = 5 if i % 6 else 1, 5 if j % 6 else 1
        return x + chance.uniform(-1, 1) * across, y + chance.uniform(-1, 1) * down

    def street(i: int, j: int, way: int) -> int:
        if (i if way else j) % 6 == 0:
            return AVENUE
        return LANE if chance.random() < (0.97 if (i + j + way) % 2 else 0.6) else NO_STREET

    return Pattern({(i, j): knot(i, j) for i, j in _lattice(20, 20)}, street, (3, 3))


def crescents(chance: Random) -> Pattern:
    """Terraces that follow the side of a hill."""
    phase, sway = chance.uniform(0, tau), chance.uniform(20, 27)

    def knot(i: int, j: int) -> Point:
        turn = i / 3.6 + j / 9 + phase
        return i * 14 - 9 * cos(turn) * sin(j / 3), j * 18 + sway * sin(turn)

    def street(i: int, j: int, way: int) -> int:
        if (i % 9 if way else j % 5) == 0:
            return AVENUE
        return LANE if not way or ((i + j % 2 * 2) % 3 == 0 and 1 < i % 9 < 8) else NO_STREET

    return Pattern({(i, j): knot(i, j) for i, j in _lattice(27, 22)}, street, (5, 3))


def decks(chance: Random) -> Pattern:
    return replace(wheel(chance), has_circus=False)


PATTERNS = (grid, wheel, warren, crescents)
OLD_PATTERNS = (warren, warren, warren, crescents)


def lay_streets(pattern: Pattern, region: Region, title: Box, chance: Random, axle: Point | None) -> Streets:
    """About the axle if there is one, and otherwise turned and placed by chance."""
    x, y = title.centre
    hubs = [(x + chance.uniform(-30, 30), y + drop) for drop in (-78, 78)]
    hub = max(hubs, key=lambda hub: chance.random() + _elbow_room(hub, region))
    angle = chance.uniform(0.12, 0.6) + tau / 8 * int(chance.random() * 8)
    if axle:
        hub, angle = axle, 0
    east, south, shown = cos(angle), sin(angle), FRAME.grown(34)
    knots = {
        knot: (round(hub[0] + x * east - y * south, 1), round(hub[1] + x * south + y * east, 1))
        for knot, (x, y) in pattern.knots.items()
    }
    inside = {knot: point for knot, point in knots.items() if region.holds(point) and shown.holds(point)}
    streets = Streets(circus=hub if pattern.has_circus else None)
    closed = _plant_parks(streets, inside, pattern.park, title, chance)
    for (i, j), point in inside.items():
        ways = 0
        for way, start, other in (
            (0, (i, j), (i + 1, j)),
            (1, (i, j), (i, j + 1)),
            (0, (i - 1, j), (i - 1, j)),
            (1, (i, j - 1), (i, j - 1)),
        ):
            if other not in knots or (start == other and other in inside) or (start, way) in closed:
                continue
            if (kind := pattern.street(*start, way)) == NO_STREET:
                continue
            end = knots[other]
            if not region.holds(end):
                streets.gates.append(end := region.exit_between(point, end))
            (streets.avenues if kind == AVENUE else streets.lanes).append((point, end))
            ways += 1
        streets.corners += [point] if ways else []
    streets.blocks = _blocks(streets, knots, inside, chance)
    streets.plots = [
        [knots[knot] for knot in ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))]
        for i, j in sorted({(i - a, j - b) for i, j in inside for a in (0, 1) for b in (0, 1)})
        if (i, j) in knots and (i + 1, j + 1) in knots
    ]
    return streets


def _elbow_room(hub: Point, region: Region) -> int:
    ring = [polar(hub, 70, tau * step / 8) for step in range(8)]
    return sum(region.holds(point) and FRAME.holds(point) for point in ring)


def _border(i: int, j: int, across: int, down: int) -> list[Knot]:
    """The knots round a patch of the lattice."""
    return [
        *((i + step, j) for step in range(across)),
        *((i + across, j + step) for step in range(down)),
        *((i + across - step, j + down) for step in range(across)),
        *((i, j + down - step) for step in range(down)),
    ]


def _plant_parks(
    streets: Streets, inside: dict[Knot, Point], size: Knot, title: Box, chance: Random
) -> set[tuple[Knot, int]]:
    """One park and a garden or two. Returns the streets they close."""
    closed: set[tuple[Knot, int]] = set()
    sizes = [(2, 1), (2, 1), size]
    for i, j in sorted(inside, key=lambda _: chance.random()):
        across, down = sizes[-1]
        outline = [inside[knot] for knot in _border(i, j, across, down) if knot in inside]
        if len(outline) < 2 * (across + down) or not all(map(FRAME.holds, outline)):
            continue
        centre = mean(outline)
        if title.gap_to(centre) < 34 or any(dist(centre, mean(park)) < 105 for park in streets.parks):
            continue
        if streets.circus and dist(centre, streets.circus) < 80:
            continue
        streets.parks.append(outline)
        closed |= {((i + a, j + d), 0) for a in range(across) for d in range(1, down)}
        closed |= {((i + a, j + d), 1) for a in range(1, across) for d in range(down)}
        sizes.pop()
        if not sizes:
            break
    return closed


def _blocks(
    streets: Streets, knots: dict[Knot, Point], inside: dict[Knot, Point], chance: Random
) -> list[list[Point]]:
    """The outlines of some whole blocks, to be shaded as closely built."""
    paved = {*streets.lanes, *streets.avenues}
    taken: set[Knot] = set()
    blocks = []
    for first in inside:
        if first in taken or chance.random() > 0.2:
            continue
        cells = [first]
        for i, j in cells:
            a, b, c, d = (knots.get(knot) for knot in _border(i, j, 1, 1))
            sides = {(i, j - 1): (a, b), (i + 1, j): (b, c), (i, j + 1): (d, c), (i - 1, j): (a, d)}
            cells += [cell for cell, side in sides.items() if side not in paved and cell not in cells]
            if len(cells) > 4:
                break
        corners = [_border(i, j, 1, 1) for i, j in cells]
        if len(cells) <= 4 and all(knot in inside for cell in corners for knot in cell):
            taken.update(cells)
            blocks += [[inside[knot] for knot in cell] for cell in corners]
    return blocks
