"""The hero, and what any game's words may say of the story so far."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from solo.story.cast import PEOPLE, Cast, Deed, Entry, Fate
from solo.words.slots import Value


def make_hero(cast: Cast, masked: Entry, person: Entry, **fields: Any) -> tuple[Entry, Entry]:
    """The masked name and whoever is under it. Pronouns given for either serve for both."""
    person = cast.introduce(structs.replace(person, pronouns=person.pronouns or masked.pronouns), "self")
    pronouns = masked.pronouns or ("they" if masked.is_plural else person.pronouns)
    masked = structs.replace(masked, pronouns=pronouns, short="")
    return cast.introduce(masked, "hero", **fields), person


def gift_of(hero: Entry) -> str:
    """Mask's gift, or else the Power that a hero had in a comic."""
    return str(hero.data.get("gift") or hero.data.get("chief_asset", ""))


def story_slots(cast: Cast) -> dict[str, Value]:
    def first(fate: Fate, deeds: Iterable[Deed]) -> Entry | None:
        people = (cast[deed.who] for deed in deeds if deed.what == fate)
        return next((entry for entry in people if entry.role in PEOPLE), None)

    saved = {"first_saved": first("saved", cast.deeds), "last_saved": first("saved", reversed(cast.deeds))}
    return {
        **{role: cast.latest(role) for role in ("hero", "self", "city")},
        **{slot: entry if entry and entry.is_in_play else None for slot, entry in saved.items()},
        "last_lost": first("lost", reversed(cast.deeds)),
    }
