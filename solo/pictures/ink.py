"""The inks, type and symbols that the SVG pictures share. All words reach an SVG through this file."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from operator import sub

from solo.pictures.geometry import Box, Point, Way
from solo.pictures.measure import clipped, fitted, tidy
from solo.text import one_line

WIDTH = 740
# The edges of what a chart may fill.
LEFT, RIGHT = 38, WIDTH - 38
# How much wider bold type runs.
BOLD = 1.13
FONTS = "'Libertinus Serif','Linux Libertine O','Times New Roman','Liberation Serif',Times,serif"

PAPER = "#fbf6e9"
INK = "#25211e"
FADED = "#5f574c"
RULE = "#b3a88f"
RED = "#a82a22"
BLUE = "#22527a"
GOLD = "#e9b53c"
WATER, SHALLOWS, RIPPLE, SHORE = "#9fbec6", "#b3ced2", "#6f96a1", "#46626b"
GRASS, TREES, KERB, QUAY = "#bfcf9f", "#7d9763", "#8d816b", "#e9e0c8"

_FIGURE = "M0-5.8a2.5 2.5 0 1 0 .01 0ZM-4.6 5.4C-4.6-1.4 4.6-1.4 4.6 5.4Z"
_CROWN = "M-5.6-4.4-2.7-.8 0-5.4 2.7-.8 5.6-4.4 4.5 4.8H-4.5Z"
# Each fits a square of 12 about its centre. They differ in shape, so that none depends on its colour.
SYMBOLS = {
    "home": (INK, "M0-6.2 6.4 0H4.6V5.5H1.4V1.5H-1.4V5.5H-4.6V0H-6.4Z"),
    "saved": (BLUE, _FIGURE),
    "lost": (PAPER, _FIGURE),
    "ally": (GOLD, "M0-6 1.7-2 6-1.6 2.7 1.3 3.7 5.5 0 3.2-3.7 5.5-2.7 1.3-6-1.6-1.7-2Z"),
    "enemy": (RED, _CROWN),
    "toppled": (PAPER, f"{_CROWN}M-6 6 6-.6"),
    "scar": (
        INK,
        "M.6-6.4 1.7-2.8 5.2-4.4 3.3-1 6.4 1 2.9 1.8 4 5.6.8 3.3-1.2 6.4-1.9 2.7"
        "-5.8 3.8-3.3.5-6.2-2-2.5-2.2-3.2-5.6-.6-3.2Z",
    ),
    "C": (
        INK,
        "M-2.2 6Q-.6 4.4-.5 2A2.8 2.8 0 1 1-2.2-1.6A2.8 2.8 0 1 1 2.2-1.6A2.8 2.8 0 1 1 .5 2Q.6 4.4 2.2 6Z",
    ),
    "D": (RED, "M0-6.2Q2-2.6 4.8 0Q2 2.6 0 6.2Q-2 2.6-4.8 0Q-2-2.6 0-6.2Z"),
    "H": (RED, "M0 5.8C-2 2.6-5.6.6-5.6-2.4C-5.6-6-1-6.4 0-2.8C1-6.4 5.6-6 5.6-2.4C5.6.6 2 2.6 0 5.8Z"),
    "S": (
        INK,
        "M0-6.2C2-3 5.4-1.4 5.4 1.4C5.4 4 2 4.8.5 2.4"
        "Q.7 4.6 2.2 6H-2.2Q-.7 4.6-.5 2.4C-2 4.8-5.4 4-5.4 1.4C-5.4-1.4-2-3 0-6.2Z",
    ),
}
_OUTLINED = ("lost", "ally", "toppled")

Setting = str | float


def _settings(settings: dict[str, Setting]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else format(round(value, 2), "g")}"'
        for name, value in settings.items()
    )


@lru_cache(maxsize=256)
def tag(name: str, /, **settings: Setting) -> str:
    """Settings are ours, never a player's: they are not escaped."""
    return f"<{name}{_settings(settings)}/>"


def group(parts: Iterable[str], /, **settings: Setting) -> str:
    return f"<g{_settings(settings)}>{''.join(parts)}</g>\n"


@lru_cache(maxsize=2048)
def text(words: str, x: float, y: float, /, **settings: Setting) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}"{_settings(settings)}>{escape(one_line(words), False)}</text>'


def trace(lines: Iterable[Sequence[Point]], is_closed: bool = False) -> str:
    """Path data, in steps from point to point because they are shorter to write."""
    return "".join(_traced(tuple(line)) + "z" * is_closed for line in lines)


