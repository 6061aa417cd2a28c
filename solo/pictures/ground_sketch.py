"""The backdrop in characters: water, rock, walls, ways, and a sprinkle of each district's kind."""

from itertools import product

from solo.pictures.canvas import ROWS, WATER, Canvas, runs_down
from solo.pictures.geometry import Region
from solo.pictures.ground import Ground
from solo.pictures.plan import Plan
from solo.pictures.waters import is_ferry
from solo.words.world import DISTRICT_KINDS

PARK, FLOOD, WALL, HULL = '"', "≈", "▓", "█"
KINDS = dict(zip(DISTRICT_KINDS, ("n", "$", "%", "=", "Π", "^", PARK, FLOOD), strict=True))
_FIELD, _ROCK, _STAR, _FERRY = ",", "░", ".", ":"


def draw_ground(canvas: Canvas, plan: Plan, ground: Ground, kinds: dict[str, str]) -> None:
    terrain, layout = plan.terrain, ground.layout
    dry = [ward for suit, ward in plan.wards.items() if kinds.get(suit) != "drowned"]
    parks = [Region(park) for ward in dry for park in ward.streets.parks if ground.has_soil]
    beyond = WATER if layout.has_water else _ROCK if layout.form == "cavern" else " "
    for row, column in product(range(ROWS), range(canvas.columns)):
        point = canvas.point_at(column, row)
        if not terrain.is_ground(point):
            canvas.rows[row][column] = beyond
        elif any(park.holds(point) for park in parks):
            canvas.rows[row][column] = PARK
    for index, boulevard in enumerate(terrain.boulevards):
        if ground.ways == "canals":
            canvas.trace(boulevard, WATER)
        elif ground.has_railway and index < 2:
            canvas.thread(boulevard, "╫", "╪")
        else:
            canvas.road(boulevard)
    for limit in terrain.limits if layout.is_walled else []:
        canvas.trace(limit, WALL)
    for shore in terrain.shores if terrain.hub else []:
        canvas.trace(shore, HULL)
    for bridge in terrain.bridges:
        if terrain.hub:
            canvas.thread(list(bridge), "─", "│")
        elif layout.is_enclosed:
            canvas.trace(bridge, "═║"[runs_down(*bridge)], over=_ROCK)
        elif is_ferry(bridge, ground):
            canvas.trace(bridge, _FERRY, over=WATER)
        else:
            canvas.bridge(*bridge)
    if terrain.hub:
        canvas.trace([terrain.hub, terrain.hub], "O")


def sprinkle(canvas: Canvas, plan: Plan, ground: Ground, kinds: dict[str, str]) -> None:
    """Done last, in whatever room is left."""
    terrain, signs = plan.terrain, {}
    if not (kinds or terrain.limits or terrain.hub):
        return
    for row, column in product(range(ROWS), range(canvas.columns)):
        point = canvas.point_at(column, row)
        kind = next((kind for suit, kind in kinds.items() if plan.wards[suit].region.holds(point)), "")
        if kind == "drowned":
            sign = FLOOD * ((column + row) % 2)
        elif kind and (column + 5 * row) % 12 == 0:
            sign = KINDS[kind]
        elif terrain.is_town(point):
            sign = ""
        elif terrain.hub:
            sign = _STAR * ((column * column + 7 * row * row + column * row) % 17 == 0)
        else:
            sign = _FIELD * bool(terrain.limits and ground.has_soil and (column + 2 * row) % 4 == 0)
        if sign:
            signs[column, row] = sign
    canvas.scatter(signs)
