"""What all three renderings say about a picture, so that they agree."""

from functools import lru_cache
from itertools import groupby

from solo.engine.cards import SUITS
from solo.engine.sheet import CityMap, Course, District, Line, Picture, Place, Section, Strand
from solo.pictures.ground import ground_of
from solo.pictures.measure import tidy
from solo.text import capitalised, one_line
from solo.words.wording import Say
from solo.words.world import DISTRICT_KINDS

MARKS = ("home", "saved", "lost", "ally", "enemy", "toppled", "scar")

Tally = tuple[tuple[str, int], ...]


def title_of(picture: Picture, say: Say) -> str:
    if isinstance(picture, CityMap):
        return one_line(say("picture.map.title", picture_name=city_name(picture, say)))
    return one_line(picture.title)


def city_name(city: CityMap, say: Say) -> str:
    return one_line(city.name) or say("picture.map.unnamed")


def districts_of(city: CityMap, say: Say) -> list[District]:
    """All four, each with a name even if the player has not given one yet."""
    given = {district.suit: district for district in city.districts}
    districts = []
    for suit in SUITS:
        district = given.get(suit, District(suit, ""))
        name = one_line(district.name) or say("picture.map.district", suit=say(f"card.suit.{suit.lower()}"))
        kind = district.kind if district.kind in DISTRICT_KINDS else ""
        districts.append(District(suit, name, district.is_home_ground, kind))
    return districts


def kinds_of(districts: list[District]) -> dict[str, str]:
    """By suit, for those that have one."""
    return {district.suit: district.kind for district in districts if district.kind}


def kind_told(kind: str, city: CityMap, say: Say) -> str:
    return say(f"picture.kind.{ground_of(city.world).shown_as(kind)}")


def notes_on(district: District, city: CityMap, say: Say) -> list[str]:
    kind = [kind_told(district.kind, city, say)] if district.kind else []
    return kind + ([say("picture.map.home_ground")] if district.is_home_ground else [])


def ground_told(city: CityMap, say: Say) -> str:
    """Nothing for a port with streets, which is what a city is unless the player says otherwise."""
    ground = ground_of(city.world)
    features = {
        "wall": ground.layout.is_walled,
        "canals": ground.ways == "canals",
        "footways": ground.ways == "footways",
        "railway": ground.has_railway,
    }
    told = [feature for feature, is_there in features.items() if is_there]
    if not told and ground.layout.form == "port":
        return ""
    return " ".join(say(f"picture.ground.{each}") for each in (ground.layout.form, *told))


def suit_of(place: Place) -> str:
    """A place with no suit, such as one a Joker turned up, still needs a district."""
    return place.suit if place.suit in SUITS else SUITS[0]


def place_name(place: Place) -> str:
    """As a label: "the Night Market" takes a capital."""
    return capitalised(tidy(place.name))


@lru_cache(maxsize=1024)
def tally(marks: tuple[str, ...]) -> Tally:
    """Each kind of mark and how often it was made, in the legend's order."""
    return tuple((mark, marks.count(mark)) for mark in MARKS if mark in marks)


def stops_of(city: CityMap) -> list[int]:
    """The route, with scenes in a row at one place as one stop."""
    return [stop for stop, _ in groupby(stop for stop in city.route if 0 <= stop < len(city.places))]


def sides_of(course: Course) -> dict[str, list[Strand]]:
    sides: dict[str, list[Strand]] = {}
    for strand in course.strands:
        sides.setdefault(one_line(strand.side), []).append(strand)
    return sides


def levels_of(strand: Strand, course: Course) -> list[int | None]:
    """One for each step: None where the strand has no level on the scale."""
    levels: list[int | None] = [
        level if 0 <= level < len(course.levels) else None for level in strand.levels[: len(course.steps)]
    ]
    return levels + [None] * (len(course.steps) - len(levels))


def standing_of(strand: Strand, course: Course) -> str:
    """The name of the strand's latest level."""
    known = [level for level in levels_of(strand, course) if level is not None]
    return one_line(course.levels[known[-1]]) if known else ""


def line_told(line: Line, say: Say) -> str:
    name = f"{line.name} ({say('picture.track.struck')})" if line.is_struck else line.name
    return f"{name}: {line.text}" if line.text else name


def empty_told(section: Section, say: Say) -> str:
    return section.empty or say("picture.track.clear")