@lru_cache(maxsize=1024)
def _traced(line: Way) -> str:
    xs, ys = [round(x * 10) for x, _ in line], [round(y * 10) for _, y in line]
    steps = " ".join(
        f"{x / 10:g} {y / 10:g}" for x, y in zip(map(sub, xs[1:], xs), map(sub, ys[1:], ys), strict=True)
    )
    return f"M{xs[0] / 10:g} {ys[0] / 10:g}l{steps or '0 0'}".replace(" -", "-")


def stroke(lines: Iterable[Sequence[Point]], colour: str, width: float, /, **settings: Setting) -> str:
    data = trace(lines)
    return data and tag("path", d=data, fill="none", stroke=colour, stroke_width=width, **settings)


def shape(outlines: Iterable[Sequence[Point]], fill: str, /, **settings: Setting) -> str:
    data = trace(outlines, is_closed=True)
    return data and tag("path", d=data, fill=fill, **settings)


def rect(box: Box, fill: str, /, **settings: Setting) -> str:
    width, height = box.right - box.left, box.bottom - box.top
    return tag("rect", x=box.left, y=box.top, width=width, height=height, fill=fill, **settings)


def disc(centre: Point, radius: float, fill: str, /, **settings: Setting) -> str:
    return tag("circle", cx=centre[0], cy=centre[1], r=radius, fill=fill, **settings)


def use(name: str, /, **settings: Setting) -> str:
    return f'<use xlink:href="#solo-{name}"{_settings(settings)}/>'


def clipped_to(outlines: Iterable[Sequence[Point]], name: str, parts: Iterable[str]) -> str:
    clip = f'<clipPath id="solo-{name}">{shape(outlines, INK)}</clipPath>'
    return f"<defs>{clip}</defs>{group(parts, clip_path=f'url(#solo-{name})')}"


def define_symbols(names: Iterable[str]) -> str:
    parts = []
    for name in names:
        colour, data = SYMBOLS[name]
        halo = tag("path", d=data, fill=PAPER, stroke=PAPER, stroke_width=3)
        edge = INK if name in _OUTLINED else "none"
        figure = tag("path", d=data, fill=colour, stroke=edge, stroke_width=1.1)
        parts.append(group([halo, figure], id=f"solo-{name}"))
    return f"<defs>{''.join(parts)}</defs>\n"


def haloed(parts: Iterable[str], /, **settings: Setting) -> str:
    """Words with a rim of paper, to be read over whatever lies beneath."""
    return group(parts, stroke=PAPER, stroke_width=3.6, paint_order="stroke", **settings)


def border(box: Box) -> str:
    """A thick rule and a thin one."""
    outer = rect(box.grown(4.5), "none", stroke=INK, stroke_width=2.2, stroke_linejoin="miter")
    return outer + rect(box, "none", stroke=INK, stroke_width=0.7, stroke_linejoin="miter")


def heading(title: str) -> tuple[str, float]:
    """A chart's title, and where the chart may begin."""
    size, lines = fitted(title, (RIGHT - LEFT) / BOLD, ((32, 1), (26, 1), (22, 2), (18, 2)))
    parts = [text(line, WIDTH / 2, 32 + size * (row + 1)) for row, line in enumerate(lines)]
    return group(parts, font_size=size, font_weight="bold", text_anchor="middle"), 52 + size * len(lines)


def banner(title: str, top: float, colour: str) -> str:
    name = clipped(tidy(title), (RIGHT - LEFT - 20) / 16 / BOLD)
    band = rect(Box(LEFT, top, RIGHT, top + 24), colour)
    return band + text(name, LEFT + 10, top + 17.5, font_size=16, font_weight="bold", fill=PAPER)


def framed(parts: Iterable[str], bottom: float) -> tuple[str, float]:
    """A chart inside its border, and the height of the page."""
    return "".join(parts) + border(Box(20, 20, WIDTH - 20, bottom)), bottom + 20


def document(title: str, description: str, height: float, body: str) -> str:
    size = f'width="{WIDTH}" height="{height:.0f}"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'{size} viewBox="0 0 {WIDTH} {height:.0f}" role="img" font-family="{FONTS}" fill="{INK}" '
        'stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(one_line(title), False)}</title>\n"
        f"<desc>{escape(one_line(description), False)}</desc>\n"
        f'<rect {size} fill="{PAPER}"/>\n{body}</svg>\n'
    )
