"""What holds a city in and what lies beyond: fields, a wall, a railway, living rock or a hull."""

from functools import partial
from itertools import pairwise, product
from math import atan2, cos, dist, sin, tau
from random import Random

from solo.pictures.bounded import HUB, INNER, OUTER
from solo.pictures.geometry import Point, across_and_down, beside, between, dot, mean, paced, polar, towards
from solo.pictures.ground import Ground
from solo.pictures.ink import FADED, INK, KERB, PAPER, QUAY, TREES, clipped_to, disc, rect, shape, stroke
from solo.pictures.terrain import FRAME, Terrain

_CROPS = ("#d9dfb6", "#cbd6a8", "#e6e2b8", "#dfe3c3")
_STONE, _ROCK, _STEEL, _VOID, _PANEL = "#b9ad98", "#a39684", "#c3c8cc", "#465063", "#7d97b5"


def country(terrain: Terrain, ground: Ground, chance: Random) -> str:
    """A patchwork of fields and copses, or bare waste where nothing is grown."""
    land = [bank.outline for bank in terrain.banks]
    if not ground.has_soil:
        return shape(land, QUAY)
    turn, (x, y) = chance.uniform(0.2, 0.6), FRAME.centre
    posts = {}
    for i, j in product(range(-13, 14), range(-17, 18)):
        u, v = i * 46 + chance.uniform(-9, 9), j * 34 + chance.uniform(-6, 6)
        posts[i, j] = round(x + u * cos(turn) - v * sin(turn)), round(y + u * sin(turn) + v * cos(turn))
    crops: list[list[list[Point]]] = [[] for _ in _CROPS]
    furrows, trees = [], []
    for i, j in product(range(-13, 13), range(-17, 17)):
        field: list[Point] = [posts[i, j], posts[i + 1, j], posts[i + 1, j + 1], posts[i, j + 1]]
        if not FRAME.grown(30).holds(mean(field)) or all(map(terrain.is_town, field)):
            continue
        crops[int(chance.random() * len(crops))].append(field)
        lot = chance.random()
        if lot < 0.4:
            a, b, c, d = field if lot < 0.2 else [*field[1:], field[0]]
            furrows += [[between(a, b, step / 6), between(d, c, step / 6)] for step in range(1, 6)]
        elif lot < 0.52:
            for across, down in product((0.15, 0.38, 0.62, 0.85), (0.2, 0.5, 0.8)):
                across += chance.uniform(-0.07, 0.07)
                trees.append(dot(across_and_down(field, across, down + chance.uniform(-0.1, 0.1))))
    parts = [
        shape(fields, crop, stroke="#a3b184", stroke_width=0.8)
        for fields, crop in zip(crops, _CROPS, strict=True)
    ]
    parts += [stroke(furrows, TREES, 0.5, opacity=0.5), stroke(trees, TREES, 4.6)]
    return clipped_to(land, "country", parts)


def wall(terrain: Terrain) -> str:
    """A tower at every corner and bowshot, and a pair of them where a road goes through."""
    roads = [point for road in terrain.boulevards for point in paced(road, 2)]
    ends = [end for limit in terrain.limits for end in (limit[0], limit[-1])]
    gates = {end for end in ends if any(dist(end, point) < 2 for point in roads)}
    lines, gatehouses = [], []
    for limit in terrain.limits:
        line = limit
        for _ in range(2):
            if line[0] in gates:
                gate = line[0]
                rest = [point for point in line if dist(point, gate) > 11] or [line[-1]]
                line = [towards(gate, rest[0], 10), *rest]
                gatehouses.append([towards(gate, rest[0], 6), towards(gate, rest[0], 15)])
            line = line[::-1]
        lines.append(line)
    taken, towers = [between(a, b) for a, b in gatehouses], []
    spots = [end for line in lines for end in (line[0], line[-1])]
    spots += [point for line in lines for point in line]
    for start, end in (side for line in lines for side in pairwise(line)):
        count = round(dist(start, end) / 55)
        spots += [between(start, end, step / count) for step in range(1, count)]
    for spot in spots:
        if all(dist(spot, other) > 24 for other in taken):
            taken.append(spot)
            towers.append(disc(spot, 5.8, _STONE, stroke=INK, stroke_width=1.2) + disc(spot, 2.2, FADED))
    within = [[towards(a, b, 1.2), towards(b, a, 1.2)] for a, b in gatehouses]
    parts = [
        stroke(lines, INK, 6.8),
        stroke(lines, _STONE, 4.6),
        stroke(lines, FADED, 1.6, stroke_dasharray="2.5 2.5", stroke_linecap="butt"),
        *towers,
        stroke(gatehouses, INK, 17, stroke_linecap="butt"),
        stroke(within, _STONE, 14.6, stroke_linecap="butt"),
    ]
    return "".join(parts)


