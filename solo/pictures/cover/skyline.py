"""Roofs against the sky, as each era builds them."""

from random import Random
from typing import NamedTuple

from solo.pictures.ink import tag


class Building(NamedTuple):
    # From the left eave to the right, in widths across and up. A Q comes before a curve's control.
    roof: str
    width: int
    # How far it stands above its neighbours.
    height: float = 1


_GABLE = Building("-.06,0 .5,.7 1.06,0", 40, 0.6)
_COTTAGE = Building("-.05,0 .2,.36 .66,.36 .66,.54 .78,.54 .78,.36 .82,.36 1.05,0", 58, 0.5)
_CROW_STEPS = Building(
    "0,.2 .14,.2 .14,.42 .28,.42 .28,.64 .4,.64 .4,.86 .6,.86 .6,.64 .72,.64 .72,.42 .86,.42 .86,.2 1,.2",
    36,
    0.7,
)
_SPIRE = Building("-.1,0 .12,.25 .5,2.7 .88,.25 1.1,0", 24, 1.25)
_KEEP = Building(
    "-.1,.12 -.1,.46 .14,.46 .14,.28 .38,.28 .38,.46 .62,.46 .62,.28 .86,.28 .86,.46 1.1,.46 1.1,.12",
    34,
    1.35,
)
_TURRET = Building("-.2,0 .47,1.3 .47,2.1 1.2,1.9 .55,1.7 .55,1.3 1.2,0", 22, 1.3)
_DOME = Building(".1,0 .1,.14 Q .1,.56 .45,.6 .45,.72 .5,.92 .55,.72 .55,.6 Q .9,.56 .9,.14 .9,0", 62, 0.95)
_TERRACE = Building(
    "0,.14 .12,.14 .12,.34 .2,.34 .2,.14 .46,.14 .46,.34 .54,.34 .54,.14 .8,.14 .8,.34 .88,.34 .88,.14 1,.14",
    70,
    0.6,
)
_MILL = Building("0,.2 .25,0 .25,.2 .5,0 .5,.2 .75,0 .75,.2", 76, 0.65)
_STACK = Building(".2,5.4 .05,5.5 .05,5.9 .95,5.9 .95,5.5 .8,5.4", 14, 1.05)
_CLOCK = Building(
    "-.12,.1 -.12,1 .1,1.1 .28,1.7 .4,1.75 .5,2.6 .6,1.75 .72,1.7 .9,1.1 1.12,1 1.12,.1", 25, 1.3
)
_BLOCK = Building(".15,0 .15,.16 .6,.16 .6,0", 50, 0.95)
_DECO = Building(".14,0 .14,.4 .3,.4 .3,.7 .46,.7 .5,1.5 .54,.7 .7,.7 .7,.4 .86,.4 .86,0", 44, 1.35)
_TANK = Building(".22,0 .22,.14 .16,.14 .16,.46 .36,.62 .56,.46 .56,.14 .5,.14 .5,0", 52, 0.75)
_SLANT = Building("0,.5", 38, 1.4)
_MAST = Building(".55,0 .55,.12 .68,.12 .69,.95 .72,.95 .73,.12 .86,.12 .86,0", 42, 1.2)
_NEEDLE = Building("Q .42,.8 .5,4.2 Q .58,.8 1,0", 24, 1.1)
_SAUCER = Building("0,1.4 Q -1.6,1.7 -2,2.3 Q -1,3 .35,3.1 .5,5 .65,3.1 Q 2,3 3,2.3 Q 2.6,1.7 1,1.4", 11, 1.5)
_BUBBLE = Building("Q 0,.48 .5,.5 Q 1,.48 1,0", 80, 0.4)
_FIN = Building("Q .05,.9 1,1.1", 36, 1)
_POD = Building("Q 0,.85 .5,.9 Q 1,.85 1,0", 32, 1.3)
_ERAS = {
    "old": (*[_GABLE] * 3, *[_COTTAGE] * 2, *[_CROW_STEPS] * 2, _SPIRE, _KEEP, _TURRET, _DOME),
    "steam": (_TERRACE, _TERRACE, _MILL, _MILL, _STACK, _STACK, _COTTAGE, _CLOCK, _DOME, _SPIRE),
    "modern": (_BLOCK, _BLOCK, _BLOCK, _TANK, _TANK, _DECO, _SLANT, _MAST),
    "future": (_NEEDLE, _SAUCER, _BUBBLE, _BUBBLE, _FIN, _POD, _POD, _SLANT),
}


def roofs(random: Random, era: str, span: range, foot: int, tallest: int, fill: str, light: str = "") -> str:
    """One row, across `span`. It dips under the emblem. `light` gives it windows."""
    walls, windows, smoke = [], [], []
    x, recent = float(span.start), [_BLOCK, _BLOCK]
    while x < span.stop:
        # Landmarks stand apart, and never in the foreground.
        kind = random.choice(
            [each for each in _ERAS[era] if each.height < 1.05 or (tallest > 70 and each not in recent)]
        )
        recent = [*recent[-2:], kind]
        width = kind.width * random.uniform(0.85, 1.15)
        dip = 0.55 + 0.45 * min(abs(x + width / 2 - 300) / 230, 1)
        top = foot - tallest * kind.height * dip * random.uniform(0.6, 0.85)
        walls.append(
            f"M{x:.0f} {foot}V{top:.0f}{_outline(kind.roof, x, top, width)}L{x + width:.0f} {top:.0f}V{foot}z"
        )
        windows += _windows(random, era, x, top, width, foot) if light and width > 18 else []
        if kind is _STACK:
            for puff in range(1, 6):
                across, up = round(x + 7 + puff**2 * 1.7), round(top - 6 * width - 9 * puff)
                smoke.append(tag("circle", cx=across, cy=up, r=4 + 2.2 * puff))
        x += width - 1 + random.choice((0, 0, 0, 5))
    plinth = f"M{span.start} {foot}v-9H{x:.0f}v9z"
    return (
        (f'<g fill="{fill}" opacity=".45">{"".join(smoke)}</g>' if smoke else "")
        + tag("path", d="".join(walls) + plinth, fill=fill)
        + (tag("path", d="".join(windows), fill=light) if windows else "")
    )


def _outline(roof: str, x: float, top: float, width: float) -> str:
    steps, to_come = [], 0
    for word in roof.split():
        if word == "Q":
            steps.append("Q")
            to_come = 2
        else:
            across, up = map(float, word.split(","))
            steps.append(f"{' ' if to_come else 'L'}{x + across * width:.1f} {top - up * width:.1f}")
            to_come = max(to_come - 1, 0)
    return "".join(steps)


def _windows(random: Random, era: str, x: float, top: float, width: float, foot: int) -> list[str]:
    if era == "future":
        rows = (y for y in range(int(top) + 4, foot - 12, 11) if random.random() < 0.45)
        return [
            f"M{x + 5:.0f} {y}h{(width - 10) * random.choice((0.4, 0.7, 1)):.0f}v2.5H{x + 5:.0f}z"
            for y in rows
        ]
    shape, lit = ("h5v7h-5z", 0.36) if era == "modern" else ("q2.5-5 5 0v6h-5z", 0.3)
    across = max(int(width - 6) // 11, 1)
    left = x + (width - 11 * across + 6) / 2
    return [
        f"M{left + 11 * column:.0f} {y}{shape}"
        for y in range(int(top) + 8, foot - 14, 15)
        for column in range(across)
        if random.random() < lit
    ]
