"""The player's changes to the cast."""

from typing import Any

from solo.story.cast import SHARED_ROLES, Cast, Edit, Entry


def renamed(cast: Cast, entry: Entry, typed: Entry) -> Edit:
    fields: dict[str, Any] = {name: value for name in ("pronouns", "note") if (value := getattr(typed, name))}
    if typed.name == entry.name:
        return Edit(entry.id, fields)
    others = [each for each in cast.all(*SHARED_ROLES) if each.id != entry.id]
    spellings = {entry.name: typed.name}
    if entry.short and all(each.name.split()[:1] != [entry.short] for each in others):
        spellings[entry.short] = typed.short or typed.name
    # A longer name that has this one in it is someone else's, or is the new name itself.
    longer = [name for name in (typed.name, *(each.name for each in others)) if entry.name in name]
    fields |= {"name": typed.name, "short": typed.short, "aliases": [*entry.aliases, entry.name]}
    return Edit(entry.id, fields, spellings={name: name for name in longer} | spellings)
