"""Putting a cover together. The top third is left for the title, and the foot for the names."""

from random import Random

from solo.pictures.cover import skies
from solo.pictures.cover.emblem import BADGES, emblem
from solo.pictures.cover.palettes import Palette
from solo.pictures.cover.skyline import roofs
from solo.pictures.geometry import box_around
from solo.pictures.ink import group, rect, tag
from solo.words.world import World, lacking

WIDTH, HEIGHT = 600, 850

_CENTRE = (300, 436)
_SHORE = 690


def draw_cover(world: World, mood: str, palette: Palette, sign: str, story: Random, city: Random) -> str:
    """`city` lays out the roofs, so that a sequel has the same ones; `story` does the rest."""
    era, lacks = world.era or "modern", lacking((world.era, world.terrain), world.without)
    if "sky" in lacks:
        choices = [skies.orbit if era == "future" else skies.rock]
    elif mood == "starry":
        choices = [skies.stars]
    else:
        choices = [skies.rings, *[skies.beams] * (1 + 2 * (mood == "dark")) * ("electricity" not in lacks)]
        choices += [skies.rays, skies.rays, *[skies.clouds] * ("weather" not in lacks)] * (mood != "dark")
    parts = [
        _sky(palette),
        story.choice(choices)(story, palette, _CENTRE),
        _hills(city, palette) if world.terrain == "inland" and "sky" not in lacks else "",
        _town(city, era, world.terrain, palette),
        group(
            [emblem(story.choice(BADGES), sign, palette)],
            transform=f"translate({_CENTRE[0]} {_CENTRE[1]}) scale(1.25)",
        ),
        _streets(city, era, palette) if "water" in lacks else _water(city, era, world.terrain, palette),
        skies.rain(story, palette) if mood == "dark" and "weather" not in lacks else "",
    ]
    return svg("".join(parts))


def draw_plain_cover(mood: str, palette: Palette, sign: str, story: Random) -> str:
    """For a story that may be set anywhere: its emblem, on a hand of cards."""

    def card(fill: str, line: str, turn: int, face: str = "") -> str:
        edge = rect(box_around((0, 0), 236, 336), fill, rx=16, stroke=palette.dark, stroke_width=6)
        rule = rect(box_around((0, 0), 204, 304), "none", rx=8, stroke=line, stroke_width=2.5)
        return group([edge, rule, face], transform=f"rotate({turn} 0 230)")

    lean, spread = story.randint(-4, 4), story.randint(15, 21)
    hand = [
        card(palette.near, palette.light, lean - spread),
        card(palette.far, palette.light, lean + spread),
        card(palette.light, palette.sign, lean, emblem(story.choice(BADGES), sign, palette)),
    ]
    backdrop = skies.stars if mood == "starry" else story.choice([skies.rings, skies.rays])
    parts = [
        _sky(palette),
        backdrop(story, palette, (300, 510)),
        group(hand, transform="translate(300 510)"),
        tag("path", d=f"M0 756H{WIDTH}V{HEIGHT}H0z", fill=palette.dark),
    ]
    return svg("".join(parts))


def _sky(palette: Palette) -> str:
    return (
        '<linearGradient id="sky" x2="0" y2="1">'
        + tag("stop", offset=0.16, stop_color=palette.high)
        + tag("stop", offset=0.76, stop_color=palette.low)
        + "</linearGradient>"
        + tag("rect", width=WIDTH, height=HEIGHT, fill="url(#sky)")
    )


def svg(body: str) -> str:
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


def _hills(random: Random, palette: Palette) -> str:
    peaks = "".join(
        f"L{x + random.randint(-20, 20)} {random.randint(0, 45) + (505 if x % 160 else 570)}"
        for x in range(-80, 700, 80)
    )
    return tag("path", d=f"M-99 {_SHORE}{peaks}V{_SHORE}z", fill=palette.far, opacity=0.45)


def _town(random: Random, era: str, terrain: str, palette: Palette) -> str:
    tallest = 190 if era in ("modern", "future") else 150
    if terrain != "islands":
        # A town on the coast leaves some open sea.
        far_end, near_end = (400, 360) if terrain == "coast" else (WIDTH, WIDTH)
        far = roofs(random, era, range(-14, far_end), _SHORE, tallest, palette.far)
        near = roofs(random, era, range(-30, near_end), _SHORE, tallest * 3 // 5, palette.near, palette.light)
        return far + near
    return "".join(
        roofs(random, era, range(left, right - 36), _SHORE - rise, tallest * height // 10, fill, light)
        + tag("path", d=f"M{left - 34} {_SHORE}l26 {-rise - 4}H{right + 14}l26 {rise + 4}z", fill=fill)
        for left, right, rise, height, fill, light in (
            (250, 350, 6, 6, palette.far, ""),
            (-10, 170, 20, 9, palette.near, palette.light),
            (440, 620, 26, 8, palette.near, palette.light),
        )
    )


def _streets(random: Random, era: str, palette: Palette) -> str:
    return (
        tag("path", d=f"M0 {_SHORE - 1}H{WIDTH}V{HEIGHT}H0z", fill=palette.near)
        + group(
            [roofs(random, era, range(-20, 470), 584, 62, palette.dark, palette.light)],
            transform="scale(1.3)",
        )
        + tag("path", d=f"M0 756H{WIDTH}V{HEIGHT}H0z", fill=palette.dark)
    )


def _water(random: Random, era: str, terrain: str, palette: Palette) -> str:
    gleams = "".join(
        f"M{300 - length // 2 + random.randint(-26, 26)} {y}h{length}"
        for y in range(_SHORE + 6, 756, 8)
        for length in [random.randint(50, 150)]
    )
    ripples = "".join(
        f"M{random.randint(0, 580)} {random.randint(_SHORE + 4, 752)}h{random.randint(10, 34)}"
        for _ in range(34)
    )
    parts = [
        tag("path", d=f"M0 {_SHORE}H{WIDTH}V{HEIGHT}H0z", fill=palette.far),
        tag("path", d=gleams, stroke=palette.light, stroke_width=2.6, stroke_linecap="round", opacity=0.8),
        tag("path", d=ripples, stroke=palette.low, stroke_width=1.6, stroke_linecap="round"),
    ]
    if terrain == "river":
        arches = "".join(f"H{x + 9}q4-44 51-44q47 0 51 44" for x in range(0, WIDTH, 120))
        lamps = "".join(f"M{x} 702v-17" for x in range(0, WIDTH + 1, 120))
        parts.append(tag("path", d=f"M0 760{arches}H{WIDTH}V704Q300 692 0 704z", fill=palette.dark))
        parts.append(tag("path", d=lamps, stroke=palette.dark, stroke_width=3))
    else:
        hull = "M-38-8H40L28 4H-30z"
        rig = (
            "M0-10V-66Q26-40 30-12zM-4-12V-56Q-14-30-30-12z"
            if era == "old"
            else "M-22-8v-11h12v-14h8v14h20l6 11z"
        )
        for x, y, size in ((random.randint(70, 150), 738, 0.95), (random.randint(450, 530), 712, 0.55)):
            parts.append(
                tag("path", d=hull + rig, fill=palette.dark, transform=f"translate({x} {y}) scale({size})")
            )
    swell = "q15-8 30 0" + "t30 0" * 19
    return "".join([*parts, tag("path", d=f"M0 756{swell}V{HEIGHT}H0z", fill=palette.dark)])
