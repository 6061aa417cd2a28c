"""The part of the map that no scene changes: water, land, streets, parks and bridges."""

from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from solo.pictures import ink
from solo.pictures.geometry import Point, Region, beside, between, chained, mean, smoothed, towards
from solo.pictures.ink import INK, PAPER, disc, group, rect, shape, stroke, tag, use
from solo.pictures.plan import Plan, plan_of
from solo.pictures.terrain import FRAME, Terrain

# Each district's ground, and its closely built blocks.
TINTS = {
    "C": ("#e0d9c3", "#d2c9ad"),
    "D": ("#f1dcab", "#e7cb8e"),
    "H": ("#efd2c3", "#e4bfad"),
    "S": ("#dad5db", "#c9c3cd"),
}
WATER, SHALLOWS, RIPPLE, SHORE = "#9fbec6", "#b3ced2", "#6f96a1", "#46626b"
GRASS, TREES, KERB = "#bfcf9f", "#7d9763", "#8d816b"


@lru_cache(maxsize=4)
def backdrop(seed: int) -> str:
    plan, chance = plan_of(seed), Random(f"scenery {seed}")
    terrain, wards = plan.terrain, plan.wards.values()
    avenues = chained(street for ward in wards for street in ward.streets.avenues)
    paths = {"shore": terrain.shores, "avenues": avenues, "boulevards": terrain.boulevards}
    shared = "".join(
        tag("path", id=f"solo-{seed:x}-{name}", d=ink.trace(lines), fill="none")
        for name, lines in paths.items()
    )

    def along(name: str, colour: str, width: float, **settings: ink.Setting) -> str:
        return use(f"{seed:x}-{name}", stroke=colour, stroke_width=width, **settings)

    parts = [rect(FRAME, WATER)]
    # Wider strokes under narrower ones leave the engraver's lines that echo a shore.
    for width, water, strength in ((64, WATER, 0.45), (42, WATER, 0.7), (28, SHALLOWS, 1), (20, SHALLOWS, 1)):
        parts += [along("shore", RIPPLE, width + 1.1, opacity=strength), along("shore", water, width)]
    piers = _piers(terrain, chance)
    parts += [along("shore", SHORE, 14.6), stroke(piers, SHORE, 6.6, stroke_linecap="square")]
    parts += [along("shore", "#e9e0c8", 12.6), stroke(piers, "#e9e0c8", 4.8, stroke_linecap="square")]
    for suit, ward in plan.wards.items():
        ground, built = TINTS[suit]
        parts += [
            shape([_rounded(ward.region.outline)], ground),
            shape(map(_rounded, ward.streets.blocks), built),
        ]
    parts += [
        _parks(plan, chance),
        stroke(chained(street for ward in wards for street in ward.streets.lanes), PAPER, 2.1),
        along("avenues", KERB, 5, opacity=0.7),
        along("shore", KERB, 5.8),
        along("boulevards", KERB, 11),
        along("avenues", PAPER, 3.9),
        along("shore", PAPER, 4.6),
        _bridges(terrain),
        along("boulevards", PAPER, 9.4),
        along("boulevards", TREES, 2.6, stroke_dasharray="0.1 5.5"),
        *(_circus(ward.streets.circus) for ward in wards if ward.streets.circus),
        _compass(terrain.compass),
        _boats(terrain, chance),
    ]
    clip = f'<clipPath id="solo-frame">{rect(FRAME, INK)}</clipPath>'
    return f"<defs>{clip}{shared}</defs>\n{group(parts, clip_path='url(#solo-frame)')}"


def _rounded(outline: list[Point]) -> list[Point]:
    """Shorter to write, and the streets cover its edges."""
    return [(round(x), round(y)) for x, y in outline]


def _piers(terrain: Terrain, chance: Random) -> list[list[Point]]:
    """A row of them on each bank, where the sea is open."""
    piers = []
    for shore in terrain.shores:
        berths = [_berth(terrain, start, end) for start, end in pairwise(shore)]
        runs = [berths[first : first + 7] for first in range(len(berths) - 7)]
        open_runs = [run for run in runs if all(run) and _is_straight(run)]
        if open_runs:
            run = open_runs[int(chance.random() * len(open_runs))]
            out = run[3][1][0] - run[3][0][0], run[3][1][1] - run[3][0][1]
            for (x, y), _ in run[::2]:
                reach = chance.uniform(0.8, 1.05)
                piers.append([(x, y), (x + out[0] * reach, y + out[1] * reach)])
    return piers


