"""What tells a canal from a blue street: a mouth in the quay, footbridges and barges."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist

from solo.pictures.geometry import Point, beside, between, paced, towards
from solo.pictures.ink import FADED, PAPER, SHALLOWS, SHORE, shape, stroke
from solo.pictures.terrain import Terrain


def mouths(terrain: Terrain, canals: Iterable[list[Point]], width: float) -> str:
    """Where any of them ends at open water, it is cut through the quay."""
    cuts = [
        [towards(end, before, 7), towards(end, before, -9)]
        for canal in canals
        for end, before in ((canal[0], canal[1]), (canal[-1], canal[-2]))
        if not terrain.is_ground(towards(end, before, -9))
    ]
    return stroke(cuts, SHALLOWS, width, stroke_linecap="butt")


def traffic(terrain: Terrain, canals: Iterable[list[Point]], width: float, has_barges: bool) -> str:
    """Footbridges at a steady pace along them, with a barge between each two."""
    decks: list[list[Point]] = []
    barges = []
    for canal in canals:
        steps = list(pairwise(paced(canal, 4)))[:-3]
        for start, end in steps[9::22]:
            if terrain.is_town(start) and all(dist(start, deck[0]) > 30 for deck in decks):
                decks.append([beside(start, end, side * (width / 2 + 1.5)) for side in (1, -1)])
        for start, end in steps[20::22] if has_barges else []:
            bow, stern = towards(start, end, 7), towards(start, end, -7)
            fore, aft = between(start, bow), between(start, stern)
            port, starboard = ([beside(at, bow, side) for at in (fore, aft)] for side in (1.8, -1.8))
            barges.append([bow, *port, stern, *starboard[::-1]])
    return (
        stroke(decks, FADED, 4, stroke_linecap="butt")
        + stroke(decks, PAPER, 2.6, stroke_linecap="butt")
        + shape(barges, SHORE)
    )
