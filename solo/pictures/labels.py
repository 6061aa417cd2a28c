"""Finding each place's name a clear spot beside its pin. A name that finds none goes to the index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import NamedTuple

from solo.engine.sheet import Place
from solo.pictures import words
from solo.pictures.geometry import Box, Point, Way, box_around, paced
from solo.pictures.measure import balanced, ems
from solo.pictures.plan import PIN, Plan
from solo.pictures.terrain import FRAME
from solo.pictures.words import Tally

LEADING = 1.04
MARK = 13
# In ems. A longer line would seem to belong to some other pin.
_LONGEST = 11.5
_CELL = 3
# A spot that costs little more than the best still to be tried ends the search.
_NEAR_ENOUGH = 2.5

# A first row, the row after the last, and a bit for each column.
Cells = tuple[int, int, int]


class Label(NamedTuple):
    box: Box
    # The share of any spare width that lies left of each line: 0, a half or 1.
    align: float
    # Empty where only the marks had room.
    lines: tuple[str, ...]
    marks: Tally


class _Grid:
    """Which cells of the map are taken, as one integer a row."""

    def __init__(self) -> None:
        self._rows = [0] * (int(FRAME.bottom) // _CELL + 1)

    def take(self, box: Box) -> None:
        top, bottom, columns = _cells(box)
        self._rows[top:bottom] = [row | columns for row in self._rows[top:bottom]]

    def take_rows(self, rows: Mapping[int, int]) -> None:
        for row, columns in rows.items():
            self._rows[row] |= columns

    def is_clear(self, cells: Cells) -> bool:
        top, bottom, columns = cells
        return not any(map(columns.__and__, self._rows[top:bottom]))

    def taken_in(self, cells: Cells) -> int:
        top, bottom, columns = cells
        return sum(map(int.bit_count, map(columns.__and__, self._rows[top:bottom])))


def _cells(box: Box) -> Cells:
    left, top, right, bottom = box
    return int(top / _CELL), int(bottom / _CELL) + 1, (2 << int(right / _CELL)) - (1 << int(left / _CELL))


def _around(cells: Cells) -> Cells:
    """Wide enough to take in the centre of any pin that the cells come close to."""
    top, bottom, columns = cells
    return max(0, top - 5), bottom + 5, columns << 6 | columns << 2 | columns >> 2 | columns >> 6


def _rows_of(points: Iterable[Point]) -> dict[int, int]:
    rows: dict[int, int] = defaultdict(int)
    for x, y in points:
        rows[int(y) // _CELL] |= 1 << int(x) // _CELL
    return rows


@lru_cache(maxsize=512)
def _rows_along(way: Way, pace: float) -> dict[int, int]:
    return _rows_of(filter(FRAME.holds, paced(way, pace)))


@lru_cache(maxsize=4)
def _offshore(plan: Plan) -> _Grid:
    """All that is water, rock or empty space."""
    rows, beyond = {}, _Grid()
    for row in range(int(FRAME.bottom) // _CELL):
        rows[row] = (1 << int(FRAME.right) // _CELL) - 1
        for bank in plan.terrain.banks:
            for left, right in bank.spans(row * _CELL + 1):
                rows[row] &= ~_cells(Box(max(0, left), 0, max(0, right), 0))[2]
    beyond.take_rows(rows)
    return beyond


def type_size(places: int) -> float:
    return 16 if places <= 16 else 15 if places <= 28 else 14 if places <= 40 else 13


def mark_width(count: int) -> float:
    """A mark is drawn once or twice; more than that, once with its count."""
    return MARK * count if count < 3 else MARK + 2 + 6.5 * len(str(count))


def marks_width(marks: Tally) -> float:
    return sum(mark_width(count) for _, count in marks)


def baselines(label: Label, size: float) -> list[tuple[Point, Point]]:
    """Where each line of the name begins and ends."""
    left, top, right, _ = label.box
    found = []
    for row, line in enumerate(label.lines):
        width, y = ems(line) * size, top + size * (0.8 + row * LEADING)
        x = left + (right - left - width) * label.align
        found.append(((x, y), (x + width, y)))
    return found


def place_labels(
    plan: Plan,
    places: Sequence[Place],
    sites: Sequence[Point | None],
    obstacles: Iterable[Box],
    route: Iterable[Way],
    offshore_toll: float,
) -> dict[int, Label]:
    """By position in `places`. Home chooses first, and the rest in order, so labels seldom shift.

    The toll is for each cell of a label that is off the ground. It may be infinite.
    """
    terrain = plan.terrain
    borders = map(tuple, terrain.shores + terrain.boulevards + terrain.limits)
    size = type_size(len(places))
    filled, pins, roads = _Grid(), _Grid(), _Grid()
    pinned = {index: site for index, site in enumerate(sites) if site}
    for box in (*obstacles, *(box_around(site, 2 * PIN + 1, 2 * PIN + 1) for site in pinned.values())):
        filled.take(box)
    pins.take_rows(_rows_of(pinned.values()))
    # Borders are marked more closely, so a label will cross the route sooner than leave its district.
    for ways, pace in ((route, 9), (borders, 1.5)):
        for way in ways:
            roads.take_rows(_rows_along(way, pace))
    labels: dict[int, Label] = {}
    order = sorted(pinned, key=lambda index: "home" not in places[index].marks)
    for is_named in (True, False):
        for index in (index for index in order if index not in labels):
            site, name = pinned[index], words.place_name(places[index]) if is_named else ""
            # Home's pin is its mark.
            marks = tuple(mark for mark in words.tally(places[index].marks) if mark[0] != "home")
            best, least = None, inf
            for cost, label, cells in _spots(site, name, marks, size):
                if cost + _NEAR_ENOUGH >= least:
                    break
                # A label as near another pin as its own could belong to either.
                if filled.is_clear(cells) and pins.taken_in(_around(cells)) <= 1:
                    cost += 0.5 * roads.taken_in(cells)
                    if offshore_toll and (astray := _offshore(plan).taken_in(cells)):
                        cost += offshore_toll * astray
                    best, least = (label, cost) if cost < least else (best, least)
            if best:
                labels[index] = best
                left, top, right, bottom = best.box
                filled.take(Box(left - 4, top - 1, right + 4, bottom + 1))
    return labels


@lru_cache(maxsize=1024)
def _spots(site: Point, name: str, marks: Tally, size: float) -> list[tuple[float, Label, Cells]]:
    """Everywhere that the label could go, best first."""
    spots = []
    inner = FRAME.grown(-4)
    for cost, lines in _settings(name) if name else [(0.0, ())] if marks else []:
        width = max([marks_width(marks), *(ems(line) * size for line in lines)])
        height = len(lines) * size * LEADING + (MARK + 1 if marks else 1)
        for awkwardness, align, left, top in _corners(site, width, height, size if lines else MARK):
            if inner.left <= left <= inner.right - width and inner.top <= top <= inner.bottom - height:
                box = Box(left, top, left + width, top + height)
                spots.append((cost + awkwardness, Label(box, align, lines, marks), _cells(box)))
    return sorted(spots, key=itemgetter(0))


def _settings(name: str) -> Iterator[tuple[float, tuple[str, ...]]]:
    if ems(name) > 3 * _LONGEST:
        return
    for lines in dict.fromkeys(balanced(name, count) for count in (1, 2, 3)):
        width = max(map(ems, lines))
        if width <= _LONGEST:
            is_ragged = len(lines) > 1 and len(lines[0]) <= 3
            yield width * 0.8 + len(lines) ** 2 + 5 * is_ragged, lines


def _corners(
    site: Point, width: float, height: float, line: float
) -> list[tuple[float, float, float, float]]:
    """Each way to set a box by a pin: how awkward it is, its alignment, its left and its top."""
    x, y = site
    gap = PIN + _CELL + 0.6
    right, left, above, below = x + gap, x - gap - width, y - gap - height, y + gap
    tops = ((0, y - height / 2), (0.5, y - line / 2 - 1), (1.5, y + line / 2 - height))
    tops_aslant = ((3.0, y - 1), (3.5, y + 1 - height))
    return [
        *((cost, 0, right, top) for cost, top in (*tops, *tops_aslant)),
        *((cost + 0.4, 1, left, top) for cost, top in (*tops, *tops_aslant)),
        *((cost, 0.5, x - width / 2, top) for cost, top in ((1, below), (2, above))),
        *((4, 0, x - PIN, top) for top in (below, above)),
        *((4, 1, x + PIN - width, top) for top in (below, above)),
    ]
