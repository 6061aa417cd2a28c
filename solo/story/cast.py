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
CLOSE_FRIENDS = ("loved", "confidante", "ally", "person")
FRIENDS = (*CLOSE_FRIENDS, "bystander")
FOES = ("enemy", "villain")
PEOPLE = (*HEROES, *FRIENDS, *FOES)
PLACES = ("home", "place")
# These give way to any other role.
UNCAST = ("person", "bystander", "place")
# The roles that every game understands, and that carry into a sequel. A game may have more.
SHARED_ROLES = (*PEOPLE, *PLACES, "city", "district", "threat", "aspect", "thing", "thread")

# What every game records. Each is both a deed and the status that it leaves.
Fate = Literal["saved", "lost", "sacrificed", "toppled", "changed"]

STANDINGS = GONE, SHUT_AWAY, KNOWS = "gone", "shut away", "knows the secret"
CLOSED = "closed"
# The id and role of the entry that holds what the player settled as a sequel began.
_SETTLED = "settled"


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
    is_plural: bool = False
    # The player named them, and did not take a suggestion.
    is_own: bool = False
    # What the player says of them, whatever the rules have done: any of STANDINGS.
    standing: tuple[str, ...] = ()
    merged_into: str = ""
    # How many of the player's edits this version has in it.
    edits: int = 0
    # What kind of district or hero this is, and what rows may not take for granted of anyone or anywhere.
    kind: str = ""
    without: tuple[str, ...] = ()

    @property
    def is_alive(self) -> bool:
        return self.status not in ("lost", "sacrificed")

    @property
    def is_in_play(self) -> bool:
        return self.is_alive and self.status != "toppled" and not self.is_away

    @property
    def is_away(self) -> bool:
        return GONE in self.standing or SHUT_AWAY in self.standing

    @property
    def knows(self) -> bool:
        return KNOWS in self.standing

    @property
    def names(self) -> list[str]:
        return [name for name in (self.name, self.short, *self.aliases) if name]

    def returned(self) -> "Entry":
        return structs.replace(self, standing=(KNOWS,) * self.knows)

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
    # The scene that was open.
    scene: int = 0
    # It adds the entry, and so has its role and name.
    is_new: bool = False


