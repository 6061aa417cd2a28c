"""The cast as the player is shown it."""

from collections import defaultdict
from typing import Any

from solo.story.cast import PEOPLE, PLACES, SHARED_ROLES, Cast, Entry
from solo.story.names import is_named
from solo.story.recall import DECLINED
from solo.story.typed import as_typed
from solo.words.library import Library
from solo.words.wording import OPTIONAL, Say, sayer

GROUPS = ("people", "places", "things", "threads")


def group_of(entry: Entry) -> str:
    if entry.suits_as(*PEOPLE):
        return "people"
    if entry.role in (*PLACES, "city", "district"):
        return "places"
    return "threads" if entry.role == "thread" else "things"


def standing_of(entry: Entry, say: Say) -> list[str]:
    return [say(f"cast.standing.{each.replace(' ', '_')}", OPTIONAL) or each for each in entry.standing]


def described(entry: Entry, library: Library) -> str:
    """One line, with all that the player can change."""
    say = sayer(library)
    details = [
        say(f"cast.role.{entry.role}", OPTIONAL),
        say("cast.short", typed=entry.short),
        say("cast.plural") if entry.is_plural else "",
        say(f"cast.status.{entry.status}", OPTIONAL),
        *standing_of(entry, say),
        entry.kind,
        say("cast.without", typed=", ".join(entry.without)),
    ]
    note = entry.note
    if entry.role == "aspect":
        note = "; ".join(filter(None, [entry.data.get("described"), say("cast.suffers", typed=note)]))
    named = ", ".join(
        filter(None, [as_typed(entry, library) if group_of(entry) == "people" else entry.name, note])
    )
    return " · ".join([named, *filter(None, details)])


def as_data(cast: Cast) -> list[dict[str, Any]]:
    """For `solo cast --json`. `scenes` are those that they took part in or were written of in."""
    scenes: defaultdict[str, set[int]] = defaultdict(set)
    for deed in (each for each in cast.deeds if each.what != DECLINED):
        scenes[deed.who].add(deed.scene)
        scenes[deed.where].add(deed.scene)
    prose: defaultdict[int, str] = defaultdict(str)
    for answer in cast.answers:
        prose[answer.scene] += f"{answer.text}\n"
    return [
        {
            "name": entry.name,
            "role": entry.role,
            "note": entry.note,
            "status": next(iter(entry.standing), "") if entry.is_away or not entry.status else entry.status,
            "scenes": sorted(
                {
                    entry.scene,
                    *scenes[entry.id],
                    *(at for at, text in prose.items() if is_named(entry.names, text)),
                }
            ),
            "short": entry.short,
            "pronouns": entry.pronouns,
            "plural": entry.is_plural,
            "standing": entry.standing,
        }
        for entry in cast.all(*SHARED_ROLES)
    ]
