"""Ground that ends inside the frame: four islands, the four chambers of a cavern, or a station's ring."""

from itertools import product
from math import cos, dist, exp, pi, sin, tau
from random import Random

from solo.pictures.geometry import Box, Point, Region, box_around, paced, polar, rounded
from solo.pictures.terrain import CARTOUCHE, FRAME, PACE, Quarter, Terrain

# The radii of a station.
HUB, INNER, OUTER = 36, 90, 320


def archipelago(chance: Random, is_cavern: bool) -> Terrain:
    is_flipped, is_mirrored = (chance.random() < 0.5 for _ in range(2))
    sway, phase = chance.uniform(22, 34), chance.uniform(0, tau)

    def onto_page(x: float, y: float) -> Point:
        x = FRAME.left + FRAME.right - x if is_mirrored else x
        return rounded((x, FRAME.top + FRAME.bottom - y if is_flipped else y))

    def bent(x: float, y: float) -> Point:
        """So that the channels wind. It dies away towards the frame."""
        slack = sin(pi * (x - FRAME.left) / 700) * sin(pi * (y - FRAME.top) / 820)
        return onto_page(x + sway * slack * sin(y / 85 + phase), y + sway * slack * sin(x / 75 - phase))

    # One column stands below the cartouche, and the other above the compass.
    middle, left, right = chance.uniform(350, 390), chance.uniform(455, 520), chance.uniform(365, 430)
    rooms = [
        Box(36, 144, middle - 12, left - 15),
        Box(middle + 12, 36, 704, right - 15),
        Box(36, left + 15, middle - 12, 824),
        Box(middle + 12, right + 15, 704, 775),
    ]
    shores = [
        [rounded(point) for point in paced([bent(*point) for point in _blob(room, chance, is_cavern)], PACE)]
        for room in rooms
    ]
    banks = [Region(shore) for shore in shores]
    crossings = [
        min(product(shores[near][::2], shores[far][::2]), key=lambda ends: dist(*ends))
        for near, far in ((0, 1), (0, 2), (1, 3), (2, 3))
    ]
    cartouche = box_around(onto_page(34 + CARTOUCHE[0] / 2, 34 + CARTOUCHE[1] / 2), *CARTOUCHE)
    quarters = [Quarter(bank, bank.outline) for bank in banks]
    compass = None if is_cavern else onto_page(676, 792)
    return Terrain(shores, banks, [], crossings, quarters, cartouche, compass)


def _blob(room: Box, chance: Random, is_rough: bool) -> list[Point]:
    """A closed shore that fills most of the room, less its bays."""
    swells = [(count, chance.uniform(0.05, 0.11) / count, chance.uniform(0, tau)) for count in (3, 5, 8, 13)]
    first = chance.uniform(0, tau)
    bays = [
        (first + turn + chance.uniform(-0.6, 0.6), chance.uniform(0.1, 0.3), chance.uniform(0.12, 0.26))
        for turn in (0, 2.1, 4.2)
    ]
    x, y = room.centre
    points = []
    for angle in (tau * step / 96 for step in range(96)):
        reach = (abs(cos(angle)) ** 2.8 + abs(sin(angle)) ** 2.8) ** (-1 / 2.8)
        reach *= 1 - sum(size * (0.6 + sin(count * angle + phase)) for count, size, phase in swells)
        for at, depth, width in bays:
            reach *= 1 - depth * exp(-((((angle - at + pi) % tau - pi) / width) ** 2))
        reach *= 1 - is_rough * chance.uniform(0, 0.05)
        points.append((x + (room.right - x) * reach * cos(angle), y + (room.bottom - y) * reach * sin(angle)))
    return [*points, points[0]]


def ring(chance: Random) -> Terrain:
    across, down = (1 if chance.random() < 0.5 else -1 for _ in range(2))
    x, y = FRAME.centre
    hub = x, y + 50 * down
    # Bulkheads fall between the spokes of the decks' pattern.
    first = tau * (int(chance.random() * 14) + 0.5) / 56

    def arc(radius: float, quarter: int) -> list[Point]:
        steps = 2 * round(radius * tau / 8 / PACE)
        turns = ((quarter + step / steps) % 4 / 4 for step in range(steps + 1))
        return [rounded(polar(hub, radius, first + tau * turn)) for turn in turns]

    inner, outer = ([arc(radius, quarter) for quarter in range(4)] for radius in (INNER, OUTER))
    spokes = [list(map(rounded, paced([a[0], b[0]], PACE))) for a, b in zip(inner, outer, strict=True)]
    rims = [
        [*spokes[each], *outer[each][1:-1], *spokes[(each + 1) % 4][::-1], *inner[each][-2::-1]]
        for each in range(4)
    ]
    shores = [[arcs[0][0], *(point for arc in arcs for point in arc[1:])] for arcs in (outer, inner)]
    core = [polar(hub, HUB, tau * step / 24) for step in range(24)]
    return Terrain(
        shores,
        [Region([*shores[0], *shores[1]]), Region(core)],
        spokes,
        [(spoke[0], hub) for spoke in spokes],
        [Quarter(Region(rim), rim) for rim in rims],
        box_around((x - 214 * across, y - 348 * down), *CARTOUCHE),
        compass=None,
        hub=hub,
    )