class Answer(Struct, frozen=True, array_like=True, gc=False):
    """A piece of the player's prose, as it now stands."""

    scene: int
    key: str
    question: str
    text: str
    # How many renames had been made when it was written.
    renames: int = 0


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
        answers: Iterable[Answer] = (),
    ) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.deeds = list(deeds)
        self.answers = list(answers)
        self.scene = scene
        # The cast of the campaign that this one follows. An entry keeps its id when it is brought back.
        self.legacy = {entry.id: entry for entry in legacy}
        self._lay_settled()
        self.changed: dict[str, Entry] = {}
        self.spellings = [edit.spellings for edit in edits if edit.spellings]
        self._earlier_deeds = len(self.deeds)
        self._last_seen: dict[str, int] = {}
        self._deeds_seen = 0
        self._edits: defaultdict[str, list[Edit]] = defaultdict(list)
        for edit in edits:
            self._edits[edit.id].append(edit)
        self._renamed = {
            (edit.id.partition(".")[0], edit.fields["name"]): edit.id
            for edit in edits
            if edit.spellings and not edit.was and "name" in edit.fields
        }
        if added := {edit.id: Entry(edit.id, "", "", edit.scene) for edit in edits if edit.is_new}:
            # Each goes before whatever its scene brought in, as it did while that scene was open.
            everyone = sorted(
                (added | self.entries).values(), key=lambda each: (each.scene, each.id not in added)
            )
            self.entries = {entry.id: entry for entry in everyone}
        # Every question asks for the same few lists, and a long story has a thousand entries.
        self._by_roles: dict[tuple[str, ...], list[Entry]] = {}
        self._merged: dict[str, str] = {}
        for edited in self._edits.keys() & self.entries.keys():
            self.entries[edited] = self._edited(self.entries[edited])
        self._merging = [edit.id for edit in edits if "merged_into" in edit.fields]
        self._merge()

    def __getitem__(self, wanted: str) -> Entry:
        while wanted in self._merged:
            wanted = self._merged[wanted]
        return self.entries[wanted]

    def get(self, wanted: str) -> Entry | None:
        """From this story, or else the one before."""
        return self[wanted] if wanted in self.entries or wanted in self._merged else self.legacy.get(wanted)

    def all(self, *roles: str) -> list[Entry]:
        """In order of first appearance."""
        if roles not in self._by_roles:
            self._by_roles[roles] = [
                entry
                for entry in self.entries.values()
                if entry.role in roles or (entry.parts and entry.suits_as(*roles))
            ]
        return list(self._by_roles[roles])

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
            (entry for entry in latest_first if wanted in map(name_key, entry.names)),
        ):
            if wanted and (entry := next(found, None)):
                return entry
        return None

    def done(self, *whats: str) -> list[Deed]:
        return [deed for deed in self.deeds if deed.what in whats]

    def last_seen(self) -> dict[str, int]:
        """For each entry, the last scene in which a deed named it."""
        for deed in self.deeds[self._deeds_seen :]:
            self._last_seen[deed.who] = self._last_seen[deed.where] = deed.scene
        self._deeds_seen = len(self.deeds)
        return self._last_seen

    def respell(self, text: str, since: int = 0) -> str:
        """With everyone called what they are called now. `since` passes over that many renames."""
        for spellings in self.spellings[since:]:
            text = respelt(text, spellings)
        return text

    def new_id(self, role: str, name: str) -> str:
        # When a scene is replayed, our own words for someone come back with the name that they have now.
        wanted, again = self._renamed.get((role, name)) or entry_id(role, name), 0
        while self.get(wanted):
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
        if entry.is_away and all(edit.scene < self.scene for edit in self._edits.get(entry.id, ())):
            # The player has brought them back.
            entry = entry.returned()
        part = (role, fields.pop("suit", ""))
        if role in UNCAST or (entry.is_in_play and part[1] in entry.suits_as(role)):
            suit = entry.suit or (part[1] if entry.role == role else "")
            return self._put(structs.replace(entry, suit=suit, **fields))
        # Whoever was out of play does not get their old part back, unless there is only one such.
        kept = [each for each in ((entry.role, entry.suit), *entry.parts) if each[0] not in UNCAST]
        kept = [each for each in kept if entry.is_in_play or each[0] not in (*FRIENDS, "enemy")]
        (role, suit), *parts = dict.fromkeys([*kept, part])
        status = entry.status if entry.is_in_play else ""
        return self._put(
            structs.replace(entry, role=role, suit=suit, parts=tuple(parts), status=status, **fields)
        )

    def settle(self, entries: Iterable[Entry]) -> None:
        """Changes how those of the story before stand, without bringing them into this one."""
        if data := {each.id: [each.status, *each.standing] for each in entries}:
            self._put(Entry(_SETTLED, _SETTLED, "", self.scene, data=data))
            self._lay_settled()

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

    def _lay_settled(self) -> None:
        settled = self.entries[_SETTLED].data if _SETTLED in self.entries else {}
        for each in settled.keys() & self.legacy.keys():
            status, *standing = settled[each]
            self.legacy[each] = structs.replace(self.legacy[each], status=status, standing=tuple(standing))

    def _put(self, entry: Entry) -> Entry:
        self.entries[entry.id] = self.changed[entry.id] = self._edited(entry)
        self._by_roles.clear()
        self._merge()
        return self[entry.id]

    def _merge(self) -> None:
        """An entry stays apart while the one that it was merged into is undone."""
        entries = (self.entries[each] for each in dict.fromkeys(self._merging) if each in self.entries)
        for entry in [each for each in entries if each.merged_into]:
            if entry.merged_into in self.entries or entry.merged_into in self._merged:
                self._merged[self.entries.pop(entry.id).id] = into = self[entry.merged_into].id
                self.deeds = [
                    structs.replace(deed, **{"who" if deed.who == entry.id else "where": into})
                    if entry.id in (deed.who, deed.where)
                    else deed
                    for deed in self.deeds
                ]

    def _edited(self, entry: Entry) -> Entry:
        for edit in self._edits.get(entry.id, [])[entry.edits :]:
            fields = edit.fields if edit.was in ("", entry.name) else {}
            entry = convert(structs.asdict(entry) | fields | {"edits": entry.edits + 1}, Entry)
        return entry
