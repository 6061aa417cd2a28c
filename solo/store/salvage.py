"""Reading what can be read of a damaged log."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from solo.store.entries import LogEntry
from solo.store.log import checksum, is_old, migration_for, parse_line, refuse_unknown
from solo.text import decode, plain_lines, printable

_MERGE_MARK = re.compile(r"<{7}|={7}|>{7}|\|{7}")


@dataclass
class Salvage:
    # Each version of the story that the file holds, the longest first.
    branches: list[list[LogEntry]] = field(default_factory=list)
    # Lines that cannot be read, by number.
    unreadable: dict[int, str] = field(default_factory=dict)


def salvage(path: Path) -> Salvage:
    found = Salvage()
    entries: list[LogEntry] = []
    parents: list[int] = []
    index_of: dict[str, int] = {}
    data = path.read_bytes()
    # Unless an editor has saved it some other way, it is our UTF-8 with holes in it.
    whole = plain_lines(data.decode(errors="replace")) if b'{"parent":' in data else decode(data)
    texts, migration = whole.split("\n"), migration_for(whole.encode())
    # For its refusal of a log that is too new.
    is_old(path, texts[0].encode())
    for number, text in enumerate(texts, 1):
        # Damage to a line end runs two lines together.
        for piece in re.split(r'(?=\{"parent":")', text.strip()):
            raw = piece.encode()
            if not piece or _MERGE_MARK.match(piece) or checksum(raw) in index_of:
                continue
            line = parse_line(raw, migration) or parse_line(raw[: raw.rfind(b"}}") + 2], migration)
            if line is None:
                refuse_unknown(path, raw, "".join(texts[number : number + 1]).encode())
                found.unreadable[number] = found.unreadable.get(number, "") + piece
                continue
            # A line whose parent is gone is taken to follow the one above it.
            parents.append(index_of.get(line.parent, len(entries) - 1))
            index_of[checksum(raw)] = len(entries)
            entries.append(line.entry)
    for leaf in sorted(set(range(len(entries))) - set(parents), reverse=True):
        branch, index = [], leaf
        while index >= 0:
            branch.append(entries[index])
            index = parents[index]
        found.branches.append(branch[::-1])
    found.branches.sort(key=len, reverse=True)
    return found


def field_in(damaged: str, name: str) -> str:
    """A field's value, or as much of it as is there."""
    found = re.search(rf'"{name}":(?:"((?:[^"\\]|\\.)*)|(-?\d{{1,18}}))', damaged)
    if not found:
        return ""
    try:
        return printable(found[2] or json.loads(f'"{found[1]}"', strict=False))
    except ValueError:
        return printable(found[1])
