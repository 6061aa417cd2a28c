"""A person or a place as a player types it: `Joe (he/him), a cabbie`."""

import re

from msgspec import structs

from solo.story.cast import CLOSED, GONE, HEROES, PEOPLE, PLACES, Cast, Entry
from solo.story.names import name_key
from solo.words.grammar import unstopped
from solo.words.library import Library, listed_words
from solo.words.wording import pronoun_forms

_PRONOUNS = re.compile(r" ?[(\[](\w+)(?: ?/ ?\w+){0,2}[)\]]")
# "Forty thousand bees" and "Salt and Iron", but not "Atlas" or "the Eater of ships".
_PLURAL = re.compile(r"(?!.* of ).* (?:[a-z]+[^\Wsui]s|and .+)")
# "the Moths" and "the Salt Pans", but not "the Countess" or "the house on Stilts".
_THE_MANY = re.compile(
    r"[Tt]he (?!.* (?:of|on|at|in|by|under|over|for|with) )"
    r"(?:.*[^\Wsuiao]s|(?:.* )?(?i:men|women|children|people|folk))"
)
_MOST_WORDS_IN_NAME = 6
_BREAK = re.compile(r"(?:,| [-–—]) ")


def parse_entry(line: str, role: str, library: Library) -> Entry:
    """It has no id until it is introduced."""
    if role == "thread":
        return Entry("", role, line.rstrip("."))
    name, note, pronouns = line, "", ""
    if (found := _PRONOUNS.search(line, 1)) and f"pronoun.{found[1].lower()}" in library:
        name, note, pronouns = line[: found.start()], line[found.end() :].lstrip(" ,:;-–—"), found[1].lower()
    if role == "threat" and not pronouns:
        # A threat may well have a comma in it, so only pronouns mark one as someone with a description.
        return Entry("", role, unstopped(line))
    openers = listed_words(library, "grammar.describing")
    for found in () if note else _BREAK.finditer(name, 1):
        # "Joe, cabbie" and "the Ark, a barge", but not "Smith, Jr" or "the baths, after hours".
        word = name[found.end() :].partition(" ")[0]
        if word.casefold() in openers or (role in (*PEOPLE, "city") and word.islower()) or role == "thing":
            name, note = name[: found.start()], name[found.end() :]
            break
    if role in PEOPLE and (found := re.fullmatch(r"([Mm]y(?: [a-z-]+)+) ([^\Wa-z].*)", name)):
        # "my brother Artur"
        name, note = found[2], ", ".join(filter(None, [found[1], note]))
    name = unstopped(name)
    first, _, rest = name.partition(" ")
    is_given = (
        first[:1].isupper()
        and not first.endswith((",", "'s", "’s"))
        and first.casefold().rstrip(".") not in listed_words(library, "titles")
    )
    short = first if role in PEOPLE and rest and is_given and (pronouns or rest[:1].isupper()) else ""
    is_plural = pronouns in ("", "they") and bool(
        _THE_MANY.fullmatch(name) or (role in PEOPLE and _PLURAL.fullmatch(name))
    )
    short = "" if is_plural else short
    entry = Entry("", role, name, pronouns=pronouns, note=note.rstrip("."), short=short, is_plural=is_plural)
    return heeding(entry, note, library) if role in PEOPLE else entry


def heeding(person: Entry, description: str, library: Library) -> Entry:
    """Someone described as mute is given no lines."""
    silent = "|".join(map(re.escape, listed_words(library, "grammar.silent")))
    is_silent = silent and re.search(rf"\b(?:{silent})\b", description.casefold().replace("’", "'"))
    return structs.replace(person, without=("speech",)) if is_silent else person


def as_described(person: Entry, library: Library) -> Entry:
    """A "drowned brother" is not to be sent into danger. The player is told, and can object."""
    gone, objects = (
        "|".join(map(re.escape, listed_words(library, f"grammar.{table}"))) for table in ("gone", "objects")
    )
    # Someone "who buried two husbands" is alive.
    is_gone = person.role in PEOPLE and re.search(
        rf"\b(?:{gone})\b(?! (?:{objects})\b)", person.note.partition(" whose ")[0].casefold()
    )
    return structs.replace(person, standing=(GONE,)) if is_gone else person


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
    # "Lim" for Madam Lim, if nobody else answers to it.
    key = name_key(typed.name)
    partly = [each for each in cast.all(*roles) if each.role in PEOPLE and key in name_key(each.name).split()]
    known = known or (partly[0] if len(partly) == 1 and typed.name.title() in partly[0].name else None)
    if known and name_key(known.name) != key and "" != typed.pronouns != known.pronouns != "":
        return None
    return known or Cast(each for each in cast.legacy.values() if each.id not in cast.entries).named(
        typed.name, *roles
    )


def redescribed(known: Entry, typed: Entry) -> Entry:
    """As they were described, but for whatever has just been typed."""
    return structs.replace(
        known,
        pronouns=typed.pronouns or known.pronouns,
        note=typed.note or known.note,
        without=typed.without or known.without,
    )


def is_odd_name(typed: Entry) -> bool:
    """A digit that was meant for a menu, or a sentence that was meant for the page."""
    is_long = typed.role in PEOPLE and len(typed.name.split()) > _MOST_WORDS_IN_NAME
    return is_long or (len(typed.name) == 1 and typed.name.isdecimal())


def nearly(typed: Entry, cast: Cast) -> Entry | None:
    """Someone whose name this may be a slip for."""
    from difflib import get_close_matches

    key = name_key(typed.name)
    known = {name_key(each.name): each for each in cast.all(*kin_of(typed.role))}
    alike = [
        name for name in known if name[:1] == key[:1] and abs(len(name) - len(key)) <= 1 and len(name) < 100
    ]
    near = get_close_matches(key, alike, 1, 0.85) if not re.search(r"\d", key) else []
    return known[near[0]] if near else None


def known_names(cast: Cast, role: str) -> list[str]:
    """Those who could be the answer, whoever was in the story last coming first."""
    seen, roles = cast.last_seen(), kin_of(role)
    here = [each for each in cast.all(*roles) if each.role not in HEROES]
    here.sort(key=lambda each: (each.is_own, seen.get(each.id, each.scene)), reverse=True)
    earlier = [each for each in cast.legacy.values() if each.role in roles and each.id not in cast.entries]
    able = (
        each for each in (*here, *earlier) if each.is_alive and not each.is_away and each.status != CLOSED
    )
    return list(dict.fromkeys(each.name for each in able))
