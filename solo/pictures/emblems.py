"""The little drawings that tell a district's kind, set wherever the story has left room."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

from solo.pictures.geometry import Box, Way, paced
from solo.pictures.ground import Ground
from solo.pictures.ink import FADED, PAPER, group, tag
from solo.pictures.plan import Plan
from solo.pictures.textures import spots_in

_MOST = 4
_CELL = 10
# Each fits a square of 20 about its centre.
_EMBLEMS = {
    "homes": "M-10 6V-1l3.3-4 3.4 4L0-5l3.3 4 3.4-4L10-1V6ZM-3.3-1V6M3.3-1V6M-6.6 6V3M0 6V3M6.6 6V3",
    "markets": "M-7 7V-1H7V7ZM-7 3H7M-9-1l2-6H7l2 6ZM-3-1l.7-6M3-1l-.7-6",
    "works": "M-9 8-8-8h3l.6 9L.5-2.5V1L9-2.5V8ZM-8.2-5.5h3.3M-1.5 4.5h2M3.5 4.5h2",
    "docks": "M0-9a2 2 0 1 0 .01 0M0-5V8M-4-2H4M-8 2Q-6 8 0 8 6 8 8 2 6 6 0 6.5-6 6-8 2",
    "yards": "M-4.5-8h9Q9 0 4.5 8h-9Q-9 0-4.5-8ZM-6.1-4H6.1M-6.1 4H6.1M-1.6-8Q-3 0-1.6 8M1.6-8Q3 0 1.6 8",
    "halls": "M-9-3 0-8 9-3ZM-7-3H7V5H-7ZM-2.3-3V5M2.3-3V5M-9 5H9V7.5H-9Z",
    "pleasures": "M-8 8l1-7H7l1 7ZM-9 1Q-3-1 0-6 3-1 9 1ZM0-6v-5l5 1.5-5 1.5M-2.5 8 0 2.5 2.5 8",
    "gardens": "M-3 4C-10 4-10-4-5-4-5-11 5-11 5-4 10-4 10 4 3 4ZM0 9V-1M0 2l3-3",
    "drowned": "M-7 4V-1H7V4ZM-9-1l3-5H6l3 5ZM2-6V-9H4.5V-6M-3 4V1.5M3 4V1.5M-11 4H11M-7 7H7",
}
# Long ago, works are known by an anvil and not by a factory.
_OLD_EMBLEMS = _EMBLEMS | {"works": "M-10-5H9V-1Q3-1 3 3L7 7H-5L-1 3Q-1-1-4-1-8-1-10-5Z"}

Cell = tuple[int, int]


def emblems(plan: Plan, ground: Ground, kinds: dict[str, str], taken: list[Box], route: Iterable[Way]) -> str:
    # Gables and chimneys would be absurd on a station's decks.
    if not kinds or ground.layout.form == "station":
        return ""
    shapes = _OLD_EMBLEMS if ground.layout.is_old else _EMBLEMS
    trodden, parts = frozenset[Cell]().union(*map(_cells_along, route)), []

    def is_clear(x: float, y: float) -> bool:
        near = product(*(range(int(at) // _CELL - 1, int(at) // _CELL + 2) for at in (x, y)))
        return trodden.isdisjoint(near) and not any(
            left - 14 < x < right + 14 and top - 14 < y < bottom + 14 for left, top, right, bottom in taken
        )

    for suit, kind in kinds.items():
        spots = (spot for spot in spots_in(plan.wards[suit], 52) if is_clear(*spot))
        parts += [
            tag("path", d=shapes[ground.shown_as(kind)], transform=f"translate({x:.0f} {y:.0f}) scale(1.1)")
            for x, y in islice(spots, _MOST)
        ]
    return group(parts, fill=PAPER, stroke=FADED, stroke_width=0.9)


@lru_cache(maxsize=512)
def _cells_along(way: Way) -> frozenset[Cell]:
    return frozenset((int(x) // _CELL, int(y) // _CELL) for x, y in paced(way, _CELL))
