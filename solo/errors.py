"""The one kind of error that a player sees, and problems with a file's lines."""

from collections.abc import Iterable

from msgspec import Struct

from solo.text import one_line


class SoloError(Exception):
    """Something the player can mend. The message names the cause and the cure."""


class Unsaved(SoloError):
    """The log cannot be written, so play must stop."""


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known word, led by a space; empty if none is near."""
    from difflib import get_close_matches

    near = get_close_matches(typed.casefold(), list(known), n=1)
    return f" Did you mean '{near[0]}'?" if near else ""


class Problem(Struct, frozen=True, order=True):
    file: str
    line: int
    text: str
    is_warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return one_line(f"{place}: {'warning: ' if self.is_warning else ''}{self.text}")


class Report(Struct):
    """Where the problems of one file gather."""

    file: str
    problems: list[Problem]

    def error(self, line: int, text: str) -> None:
        self.problems.append(Problem(self.file, line, text))

    def warn(self, line: int, text: str) -> None:
        self.problems.append(Problem(self.file, line, text, is_warning=True))
