"""The part of the map that no scene changes: water, land, streets, parks and bridges."""

from collections.abc import Container
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

from solo.pictures import canals, ink, outskirts, textures, waters
from solo.pictures.geometry import Point, Region, between, chained, dot, mean, smoothed, towards
from solo.pictures.ground import Ground
from solo.pictures.ink import GRASS, INK, KERB, PAPER, QUAY, SHORE, TREES, WATER, disc, rect, shape, stroke
from solo.pictures.plan import Plan
from solo.pictures.terrain import FRAME

# For each kind of way: the colours of its lanes, its edges and its bed, and how wide it runs.
_WAYS = {
    "streets": (PAPER, KERB, PAPER, 1),
    "passages": (PAPER, KERB, PAPER, 1),
    "canals": (WATER, SHORE, WATER, 1.25),
    "footways": (PAPER, KERB, PAPER, 0.6),
}


@lru_cache(maxsize=4)
def backdrop(plan: Plan, ground: Ground, districts: tuple[tuple[str, str], ...]) -> str:
    """Each district is a suit and its kind."""
    seed, kinds, chance = plan.seed, dict(districts), Random(f"scenery {plan.seed}")
    terrain, wards, layout = plan.terrain, plan.wards.values(), ground.layout
    avenues = chained(street for ward in wards for street in ward.streets.avenues)
    roads = terrain.boulevards + ([] if layout.is_walled else terrain.limits)
    paths = {"shore": terrain.shores, "avenues": avenues, "boulevards": roads}
    shared = "".join(
        ink.tag("path", id=f"solo-{seed:x}-{name}", d=ink.trace(lines), fill="none")
        for name, lines in paths.items()
        if lines
    )

    def along(name: str, colour: str, width: float, **settings: ink.Setting) -> str:
        return (
            ink.use(f"{seed:x}-{name}", stroke=colour, stroke_width=width, **settings) if paths[name] else ""
        )

    docks = [plan.wards[suit].rim for suit, kind in districts if kind == "docks"]
    piers = [jetty for rim in docks for jetty in waters.jetties(terrain, rim)]
    drowned = {suit: plan.wards[suit].rim for suit, kind in districts if kind == "drowned"}
    parts = []
    if layout.has_water:
        parts.append(rect(FRAME, WATER))
        # Wider strokes under narrower ones leave the engraver's lines that echo a shore.
        echoes = (64, WATER, 0.45), (42, WATER, 0.7), (28, ink.SHALLOWS, 1), (20, ink.SHALLOWS, 1)
        for width, water, depth in echoes:
            parts += [along("shore", ink.RIPPLE, width + 1.1, opacity=depth), along("shore", water, width)]
        sunk = {point for rim in drowned.values() for point in rim}
        piers = piers or [pier for pier in waters.piers(terrain, chance) if pier[0] not in sunk]
        parts += [along("shore", SHORE, 14.6), stroke(piers, SHORE, 6.6, stroke_linecap="square")]
        parts += [along("shore", QUAY, 12.6), stroke(piers, QUAY, 4.8, stroke_linecap="square")]
    elif terrain.hub:
        parts.append(outskirts.hull(terrain, terrain.hub, piers, chance))
    elif layout.is_enclosed:
        parts.append(outskirts.rock(terrain, chance))
    parts += [outskirts.country(terrain, ground, chance)] if terrain.limits else []
    parts += [
        textures.built(ward, suit, kinds[suit], f"{seed:x}-{suit}") for suit, ward in plan.wards.items()
    ]
    lane, edge, bed, scale = _WAYS[ground.ways]
    lanes = chained(street for ward in wards for street in ward.streets.lanes)
    # An old town's high street is narrow, and has no trees down it.
    is_grand = ground.ways == "streets" and ground.has_soil and not layout.is_old
    broad = 11 if is_grand or terrain.hub else 8.5 * scale
    has_embankment = ground.ways == "streets" or layout.is_enclosed
    parts += [
        _parks(plan, ground, chance),
        stroke(lanes, lane, 2.1, stroke_dasharray="0.1 3.6")
        if ground.ways == "footways"
        else stroke(lanes, lane, 2.1),
        along("avenues", edge, 5 * scale, opacity=0.7),
        along("shore", KERB, 5.8) * has_embankment,
        along("boulevards", edge, broad),
        along("avenues", bed, 5 * scale - 1.1),
        *(textures.flood(plan.wards[suit], suit, not layout.is_enclosed) for suit in drowned),
        along("shore", PAPER if has_embankment else QUAY, 4.6),
        *(waters.breaches(terrain, rim, chance) for rim in drowned.values() if layout.has_water),
        "" if layout.is_enclosed else waters.crossings(terrain, ground),
        along("boulevards", bed, broad - 1.6),
        _canals(plan, drowned, broad) if ground.ways == "canals" else "",
        along("boulevards", TREES, 2.6, stroke_dasharray="0.1 5.5") * is_grand,
        *(
            _circus(ward.streets.circus, ground)
            for suit, ward in plan.wards.items()
            if ward.streets.circus and kinds[suit] != "drowned"
        ),
        outskirts.tunnels(terrain) if layout.is_enclosed else "",
        outskirts.railway(terrain) if ground.has_railway else "",
        outskirts.wall(terrain) if layout.is_walled else "",
        _compass(terrain.compass, terrain.is_ground(terrain.compass)) if terrain.compass else "",
        waters.boats(terrain, ground.craft, chance) if layout.has_water else "",
    ]
    clip = f'<clipPath id="solo-frame">{rect(FRAME, INK)}</clipPath>'
    return f"<defs>{clip}{shared}</defs>\n{ink.group(parts, clip_path='url(#solo-frame)')}"


