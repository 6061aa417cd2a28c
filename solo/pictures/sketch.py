"""A picture drawn in characters, for a terminal. It needs no colour."""

from solo.engine.sheet import CityMap, Course, Picture, Section, Strand, Track
from solo.pictures import words
from solo.pictures.cells import cells, cut, fold, padded, ruled, spread
from solo.pictures.city_sketch import sketch_city
from solo.pictures.listing import listing
from solo.words.wording import Say

NARROWEST = 40
WIDEST = 110
_BARS = "_▁▂▃▄▅▆▇█"


def sketch(picture: Picture, say: Say, width: int = 80) -> list[str]:
    """No line is wider than `width`. Where there is no room to draw, it is the listing."""
    if width < NARROWEST:
        return [part for line in listing(picture, say) for part in fold(line, max(2, width))]
    # Some terminals wrap on reaching their last column.
    width = min(width, WIDEST) - 1
    if isinstance(picture, CityMap):
        lines = sketch_city(picture, say, width)
    elif isinstance(picture, Course):
        lines = _course(picture, say, width)
    else:
        lines = _track(picture, say, width)
    return [line.rstrip() for line in lines]


def _course(course: Course, say: Say, width: int) -> list[str]:
    lines = [ruled(course.title, width, "══", "═")]
    if not (course.strands and course.steps and course.levels):
        return [*lines, *fold(say("picture.course.empty"), width)]
    top = max(1, len(course.levels) - 1)
    bars = [_BARS[round(level / top * (len(_BARS) - 1))] for level in range(len(course.levels))]
    for side, strands in words.sides_of(course).items():
        lines += ["", ruled(side, width, "──", "─")]
        for strand in strands:
            lines += _strand(strand, course, bars, width)
    first, last = (cut(step, width // 5) for step in (course.steps[0], course.steps[-1]))
    axis = ruled(say("picture.course.axis"), width - 8 - cells(first) - cells(last), "──", "─")
    lines.append(f"  └ {first} {axis} {last} ┘")
    key = [f"{bar} {level}" for bar, level in zip(bars, course.levels, strict=True)]
    key += [f"* {say('picture.course.key')}"] if any(strand.is_key for strand in course.strands) else []
    return [*lines, "", *spread(key, width)]


def _strand(strand: Strand, course: Course, bars: list[str], width: int) -> list[str]:
    standing = cut(words.standing_of(strand, course), width // 3)
    name = padded(strand.name, width - 3 - cells(standing))
    levels, columns = words.levels_of(strand, course), width - 2
    # Each column shows the last step that falls in it, so the chart ends on the latest.
    shown = [levels[((column + 1) * len(levels) - 1) // columns] for column in range(columns)]
    chart = "".join(" " if level is None else bars[level] for level in shown)
    return [f"{'*' if strand.is_key else ' '} {name} {standing}", f"  {chart}"]


def _track(track: Track, say: Say, width: int) -> list[str]:
    lines = [ruled(track.title, width, "══", "═"), ""]
    gauge = max((cells(cut(rung.title, width // 4)) for rung in track.rungs), default=0)
    for height, rung in reversed(list(enumerate(track.rungs))):
        heat = "░▒▓█"[height * 4 // len(track.rungs)] * 2
        for row, line in enumerate(_standing(rung, say, width - gauge - 6)):
            lines.append(f"{padded('' if row else rung.title, gauge)} {heat}{'│ ' if row else '├─'} {line}")
        lines += [f"{' ' * gauge} {heat}│"] if height else []
    lines += ["", ruled(track.aside.title, width - 1, "╓─", "╥") + "╖"]
    lines += [
        f"║ {line}{' ' * (width - 4 - cells(line))} ║" for line in _standing(track.aside, say, width - 4)
    ]
    return [*lines, f"╙{'╨' * (width - 2)}╜"]


def _standing(section: Section, say: Say, width: int) -> list[str]:
    if not section.lines:
        return fold(words.empty_told(section, say), width)
    return [
        f"{'  ' if row else '■ '}{part}"
        for line in section.lines
        for row, part in enumerate(fold(words.line_told(line, say), width - 2))
    ]
