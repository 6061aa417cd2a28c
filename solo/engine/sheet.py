"""How a story stands, as plain data: the sheet's sections and the game's picture."""

from collections.abc import Sequence

from msgspec import Struct, structs

from solo.engine.page import Beat
from solo.story.cast import CLOSED, FRIENDS, PLACES, SHARED_ROLES, Cast, Entry
from solo.story.listing import standing_of
from solo.story.names import name_key
from solo.text import capitalised
from solo.words.wording import Say
from solo.words.world import World


class Line(Struct, frozen=True):
    name: str
    text: str = ""
    is_struck: bool = False


class Section(Struct, frozen=True):
    """Books print the sections whose id is `cast`, `saved` or `lost`."""

    id: str
    title: str
    lines: list[Line]
    # Said in place of the lines when there are none.
    empty: str = ""


class District(Struct, frozen=True):
    suit: str
    name: str
    is_home_ground: bool = False
    # One of DISTRICT_KINDS, or empty for a bit of everything.
    kind: str = ""


class Place(Struct, frozen=True):
    name: str
    suit: str
    # One for each thing that happened here: home, saved, lost, ally, enemy, toppled, scar.
    marks: tuple[str, ...] = ()


class CityMap(Struct, frozen=True):
    """Places are in order of first appearance, a sequel's inherited ones first."""

    name: str
    # The same for as long as the city stands, through renames and sequels.
    seed: int
    districts: list[District]
    places: list[Place]
    # Positions in `places`, in the order visited.
    route: list[int]
    world: World = World()


class Strand(Struct, frozen=True):
    name: str
    # Whose it is, in words; strands of one side are drawn together.
    side: str
    # A position in the course's `levels` for each of its `steps`.
    levels: list[int]
    is_key: bool = False


class Course(Struct, frozen=True):
    """Things that rise and fall through the story, such as each aspect's Suffering."""

    title: str
    levels: list[str]
    steps: list[str]
    strands: list[Strand]


class Track(Struct, frozen=True):
    """Things standing on the rungs of a ladder, lowest first, and those taken off it."""

    title: str
    rungs: list[Section]
    aside: Section


Picture = CityMap | Course | Track


def section_beats(sections: Sequence[Section], say: Say) -> list[Beat]:
    """Those that have anything to say."""

    def item(line: Line) -> str:
        name = f"{line.name} ({say('seat.struck')})" if line.is_struck else line.name
        return ": ".join(filter(None, [name, line.text]))

    return [
        Beat("sheet", label=section.title, items=tuple(map(item, section.lines)) or (section.empty,))
        for section in sections
        if section.lines or section.empty
    ]


def standing_alone(note: str, say: Say) -> str:
    """A description such as "who owns the pans" is no sentence."""
    is_clause = note.partition(" ")[0] in say("cast.clause.openers").split()
    return say("cast.clause", typed=note) if is_clause else note


def with_cast(sections: list[Section], cast: Cast, say: Say) -> list[Section]:
    """A game's sections, with what the player has added to the cast or said of it."""

    def line(entry: Entry) -> Line:
        return Line(capitalised(entry.name), standing_alone(entry.note, say), entry.status == CLOSED)

    def said_of(line: Line, entry: Entry | None) -> Line:
        if entry is None:
            return line
        text = ". ".join(
            capitalised(each.rstrip(".")) for each in [line.text, *standing_of(entry, say)] if each
        )
        return Line(line.name, f"{text}.", line.is_struck or (entry.is_away and entry.role not in FRIENDS))

    everyone = cast.all(*SHARED_ROLES)
    # Being saved or lost costs nobody their place in the cast.
    listed = {
        name_key(line.name) for each in sections if each.id not in ("saved", "lost") for line in each.lines
    }
    others = [
        each for each in everyone if each.role in ("person", "thing") and name_key(each.name) not in listed
    ]
    standing = {name_key(each.name): each for each in everyone if each.standing}
    places = [
        each for each in everyone if each.role in PLACES and each.is_own and (each.note or not each.suit)
    ]
    threads = cast.all("thread")
    sections = [
        structs.replace(each, lines=[*each.lines, *map(line, others)]) if each.id == "cast" else each
        for each in sections
    ]
    sections[1:1] = [Section("threads", say("cast.threads"), list(map(line, threads)))] if threads else []
    sections += [Section("places", say("cast.places"), list(map(line, places)))] if places else []
    return [
        structs.replace(each, lines=[said_of(line, standing.get(name_key(line.name))) for line in each.lines])
        for each in (sections if standing else ())
    ] or sections
