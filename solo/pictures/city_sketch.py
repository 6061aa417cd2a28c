"""The city map in characters: the same coast, river and sites as the SVG, with the names beneath."""

from itertools import pairwise, product, zip_longest
from math import dist

from solo.engine.cards import PIPS
from solo.engine.sheet import CityMap, District, Place
from solo.pictures import words
from solo.pictures.cells import cells, cut, fold, ruled, spread
from solo.pictures.geometry import Point, Region, between, paced
from solo.pictures.plan import Plan, journeys, plan_of
from solo.pictures.terrain import FRAME
from solo.words.wording import Say

SIGNS = dict(zip(words.MARKS, "⌂+x*!¡#", strict=True))
HERE, TRAIL, WATER, PARK = "@", "·", "~", '"'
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

    def bridge(self, start: Point, end: Point) -> None:
        """Straight across, for as far as the water goes."""
        is_upright = _is_upright(start, end)
        column, row = self.cell_at(between(start, end))
        for step in range(-1, 2) if is_upright else range(-5, 6):
            x, y = (column, row + step) if is_upright else (column + step, row)
            if self.rows[y][x] == WATER:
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
        return set(self.rows[row][column : column + width]) <= {" ", PARK, TRAIL}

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
    plan, canvas = plan_of(city.seed), _Canvas(width - 2)
    districts, stops = words.districts_of(city, say), words.stops_of(city)
    _draw_ground(canvas, plan)
    for leg in journeys(city, most=1):
        for column, row in map(canvas.cell_at, paced(leg, 6)):
            canvas.rows[row][column] = TRAIL
    for district in districts:
        title = f" {PIPS[district.suit]} {cut(district.name.upper(), width // 3 - 2)} "
        canvas.write_near(title, plan.wards[district.suit].title.centre)
    _draw_places(canvas, city, plan, stops[-1] if stops else None)
    key = [f"{sign} {say(f'picture.mark.{mark}')}" for mark, sign in SIGNS.items()]
    key += [f"{HERE} {say('picture.map.here')}", f"{TRAIL} {say('picture.map.latest')}"]
    lines = [
        ruled(words.city_name(city, say), width - 1, "╔═", "═") + "╗",
        *(f"║{''.join(row)}║" for row in canvas.rows),
        f"╚{'═' * (width - 2)}╝",
        *spread(key, width),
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


def _draw_ground(canvas: _Canvas, plan: Plan) -> None:
    parks = [Region(park) for ward in plan.wards.values() for park in ward.streets.parks]
    for row, column in product(range(_ROWS), range(canvas.columns)):
        point = canvas.point_at(column, row)
        if not any(bank.holds(point) for bank in plan.terrain.banks):
            canvas.rows[row][column] = WATER
        elif any(park.holds(point) for park in parks):
            canvas.rows[row][column] = PARK
    for boulevard in plan.terrain.boulevards:
        canvas.road(boulevard)
    for bridge in plan.terrain.bridges:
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
    note = f" ({say('picture.map.home_ground')})" if district.is_home_ground else ""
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
