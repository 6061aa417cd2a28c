"""The lists at the back of a book: who everyone is, what became of them, and where they appear."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from solo.engine.sheet import Line, Section
from solo.export.appearances import Appearances
from solo.export.book import CastLine, CastPage, Manuscript, Part
from solo.export.typography import runs
from solo.story.cast import HEROES, PEOPLE, Entry
from solo.story.names import is_named, name_key
from solo.story.quotes import sentences_of
from solo.text import capitalised
from solo.words.wording import OPTIONAL

_PRINTED = ("cast", "saved", "lost")
# Whoever is in more of the scenes than this, and of a book this long, is there throughout.
_MOST_SCENES, _FEWEST_SCENES = 0.6, 8


def cast_pages(
    source: Manuscript, parts: Sequence[Part], language: str, tidy: Callable[[str], str]
) -> list[CastPage]:
    sections = [each for each in source.sections if each.id in _PRINTED and (each.lines or each.empty)]
    named = {name_key(each.name): each for each in source.cast}
    named |= {name_key(each.name): each for each in source.cast if each.suits_as(*PEOPLE)}
    scenes = scenes_of(source.cast, parts) if sections else {}
    count = sum(part.kind == "scene" for part in parts)

    def is_in_it(line: Line, section: Section) -> bool:
        """A sequel keeps people at hand who may never come into it."""
        entry = named.get(name_key(line.name))
        if entry is None or section.id != "cast" or entry.role != "person":
            return True
        return entry.id in scenes or entry.id not in source.inherited

    def printed(line: Line, section: Section) -> CastLine:
        entry, text = named.get(name_key(line.name)), tidy(line.text)
        direction = runs(f"{line.name} {text}", language)
        if entry is None:
            return CastLine(tidy(line.name), text, line.is_struck, direction)
        seen = scenes.get(entry.id, [])
        is_throughout = entry.role in HEROES or len(seen) > max(_MOST_SCENES * count, _FEWEST_SCENES)
        fate = ""
        if section.id == "cast":
            # "iPhone thief" is spelt as it was typed.
            text = capitalised(text) if text.partition(" ")[0].islower() else text
            text += "." * text[-1:].isalnum()
            ruled = fate_of(entry, source)
            ruled *= ruled.rstrip(".").casefold() not in text.casefold()
            fate = f"{ruled} {_last_word_on(entry, seen, source, f'{text} {ruled}')}"
        return CastLine(
            tidy(line.name),
            text,
            line.is_struck,
            direction,
            tidy(fate),
            entry.id,
            [] if is_throughout else [part.id for part in seen],
            source.say("book.throughout") * is_throughout,
        )

    return [
        CastPage(
            section.id,
            tidy(section.title),
            [printed(line, section) for line in _with_heroes(section, source) if is_in_it(line, section)],
            tidy(section.empty),
            # One that is there only if it has anyone on it would give the ending away.
            is_listed=section.id == "cast" or bool(section.empty),
        )
        for section in sections
    ]


def scenes_of(cast: Sequence[Entry], parts: Sequence[Part]) -> dict[str, list[Part]]:
    appearances, scenes = Appearances(cast), defaultdict(list)
    for part in (each for each in parts if each.title):
        for who in appearances.in_blocks(part.blocks):
            scenes[who].append(part)
    return scenes


def fate_of(entry: Entry, source: Manuscript) -> str:
    """What the rules did to them, if anything."""
    say, wording = source.say, f"fate.{entry.status or entry.role * (not entry.is_away)}"
    return (
        entry.data.get("became")
        or say(f"{source.game}.{wording}", OPTIONAL)
        or say(f"book.{wording}", OPTIONAL)
    )


def sentences_about(entry: Entry, part: Part) -> list[str]:
    """Those of the prose that name them. A roll of names is no sentence."""
    texts = (block.text for block in part.blocks if block.kind == "paragraph" and not block.value)
    names = [spelt for name in entry.names for spelt in (name, name.replace("'", "’"))]
    named = (text for text in texts if " · " not in text and is_named(names, text))
    return [each for text in named for each in sentences_of(text) if is_named(names, each)]


def _last_word_on(entry: Entry, seen: Sequence[Part], source: Manuscript, said: str) -> str:
    if not seen or entry.role in (*HEROES, "city"):
        return ""
    # The last scene to name them may do so only in a roll of names.
    for part in reversed(seen):
        if sentences := sentences_about(entry, part):
            is_new = sentences[-1].replace("’", "'").rstrip(".") not in said.replace("’", "'")
            return source.say("book.last_word", typed=sentences[-1]) * is_new
    return source.say("book.last_seen", typed=seen[-1].title)


def _with_heroes(section: Section, source: Manuscript) -> list[Line]:
    """A sheet may have the hero in a section of their own."""
    listed = {name_key(line.name) for line in section.lines}
    heroes = [each for each in source.cast if each.role in HEROES and name_key(each.name) not in listed]
    return [
        Line(capitalised(each.name), capitalised(each.note or source.say(f"cast.role.{each.role}")))
        for each in sorted(heroes, key=lambda each: each.role)
        if section.id == "cast"
    ] + section.lines
