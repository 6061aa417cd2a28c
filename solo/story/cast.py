"""Who and what is in the story, and what has happened to them.

The cast is saved as each scene's changes, so whatever grows with the story belongs here and not in a game's
state. A state refers to an entry by its id, which lets the player rename it.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, structs

# Roles that every game understands, and that carry into a sequel. `self` is the person under the mask.
SHARED_ROLES = (
    *("hero", "self", "city", "district", "home", "place", "threat", "aspect"),
    *("bystander", "ally", "loved", "confidante", "enemy", "villain"),
)


class Entry(Struct, frozen=True, omit_defaults=True):
    """A person, place or thing.

    Statuses that every game understands: saved, lost, sacrificed, toppled, changed. A game may add its own,
    and roles beyond SHARED_ROLES.
    """

    id: str
    role: str
    name: str
    scene: int = 0
    pronouns: str = ""
    suit: str = ""
    note: str = ""
    status: str = ""
    data: dict[str, Any] = {}

    @property
    def is_alive(self) -> bool:
        return self.status not in ("lost", "sacrificed")


class Deed(Struct, frozen=True, omit_defaults=True):
    """One thing that happened. `who` and `where` are entry ids."""

    scene: int
    what: str
    who: str = ""
    where: str = ""
    detail: str = ""


class Rename(Struct, frozen=True):
    id: str
    old: str
    new: str
    pronouns: str = ""


class Cast:
    def __init__(
        self,
        entries: Iterable[Entry] = (),
        deeds: Iterable[Deed] = (),
        renames: Sequence[Rename] = (),
        scene: int = 0,
    ) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.deeds = list(deeds)
        self.scene = scene
        self.changed: dict[str, Entry] = {}
        self._renames = renames
        self._earlier_deeds = len(self.deeds)
        for renamed in {rename.id for rename in renames} & self.entries.keys():
            self.entries[renamed] = self._renamed(self.entries[renamed])

    def __getitem__(self, entry_id: str) -> Entry:
        return self.entries[entry_id]

    def all(self, *roles: str) -> list[Entry]:
        """In order of first appearance."""
        return [entry for entry in self.entries.values() if entry.role in roles]

    def latest(self, role: str) -> Entry | None:
        return next((entry for entry in reversed(self.entries.values()) if entry.role == role), None)

    def named(self, name: str, *roles: str) -> Entry | None:
        wanted = name.casefold()
        return next((entry for entry in self.all(*roles) if entry.name.casefold() == wanted), None)

    def done(self, *whats: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.what in whats]

    def add(self, role: str, name: str, **fields: Any) -> Entry:
        return self._put(Entry(f"{role}-{len(self.entries) + 1}", role, name, self.scene, **fields))

    def update(self, entry: Entry, **fields: Any) -> Entry:
        return self._put(structs.replace(self.entries[entry.id], **fields))

    def remember(
        self, what: str, who: Entry | None = None, where: Entry | None = None, detail: str = ""
    ) -> None:
        self.deeds.append(Deed(self.scene, what, who.id if who else "", where.id if where else "", detail))

    @property
    def new_deeds(self) -> list[Deed]:
        return self.deeds[self._earlier_deeds :]

    def _put(self, entry: Entry) -> Entry:
        self.entries[entry.id] = self.changed[entry.id] = self._renamed(entry)
        return self.entries[entry.id]

    def _renamed(self, entry: Entry) -> Entry:
        for rename in self._renames:
            # The old name must match too: after an undo the id may be someone else's.
            if (rename.id, rename.old) == (entry.id, entry.name):
                entry = structs.replace(entry, name=rename.new, pronouns=rename.pronouns or entry.pronouns)
        return entry


def legacy_of(inherited: Iterable[Entry], cast: Cast) -> list[Entry]:
    """What a sequel is handed: this cast, after whatever it inherited and never used."""

    def identity(entry: Entry) -> tuple[str, str, str]:
        is_place = entry.role in ("home", "place")
        return "place" if is_place else entry.role, entry.name, entry.suit if is_place else ""

    unused = {identity(entry): entry for entry in inherited}
    here = [
        # What another game knew of them, such as the city's map, is carried through.
        structs.replace(entry, data=unused.pop(identity(entry), entry).data | entry.data)
        for entry in cast.all(*SHARED_ROLES)
    ]
    entries = [*unused.values(), *here]
    return [structs.replace(entry, id=f"legacy-{number}") for number, entry in enumerate(entries, 1)]
