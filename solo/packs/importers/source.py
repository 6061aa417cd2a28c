"""Tables as found in someone else's file, before they have ids, weights or slots."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from solo.errors import SoloError

MAX_SOURCE_BYTES = 10_000_000
MAX_ROWS = 30_000
MAX_ROW_LENGTH = 10_000

# The lowest and highest rolls that give a row.
Span = tuple[int, int]

_ABOUT = re.compile(r"(?i)[\s#*_>-]*(credits?|authors?|source|copyright|licen[cs]e)[*_]*:[*_]*\s*(\S.*)")


class Link(NamedTuple):
    """Becomes a slot if `target` is a table in the import, and stays as `label` if not."""

    target: str
    label: str
    # Whether it was meant to be rolled, so that the player should hear if it cannot be.
    is_roll: bool = False


Text = list[str | Link]


@dataclass
class Result:
    text: Text
    # "line 4" or "row 4".
    place: str
    spans: list[Span] | None = None
    weight: float = 1
    tags: tuple[str, ...] = ()


@dataclass
class Found:
    name: str = ""
    description: str = ""
    dice: str = ""
    results: list[Result] = field(default_factory=list)
    # What links call it.
    aliases: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Source:
    """One file, and how the player asked for it to be read."""

    name: str
    has_header: bool | None = None
    splits_columns: bool = False
    description: str = ""
    credit: str = ""
    license: str = ""
    tables: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def takes_credit(self, line: str) -> bool:
        """Keeps a line such as "Licence: CC BY 4.0", and says whether this was one."""
        match = _ABOUT.fullmatch(line.strip()) if len(line) < 1_000 else None
        if match and match[1].lower().startswith("licen"):
            self.license = joined(self.license, match[2])
        elif match:
            self.credit = joined(self.credit, match[2])
        return bool(match)


def joined(*said: str) -> str:
    return "; ".join(dict.fromkeys(text for text in said if text))


def described(*parts: Text) -> Text:
    """A result and what more is said of it, as "Rope: fifty feet; frayed"."""
    text: Text = []
    for index, part in enumerate(part for part in parts if plain(part).strip()):
        if index:
            text.append(" " if plain(text).rstrip()[-1] in ".!?:…" else ": " if index == 1 else "; ")
        text += part
    return text


def plain(text: Text) -> str:
    return "".join(piece if isinstance(piece, str) else piece.label or piece.target for piece in text)


def limit_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise SoloError(f"This has over {MAX_ROWS:,} rows, the limit for one import. Split it up.")
