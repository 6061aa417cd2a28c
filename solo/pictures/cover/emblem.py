"""The hero's emblem: a badge, with a sign or a letter on it."""

from functools import partial
from math import cos, pi, sin

from solo.pictures.cover.palettes import Palette
from solo.pictures.geometry import Way
from solo.pictures.ink import FONTS, group, tag, text, trace


def _spokes(count: int, *radii: float, turn: float = 0) -> str:
    """A ring of points that goes through these radii, so many times."""
    steps = count * len(radii)
    angles = (2 * pi * (step + turn) / steps for step in range(steps))
    return trace(
        [[(radius * sin(at), -radius * cos(at)) for at, radius in zip(angles, radii * count, strict=True)]],
        True,
    )


def _sixfold(*lines: Way) -> str:
    turns = [(cos(step * pi / 3), sin(step * pi / 3)) for step in range(6)]
    return trace([(x * c - y * s, x * s + y * c) for x, y in line] for line in lines for c, s in turns)


def _disc(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


# Each has room for a sign within 50 of its centre.
BADGES = (
    _disc(0, 0, 78),
    "M-68-66Q-30-62 0-80 30-62 68-66V0Q68 58 0 88-68 58-68 0Z",
    _spokes(6, 86),
    "M-46-46A46 46 0 0 1 46-46 46 46 0 0 1 46 46 46 46 0 0 1-46 46 46 46 0 0 1-46-46Z",
    _spokes(18, 88, 75),
    "M-54-68H54L86-20 48 72H-48L-86-20Z",
    "M-64-74H64V46L0 88-64 46Z",
)
# What is filled, and what is drawn as a thick line.
SIGNS = {
    "anchor": (
        "M-48 22-42-2-22 14ZM48 22 42-2 22 14ZM-11 38 0 52 11 38Z",
        f"{_disc(0, -37, 9)}M0-27V40M-20-14H20M-37 12Q-28 39 0 40 28 39 37 12",
    ),
    "bell": (
        "M-5-48H5V-41C26-37 28-16 30 4Q32 18 43 26V32"
        "H-43V26Q-32 18-30 4C-28-16-26-37-5-41ZM-11 37H11A11 11 0 0 1-11 37Z",
        "",
    ),
    "bolt": ("M2-52H30L10-12H34L-20 56-6 6H-30Z", ""),
    "book": ("M-3-24Q-20-38-46-32V28Q-20 22-3 36ZM3-24Q20-38 46-32V28Q20 22 3 36Z", ""),
    "compass": (_spokes(4, 56, 12, 32, 12) + _disc(0, 0, 5), ""),
    "crown": ("M-38 20-47-26-21-4 0-42 21-4 47-26 38 20ZM-38 26H38V36H-38Z", ""),
    "drop": (
        "M0-52C12-28 34-8 34 15A34 34 0 0 1-34 15C-34-8-12-28 0-52ZM-23 14Q-23 36-2 38-17 29-17 13Z",
        "",
    ),
    "eye": (f"M-54 0Q0-60 54 0 0 60-54 0Z{_disc(0, 0, 22)}{_disc(0, 0, 12)}", ""),
    "flame": (
        "M2-54C6-30 36-18 36 14A36 36 0 0 1-36 14Q-36-6-22-20-22-6-14-2C-18-22-12-40 2-54Z"
        "M1 6C-4 18-15 22-15 31A15 13 0 0 0 15 31C15 21 4 18 1 6Z",
        "",
    ),
    "gear": (_spokes(8, 49, 49, 37, 37, turn=-0.5) + _disc(0, 0, 16), ""),
    "hammer": ("M-36-42H24Q40-38 44-20 32-28 22-26V-14H-36ZM-13-10H1L3 48H-15Z", ""),
    "heart": ("M0 46C-20 28-46 10-46-14A24 24 0 0 1 0-23 24 24 0 0 1 46-14C46 10 20 28 0 46Z", ""),
    "hourglass": (
        "M-13-18H13L0-3ZM-18 36 0 18 18 36Z",
        "M-32-43H32M-32 43H32M-24-42C-24-12-6-10-6 0S-24 12-24 42M24-42C24-12 6-10 6 0S24 12 24 42",
    ),
    "key": (f"{_disc(0, -27, 24)}{_disc(0, -29, 11)}M-6-3H6V20H24V30H15V37H24V47H6V52H-6Z", ""),
    "lantern": (
        "M-28-20-8-36H8L28-20ZM-24 36H24V46H-24ZM0-10Q12 8 9 17A9 9 0 0 1-9 17Q-12 8 0-10Z",
        f"M-24-16-19 34M24-16 19 34{_disc(0, -44, 6)}",
    ),
    "leaf": (
        "M40-44C46 6 22 40-24 31L-36 46-42 41-29 26C-42-14-12-40 40-44ZM-22 24Q0 6 22-26-6-2-22 24Z",
        "",
    ),
    "moon": ("M12-46A47 47 0 1 0 44 18 38 38 0 0 1 12-46Z", ""),
    "moth": (
        "M-7-12Q-30-38-54-30-52 2-22 6-42 14-32 36-12 36-7 8Z"
        "M7-12Q30-38 54-30 52 2 22 6 42 14 32 36 12 36 7 8Z"
        "M0-22Q9-4 0 32-9-4 0-22ZM-1-22Q-6-42-20-46-14-32-1-22ZM1-22Q6-42 20-46 14-32 1-22Z"
        f"{_disc(-32, -15, 6)}{_disc(32, -15, 6)}",
        "",
    ),
    "mountain": ("M-50 32-12-44 12 0 23-16 50 32ZM-12-30-23-8-15-13-10-5-2-12Z", ""),
    "note": (f"M-20-34 36-46V22H28V-24L-12-15V34H-20Z{_disc(-27, 34, 15)}{_disc(21, 22, 15)}", ""),
    "snow": ("", _sixfold(((0, 0), (0, -48)), ((-13, -40), (0, -27), (13, -40)))),
    "star": (_spokes(5, 54, 22), ""),
    "sun": (_spokes(12, 54, 33) + _disc(0, 0, 28) + _disc(0, 0, 23), ""),
    "wave": ("", "".join(f"M-44 {y}q11-14 22 0t22 0 22 0 22 0" for y in (-24, 0, 24))),
    "wing": (
        "M48-44Q46-22 26-14L42-15Q36 4 14 7L29 9Q20 25-2 24L9 29Q-8 42-28 33L-42 44-46 38C-50-14-6-26 48-44Z",
        "",
    ),
}


def emblem(badge: str, sign: str, palette: Palette) -> str:
    """About the origin, some 90 to each side. `sign` is one of SIGNS, or else a letter or two."""
    if sign in SIGNS:
        filled, drawn = SIGNS[sign]
        # The notes' heads overlap their stems.
        rule = "nonzero" if sign == "note" else "evenodd"
        mark = (tag("path", d=filled, fill_rule=rule) if filled else "") + (
            tag("path", d=drawn, fill="none", stroke=palette.sign, stroke_width=7.5) if drawn else ""
        )
    else:
        # A character of a script without capitals fills more of its square.
        full = 112 if sign.isupper() and sign not in "MW" else 92 if sign.isupper() else 84
        size = full / len(sign) ** 0.8
        letters = partial(text, sign, 0, 0.33 * size)
        mark = letters(font_family=FONTS, font_size=round(size), font_weight="bold", text_anchor="middle")
    outline = partial(tag, "path", d=badge)
    parts = [
        outline(fill=palette.dark, stroke=palette.dark, stroke_width=7, transform="translate(3 4)"),
        outline(fill=palette.light, stroke=palette.dark, stroke_width=5),
        outline(fill="none", stroke=palette.sign, stroke_width=2.5, transform="scale(.89)"),
        group([mark], fill=palette.sign, transform="scale(.94)"),
    ]
    return group(parts, stroke_linejoin="round", stroke_linecap="round")
