"""The people, places, things and threads of a story, and what has happened to them.

Whatever grows with the story belongs here and not in a game's state. A state refers to an entry by its id.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Literal
from zlib import crc32

from msgspec import Struct, convert, structs

from solo.story.names import name_key, respelt

# `self` is the person under the mask. A `person` has no part in the rules.
HEROES = ("hero", "self")
FRIENDS = ("loved", "confidante", "ally", "person", "bystander")
FOES = ("enemy", "villain")
PEOPLE = (*HEROES, *FRIENDS, *FOES)
PLACES = ("home", "place")
# The roles that every game understands, and that carry into a sequel. A game may have more.
SHARED_ROLES = (*PEOPLE, *PLACES, "city", "district", "threat", "aspect", "thing", "thread")

# What every game records. Each is both a deed and the status that it leaves.
Fate = Literal["saved", "lost", "sacrificed", "toppled", "changed"]


class Entry(Struct, frozen=True, omit_defaults=True):
    id: str
    role: str
    name: str
    scene: int = 0
    pronouns: str = ""
    suit: str = ""
    note: str = ""
    status: str = ""
    # What only one game knows of them.
    data: dict[str, Any] = {}
    short: str = ""
    # Names that they have had before.
    aliases: tuple[str, ...] = ()
    # Further roles, each with its suit: a confidante may become an Ally too.
    parts: tuple[tuple[str, str], ...] = ()
    # How many of the player's edits this version has in it.
    edits: int = 0

    @property
    def is_alive(self) -> bool:
        return self.status not in ("lost", "sacrificed")

    @property
    def is_in_play(self) -> bool:
        return self.is_alive and self.status != "toppled"

    def suits_as(self, *roles: str) -> list[str]:
        """One for each of these roles that they play."""
        return [suit for role, suit in ((self.role, self.suit), *self.parts) if role in roles]


class Deed(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened. `who` and `where` are entry ids."""

    scene: int
    what: str
    who: str = ""
    where: str = ""
    detail: str = ""


class Edit(Struct, frozen=True, omit_defaults=True):
    """The player's change to an entry. It is saved when it is made, and undo leaves it alone."""

    id: str
    fields: dict[str, Any]
    # It holds only while the entry has this name. In format 1, an undo could give an id to someone else.
    was: str = ""
    # Names to change in words that were written before.
    spellings: dict[str, str] = {}


def entry_id(role: str, name: str) -> str:
    """From the name that they came in with, so that it is the same after an undo."""
    return f"{role}.{crc32(name.encode()):08x}"


class Cast:
    def __init__(
        self,
        entries: Iterable[Entry] = (),
        deeds: Iterable[Deed] = (),
        edits: Sequence[Edit] = (),
        scene: int = 0,
        legacy: Iterable[Entry] = (),
    ) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.deeds = list(deeds)
        self.scene = scene
        # The cast of the campaign that this one follows. An entry keeps its id when it is brought back.
        self.legacy = {entry.id: entry for entry in legacy}
        self.changed: dict[str, Entry] = {}
        self.spellings = [edit.spellings for edit in edits if edit.spellings]
        self._earlier_deeds = len(self.deeds)
        self._edits: defaultdict[str, list[Edit]] = defaultdict(list)
        for edit in edits:
            self._edits[edit.id].append(edit)
        for edited in self._edits.keys() & self.entries.keys():
            self.entries[edited] = self._edited(self.entries[edited])

    def __getitem__(self, wanted: str) -> Entry:
        return self.entries[wanted]

    def all(self, *roles: str) -> list[Entry]:
        """In order of first appearance."""
        return [
            entry
            for entry in self.entries.values()
            if entry.role in roles or (entry.parts and entry.suits_as(*roles))
        ]

    def latest(self, role: str) -> Entry | None:
        """The last to come in. One who has died or been replaced gives way to one who has not."""
        return max(
            reversed(self.all(role)),
            key=lambda each: each.is_alive and each.status != "changed",
            default=None,
        )

    def named(self, name: str, *roles: str) -> Entry | None:
        """By their name, an earlier name or a short name. Letter case and a leading article do not matter."""
        wanted, latest_first = name_key(name), self.all(*roles)[::-1]
        for found in (
            (entry for entry in latest_first if name_key(entry.name) == wanted),
            (entry for entry in latest_first if wanted in map(name_key, (entry.short, *entry.aliases))),
        ):
            if wanted and (entry := next(found, None)):
                return entry
        return None

    def done(self, *whats: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.what in whats]

    def respell(self, text: str, since: int = 0) -> str:
        """With everyone called what they are called now. `since` passes over that many renames."""
        for spellings in self.spellings[since:]:
            text = respelt(text, spellings)
        return text

    def new_id(self, role: str, name: str) -> str:
        wanted, again = entry_id(role, name), 0
        while wanted in self.entries or wanted in self.legacy:
            wanted = entry_id(role, f"{name}/{(again := again + 1)}")
        return wanted

    def add(self, role: str, name: str, **fields: Any) -> Entry:
        return self.introduce(Entry("", role, name, **fields))

    def introduce(self, entry: Entry, role: str = "", **fields: Any) -> Entry:
        """Gives a role to someone new, someone from the legacy, or someone who is already here."""
        role = role or entry.role
        if entry.id not in self.entries:
            fresh = {"id": entry.id or self.new_id(role, entry.name), "role": role, "scene": self.scene}
            forgotten = {"status": "", "parts": ()} if entry.id else {}
            return self._put(structs.replace(entry, **(fresh | forgotten | fields)))
        part = (role, fields.pop("suit", ""))
        if role in ("person", "bystander", "place") or (entry.is_in_play and part[1] in entry.suits_as(role)):
            return self._put(structs.replace(entry, **fields))
        if entry.role in ("person", "bystander", "place") or not entry.is_in_play:
            status = entry.status if entry.is_in_play else ""
            return self._put(
                structs.replace(entry, role=role, suit=part[1], parts=(), status=status, **fields)
            )
        return self._put(structs.replace(entry, parts=(*entry.parts, part), **fields))

    def update(self, entry: Entry, **fields: Any) -> Entry:
        return self._put(structs.replace(self[entry.id], **fields))

    def remember(
        self, what: str, who: Entry | None = None, where: Entry | None = None, detail: str = ""
    ) -> None:
        self.deeds.append(Deed(self.scene, what, who.id if who else "", where.id if where else "", detail))

    def befall(self, entry: Entry, fate: Fate, where: Entry | None = None) -> Entry:
        self.remember(fate, entry, where)
        # A rescue does not put a fallen Enemy back in power.
        is_still_down = fate == "saved" and self[entry.id].status == "toppled"
        return self.update(entry, status="toppled" if is_still_down else fate)

    @property
    def new_deeds(self) -> list[Deed]:
        return self.deeds[self._earlier_deeds :]

    def _put(self, entry: Entry) -> Entry:
        self.entries[entry.id] = self.changed[entry.id] = self._edited(entry)
        return self.entries[entry.id]

    def _edited(self, entry: Entry) -> Entry:
        for edit in self._edits.get(entry.id, [])[entry.edits :]:
            fields = edit.fields if edit.was in ("", entry.name) else {}
            entry = convert(structs.asdict(entry) | fields | {"edits": entry.edits + 1}, Entry)
        return entry
