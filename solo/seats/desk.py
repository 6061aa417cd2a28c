"""What a player can reach for at any question, besides answering it."""

from collections.abc import Sequence
from typing import Protocol

from solo.engine.questions import Question
from solo.engine.sheet import Picture, Section
from solo.words.library import Limits
from solo.words.wording import Say

# The chance of a yes.
ODDS = {"certain": 0.9, "likely": 0.75, "even": 0.5, "unlikely": 0.25, "remote": 0.1}


class Desk(Protocol):
    """Its methods raise Refused, with words for the player, when they cannot do as asked.

    Those that change the prompt or the story raise an exception that the seat must let pass; the scene is
    then recalled and a question asked afresh.
    """

    @property
    def say(self) -> Say: ...

    @property
    def limits(self) -> Limits: ...

    def keep_draft(self, question: Question, text: str) -> None:
        """Cheap enough to call at every key."""

    def draft_of(self, question: Question) -> str: ...

    def taken_back(self) -> list[str]:
        """Words that undo took back or that were left half typed, the latest first."""

    def spark(self) -> str:
        """A nudge, for when a question has no ideas of its own."""

    def note(self, text: str) -> None:
        """This and the next two go into the journal, and are shown through the seat."""

    def oracle(self, question: str, odds: str) -> None: ...

    def roll(self, what: str) -> None:
        """Dice such as 2d6, or a table's id."""

    def sheet(self) -> list[Section]: ...

    def picture(self) -> Picture | None: ...

    def topics(self) -> list[str]: ...

    def set_limits(self, lines: Sequence[str], veils: Sequence[str]) -> None:
        """Changes the prompt."""

    def add_pack(self, pack: str) -> None:
        """Changes the prompt."""

    def replace_prompt(self) -> None:
        """The X-card, on what the packs have said since the last answer. Changes the prompt."""

    def strike(self) -> None:
        """The X-card, on the last thing that the player wrote. Changes the story."""
