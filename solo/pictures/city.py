"""The city map as SVG: the story so far, drawn over the backdrop."""

from functools import lru_cache
from math import inf, tau
from random import Random

from solo.engine.sheet import CityMap, District
from solo.pictures import ink, legend, words
from solo.pictures.backdrop import backdrop
from solo.pictures.emblems import emblems
from solo.pictures.geometry import Box, Point, between, box_around, polar
from solo.pictures.ground import Ground, ground_of
from solo.pictures.ink import FADED, INK, PAPER, group, rect, shape, stroke, text, use
from solo.pictures.labels import LEADING, MARK, Label, baselines, marks_width, place_labels, type_size
from solo.pictures.measure import clipped, ems, fitted, tidy
from solo.pictures.plan import TITLE, journeys, plan_of, trodden
from solo.pictures.terrain import FRAME
from solo.pictures.textures import clearings, footing
from solo.words.wording import Say

_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}


def draw_city(city: CityMap, say: Say) -> tuple[str, float]:
    """The drawing and its height. Only the index beneath the map grows."""
    plan, ground = plan_of(city), ground_of(city.world)
    sites, legs, stops = plan.sites(city), journeys(city), words.stops_of(city)
    earlier = trodden(legs[:-1])
    districts = words.districts_of(city, say)
    titles = [
        _title(district, plan.wards[district.suit].title, ", ".join(words.notes_on(district, city, say)))
        for district in districts
    ]
    cartouche, *compass = plan.terrain.furniture
    obstacles = [cartouche.grown(6), *compass, *(box for _, box in titles)]
    kinds = words.kinds_of(districts)
    # Players keep maps of plain cities, so those get no toll, and no paper under the route.
    is_plain = ground == Ground() and not kinds
    # Ink cannot be read against the void.
    toll = 0 if is_plain else inf if ground.layout.form == "station" else 0.15
    labels = place_labels(plan, city.places, sites, obstacles, earlier + legs[-1:], toll)
    pinned = [(index, city.places[index], site) for index, site in enumerate(sites) if site]
    footer, bottom = legend.footer(city, labels, say)
    scars = [
        _scar(site, min(3, place.marks.count("scar"))) for _, place, site in pinned if "scar" in place.marks
    ]
    size = type_size(len(city.places))
    lettered = [line for label in labels.values() for line in baselines(label, size)]
    taken = [*obstacles, *(label.box for label in labels.values())]
    taken += [box_around(site, 30, 30) for _, _, site in pinned]
    lead = clipped(say("picture.map.of"), 13) if tidy(city.name) else ""
    parts = [
        ink.define_symbols(ink.SYMBOLS),
        backdrop(plan, ground, tuple((district.suit, district.kind) for district in districts)),
        *(
            clearings(ward, suit, kinds.get(suit, ""), lettered + _rows_of(box))
            for (suit, ward), (_, box) in zip(plan.wards.items(), titles, strict=True)
            if suit in kinds or ground.ways == "canals"
        ),
        *(footing(site) for _, place, site in pinned if kinds.get(words.suit_of(place)) == "drowned"),
        emblems(plan, ground, kinds, taken, earlier + legs[-1:]),
        group(scars, clip_path="url(#solo-frame)"),
        "" if is_plain else stroke(earlier, PAPER, 2.6, opacity=0.75),
        legend.route(earlier),
        legend.latest(legs[-1:]),
        *(drawn for drawn, _ in titles),
        legend.pins(
            [(index + 1, site, "home" in place.marks, [index] == stops[-1:]) for index, place, site in pinned]
        ),
        ink.haloed((_name(label, size) for label in labels.values()), font_size=size),
        legend.marks([_marks_at(label) for label in labels.values()]),
        _cartouche(lead, words.city_name(city, say), plan.terrain.cartouche),
        ink.border(FRAME),
        footer,
    ]
    return "".join(parts), bottom


def _rows_of(box: Box) -> list[tuple[Point, Point]]:
    """Baselines enough to fill it."""
    return [((box.left, y), (box.right, y)) for y in range(int(box.top) + 12, int(box.bottom) + 2, 8)]


@lru_cache(maxsize=512)
def _name(label: Label, size: float) -> str:
    left, top, right, _ = label.box
    x, anchor = left + (right - left) * label.align, _ANCHORS[label.align]
    return "".join(
        text(line, x, top + size * (0.8 + row * LEADING), text_anchor=anchor)
        for row, line in enumerate(label.lines)
    )


