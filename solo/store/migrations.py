"""Bringing the entries of an older log up to date, one at a time and as plain JSON.

A step leaves alone an entry that has been through it, since a damaged log may not say how old it is.
"""

import re
from collections.abc import Callable
from typing import Any, get_args

from solo.engine.game import Game
from solo.store.entries import FORMAT
from solo.story.cast import Fate, entry_id

Json = dict[str, Any]


class Migration:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        # Format 3 only added fields: the world, and what kind of district or hero an entry is.
        self._steps: list[Callable[[Json], None]] = [_ToFormat2()]

    def apply(self, entry: Json) -> Json:
        for step in self._steps:
            step(entry)
        if entry["type"] == "scene":
            for step in self._game.migrations[entry.get("version", 1) - 1 :]:
                step(entry)
        if entry["type"] in ("campaign", "scene"):
            entry["version"] = self._game.version
        if entry["type"] == "campaign":
            entry["format"] = FORMAT
        return entry


class _ToFormat2:
    """Short names become a field, every fate a deed, and a rename an edit."""

    def __init__(self) -> None:
        self._shorts: dict[str, str] = {}
        self._first_names: dict[tuple[str, str], str] = {}
        self._renames = 0

    def __call__(self, entry: Json) -> None:
        for member in (*entry.get("cast", ()), *entry.get("legacy", ())):
            given = member.get("data", {}).pop("given", "")
            if given and member["name"].startswith(f"{given} "):
                member["short"] = self._shorts[member["name"]] = given
        if entry["type"] == "scene" and "version" not in entry:
            deeds = entry.setdefault("deeds", [])
            done = {(deed["what"], deed.get("who")) for deed in deeds}
            deeds += [
                {"scene": entry["number"], "what": fate, "who": member["id"]}
                for member in entry.get("cast", ())
                if (fate := member.get("status")) in get_args(Fate) and (fate, member["id"]) not in done
            ]
        if entry["type"] == "fact" and self._renames:
            entry.setdefault("renames", self._renames)
        if rename := entry.pop("rename", None):
            entry["edits"] = self._edits(rename["id"], rename["old"], rename["new"], rename.get("pronouns"))

    def _edits(self, old_id: str, old: str, new: str, pronouns: str | None) -> list[Json]:
        self._renames += 1
        spellings = {old: new} | ({self._shorts[old]: new.partition(" ")[0]} if old in self._shorts else {})
        fields = {"name": new, "short": "", "aliases": [old]} | ({"pronouns": pronouns} if pronouns else {})
        first = self._first_names[old_id, new] = self._first_names.get((old_id, old), old)
        # The second is for a scene that is open, or is reopened, and so gives them an id of the new kind.
        return [
            {"id": old_id, "fields": fields, "was": old, "spellings": spellings},
            {"id": entry_id(old_id.rpartition("-")[0], first), "fields": fields, "was": old},
        ]


def with_old_ids(scene: str, new_ids: list[str], known: list[str], log: str) -> str:
    """A lost scene of format 1, made again, must use the numbered ids by which later scenes know its cast."""
    roles = {
        int(number): role for role, number in re.findall(r'"([a-z_]+)-(\d{1,9})"', log) if role != "legacy"
    }
    number = max((int(each.rpartition("-")[2]) for each in known if re.search(r"-\d+$", each)), default=0)
    for new_id in new_ids:
        role, number = new_id.partition(".")[0], number + 1
        while roles.get(number, role) != role:
            number += 1
        scene = scene.replace(f'"{new_id}"', f'"{role}-{number}"')
    return scene
