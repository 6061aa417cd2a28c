"""A city as its seed and layout lay it out: where its places will stand, and the way between any two.

Players keep their maps, so a change here, in `terrain`, `bounded` or `streets` moves places already drawn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import groupby, pairwise
from math import dist, hypot, inf
from operator import add
from random import Random

from solo.engine.cards import SUITS
from solo.engine.sheet import CityMap
from solo.pictures import words
from solo.pictures.bounded import archipelago, ring
from solo.pictures.geometry import Box, Point, Way, between, box_around, mean
from solo.pictures.ground import Layout, ground_of
from solo.pictures.streets import OLD_PATTERNS, PATTERNS, Street, Streets, decks, lay_streets
from solo.pictures.terrain import FRAME, Quarter, Terrain, survey

TITLE = (176, 50)
PIN = 9
# Journeys prefer avenues, so that they share roads and don't scribble over the whole district.
_LANE_TOLL = 2.2
_WALL_TOLL = 6

Roads = dict[Point, dict[Point, float]]


class Ward:
    """The ground of one district."""

    def __init__(self, quarter: Quarter, title: Box, streets: Streets) -> None:
        self.region, self.rim, self.title, self.streets = quarter.region, quarter.rim, title, streets
        self._sites: list[Point] = []
        self._room: dict[Point, float] = {}

    def open_sites(self, corners: Iterable[Point], furniture: list[Box]) -> None:
        rim, inner = self.rim[::2], FRAME.grown(-16)
        # Labels would hide the park, so its neighbours are taken late.
        parks = [mean(park) for park in self.streets.parks[:1]]
        for corner in corners:
            x, y = corner
            to_title = min(box.gap_to(corner) for box in (self.title, *furniture))
            if inner.holds(corner) and to_title > PIN + 2:
                to_rim = min(map(partial(dist, corner), rim))
                to_frame = min(x - FRAME.left, FRAME.right - x, y - FRAME.top, FRAME.bottom - y)
                if to_rim > PIN + 5:
                    room = min(12 + 1.7 * to_rim, 1.5 * to_frame, 14 + 1.5 * to_title)
                    self._room[corner] = min([room, *(dist(corner, park) for park in parks)])

    def site(self, order: int) -> Point | None:
        """Each takes the corner with most room left for a label. None once the district is full."""
        while len(self._sites) <= order and self._room:
            x, y = site = max(self._room, key=self._room.__getitem__)
            self._sites.append(site)
            self._room = {
                corner: min(room, hypot((corner[0] - x) * 0.62, corner[1] - y))
                for corner, room in self._room.items()
                if dist(corner, site) > 2 * PIN + 3
            }
        return self._sites[order] if order < len(self._sites) else None


class Plan:
    def __init__(self, seed: int, layout: Layout) -> None:
        self.seed = seed
        # Only `random` and `uniform` are used: Python keeps their sequence from release to release.
        chance = Random(f"city {seed}")
        self.terrain = terrain = _terrain(chance, layout)
        quarters = sorted(terrain.quarters, key=lambda _: chance.random())
        is_crooked = layout.is_old or layout.form == "cavern"
        choices = [decks] * 4 if terrain.hub else OLD_PATTERNS if is_crooked else PATTERNS
        patterns = sorted(choices, key=lambda _: chance.random())
        self.wards: dict[str, Ward] = {}
        self._roads: Roads = defaultdict(dict)
        self._ways: dict[Street, Way] = {}
        self._pave(terrain.bridges)
        # Only a river city has streets beneath its cartouche and compass.
        ashore = terrain.furniture if layout.form == "river" else []
        gates: dict[Street, list[Point]] = defaultdict(list)
        for suit, quarter, pattern in zip(SUITS, quarters, patterns, strict=True):
            title = box_around(quarter.region.centre_within(FRAME), *TITLE)
            streets = lay_streets(pattern(chance), quarter.region, title, chance, terrain.hub)
            self.wards[suit] = Ward(quarter, title, streets)
            self._pave(streets.lanes, _LANE_TOLL, [title, *ashore])
            self._pave(streets.avenues, 1, [title, *ashore])
            for gate in filter(FRAME.holds, streets.gates):
                start, end = _stretch_nearest(gate, quarter.rim)
                share = dist(start, gate) / (dist(start, gate) + dist(gate, end))
                gates[start, end].append(junction := between(start, end, share))
                self._pave([(gate, junction)])
        for start, end in dict.fromkeys(side for quarter in quarters for side in pairwise(quarter.rim)):
            stops = sorted(gates[start, end], key=partial(dist, start))
            is_wall = layout.is_walled and terrain.is_limit(start, end)
            self._pave(pairwise([start, *stops, end]), _WALL_TOLL if is_wall else 1)
        reached = self._reached_from(terrain.bridges[0][0] if terrain.bridges else terrain.boulevards[0][0])
        for ward in self.wards.values():
            ward.open_sites(
                (corner for corner in ward.streets.corners if corner in reached), [terrain.cartouche, *ashore]
            )

    def sites(self, city: CityMap) -> list[Point | None]:
        """Where each place stands."""
        seen: Counter[str] = Counter()
        sites = []
        for suit in map(words.suit_of, city.places):
            sites.append(self.wards[suit].site(seen[suit]))
            seen[suit] += 1
        return sites

    def way(self, start: Point, end: Point) -> Way:
        """Through the streets and over the bridges."""
        if (start, end) not in self._ways:
            self._ways[start, end] = self._search(start, end)
        return self._ways[start, end]

    def _pave(self, streets: Iterable[Street], toll: float = 1, shunned: Sequence[Box] = ()) -> None:
        inner = FRAME.grown(-5)
        for start, end in streets:
            if inner.holds(start) and inner.holds(end):
                detour = 4 if any(box.holds(start) or box.holds(end) for box in shunned) else 1
                self._roads[start][end] = self._roads[end][start] = dist(start, end) * toll * detour

    def _reached_from(self, start: Point) -> set[Point]:
        reached, waiting = {start}, [start]
        while waiting:
            onward = self._roads[waiting.pop()].keys() - reached
            reached |= onward
            waiting += onward
        return reached

    def _search(self, start: Point, end: Point) -> Way:
        """A*, a little greedy: a plausible way matters more than the shortest."""
        costs, came_from, waiting, done = {start: 0.0}, {}, [(0.0, start)], set()
        while (here := heappop(waiting)[1]) != end:
            if here in done:
                continue
            done.add(here)
            for step, toll in self._roads[here].items():
                if (cost := costs[here] + toll) < costs.get(step, inf) and step not in done:
                    costs[step], came_from[step] = cost, here
                    heappush(waiting, (cost + 1.25 * dist(step, end), step))
        way = [end]
        while way[-1] != start:
            way.append(came_from[way[-1]])
        return tuple(reversed(way))


def _terrain(chance: Random, layout: Layout) -> Terrain:
    if layout.is_mainland:
        return survey(chance, layout)
    return ring(chance) if layout.form == "station" else archipelago(chance, layout.form == "cavern")


def _stretch_nearest(gate: Point, rim: list[Point]) -> Street:
    gaps = list(map(partial(dist, gate), rim))
    sums = list(map(add, gaps, gaps[1:]))
    nearest = sums.index(min(sums))
    return rim[nearest], rim[nearest + 1]


_plan = lru_cache(maxsize=4)(Plan)


def plan_of(city: CityMap) -> Plan:
    return _plan(city.seed, ground_of(city.world).layout)


def trodden(legs: Iterable[Way]) -> list[Way]:
    """The stretches that the legs cover, each once, so that dashes don't pile up into a solid line."""
    seen: set[Street] = set()
    stretches = []
    for leg in dict.fromkeys(legs):
        streets = _streets_of(leg)
        fresh = streets - seen
        stretches += _stretches(leg, fresh) if fresh else []
        seen |= fresh
    return stretches


@lru_cache(maxsize=512)
def _streets_of(leg: Way) -> frozenset[Street]:
    return frozenset((min(step), max(step)) for step in pairwise(leg))


@lru_cache(maxsize=512)
def _stretches(leg: Way, fresh: frozenset[Street]) -> list[Way]:
    runs = groupby(pairwise(leg), lambda step: (min(step), max(step)) in fresh)
    steps = [list(run) for is_fresh, run in runs if is_fresh]
    return [(run[0][0], *(end for _, end in run)) for run in steps]


def journeys(city: CityMap, most: int = 120) -> list[Way]:
    """The latest legs of the route, oldest first."""
    plan = plan_of(city)
    sites = plan.sites(city)
    stops = [site for stop in words.stops_of(city)[-most - 1 :] if (site := sites[stop])]
    return [plan.way(start, end) for start, end in pairwise(stops) if start != end]