def _canals(plan: Plan, drowned: Container[str], broad: float) -> str:
    terrain, dry = plan.terrain, [ward for suit, ward in plan.wards.items() if suit not in drowned]
    avenues = [street for ward in dry for street in ward.streets.avenues]
    return (
        canals.mouths(terrain, map(list, avenues), 5.2)
        + canals.mouths(terrain, terrain.boulevards, broad - 1.6)
        + canals.traffic(terrain, chained(avenues), 6, has_barges=False)
        + canals.traffic(terrain, terrain.boulevards, broad, has_barges=True)
    )


def _parks(plan: Plan, ground: Ground, chance: Random) -> str:
    """Where nothing grows they are paved squares."""
    parks = [park for ward in plan.wards.values() for park in ward.streets.parks]
    if not ground.has_soil:
        kerbs = [[towards(point, mean(park), 5) for point in park] for park in parks]
        monuments = (disc(mean(park), 3, PAPER, stroke=KERB, stroke_width=0.8) for park in parks)
        return (
            shape(parks, QUAY, stroke=PAPER, stroke_width=2.1)
            + shape(kerbs, "none", stroke=KERB, stroke_width=1.3, stroke_dasharray="0.1 3.5")
            + "".join(monuments)
        )
    trees = []
    ponds: list[list[Point]] = []
    for park in parks:
        x, y = centre = mean(park)
        lawn = Region([towards(point, centre, 6) for point in park])
        pond = [between(centre, point, chance.uniform(0.22, 0.6)) for point in park]
        has_pond = len(park) > 8 and min(dist(centre, point) for point in park) > 21 and len(ponds) < 2
        has_pond &= ground.layout.has_water
        water = Region([towards(point, centre, -4) for point in pond])
        if has_pond:
            rough = [between(*side, share) for side in pairwise(pond * 3) for share in (0, 0.5)]
            ponds.append(smoothed(rough, 4)[2 * len(pond) : 4 * len(pond)])
        for row in range(-9, 10):
            for column in range(-9, 10):
                tree = (x + (column + row % 2 / 2) * 7.5 + chance.uniform(-1.5, 1.5), y + row * 6.5)
                if lawn.holds(tree) and chance.random() < 0.7 and not (has_pond and water.holds(tree)):
                    trees.append(dot(tree))
    return (
        shape(parks, GRASS, stroke=PAPER, stroke_width=2.1)
        + shape(ponds, WATER, stroke=SHORE, stroke_width=0.6)
        + stroke(trees, TREES, 3.3)
    )


def _circus(centre: Point, ground: Ground) -> str:
    monument = disc(centre, 4, PAPER, stroke=KERB, stroke_width=0.8)
    return disc(centre, 13.4, GRASS if ground.has_soil else QUAY) + monument


def _compass(centre: Point, is_ashore: bool) -> str:
    x, y = centre[0], centre[1] + 5

    def at(eighth: float, reach: float) -> Point:
        return x + reach * sin(eighth * tau / 8), y - reach * cos(eighth * tau / 8)

    parts = [disc((x, y - 5), 39, PAPER, stroke=INK, stroke_width=0.8)] if is_ashore else []
    parts += [disc((x, y), radius, "none", stroke=INK, stroke_width=0.6) for radius in (16, 18.5)]
    for eighths, reach in (((1, 3, 5, 7), 18), ((0, 2, 4, 6), 27)):
        for side, fill in ((-1, PAPER), (1, INK)):
            points = [[(x, y), at(eighth, reach), at(eighth + side, reach / 4.5)] for eighth in eighths]
            parts.append(shape(points, fill, stroke=INK, stroke_width=0.6))
    north = [(x - 3, y - 31), (x - 3, y - 39), (x + 3, y - 31), (x + 3, y - 39)]
    return "".join(parts) + stroke([north], INK, 1.2)
