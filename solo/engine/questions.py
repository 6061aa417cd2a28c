"""Questions, and the seats that answer them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from solo.engine.facts import QuestionKind
from solo.engine.page import Beat
from solo.text import one_line, printable
from solo.words.wording import Say

MAX_PROSE = 500_000
MAX_NAME = 10_000


class Choice(NamedTuple):
    value: str
    label: str


@dataclass
class Question:
    key: str
    kind: QuestionKind
    text: str
    scene: int = 0
    # Whose voice it is in, in words.
    voice: str = ""
    choices: Sequence[Choice] = ()
    # A word that may follow a choice's value, to ask for something more. Its first letter is its key.
    also: Choice | None = None
    # It narrows down the last answer, so going back is an undo.
    is_narrowing: bool = False
    # How many dice, and of what kind.
    count: int = 0
    sides: int = 6
    # What an empty answer stands for.
    suggestion: str = ""
    # Words that were typed here before.
    draft: str = ""
    # For a who or a where, the names that the story has, the likeliest first.
    known: Callable[[], list[str]] = list
    # The rules behind it.
    why: Sequence[str] = ()
    # Another idea at each call; for a choice, a hint. Empty when there is none.
    inspire: Callable[[], str] = str
    # What the player may know, as the protocol's `state`.
    state: Callable[[], dict[str, Any]] = dict

    def with_also(self, value: str) -> str:
        return f"{value} {self.also.value}" if self.also else value

    @property
    def takes_words(self) -> bool:
        return self.kind in ("text", "name")


class Quit(Exception):
    """The player is leaving. Everything answered is already saved."""


class Undo(Exception):
    """The player takes back their last decision."""


class Restart(Exception):
    """The open scene must be played again from its facts. The argument, if any, is told to the player."""


class Refused(Exception):
    """An answer that cannot stand. The message says what would."""


class Seat(Protocol):
    """Shows and asks. It knows no rule."""

    def show(self, beat: Beat) -> None: ...

    def recall(self, beats: Sequence[Beat]) -> None:
        """The open scene so far, which the player has seen before."""

    def ask(self, question: Question) -> str:
        """May raise Quit, Undo or Restart."""


def accepted(typed: str, most: int, say: Say) -> str:
    """Words as they are kept. Raises Refused."""
    if len(typed) > most:
        raise Refused(say("refuse.long", count=f"{len(typed):,}", most=f"{most:,}"))
    return printable(typed).strip()


def parse_dice(typed: str, sides: int = 6) -> list[int] | None:
    """The dice meant by `4 6 1` or `4,6,1` or, if no face has two digits, `461`."""
    if not re.fullmatch(r"(?:[0-9\s,;.+/&-]|and)*", typed.casefold()):
        return None
    dice = [int(face) for face in re.findall("[0-9]" if sides < 10 else "[0-9]{1,9}", typed)]
    return dice if dice and all(1 <= die <= sides for die in dice) else None


def choices_meant(choices: Sequence[Choice], typed: str) -> list[int]:
    """Their positions: by number, or else by value or label, or else by how a label's words start."""
    typed = one_line(typed).casefold()
    listed = [(index, value.casefold(), label.casefold()) for index, (value, label) in enumerate(choices)]
    in_words = [] if typed.isdecimal() else listed
    return (
        [index for index, *_ in listed if typed.rstrip(".") == str(index + 1)]
        or [index for index, *names in listed if typed in names]
        or [index for index, _, label in in_words if label.startswith(typed)]
        or [index for index, _, label in in_words if re.match(rf"[\W\d]+{re.escape(typed)}", label)]
    )


class AbsentSeat:
    """An empty seat: a scene played to it stops at the open question."""

    def show(self, beat: Beat) -> None:
        pass

    def recall(self, beats: Sequence[Beat]) -> None:
        pass

    def ask(self, question: Question) -> str:
        raise Quit
