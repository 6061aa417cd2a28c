"""The hero, and what any game's words may say of the story so far."""

from typing import Any

from msgspec import structs

from solo.story.cast import PEOPLE, Cast, Entry
from solo.words.slots import Value


def make_hero(cast: Cast, masked: Entry, person: Entry, **fields: Any) -> tuple[Entry, Entry]:
    """The masked name and whoever is under it. Pronouns given for either serve for both."""
    person = cast.introduce(structs.replace(person, pronouns=person.pronouns or masked.pronouns), "self")
    pronouns = masked.pronouns or ("they" if masked.is_plural else person.pronouns)
    masked = structs.replace(masked, pronouns=pronouns, short="")
    return cast.introduce(masked, "hero", **fields), person


def story_slots(cast: Cast) -> dict[str, Value]:
    saved, lost = (
        [entry for deed in cast.done(fate) if (entry := cast[deed.who]).role in PEOPLE]
        for fate in ("saved", "lost")
    )
    return {
        **{role: cast.latest(role) for role in ("hero", "self", "city")},
        "first_saved": saved[0] if saved and saved[0].is_in_play else None,
        "last_saved": saved[-1] if saved and saved[-1].is_in_play else None,
        "last_lost": lost[-1] if lost else None,
    }