def _is_straight(berths: list[list[Point]]) -> bool:
    (first_foot, first_tip), (last_foot, last_tip) = berths[0], berths[-1]
    return abs(dist(first_tip, last_tip) - dist(first_foot, last_foot)) < 12


def _berth(terrain: Terrain, start: Point, end: Point) -> list[Point]:
    for side in (1, -1):
        tip, offing = beside(start, end, 27 * side), beside(start, end, 105 * side)
        is_open = not any(bank.holds(point) for bank in terrain.banks for point in (tip, offing))
        is_clear = terrain.cartouche.gap_to(tip) > 16 and dist(tip, terrain.compass) > 52
        if is_open and is_clear and FRAME.grown(-10).holds(tip):
            return [start, tip]
    return []


def _parks(plan: Plan, chance: Random) -> str:
    parks = [park for ward in plan.wards.values() for park in ward.streets.parks]
    trees = []
    ponds: list[list[Point]] = []
    for park in parks:
        x, y = centre = mean(park)
        lawn = Region([towards(point, centre, 6) for point in park])
        pond = [between(centre, point, chance.uniform(0.22, 0.6)) for point in park]
        has_pond = len(park) > 8 and min(dist(centre, point) for point in park) > 21 and len(ponds) < 2
        water = Region([towards(point, centre, -4) for point in pond])
        if has_pond:
            rough = [between(*side, share) for side in pairwise(pond * 3) for share in (0, 0.5)]
            ponds.append(smoothed(rough, 4)[2 * len(pond) : 4 * len(pond)])
        for row in range(-9, 10):
            for column in range(-9, 10):
                tree = (x + (column + row % 2 / 2) * 7.5 + chance.uniform(-1.5, 1.5), y + row * 6.5)
                if lawn.holds(tree) and chance.random() < 0.7 and not (has_pond and water.holds(tree)):
                    trees.append([tree, (tree[0] + 0.2, tree[1])])
    return (
        shape(parks, GRASS, stroke=PAPER, stroke_width=2.1)
        + shape(ponds, WATER, stroke=SHORE, stroke_width=0.6)
        + stroke(trees, TREES, 3.3)
    )


def _bridges(terrain: Terrain) -> str:
    parts = []
    for index, (near, far) in enumerate(terrain.bridges):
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


def _circus(centre: Point) -> str:
    return disc(centre, 13.4, GRASS) + disc(centre, 4, PAPER, stroke=KERB, stroke_width=0.8)


def _boats(terrain: Terrain, chance: Random) -> str:
    """Up to three, well out from the shore and from each other."""
    taken = [terrain.compass, *(point for shore in terrain.shores for point in shore[::2])]
    boats: list[Point] = []
    waters = FRAME.grown(-18)
    for _ in range(400):
        spot = chance.uniform(waters.left, waters.right), chance.uniform(waters.top, waters.bottom)
        if any(bank.holds(spot) for bank in terrain.banks) or terrain.cartouche.gap_to(spot) < 22:
            continue
        if all(dist(spot, point) > 46 for point in taken) and all(dist(spot, boat) > 130 for boat in boats):
            boats.append(spot)
    parts = []
    for x, y in boats[:3]:
        sails = [
            [(x - 1, y - 12), (x - 1, y + 3), (x - 8, y + 3)],
            [(x + 1, y - 9), (x + 8, y + 3), (x + 1, y + 3)],
        ]
        hull = [(x - 10, y + 5), (x + 11, y + 5), (x + 7, y + 9), (x - 7, y + 9)]
        parts += [shape(sails, PAPER, stroke=SHORE, stroke_width=0.7), shape([hull], SHORE)]
    return "".join(parts)


def _compass(centre: Point) -> str:
    x, y = centre[0], centre[1] + 5

    def at(eighth: float, reach: float) -> Point:
        return x + reach * sin(eighth * tau / 8), y - reach * cos(eighth * tau / 8)

    parts = [disc((x, y), radius, "none", stroke=INK, stroke_width=0.6) for radius in (16, 18.5)]
    for eighths, reach in (((1, 3, 5, 7), 18), ((0, 2, 4, 6), 27)):
        for side, fill in ((-1, PAPER), (1, INK)):
            points = [[(x, y), at(eighth, reach), at(eighth + side, reach / 4.5)] for eighth in eighths]
            parts.append(shape(points, fill, stroke=INK, stroke_width=0.6))
    north = [(x - 3, y - 31), (x - 3, y - 39), (x + 3, y - 31), (x + 3, y - 39)]
    return "".join(parts) + stroke([north], INK, 1.2)