def railway(terrain: Terrain) -> str:
    """It follows the boulevards that cross the city, and has a station on the way."""
    near, far = terrain.boulevards[:2]
    line, platform = [*near[::-1], *far], [far[6:10]]
    return (
        stroke(platform, INK, 15, stroke_linecap="butt")
        + stroke(platform, _STONE, 12.6, stroke_linecap="butt")
        # Wide enough to show on both sides of the route.
        + stroke([line], FADED, 6.2)
        + stroke([line], PAPER, 4.4, stroke_dasharray="8 8", stroke_linecap="butt")
    )


def rock(terrain: Terrain, chance: Random) -> str:
    """Hatched where it has been hollowed, and cracked elsewhere."""
    hachures, cracks = [], []
    for shore in terrain.shores:
        steps = paced(shore, 4.5)
        for before, foot, after in zip(steps[-4:-1] + steps, steps, steps[3:] + steps[1:], strict=False):
            # Square to the run of the wall, not to each small face of it.
            ahead = foot[0] + after[0] - before[0], foot[1] + after[1] - before[1]
            outwards = 1 if terrain.is_ground(beside(foot, ahead, -7)) else -1
            hachures.append([foot, beside(foot, ahead, outwards * chance.uniform(11, 22))])
    for _ in range(260):
        spot = chance.uniform(FRAME.left, FRAME.right), chance.uniform(FRAME.top, FRAME.bottom)
        bend = polar(spot, chance.uniform(5, 12), chance.uniform(-0.9, 0.1))
        cracks += [] if terrain.is_ground(spot) else [[spot, bend, polar(bend, 8, chance.uniform(-0.3, 0.9))]]
    return (
        rect(FRAME, _ROCK)
        + stroke(cracks, FADED, 0.7, opacity=0.6)
        + stroke(terrain.shores, FADED, 44, opacity=0.18)
        + stroke(hachures, INK, 0.8, opacity=0.6)
        + stroke([*terrain.shores, *terrain.bridges], INK, 10)
    )


def hull(terrain: Terrain, hub: Point, berths: list[list[Point]], chance: Random) -> str:
    """A plated ring in the void, with a wing of panels towards each free corner."""
    specks = [
        (chance.uniform(FRAME.left, FRAME.right), chance.uniform(FRAME.top, FRAME.bottom)) for _ in range(260)
    ]
    booms, panels = [], []
    for corner in product((FRAME.left, FRAME.right), (FRAME.top, FRAME.bottom)):
        if terrain.cartouche.gap_to(corner) > 40:
            angle, reach = atan2(corner[1] - hub[1], corner[0] - hub[0]), min(dist(hub, corner) - 50, 490)
            booms.append([polar(hub, OUTER, angle), polar(hub, reach, angle)])
            for step, side in product(range(OUTER + 44, int(reach), 17), (1, -1)):
                panels.append([beside(polar(hub, step, angle), hub, side * out) for out in (5, 38)])
    berths = [berth for berth in berths if all(dist(berth[0], foot) > 16 for foot, _ in booms)]
    parts = [
        rect(FRAME, _VOID),
        stroke(map(dot, specks), PAPER, 1.3, opacity=0.7),
        stroke(panels, _PANEL, 14, stroke_linecap="butt"),
        stroke(panels, _VOID, 14, stroke_linecap="butt", stroke_dasharray="0.8 7.4"),
        stroke(booms + berths, INK, 7, stroke_linecap="square"),
        stroke(booms + berths, _STEEL, 5, stroke_linecap="square"),
    ]
    for radius in (INNER - 3, OUTER + 3):
        plates = f"1 {tau * radius / round(radius / 5) - 1:.2f}"
        band = partial(disc, hub, radius, "none")
        parts += [
            band(stroke=INK, stroke_width=16),
            band(stroke=_STEEL, stroke_width=13),
            band(stroke=FADED, stroke_width=13, stroke_dasharray=plates, stroke_linecap="butt"),
        ]
    return "".join(parts)


def tunnels(terrain: Terrain) -> str:
    """Between a cavern's chambers, or from a station's ring to its hub."""
    walls = [[towards(near, far, 4), towards(far, near, 4)] for near, far in terrain.bridges]
    parts = [stroke(walls, INK, 12, stroke_linecap="butt"), stroke(terrain.bridges, PAPER, 8)]
    if terrain.hub:
        parts += [
            disc(terrain.hub, HUB, _STEEL, stroke=INK, stroke_width=1.6),
            disc(terrain.hub, HUB - 9, PAPER, stroke=KERB, stroke_width=0.8),
            disc(terrain.hub, 9, _PANEL, stroke=INK, stroke_width=0.8),
        ]
    return "".join(parts)
