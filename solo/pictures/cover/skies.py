"""What is over the city: weather, stars, or a roof of rock."""

from math import cos, pi, sin
from random import Random

from solo.pictures.cover.palettes import Palette
from solo.pictures.geometry import Point
from solo.pictures.ink import disc, group, shape, tag, trace


def rays(random: Random, palette: Palette, centre: Point) -> str:
    count, (x, y) = random.choice((12, 16, 22)), centre
    angles = [pi * (step + 0.5) / count for step in range(2 * count)]
    ends = [(x + 800 * sin(at), y - 800 * cos(at)) for at in angles]
    wedges = [[centre, *ends[at : at + 2]] for at in range(0, len(ends), 2)]
    return shape(wedges, palette.light, opacity=0.14) + _halftone(palette, centre)


def rings(random: Random, palette: Palette, centre: Point) -> str:
    discs = [
        tag("circle", cx=centre[0], cy=centre[1], r=radius, fill_opacity=0.11)
        for radius in range(150, 340, random.choice((36, 58)))
    ]
    return group(discs, fill=palette.light)


def clouds(random: Random, palette: Palette, centre: Point) -> str:
    banks = []
    for row, y in enumerate(range(345, 600, 44)):
        x, length = random.randint(-50, 60) + 370 * (row % 2), random.randint(150, 240)
        banks.append(f"M{x} {y}h{length}M{x + random.randint(25, 70)} {y - 13}h{length // 2}")
    sun = disc(centre, 172, palette.light, opacity=0.25)
    lines = tag(
        "path", d="".join(banks), stroke=palette.light, stroke_width=15, stroke_linecap="round", opacity=0.42
    )
    return sun + lines


def beams(random: Random, palette: Palette, centre: Point) -> str:
    """One of them holds the emblem, as a signal."""
    (x, y), side = centre, random.choice((-1, 1))
    source = (x + side * 215, 720)
    signal = trace([[source, (x - side * 80, y + 127), (x + side * 144, y - 42)]], True)
    others = [
        [(x - side * at, 720), (x - side * lean - 45, -10), (x - side * lean + 45, -10)]
        for at, lean in ((230, 120), (150, 400))
    ]
    return shape(others, palette.light, opacity=0.09) + group(
        [tag("path", d=signal), tag("circle", cx=x, cy=y, r=150)], fill=palette.light, opacity=0.3
    )


def stars(random: Random, palette: Palette, centre: Point) -> str:
    specks = [
        tag(
            "path",
            d="".join(f"M{random.randint(0, 600)} {random.randint(0, 640)}h.1" for _ in range(count)),
            stroke_width=size,
        )
        for count, size in ((120, 1.4), (36, 2.6))
    ]
    spots = (
        (random.choice((25, 480)) + random.randint(0, 95), y + random.randint(0, 50))
        for y in range(300, 560, 65)
    )
    sparkles = "".join(f"M{x} {y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9" for x, y in spots)
    return (
        group(specks, stroke=palette.light, stroke_linecap="round", opacity=0.8)
        + tag("path", d=sparkles, fill=palette.light)
        + _halftone(palette, centre)
    )


def orbit(random: Random, palette: Palette, centre: Point) -> str:
    """From a station: a planet, and the far side of the ring."""
    x, lean = random.choice((60, 540)), random.choice((-24, 24))
    halo = "M-72-16C-170 6-120 34 0 22S170-22 72-20"
    planet = [
        tag("circle", r=74, fill=palette.far),
        tag("path", d="M-52-52A74 74 0 0 1 52 52 96 96 0 0 0-52-52Z", fill=palette.light, opacity=0.55),
        tag("path", d=halo, fill="none", stroke=palette.light, stroke_width=5, opacity=0.7),
    ]
    ring = "M-40 700C-30 200 630 200 640 700"
    return (
        stars(random, palette, centre)
        + group(planet, transform=f"translate({x} 372) rotate({lean}) scale(.7)")
        + tag("path", d=ring, fill="none", stroke=palette.near, stroke_width=20)
        + tag("path", d=ring, fill="none", stroke=palette.light, stroke_width=3, stroke_dasharray="9 6 2 12")
    )


def rock(random: Random, palette: Palette, centre: Point) -> str:
    layers = [rings(random, palette, centre)]
    for reach, fill in ((250, palette.far), (300, palette.near), (352, palette.dark)):
        edge: list[Point] = []
        for step in range(45):
            at, radius = pi * step / 44, reach + random.uniform(-9, 9)
            x, y = 300 - radius * cos(at) * 1.02, 700 - radius * sin(at) ** 0.6 * 1.72
            edge += (
                [(x - 7, y), (x, y + random.choice((5, 12, 26, 58))), (x + 7, y)]
                if 7 < step < 37
                else [(x, y)]
            )
        layers.append(shape([[(-99, 700), *edge, (699, 700), (699, -9), (-99, -9)]], fill))
    return "".join(layers)


def rain(random: Random, palette: Palette) -> str:
    drops = "".join(
        f"M{random.randint(0, 640)} {random.randint(-20, 780)}l{-length / 4} {length}"
        for length in (random.randint(18, 46) for _ in range(170))
    )
    return tag("path", d=drops, stroke=palette.light, stroke_width=0.9, opacity=0.3)


def _halftone(palette: Palette, centre: Point) -> str:
    """A halo in a comic's dots."""
    dots = [
        tag(
            "circle",
            r=radius,
            stroke_width=round(7.5 - step, 1),
            stroke_dasharray=f"0.01 {2 * pi * radius / 96 - 0.01:.3f}",
            transform=f"rotate({step * 1.875})",
        )
        for step, radius in enumerate(range(134, 197, 9))
    ]
    halo = [tag("circle", r=134, fill=palette.light, stroke="none"), *dots]
    moved = f"translate({centre[0]} {centre[1]})"
    return group(
        halo, fill="none", stroke=palette.light, stroke_linecap="round", opacity=0.35, transform=moved
    )
