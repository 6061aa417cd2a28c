"""The little plane geometry that a city needs."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from math import ceil, cos, dist, hypot, sin
from operator import add
from typing import NamedTuple

Point = tuple[float, float]
Way = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def gap_to(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))


def box_around(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


class Region:
    """A polygon, sliced into rows once so that thousands of points can be tested against it."""

    def __init__(self, outline: Sequence[Point]) -> None:
        self.outline = list(outline)
        self._rows: dict[int, list[float]] = defaultdict(list)
        for (x1, y1), (x2, y2) in edges_of(outline):
            for row in range(ceil(min(y1, y2)), ceil(max(y1, y2))):
                self._rows[row].append(x1 + (x2 - x1) * (row - y1) / (y2 - y1))
        for crossings in self._rows.values():
            crossings.sort()

    def holds(self, point: Point) -> bool:
        return bisect(self._rows.get(round(point[1]), ()), point[0]) % 2 == 1

    def spans(self, y: int) -> Iterable[tuple[float, float]]:
        """From left to right, the stretches of a row that it holds."""
        crossings = self._rows.get(y, [])
        return zip(crossings[::2], crossings[1::2], strict=True)

    def exit_between(self, inside: Point, outside: Point) -> Point:
        for _ in range(5):
            middle = between(inside, outside)
            inside, outside = (middle, outside) if self.holds(middle) else (inside, middle)
        return between(inside, outside)

    def centre_within(self, box: Box) -> Point:
        return mean(
            (x, y)
            for x in range(int(box.left), int(box.right), 25)
            for y in range(int(box.top), int(box.bottom), 25)
            if self.holds((x, y))
        )


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, end: Point, distance: float) -> Point:
    return between(start, end, distance / (dist(start, end) or 1))


def beside(start: Point, end: Point, distance: float) -> Point:
    """Square to the line, from its start."""
    x, y = towards(start, end, distance)
    return start[0] - (y - start[1]), start[1] + (x - start[0])


def polar(centre: Point, reach: float, angle: float) -> Point:
    return centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)


def across_and_down(corners: Sequence[Point], across: float, down: float) -> Point:
    """A point within a four-sided plot, by shares of its sides."""
    a, b, c, d = corners
    return between(between(a, b, across), between(d, c, across), down)


def dot(point: Point) -> list[Point]:
    """As a line, since not every renderer draws one of no length."""
    return [point, (point[0] + 0.2, point[1])]


def edges_of(outline: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*outline, outline[0]]))


def rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)


def leeway(point: Point, start: Point, end: Point) -> float:
    """How far the point lies to the right of the line, on a page."""
    (x, y), (x1, y1), (x2, y2) = point, start, end
    return ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / dist(start, end)


def trimmed(outline: Sequence[Point], edges: Iterable[tuple[Point, Point]]) -> list[Point]:
    """The part of a polygon to the right of every edge (Sutherland and Hodgman)."""
    points = list(outline)
    for edge in edges:
        sides = [(point, leeway(point, *edge)) for point in points]
        points = []
        for (here, near), (ahead, far) in pairwise([*sides, sides[0]]):
            points += [here] if near >= 0 else []
            points += [between(here, ahead, near / (near - far))] if near * far < 0 else []
    return points


def summed(numbers: Iterable[float]) -> float:
    """`sum` rounds another way from Python 3.12 on, which would move a label here and there."""
    return reduce(add, numbers, 0.0)


def mean(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return summed(xs) / len(xs), summed(ys) / len(ys)


def smoothed(line: Sequence[Point], passes: int) -> list[Point]:
    points = list(line)
    for _ in range(passes):
        inner = zip(points, points[1:], points[2:], strict=False)
        points = [points[0], *(between(between(a, c), b) for a, b, c in inner), points[-1]]
    return points


def paced(line: Sequence[Point], pace: float) -> list[Point]:
    """The same line, with a point at every pace."""
    points, ahead = [line[0]], pace
    for start, end in pairwise(line):
        length = dist(start, end)
        while ahead < length:
            points.append(between(start, end, ahead / length))
            ahead += pace
        ahead -= length
    return [*points, line[-1]]


def straightened(line: Sequence[Point]) -> list[Point]:
    """Without the points that make no visible bend."""
    kept = [line[0]]
    for here, ahead in pairwise(line[1:]):
        if dist(kept[-1], here) + dist(here, ahead) - dist(kept[-1], ahead) > 0.004:
            kept.append(here)
    return [*kept, line[-1]]


def chained(segments: Iterable[tuple[Point, Point]]) -> list[list[Point]]:
    """Segments joined end to end, each once, keeping straight on at junctions."""
    onward: dict[Point, dict[Point, None]] = defaultdict(dict)
    for start, end in segments:
        if start != end:
            onward[start][end] = onward[end][start] = None
    lines = []
    for start in sorted(onward, key=lambda point: len(onward[point]) % 2 == 0):
        while onward[start]:
            line = [start]
            while ways := onward[here := line[-1]]:
                step = next(iter(ways))
                if len(ways) > 1 and len(line) > 1:
                    ahead = towards(here, line[-2], -20)
                    step = min((dist(ahead, way), way) for way in ways)[1]
                del ways[step], onward[step][here]
                line.append(step)
            lines.append(straightened(line))
    return lines
