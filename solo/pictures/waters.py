"""What lies on the water: piers, bridges, ferries and boats."""

from itertools import pairwise
from math import dist
from random import Random

from solo.pictures.geometry import Point, beside, between, chained, towards
from solo.pictures.ground import Ground
from solo.pictures.ink import INK, PAPER, QUAY, RIPPLE, SHALLOWS, SHORE, disc, shape, stroke
from solo.pictures.terrain import FRAME, Terrain

# No bridge between islands is longer.
_LONGEST_BRIDGE = 58
_SUPERSTRUCTURES = {
    "sail": [[(-1, -12), (-1, 3), (-8, 3)], [(1, -9), (8, 3), (1, 3)]],
    "steamer": [[(-6, 5), (-6, 0), (6, 0), (6, 5)], [(-2, 0), (-3, -8), (0, -8), (1, 0)]],
    "launch": [[(-8, 5), (-6, -1), (1, -1), (8, 5)]],
}


def piers(terrain: Terrain, chance: Random) -> list[list[Point]]:
    """A row of them on each bank, where the sea is open."""
    found = []
    for shore in terrain.shores:
        berths = [_berth(terrain, start, end) for start, end in pairwise(shore)]
        runs = [berths[first : first + 7] for first in range(len(berths) - 7)]
        open_runs = [run for run in runs if all(run) and _is_straight(run)]
        if open_runs:
            run = open_runs[int(chance.random() * len(open_runs))]
            out = run[3][1][0] - run[3][0][0], run[3][1][1] - run[3][0][1]
            for (x, y), _ in run[::2]:
                reach = chance.uniform(0.8, 1.05)
                found.append([(x, y), (x + out[0] * reach, y + out[1] * reach)])
    return found


def _is_straight(berths: list[list[Point]]) -> bool:
    (first_foot, first_tip), (last_foot, last_tip) = berths[0], berths[-1]
    return abs(dist(first_tip, last_tip) - dist(first_foot, last_foot)) < 12


def _berth(terrain: Terrain, start: Point, end: Point) -> list[Point]:
    for side in (1, -1):
        tip, offing = beside(start, end, 27 * side), beside(start, end, 105 * side)
        is_open = not (terrain.is_ground(tip) or terrain.is_ground(offing))
        is_clear = terrain.cartouche.gap_to(tip) > 16 and not (
            terrain.compass and dist(tip, terrain.compass) <= 52
        )
        if is_open and is_clear and FRAME.grown(-10).holds(tip):
            return [start, tip]
    return []


def _waterfront(terrain: Terrain, rim: list[Point], clear: float) -> list[tuple[Point, Point, int]]:
    """The stretches of a rim with so much room beyond them, away from any bridge, and which side it is on."""
    return [
        (start, end, side)
        for start, end in pairwise(rim)
        for side in (1, -1)
        if not any(terrain.is_ground(beside(start, end, reach * side)) for reach in (8, clear / 2, clear))
        and all(dist(start, foot) > 17 for bridge in terrain.bridges for foot in bridge)
    ]


def jetties(terrain: Terrain, rim: list[Point]) -> list[list[Point]]:
    """All along the waterfront of a district of docks."""
    return [
        [start, beside(start, end, 17 * side)]
        for start, end, side in _waterfront(terrain, rim, 60)[::2]
        if all(box.gap_to(start) > 30 for box in terrain.furniture)
    ]


def breaches(terrain: Terrain, rim: list[Point], chance: Random) -> str:
    """A drowned district's quay is under water, but for a stump here and there."""
    front = _waterfront(terrain, rim, 16)
    sunk = chained((start, end) for start, end, _ in front)
    stumps = [[start, end] for start, end, _ in front if chance.random() < 0.45]
    return (
        stroke(sunk, SHALLOWS, 16.5, stroke_linecap="butt")
        + stroke(sunk, RIPPLE, 0.9, stroke_dasharray="2 3")
        + stroke(stumps, SHORE, 6.4)
        + stroke(stumps, QUAY, 4.8)
    )


def is_ferry(crossing: tuple[Point, Point], ground: Ground) -> bool:
    return ground.ways == "canals" or (ground.layout.form == "islands" and dist(*crossing) > _LONGEST_BRIDGE)


def crossings(terrain: Terrain, ground: Ground) -> str:
    parts = []
    for index, (near, far) in enumerate(terrain.bridges):
        if is_ferry((near, far), ground):
            parts.append(stroke([[near, far]], SHORE, 1.5, stroke_dasharray="3 3.5"))
            parts += [disc(end, 3.6, PAPER, stroke=SHORE, stroke_width=1.3) for end in (near, far)]
            continue
        half = 3.2 if index else 5.2
        start, end = towards(near, far, 8), towards(far, near, 8)
        parapets = [
            [
                beside(towards(near, far, 5), far, side * (half + 3)),
                beside(start, end, side * half),
                beside(end, start, -side * half),
                beside(towards(far, near, 5), near, -side * (half + 3)),
            ]
            for side in (1, -1)
        ]
        parts += [stroke([[near, far]], PAPER, 2 * half, stroke_linecap="butt"), stroke(parapets, INK, 1.2)]
    return "".join(parts)


def boats(terrain: Terrain, craft: str, chance: Random) -> str:
    """Up to three, well out from the shore and from each other."""
    taken = [*filter(None, [terrain.compass]), *(point for shore in terrain.shores for point in shore[::2])]
    taken += [between(*bridge) for bridge in terrain.bridges]
    afloat: list[Point] = []
    waters = FRAME.grown(-18)
    for _ in range(400):
        spot = chance.uniform(waters.left, waters.right), chance.uniform(waters.top, waters.bottom)
        if terrain.is_ground(spot) or terrain.cartouche.gap_to(spot) < 22:
            continue
        if all(dist(spot, point) > 46 for point in taken) and all(dist(spot, boat) > 130 for boat in afloat):
            afloat.append(spot)
    parts = []
    for x, y in afloat[:3]:
        sails = [[(x + across, y + down) for across, down in part] for part in _SUPERSTRUCTURES[craft]]
        hull = [(x - 10, y + 5), (x + 11, y + 5), (x + 7, y + 9), (x - 7, y + 9)]
        parts += [shape(sails, PAPER, stroke=SHORE, stroke_width=0.7), shape([hull], SHORE)]
    return "".join(parts)
