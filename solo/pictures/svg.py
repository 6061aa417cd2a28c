"""A picture as SVG, plain enough for browsers, GitHub, e-readers and Typst to draw alike."""

from solo.engine.sheet import CityMap, Course, Picture
from solo.pictures.city import draw_city
from solo.pictures.course import draw_course
from solo.pictures.ink import document
from solo.pictures.listing import listing
from solo.pictures.track import draw_track
from solo.words.wording import Say

# A reader that speaks the description cannot skip through it.
_MOST_DESCRIBED = 6_000


def draw_svg(picture: Picture, say: Say) -> str:
    if isinstance(picture, CityMap):
        body, height = draw_city(picture, say)
    elif isinstance(picture, Course):
        body, height = draw_course(picture, say)
    else:
        body, height = draw_track(picture, say)
    title, *lines = listing(picture, say)
    description = " ".join(line if line.endswith((".", ":")) else f"{line}." for line in lines)
    if len(description) > _MOST_DESCRIBED:
        description = description[:_MOST_DESCRIBED] + "…"
    return document(title, description, height, body)
