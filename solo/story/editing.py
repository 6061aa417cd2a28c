"""The player's changes to the cast, from what they type after `/add` or `/cast`."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from msgspec import structs, to_builtins

from solo.errors import SoloError
from solo.story.cast import (
    CLOSED,
    FRIENDS,
    GONE,
    KNOWS,
    PEOPLE,
    PLACES,
    SHARED_ROLES,
    SHUT_AWAY,
    STANDINGS,
    UNCAST,
    Cast,
    Edit,
    Entry,
)
from solo.story.names import name_key, respelt
from solo.story.typed import as_described, kin_of, parse_entry, recognised
from solo.story.world import parse_facts, refuse_unknown_facts
from solo.text import one_line, quoted
from solo.words.library import Library
from solo.words.slots import Value
from solo.words.wording import sayer
from solo.words.world import DISTRICT_KINDS, HERO_KINDS, MIXED

KINDS = ("person", "place", "thing", "thread")
FIELDS = ("name", "short", "pronouns", "number", "note", "standing", "district", "kind", "without", "merge")

_SYNONYMS = {"rename": "name", "short name": "short", "description": "note", "status": "standing"}
_SYNONYMS |= {"merge into": "merge", "merge with": "merge"}
# Values that need no field before them.
_STANDINGS = {"gone": GONE, "dead": GONE, "away": GONE, "shut away": SHUT_AWAY, "knows": KNOWS, KNOWS: KNOWS}
_BARE = dict.fromkeys((*_STANDINGS, "here", "does not know", "open", CLOSED), "standing")
_BARE |= {"singular": "number", "plural": "number"}
_KEYWORDS = "|".join(sorted([*FIELDS, *_SYNONYMS, *_BARE], key=len, reverse=True))
_FIELD = re.compile(rf"(?i)(?<![ :,=])[ :,=]+(?:is )?({_KEYWORDS})(?:[ :=]+|$)")
# The rules keep no id of these, so they can be merged away.
_LOOSE = (*FRIENDS, "enemy", "place", "thing", "thread")


@dataclass
class CastEditor:
    """A change is the edits to save, of which the last is for the entry to show. Raises SoloError."""

    cast: Cast
    library: Library

    def add(self, kind: str, line: str) -> list[Edit]:
        cast = self.cast
        typed = parse_entry(line, kind, self.library)
        known = recognised(typed, cast)
        if known and known.id in cast.entries:
            return [self._edit(known, **_described(typed), **({"status": ""} if kind == "thread" else {}))]
        entry = (
            structs.replace(known, role=kind, status="", parts=(), **_described(typed)) if known else typed
        )
        fields = to_builtins(
            structs.replace(as_described(entry, self.library), is_own=True, scene=cast.scene)
        )
        return [
            Edit(fields.pop("id") or cast.new_id(kind, entry.name), fields, scene=cast.scene, is_new=True)
        ]

    def find(self, name: str) -> Entry:
        everyone, key = self.cast.all(*SHARED_ROLES), name_key(name)
        partly = [each for each in everyone if key and key in name_key(each.name)]
        # "Lim" is Madam Lim before it is Madam Lim's shop.
        by_word = [each for each in partly if key in name_key(each.name).split()]
        likely = next((each[0] for each in (by_word, partly) if len(each) == 1), None)
        if entry := self.cast.named(name, *SHARED_ROLES) or likely:
            return entry
        names = {name_key(known): each.name for each in everyone for known in each.names}
        near = [each.name for each in partly[:5]] or [
            names[each] for each in get_close_matches(key[:200], names, 1)
        ]
        raise self._refusal("cast.unknown", typed=quoted(name), choices=", ".join(near))

    def split(self, text: str) -> tuple[Entry, str, str]:
        """`Dob short D` as an entry, a field and a value. A name alone has no field."""
        readings = [
            (text[: found.start()], found[1].casefold(), text[found.end() :])
            for found in _FIELD.finditer(text)
        ]
        known = [each for each in [(text, "", ""), *readings] if self.cast.named(each[0], *SHARED_ROLES)]
        if not known and not readings:
            words = text.split()[:12]
            for count in range(len(words) - 1, 0, -1):
                if self.cast.named(" ".join(words[:count]), *SHARED_ROLES):
                    raise self._refusal(
                        "cast.no_field", typed=quoted(words[count]), choices=", ".join(FIELDS)
                    )
        name, field, value = (known or readings or [(text, "", "")])[0]
        field, value = (_BARE[field], field) if field in _BARE else (_SYNONYMS.get(field, field), value)
        return self.find(name.strip('"“”')), field, value

    def change(self, entry: Entry, field: str, value: str) -> list[Edit]:
        value = one_line(value)
        plain = value.casefold()
        if not value:
            raise self._refusal("cast.no_value", seat_name=field)
        if field == "name":
            return self.rename(entry, value)
        if field == "merge":
            return self._merged(entry, self.find(value))
        if field in ("short", "note"):
            return [self._edit(entry, **{field: "" if plain == "none" else value.rstrip(".")})]
        if field == "pronouns":
            known = [name.partition(".")[2] for name in self.library if name.startswith("pronoun.")]
            return [
                self._edit(entry, pronouns=self._one_of(plain.strip("()").partition("/")[0].strip(), known))
            ]
        if field == "number":
            return [self._edit(entry, is_plural=self._one_of(plain, ["singular", "plural"]) == "plural")]
        if field == "district":
            suits = {name_key(each.name): each.suit for each in self.cast.all("district")}
            if entry.role not in PLACES or not suits:
                raise self._refusal("cast.no_district")
            return [self._edit(entry, suit=suits[self._one_of(name_key(value), list(suits))])]
        if field == "kind":
            if not kinds_for(entry):
                raise self._refusal("cast.no_kind")
            return [self._edit(entry, kind=self._one_of(plain, kinds_for(entry)).replace(MIXED, ""))]
        if field == "without":
            refuse_unknown_facts(without := parse_facts(value), self.library)
            return [self._edit(entry, without=without)]
        return [self._with_standing(entry, self._one_of(_STANDINGS.get(plain, plain), standings_for(entry)))]

    def rename(self, entry: Entry, line: str) -> list[Edit]:
        """To take the name of another of its kind is to be merged with it."""
        typed = parse_entry(line, entry.role, self.library)
        fields = _described(typed)
        if typed.name == entry.name:
            return [self._edit(entry, **fields)]
        others = [each for each in self.cast.all(*SHARED_ROLES) if each.id != entry.id]
        twins = [
            each
            for each in others
            if name_key(each.name) == name_key(typed.name) and each.role in kin_of(entry.role)
        ]
        spellings = {entry.name: typed.name}
        is_shared = any(each.name.split()[:1] == [entry.short] for each in others)
        if entry.short and not is_shared and entry.short not in typed.name.split():
            spellings[entry.short] = typed.short or typed.name
        # A longer name that has this one in it is someone else's, or is the new name itself.
        longer = [
            name
            for name in (typed.name, *(each.name for each in others))
            if any(old in name for old in spellings)
        ]
        spellings = {name: name for name in longer} | spellings
        if twins and {entry.role, twins[0].role} & {*_LOOSE}:
            *edits, last = self._merged(entry, twins[0])
            return [*edits, structs.replace(last, fields=last.fields | fields, spellings=spellings)]
        fields |= {"name": typed.name, "short": typed.short, "aliases": [*entry.aliases, *entry.names[:2]]}
        edit = self._edit(entry, **fields, is_own=True, is_plural=typed.is_plural)
        notes = {each.id: respelt(each.note, spellings) for each in others if entry.name in each.note}
        noted = [self._edit(self.cast[each], note=note) for each, note in notes.items()]
        return [*noted, structs.replace(edit, spellings=spellings)]

    def _merged(self, entry: Entry, into: Entry) -> list[Edit]:
        """The second's name stands, whichever of the two the rules need to keep."""
        if entry.id == into.id or into.role not in kin_of(entry.role):
            raise self._refusal("cast.unlike", seat_name=entry.name, seat_text=into.name)
        goes, stays = (entry, into) if entry.role in _LOOSE else (into, entry)
        if goes.role not in _LOOSE:
            raise self._refusal("cast.both_needed", seat_name=entry.name, seat_text=into.name)
        roles = dict.fromkeys([(stays.role, stays.suit), *stays.parts, (goes.role, goes.suit), *goes.parts])
        first, *parts = [each for each in roles if each[0] not in UNCAST] or list(roles)[:1]
        fields = {
            name: getattr(into, name) or getattr(entry, name)
            for name in ("pronouns", "note", "status", "is_own")
        }
        fields |= {"name": into.name, "short": into.short, "aliases": [*into.aliases, *entry.names]}
        fields |= {"role": first[0], "suit": first[1] or goes.suit, "parts": parts}
        return [self._edit(goes, merged_into=stays.id), self._edit(stays, **fields)]

    def _with_standing(self, entry: Entry, standing: str) -> Edit:
        if entry.role == "thread":
            return self._edit(entry, status=CLOSED if standing == CLOSED else "")
        replaced = (KNOWS,) if standing in (KNOWS, "does not know") else (GONE, SHUT_AWAY)
        kept = [each for each in entry.standing if each not in replaced]
        # In the order of STANDINGS, so that the first is the one that matters most.
        return self._edit(
            entry, standing=sorted([*kept, *[standing] * (standing in replaced)], key=STANDINGS.index)
        )

    def _one_of(self, typed: str, known: list[str]) -> str:
        if typed not in known:
            raise self._refusal("refuse.choice", typed=quoted(typed), choices=", ".join(known))
        return typed

    def _edit(self, entry: Entry, /, **fields: Any) -> Edit:
        return Edit(entry.id, fields, scene=self.cast.scene)

    def _refusal(self, wording: str, /, **slots: Value) -> SoloError:
        return SoloError(sayer(self.library)(wording, **slots))


def standings_for(entry: Entry) -> list[str]:
    if entry.role == "thread":
        return [CLOSED, "open"]
    if entry.role in ("hero", "self", "city", "district"):
        return ["here"]
    return [GONE, SHUT_AWAY, "here", *([KNOWS, "does not know"] if entry.suits_as(*PEOPLE) else [])]


def kinds_for(entry: Entry) -> list[str]:
    return {"district": [MIXED, *DISTRICT_KINDS], "hero": [MIXED, *HERO_KINDS]}.get(entry.role, [])


def _described(typed: Entry) -> dict[str, Any]:
    return {name: value for name in ("pronouns", "note", "without") if (value := getattr(typed, name))}
