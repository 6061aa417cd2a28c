"""What one story hands to the next."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from solo.story.cast import FOES, SHARED_ROLES, Cast, Entry
from solo.story.names import name_key
from solo.story.typed import kin_of

# The id and role of an entry that stands for the earlier story itself.
_STORY = "story"


def legacy_of(cast: Cast, shown: Iterable[str], quotes: Mapping[str, list[str]]) -> list[Entry]:
    """This cast, after whatever it inherited and never used.

    `shown` are the ids of the rows that it used, and `quotes` the player's sentences about each entry.
    """

    def identity(entry: Entry) -> tuple[str, str]:
        # By name, since a format 1 sequel gave a new id to whoever it brought back.
        return kin_of(entry.role)[0], name_key(entry.name)

    unused = {
        identity(entry): entry
        for entry in cast.legacy.values()
        if entry.id not in cast.entries and entry.id != _STORY
    }
    here = [
        # What another game knew of them, such as the city's map, is carried through.
        structs.replace(entry, data=unused.pop(identity(entry), entry).data | entry.data, edits=0)
        for entry in cast.all(*SHARED_ROLES)
    ]
    story = Entry(
        _STORY, _STORY, "", data={"shown": sorted(shown), "quotes": old_quotes(cast) | dict(quotes)}
    )
    return [*unused.values(), *here, story]


def titled(legacy: Iterable[Entry], title: str) -> list[Entry]:
    return [structs.replace(each, name=title) if each.id == _STORY else each for each in legacy]


def title_before(cast: Cast) -> str:
    return cast.legacy[_STORY].name if _STORY in cast.legacy else ""


def old_quotes(cast: Cast) -> dict[str, list[str]]:
    return dict(cast.legacy[_STORY].data.get("quotes", {})) if _STORY in cast.legacy else {}


def seen_before(cast: Cast) -> frozenset[str]:
    return frozenset(cast.legacy[_STORY].data["shown"] if _STORY in cast.legacy else ())


def living(cast: Cast, *roles: str) -> list[Entry]:
    """By role, and then latest first."""
    found = {each.id: each for role in roles for each in reversed(cast.all(role)) if each.is_alive}
    return list(found.values())


def old_foes(legacy: Cast) -> list[Entry]:
    """Villains, Enemies, and the threats that were beaten by name."""
    foes = living(legacy, *FOES[::-1], "threat")
    return [each for each in foes if each.role in FOES or each.data.get("beaten")]


def old_faces(cast: Cast, *roles: str, or_away: bool = False) -> list[Entry]:
    """The living from the story before who have not been met in this one: by role, and then latest first."""
    return [
        entry
        for role in roles
        for entry in living(Cast(cast.legacy.values()), role)
        if (or_away or not entry.is_away)
        and entry.id not in cast.entries
        and not cast.named(entry.name, *kin_of(role))
    ]