def _marks_at(label: Label) -> legend.MarkRow:
    left, _, right, bottom = label.box
    return label.marks, (left + (right - left - marks_width(label.marks)) * label.align, bottom - MARK / 2)


@lru_cache(maxsize=16)
def _title(district: District, room: Box, note: str) -> tuple[str, Box]:
    """The district's name in spaced capitals under its suit, and the ground that they cover."""
    note, spacing = clipped(note, TITLE[0] / 13), 1.24
    sizes = ((19, 1), (17, 1), (16, 2), (14, 2), (12, 2), (11, 3))
    size, lines = fitted(tidy(district.name).upper(), TITLE[0] / spacing, sizes)
    height = 14 + len(lines) * size * 1.02
    x, y = room.centre
    top = y - height / 2
    # Spacing would pull a joined script apart.
    gap = size * 0.11 if all(line.lower() != line for line in lines) else 0
    width = max(ems(line) * size * ink.BOLD + gap * len(line) for line in lines)
    name = [text(line, x + gap / 2, top + 14 + size * (0.84 + row * 1.02)) for row, line in enumerate(lines)]
    parts = [ink.haloed(name, font_size=size, font_weight="bold", letter_spacing=gap, fill="#4a4036")]
    note_width = ems(note) * 13 + 3 if note else 0
    parts.append(use(district.suit, x=x - note_width / 2, y=top + 6))
    if note:
        told = text(note, x - note_width / 2 + 9, top + 10, text_anchor="start")
        parts.append(ink.haloed([told], font_size=13, font_style="italic"))
    else:
        rules = [[(x + side * 11, top + 6), (x + side * 30, top + 6)] for side in (1, -1)]
        parts.append(stroke(rules, FADED, 0.8))
    covered = box_around((x, y), max(width, note_width + 14, 62) + 4, height + 4)
    return group(parts, text_anchor="middle"), covered


@lru_cache(maxsize=256)
def _scar(site: Point, depth: int) -> str:
    """Scorched ground, wider each time the place is struck."""
    chance = Random(f"scar {site}")

    def at(turn: float, reach: float) -> Point:
        x, y = polar(site, reach, turn * tau)
        return round(x), round(y)

    reach, zigzag = 20 + 4 * depth, ((0.7, 0.85), (0.85, 1.15))
    burn = [
        at((step + chance.uniform(-0.3, 0.3)) / 22, reach * chance.uniform(*zigzag[step % 2]))
        for step in range(22)
    ]
    cracks = [
        [at(step / 7 + chance.uniform(-0.025, 0.025), reach * share) for share in (0.4, 0.7, 0.95, 1.2)]
        for step in range(7)
    ]
    return (
        shape([burn], "#4a3226", opacity=0.2)
        + shape([[between(site, point, 0.68) for point in burn]], "#4a3226", opacity=0.45)
        + stroke(cracks, INK, 0.7, opacity=0.55)
    )


def _cartouche(lead: str, name: str, box: Box) -> str:
    x, _ = box.centre
    sizes = ((34, 1), (29, 1), (25, 1), (22, 1), (21, 2), (18, 2), (15, 2), (13, 3))
    size, lines = fitted(name, (box.right - box.left - 34) / ink.BOLD, sizes)
    middle = box.top + (52 if lead else 44)
    first = middle + size * (0.3 - (len(lines) - 1) / 2)
    left, top, right, bottom = box.grown(-5)
    notch = "a7 7 0 0 0 "
    inner = (
        f"M{left + 7:g} {top:g}H{right - 7:g}{notch}7 7V{bottom - 7:g}{notch}-7 7"
        f"H{left + 7:g}{notch}-7-7V{top + 7:g}{notch}7-7z"
    )
    parts = [
        rect(Box(box.left + 3, box.top + 3, box.right + 3, box.bottom + 3), INK, opacity=0.3),
        rect(box, PAPER, stroke=INK, stroke_width=1.6),
        ink.tag("path", d=inner, fill="none", stroke=INK, stroke_width=0.6),
        text(lead, x, box.top + 25, font_size=14, font_style="italic", fill=FADED),
        *(
            text(line, x, first + row * size, font_size=size, font_weight="bold")
            for row, line in enumerate(lines)
        ),
        stroke(
            [[(x + side * 34, bottom - 10), (x + side * 80, bottom - 10)] for side in (1, -1)], FADED, 0.6
        ),
        *(
            use(suit, transform=f"translate({x + (index - 1.5) * 14:g} {bottom - 10:g}) scale(.7)")
            for index, suit in enumerate("CDSH")
        ),
    ]
    return group(parts, text_anchor="middle")
