"""Tables as found in someone else's file, before they have ids, weights or slots."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solo.errors import SoloError
from solo.packs.importers.ledger import Ledger
from solo.text import quoted

MAX_SOURCE_BYTES = 10_000_000
MAX_ROWS = 30_000
MAX_ROW_LENGTH = 10_000
_MAX_REPEATS = 10

# The lowest and highest rolls that give a row.
Span = tuple[int, int]

_ABOUT = re.compile(r"(?i)[\s#*_>-]*(credits?|authors?|source|copyright|licen[cs]e)[*_]*:[*_]*\s*(\S.*)")


class Link(NamedTuple):
    """Becomes a slot if `target` is a table in the import, and stays as `label` if not."""

    target: str
    label: str
    # Whether it was meant to be rolled, so that the player should hear if it cannot be.
    is_roll: bool = False
    # Only this column of it.
    column: str = ""
    has_capital: bool = False
    has_article: bool = False


class Roll(NamedTuple):
    """Dice in a row, which the file says are to be rolled."""

    dice: str


Text = list[str | Link | Roll]
Markup = Callable[[str], Text]


class Reading(NamedTuple):
    """What the player has said of a file that could be read two ways. None leaves it to us."""

    has_header: bool | None = None
    has_rolls: bool | None = None
    splits_columns: bool | None = None
    rolls_dice: bool | None = None


# Each option, with the field that it sets and its value.
OPTIONS = {
    "--header": ("has_header", True),
    "--no-header": ("has_header", False),
    "--rolls": ("has_rolls", True),
    "--no-rolls": ("has_rolls", False),
    "--columns": ("splits_columns", True),
    "--no-columns": ("splits_columns", False),
    "--no-dice": ("rolls_dice", False),
}


class Doubt(NamedTuple):
    taken: str
    # What would have to be so for the other reading, and the option that picks it.
    other: str
    option: str

    def __str__(self) -> str:
        return f"{self.taken}. If {self.other}, add {self.option}."


@dataclass
class Result:
    text: Text
    # "line 4" or "row 4".
    place: str
    spans: Sequence[Span] = ()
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
    # If it joins several columns: a way to make a table of each, by its heading.
    columns: dict[str, Callable[[], "Found"]] = field(default_factory=dict)
    # Dice that the words above it mention. They count if they have its faces.
    dice_nearby: str = ""
    # Its name is from a title above it, and not from a column.
    is_titled: bool = False
    # In a grammar, a row may say nothing.
    may_be_blank: bool = False


@dataclass
class Source:
    """One file, and how the player asked for it to be read."""

    name: str
    reading: Reading
    description: str = ""
    credit: str = ""
    license: str = ""
    tables: list[Found] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The first of each kind.
    doubts: dict[str, Doubt] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    # What is being counted through: lines, or the rows of some sheet or list.
    part: str = "line"

    @property
    def rows(self) -> int:
        return sum(len(table.results) for table in self.tables)

    def place(self, number: int) -> str:
        return f"{self.part} {number}"

    def doubt(self, place: str, taken: str, other: str, option: str) -> None:
        """Unless the player has already said."""
        if getattr(self.reading, OPTIONS[option][0]) is None:
            self.doubts.setdefault(option, Doubt(f"{place}: {taken}", other, option))

    def pass_over(self, table: Found, place: str, text: str, why: str) -> None:
        self.ledger.use(text)
        table.notes.append(f"{place}: not used, as {quoted(text)} {why}.")

    def takes_credit(self, line: str) -> bool:
        """Keeps a line such as "Licence: CC BY 4.0", and says whether this was one."""
        match = _ABOUT.fullmatch(line.strip()) if len(line) < 1_000 else None
        if match and match[1].lower().startswith("licen"):
            self.license = joined(self.license, match[2])
        elif match:
            self.credit = joined(self.credit, match[2])
        return bool(match)


def dotted(*names: str) -> str:
    return ".".join(filter(None, names))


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


def between(mark: str, parts: Iterable[Text]) -> Text:
    return [piece for part in parts for piece in (mark, *part)][1:]


def repeated(link: Link, times: int) -> list[Text]:
    return [[link]] * min(times, _MAX_REPEATS)


def substituted(pattern: re.Pattern[str], written: str, read: Callable[[re.Match[str]], Text]) -> Text:
    """Like `re.sub`, but a match may become a link or a roll."""
    text: Text = []
    end = 0
    for found in pattern.finditer(written):
        text += [written[end : found.start()], *read(found)]
        end = found.end()
    return [*text, written[end:]]


def plain(text: Text) -> str:
    return "".join(piece if isinstance(piece, str) else _shown(piece) for piece in text)


def _shown(piece: Link | Roll) -> str:
    return piece.dice if isinstance(piece, Roll) else piece.label or piece.target


def limit_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise SoloError(f"This has over {MAX_ROWS:,} rows, the limit for one import. Split it up.")
