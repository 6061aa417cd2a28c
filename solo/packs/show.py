"""A pack as `solo pack show` prints it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml
from msgspec import to_builtins

from solo.packs.pack import ABOUT_KEYS, Pack, stacked
from solo.text import counted, one_line
from solo.words.library import Row


@dataclass
class Shown:
    """`chain` is the pack after all that it extends: what a player gets by naming it."""

    chain: list[Pack]

    def __post_init__(self) -> None:
        self.pack = self.chain[-1]
        self.library = stacked(self.chain, None)
        listings = [listing for pack in self.chain for listing in pack.listings]
        self.words = {listing.id for listing in listings if listing.is_words}
        self.replacing = {listing.id for listing in listings if listing.replaces}
        self.removes: dict[str, list[str]] = {}
        for listing in listings:
            self.removes.setdefault(listing.id, []).extend(listing.removes)

    def as_data(self) -> dict[str, Any]:
        sections: dict[str, dict[str, Any]] = {"tables": {}, "words": {}}
        for name, rows in self.library.items():
            listed = [{"text": row.text, "weight": _number(row.weight)} | _more(row) for row in rows]
            section = sections["words" if name in self.words else "tables"]
            section[name] = {"replace": name in self.replacing, "rows": listed} | self._removed(name)
        return {
            **{key: getattr(self.pack, key) for key in ABOUT_KEYS},
            "extends": [parent.name for parent in self.pack.extends],
            "slots": {slot.name: slot.meaning for pack in self.chain for slot in pack.slots},
            **sections,
        }

    def outline(self, width: int) -> Iterator[str]:
        pack = self.pack
        yield one_line(pack.name + (f": {pack.description}" if pack.description else ""))
        parents = ", ".join(parent.name for parent in pack.extends)
        about = {"Version": pack.version, "Language": pack.lang, "Credit": pack.credit}
        for label, said in (about | {"Licence": pack.license, "Extends": parents}).items():
            yield from [one_line(f"{label}: {said}")] if said else []
        yield f"Kept at {pack.path}"
        sections: dict[str, list[tuple[str, str]]] = {
            "Story slots": [(slot.name, slot.meaning) for slot in pack.slots],
            "Words": [],
            "Tables": [],
        }
        for name, rows in self.library.items():
            first = rows[0].text if rows else ""
            if removes := self.removes[name]:
                said = f"({counted(len(rows), 'row')}, removing {len(removes):,}) {first}"
                sections["Words" if name in self.words else "Tables"].append((name, said))
            elif name in self.words:
                sections["Words"].append((name, f"({len(rows)}) {first}" if len(rows) > 1 else first))
            else:
                replaces = ", replacing" if name in self.replacing else ""
                sections["Tables"].append((name, f"({counted(len(rows), 'row')}{replaces}) {first}"))
        for heading, entries in sections.items():
            yield from ("", heading) if entries else ()
            column = min(32, max((len(name) for name, _ in entries), default=0))
            for name, said in entries:
                line = f"  {name:<{column}}  {one_line(said)}"
                yield line if len(line) <= width else line[: max(width - 3, len(name) + 4)] + "..."

    def table_as_yaml(self, name: str) -> str:
        """Ready to paste into a pack of one's own."""
        rows = list(map(as_written, self.library[name]))
        entry = {"rows": rows} | self._removed(name) if self.removes[name] else rows
        section = "words" if name in self.words else "tables"
        return yaml.safe_dump({section: {name: entry}}, sort_keys=False, allow_unicode=True, width=10**6)

    def _removed(self, name: str) -> dict[str, list[str]]:
        return {"remove": self.removes[name]} if self.removes[name] else {}


def as_written(row: Row) -> str | dict[str, Any]:
    return {"text": row.text} | more if (more := _more(row)) else row.text


def _more(row: Row) -> dict[str, Any]:
    more = {"tags": list(row.tags), "when": list(row.when), "assumes": list(row.assumes)}
    weight = {} if row.weight == 1 else {"weight": _number(row.weight)}
    fields: dict[str, Any] = to_builtins(row.fields)
    return weight | {key: names for key, names in more.items() if names} | fields


def _number(weight: float) -> float:
    return int(weight) if weight == int(weight) else weight
