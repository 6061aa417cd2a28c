"""The board's aspects as people and things in the story, and the names that pack text may use."""

import re
from typing import Any

from msgspec import structs

from solo.games.power.records import category_of
from solo.games.power.rules.aspects import DEVASTATED, GM, HERO, IMPERILED, UNPRIMED, Aspect
from solo.games.power.rules.board import ONCE_AND_FOR_ALL
from solo.games.power.state import State
from solo.story.cast import Cast, Entry
from solo.story.typed import parse_entry
from solo.words.grammar import set_off
from solo.words.library import Library
from solo.words.slots import Value

# The villain's own aspects have a role of their own, so that a sequel never takes them for the hero's.
ROLES = {HERO: "aspect", GM: "villain_aspect"}
PLAN = "plan"
# Deeds: an aspect of hers was the target of a fight that she lost; and she has risked it again since.
SPOILED, REVIVED = "spoiled", "revived"
_AFTER_THE_HEAD = re.compile(r" (?:of|to|on|at|in|by|for|from|with|under|over|behind|that|which|who|I) ")


def category(entry: Entry) -> str:
    return PLAN if entry.data["type"] == PLAN else category_of(entry.data["type"])


def description_of(entry: Entry) -> str:
    """The note of a hero from Mask is their gift, which says what they can do and not who they are."""
    return "" if "gift" in entry.data else entry.note


def is_motto(entry: Entry) -> bool:
    return category(entry) == "motivation"


def spoiled(cast: Cast) -> set[str]:
    """Her aspects that the player may have destroyed in prose, whatever their Suffering."""
    latest = {deed.who: deed.what for deed in cast.done(SPOILED, REVIVED)}
    return {who for who, what in latest.items() if what == SPOILED}


def is_many(name: str, library: Library) -> bool:
    """A guess from the name's head noun: "the last eggs", but not "the key to the vaults"."""
    head = _AFTER_THE_HEAD.split(name)[0]
    return parse_entry(f"the {head}", "thing", library).is_plural


def spoken(entry: Entry) -> Entry:
    """As it is named in a sentence: a person by a short name, and a Motivation's motto quoted."""
    if not is_motto(entry):
        pronouns = "they" if entry.is_plural and entry.pronouns == "it" else entry.pronouns
        return structs.replace(entry, name=entry.short or entry.name, pronouns=pronouns)
    motto = entry.name.strip('“”‘’"').rstrip(".")
    return structs.replace(entry, name=f"‘{motto}’", is_plural=False)


def about(entry: Entry) -> dict[str, Any]:
    """Slots for a wording about one aspect."""
    return {
        "aspect": spoken(entry),
        "fear": set_off(entry.note.rstrip(".")),
        "described": set_off(entry.data.get("described", "")),
        "condition": entry.data.get("condition"),
        **{f"is_{name}": category(entry) == name for name in ("asset", "motivation", "relationship", PLAN)},
    }


def slots(state: State, cast: Cast) -> dict[str, Value]:
    hero, villain = cast.latest("hero"), cast.latest("villain")
    found: dict[str, Value] = {
        "villain": villain,
        "lair": villain.data.get("lair") if villain else None,
        "obsession": villain.data.get("obsession") if villain else None,
        "arc": state.board.arc,
        "is_finale": state.board.arc == ONCE_AND_FOR_ALL,
        "issue": state.issue and state.issue + (hero.data.get("issues", 0) if hero else 0),
        "is_held": any(aspect.is_key and aspect.is_captive for aspect in state.board.aspects),
        "is_motto": any(each.is_strife and is_motto(cast[each.id]) for each in state.board.aspects),
        **dict.fromkeys(("strife", "gift", "dear", "creed", "might", "crew", "captive", "imperiled")),
    }
    # Last to first, so that the first on the sheet has the last word.
    unusable = spoiled(cast)
    for aspect in (each for each in reversed(state.board.aspects) if each.id not in unusable):
        entry = cast[aspect.id]
        parts = [part for part in _parts_played(aspect, entry) if part != "dear" or not entry.is_away]
        found.update(dict.fromkeys(parts, spoken(entry)))
        if hero and (heir := cast.get(entry.data.get("heir", ""))):
            # The hero is dead, and somebody else is under the mask.
            found |= {"self": heir, "hero": structs.replace(hero, pronouns=heir.pronouns)}
    return found


def _parts_played(aspect: Aspect, entry: Entry) -> list[str]:
    parts = ["strife"] if aspect.is_strife else []
    if aspect.is_captive:
        return [*parts, "captive"]
    # Nothing may be drawn on the page before it is Primed.
    if not UNPRIMED < aspect.level < DEVASTATED:
        return parts
    if aspect.owner == GM:
        return {"asset": ["might"], "relationship": ["crew"]}.get(category(entry), [])
    if aspect.level == IMPERILED:
        parts.append("imperiled")
    if entry.data["type"] == "power":
        parts.append("gift")
    return parts + {"relationship": ["dear"], "motivation": ["creed"]}.get(category(entry), [])
