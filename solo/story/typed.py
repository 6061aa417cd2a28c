"""A person or a place as a player types it: `Joe (he/him), a cabbie`."""

import re

from msgspec import structs

from solo.story.cast import PEOPLE, PLACES, Cast, Entry
from solo.words.library import Library, listed_words
from solo.words.wording import pronoun_forms

_PRONOUNS = re.compile(r" ?[(\[](\w+)(?: ?/ ?\w+){0,2}[)\]]")
_BREAK = re.compile(r"(?:,| [-–—]) ")


def parse_entry(line: str, role: str, library: Library) -> Entry:
    """It has no id until it is introduced."""
    name, note, pronouns = line, "", ""
    if (found := _PRONOUNS.search(line, 1)) and f"pronoun.{found[1].lower()}" in library:
        name, note, pronouns = line[: found.start()], line[found.end() :].lstrip(" ,:;-–—"), found[1].lower()
    openers = listed_words(library, "grammar.describing")
    for found in () if note else _BREAK.finditer(name, 1):
        # "Joe, cabbie" and "the Ark, a barge", but not "Smith, Jr" or "the baths, after hours".
        word = name[found.end() :].partition(" ")[0]
        if word.casefold() in openers or (role in PEOPLE and word.islower()):
            name, note = name[: found.start()], name[found.end() :]
            break
    first, _, rest = name.partition(" ")
    is_given = first[:1].isupper() and first.casefold().rstrip(".") not in listed_words(library, "titles")
    short = first if role in PEOPLE and rest and is_given and (pronouns or rest[:1].isupper()) else ""
    return Entry("", role, name, pronouns=pronouns, note=note.rstrip("."), short=short)


def as_typed(entry: Entry, library: Library) -> str:
    they, them, *_ = pronoun_forms(library, entry.pronouns)
    return f"{entry.name} ({they}/{them})" if entry.pronouns else entry.name


def kin_of(role: str) -> tuple[str, ...]:
    """The roles among which a typed name is looked for."""
    return (
        ("hero",) if role == "hero" else next((kin for kin in (PEOPLE[1:], PLACES) if role in kin), (role,))
    )


def recognised(typed: Entry, cast: Cast) -> Entry | None:
    """Whoever is meant, from this story or else the one before."""
    roles = kin_of(typed.role)
    known = cast.named(typed.name, *roles)
    return known or Cast(each for each in cast.legacy.values() if each.id not in cast.entries).named(
        typed.name, *roles
    )


def redescribed(known: Entry, typed: Entry) -> Entry:
    """As they were described, but for whatever has just been typed."""
    return structs.replace(known, pronouns=typed.pronouns or known.pronouns, note=typed.note or known.note)
