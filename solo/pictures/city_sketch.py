"""The city map in characters: the same ground and sites as the SVG, with the names beneath."""

from collections.abc import Sequence
from itertools import pairwise, product, zip_longest
from math import dist

from solo.engine.cards import PIPS
from solo.engine.sheet import CityMap, District, Place
from solo.pictures import words
from solo.pictures.cells import cells, cut, fold, ruled, spread
from solo.pictures.geometry import Point, Region, between, paced
from solo.pictures.ground import Ground, ground_of
from solo.pictures.plan import Plan, journeys, plan_of
from solo.pictures.terrain import FRAME
from solo.pictures.waters import is_ferry
from solo.words.wording import Say
from solo.words.world import DISTRICT_KINDS

SIGNS = dict(zip(words.MARKS, "⌂+x*!¡#", strict=True))
HERE, TRAIL, WATER, PARK = "@", "·", "~", '"'
FIELD, ROCK, WALL, HULL, FERRY, FLOOD, RAIL = ",", "░", "▓", "█", ":", "≈", "╪"
KINDS = dict(zip(DISTRICT_KINDS, ("n", "$", "%", "=", "Π", "^", PARK, FLOOD), strict=True))
_ROWS = 27
_STOPS_TOLD = 12
# With more places than this, names on the map would bury it.
_MOST_NAMED = 16


