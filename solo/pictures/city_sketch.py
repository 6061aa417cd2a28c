"""The city map in characters: the same ground and sites as the SVG, with the names beneath."""

from itertools import zip_longest

from solo.engine.cards import PIPS
from solo.engine.sheet import CityMap, District, Place
from solo.pictures import words
from solo.pictures.canvas import Canvas
from solo.pictures.cells import cells, cut, fold, ruled, spread
from solo.pictures.geometry import paced
from solo.pictures.ground import ground_of
from solo.pictures.ground_sketch import HULL, KINDS, PARK, WALL, draw_ground, sprinkle
from solo.pictures.plan import Plan, journeys, plan_of
from solo.words.wording import Say

SIGNS = dict(zip(words.MARKS, "⌂+x*!¡#", strict=True))
HERE, TRAIL = "@", "·"
_STOPS_TOLD = 12
# With more places than this, names on the map would bury it.
_MOST_NAMED = 16


def sketch_city(city: CityMap, say: Say, width: int) -> list[str]:
    plan, canvas = plan_of(city), Canvas(width - 2)
    districts, stops = words.districts_of(city, say), words.stops_of(city)
    ground, kinds = ground_of(city.world), words.kinds_of(districts)
    draw_ground(canvas, plan, ground, kinds)
    for leg in journeys(city, most=1):
        for column, row in map(canvas.cell_at, paced(leg, 6)):
            if canvas.rows[row][column] not in (WALL, HULL):
                canvas.rows[row][column] = TRAIL
    for district in districts:
        title = f" {PIPS[district.suit]} {cut(district.name.upper(), width // 3 - 2)} "
        canvas.write_near(title, plan.wards[district.suit].title.centre)
    _draw_places(canvas, city, plan, stops[-1] if stops else None)
    sprinkle(canvas, plan, ground, kinds)
    key = [f"{sign} {say(f'picture.mark.{mark}')}" for mark, sign in SIGNS.items()]
    key += [f"{HERE} {say('picture.map.here')}", f"{TRAIL} {say('picture.map.latest')}"]
    key += [f"{KINDS[kind]} {words.kind_told(kind, city, say)}" for kind in dict.fromkeys(kinds.values())]
    lines = [
        ruled(words.city_name(city, say), width - 1, "╔═", "═") + "╗",
        *(f"║{''.join(row)}║" for row in canvas.rows),
        f"╚{'═' * (width - 2)}╝",
        *spread(key, width),
        *(fold(setting, width) if (setting := words.ground_told(city, say)) else []),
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


def _draw_places(canvas: Canvas, city: CityMap, plan: Plan, here: int | None) -> None:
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
            if (
                name
                and canvas.is_only(f" {PARK}{TRAIL}", start, row, width)
                and canvas.write(name, start, row)
            ):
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
