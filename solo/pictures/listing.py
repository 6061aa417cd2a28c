"""A picture in words alone, for plain mode, screen readers and alt text."""

from solo.engine.sheet import CityMap, Course, Picture, Place, Section, Strand, Track
from solo.pictures import words
from solo.text import one_line
from solo.words.wording import Say


def listing(picture: Picture, say: Say) -> list[str]:
    """The title, then one line for each thing shown."""
    if isinstance(picture, CityMap):
        lines = _city(picture, say)
    elif isinstance(picture, Course):
        lines = _course(picture, say)
    else:
        lines = _track(picture, say)
    return [one_line(line) for line in (words.title_of(picture, say), *lines)]


def _city(city: CityMap, say: Say) -> list[str]:
    lines = [told] if (told := words.ground_told(city, say)) else []
    marks = {mark: say(f"picture.mark.{mark}") for mark in words.MARKS}
    for district in words.districts_of(city, say):
        notes = [say(f"card.suit.{district.suit.lower()}"), *words.notes_on(district, city, say)]
        lines.append(f"{district.name} ({', '.join(notes)}):")
        lines += [
            f"{number}. {_place(place, marks, say)}"
            for number, place in enumerate(city.places, 1)
            if words.suit_of(place) == district.suit
        ] or [say("picture.map.empty")]
    stops = words.stops_of(city)
    if len(stops) > 1:
        lines.append(say("picture.map.route_told", picture_detail=", ".join(str(stop + 1) for stop in stops)))
    if stops:
        name = one_line(city.places[stops[-1]].name) or stops[-1] + 1
        lines.append(say("picture.map.here_told", picture_name=name))
    return lines


def _place(place: Place, marks: dict[str, str], say: Say) -> str:
    told = ", ".join(
        say("picture.mark.repeated", picture_name=marks[mark], count=count) if count > 1 else marks[mark]
        for mark, count in words.tally(place.marks)
    )
    return f"{place.name}: {told}" if told else place.name


def _course(course: Course, say: Say) -> list[str]:
    lines = []
    for side, strands in words.sides_of(course).items():
        lines += [f"{side}:"] if side else []
        lines += [_strand(strand, course, say) for strand in strands]
    return lines or [say("picture.course.empty")]


def _strand(strand: Strand, course: Course, say: Say) -> str:
    name = f"{strand.name} ({say('picture.course.key')})" if strand.is_key else strand.name
    changes: list[tuple[str, str]] = []
    before = None
    for step, level in zip(course.steps, words.levels_of(strand, course), strict=True):
        if level is not None and level != before:
            changes.append((course.levels[level], step))
            before = level
    if not changes:
        return name
    (first, _), *later = changes
    told = [say("picture.course.start" if later else "picture.course.steady", picture_name=first)]
    told += [say("picture.course.change", picture_name=level, picture_detail=step) for level, step in later]
    return f"{name}: {'; '.join(told)}."


def _track(track: Track, say: Say) -> list[str]:
    return [line for section in (*reversed(track.rungs), track.aside) for line in _section(section, say)]


def _section(section: Section, say: Say) -> list[str]:
    if not section.lines:
        return [f"{section.title}: {words.empty_told(section, say)}"]
    return [f"{section.title}:", *(words.line_told(line, say) for line in section.lines)]