class _Canvas:
    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.rows = [[" "] * columns for _ in range(_ROWS)]
        self._written: set[tuple[int, int]] = set()

    def cell_at(self, point: Point) -> tuple[int, int]:
        across = (point[0] - FRAME.left) / (FRAME.right - FRAME.left)
        down = (point[1] - FRAME.top) / (FRAME.bottom - FRAME.top)
        return min(self.columns - 1, max(0, int(across * self.columns))), min(
            _ROWS - 1, max(0, int(down * _ROWS))
        )

    def point_at(self, column: int, row: int) -> Point:
        return (
            FRAME.left + (column + 0.5) / self.columns * (FRAME.right - FRAME.left),
            FRAME.top + (row + 0.5) / _ROWS * (FRAME.bottom - FRAME.top),
        )

    def road(self, line: list[Point]) -> None:
        """From its start, over dry land, one character thick."""
        path = [self.cell_at(point) for point in paced(line, 4) if FRAME.holds(point)]
        is_upright = _is_upright(line[0], line[-1])
        steps = list({cell[is_upright]: cell for cell in path}.values())
        for (column, row), (next_column, next_row) in pairwise([*steps, steps[-1]]):
            is_falling = (next_column - column) * (next_row - row) > 0
            if is_upright and next_column != column:
                left, right = "╰╮" if is_falling else "╭╯"
                signs = {(min(column, next_column), row): left, (max(column, next_column), row): right}
            elif not is_upright and next_row != row:
                upper, lower = "╮╰" if is_falling else "╭╯"
                signs = {(column, min(row, next_row)): upper, (column, max(row, next_row)): lower}
            else:
                signs = {(column, row): "─│"[is_upright]}
            for (x, y), sign in signs.items():
                self.rows[y][x] = WATER if self.rows[y][x] == WATER else sign

    def trace(self, line: Sequence[Point], sign: str, over: str = "") -> None:
        """In one sign. Given what to go over, it leaves the rest alone."""
        for column, row in map(self.cell_at, filter(FRAME.holds, paced(line, 4))):
            if not over or self.rows[row][column] in over:
                self.rows[row][column] = sign

    def bridge(self, start: Point, end: Point) -> None:
        """Straight across, for as far as the water goes."""
        is_upright = _is_upright(start, end)
        column, row = self.cell_at(between(start, end))
        for step in range(-1, 2) if is_upright else range(-5, 6):
            x, y = (column, row + step) if is_upright else (column + step, row)
            if 0 <= x < self.columns and 0 <= y < _ROWS and self.rows[y][x] == WATER:
                self.rows[y][x] = "═║"[is_upright]

    def write(self, text: str, column: int, row: int) -> bool:
        """Only where it would touch no other writing."""
        span = range(column, column + cells(text))
        is_inside = 0 <= row < _ROWS and span.start >= 0 and span.stop <= self.columns
        if not is_inside or any(
            (near, row) in self._written for near in range(span.start - 1, span.stop + 1)
        ):
            return False
        self.rows[row][span.start : span.stop] = [text, *[""] * (len(span) - 1)]
        self._written.update((taken, row) for taken in span)
        return True

    def extend(self, signs: str, column: int, row: int) -> int:
        """Carries on from some writing, for as far as there is room. Returns the column after."""
        for sign in signs[: self.columns - column]:
            if (column + 1, row) in self._written:
                break
            self.rows[row][column] = sign
            self._written.add((column, row))
            column += 1
        return column

    def is_dry(self, column: int, row: int, width: int) -> bool:
        return set(self.rows[row][column : column + width]) <= {" ", PARK, TRAIL, FIELD, *KINDS.values()}

    def write_near(self, text: str, point: Point) -> tuple[int, int] | None:
        column, row = self.cell_at(point)
        for across, down in _NUDGES:
            if self.write(text, start := column - cells(text) // 2 + across, row + down):
                return start, row + down
        return None


_NUDGES = sorted(
    product(range(-6, 7), range(-2, 3)), key=lambda nudge: dist((0, 0), (nudge[0], nudge[1] * 2.5))
)


def _is_upright(start: Point, end: Point) -> bool:
    return abs(end[1] - start[1]) > abs(end[0] - start[0])


def sketch_city(city: CityMap, say: Say, width: int) -> list[str]:
    plan, canvas = plan_of(city), _Canvas(width - 2)
    districts, stops = words.districts_of(city, say), words.stops_of(city)
    _draw_ground(canvas, plan, ground_of(city.world), districts)
    for leg in journeys(city, most=1):
        for column, row in map(canvas.cell_at, paced(leg, 6)):
            canvas.rows[row][column] = TRAIL
    for district in districts:
        title = f" {PIPS[district.suit]} {cut(district.name.upper(), width // 3 - 2)} "
        canvas.write_near(title, plan.wards[district.suit].title.centre)
    _draw_places(canvas, city, plan, stops[-1] if stops else None)
    key = [f"{sign} {say(f'picture.mark.{mark}')}" for mark, sign in SIGNS.items()]
    key += [f"{HERE} {say('picture.map.here')}", f"{TRAIL} {say('picture.map.latest')}"]
    kinds = dict.fromkeys(district.kind for district in districts if district.kind)
    key += [f"{KINDS[kind]} {words.kind_told(kind, city, say)}" for kind in kinds]
    lines = [
        ruled(words.city_name(city, say), width - 1, "╔═", "═") + "╗",
        *(f"║{''.join(row)}║" for row in canvas.rows),
        f"╚{'═' * (width - 2)}╝",
        *spread(key, width),
        *(fold(lie, width) if (lie := words.ground_told(city, say)) else []),
    ]
    column = (width - 3) // 2 if width >= 64 else width
    lists = [_names(city, district, say, column) for district in districts]
    for first, second in (lists[:2], lists[2:]):
        if column == width:
            lines += ["", *first, "", *second]
        else:
            pairs = zip_longest(first, second, fillvalue="")
            lines += ["", *(left + " " * (column + 3 - cells(left)) + right for left, right in pairs)]
    if len(stops) > 1:
        told = ["…"] * (len(stops) > _STOPS_TOLD) + [str(stop + 1) for stop in stops[-_STOPS_TOLD:]]
        lines += ["", *fold(say("picture.map.route_told", picture_detail=" → ".join(told)), width)]
    return lines


def _draw_ground(canvas: _Canvas, plan: Plan, ground: Ground, districts: list[District]) -> None:
    terrain, layout = plan.terrain, ground.layout
    parks = [Region(park) for ward in plan.wards.values() for park in ward.streets.parks if ground.has_soil]
    kinds = [(plan.wards[each.suit].region, each.kind) for each in districts if each.kind]
    beyond = WATER if layout.has_water else ROCK if layout.form == "cavern" else " "
    for row, column in product(range(_ROWS), range(canvas.columns)):
        point = canvas.point_at(column, row)
        kind = next((kind for region, kind in kinds if region.holds(point)), "")
        if not terrain.is_ground(point):
            canvas.rows[row][column] = beyond
        elif kind == "drowned":
            canvas.rows[row][column] = KINDS[kind] if (column + row) % 2 else " "
        elif any(park.holds(point) for park in parks):
            canvas.rows[row][column] = PARK
        elif kind and (column + 3 * row) % 6 == 0:
            canvas.rows[row][column] = KINDS[kind]
        elif terrain.limits and ground.has_soil and (column + row) % 2 and not terrain.is_town(point):
            canvas.rows[row][column] = FIELD
    for index, boulevard in enumerate(terrain.boulevards):
        if ground.ways == "canals":
            canvas.trace(boulevard, WATER)
        elif ground.has_railway and index < 2:
            canvas.trace(boulevard, RAIL)
        else:
            canvas.road(boulevard)
    for limit in terrain.limits if layout.is_walled else []:
        canvas.trace(limit, WALL)
    for shore in terrain.shores if terrain.hub else []:
        canvas.trace(shore, HULL)
    for bridge in terrain.bridges:
        if layout.is_enclosed:
            canvas.trace(bridge, "═║"[_is_upright(*bridge)], over=beyond)
        elif is_ferry(bridge, ground):
            canvas.trace(bridge, FERRY, over=WATER)
        else:
            canvas.bridge(*bridge)


def _draw_places(canvas: _Canvas, city: CityMap, plan: Plan, here: int | None) -> None:
    """Every number first, so that no name or mark can move one."""
    pins = [
        (index, spot)
        for index, site in enumerate(plan.sites(city))
        if site and (spot := canvas.write_near(f"[{index + 1}]", site))
    ]
    ends = {}
    for index, (column, row) in pins:
        signs = HERE * (index == here) + "".join(
            SIGNS[mark] for mark, _ in words.tally(city.places[index].marks)
        )
        ends[index] = canvas.extend(signs, column + len(f"[{index + 1}]"), row)
    for index, (column, row) in pins if len(pins) <= _MOST_NAMED else []:
        name = cut(words.place_name(city.places[index]), canvas.columns)
        width = cells(name)
        for start in (ends[index] + 1, column - width - 1):
            if name and canvas.is_dry(start, row, width) and canvas.write(name, start, row):
                break


def _names(city: CityMap, district: District, say: Say, width: int) -> list[str]:
    note = f" ({', '.join(notes)})" if (notes := words.notes_on(district, city, say)) else ""
    lines = fold(f"{PIPS[district.suit]} {district.name}{note}", width)
    digits = max(2, len(str(len(city.places))))
    for number, place in enumerate(city.places, 1):
        if words.suit_of(place) == district.suit:
            first, *rest = fold(
                f"{cut(words.place_name(place), 3 * width)} {_signs(place)}", width - digits - 2
            )
            lines += [f"{number:>{digits + 1}} {first}", *(" " * (digits + 2) + line for line in rest)]
    return lines


def _signs(place: Place) -> str:
    return "".join(
        SIGNS[mark] * count if count < 4 else f"{SIGNS[mark]}{count}"
        for mark, count in words.tally(place.marks)
    )
