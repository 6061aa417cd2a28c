"""What an aid is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from solo.campaign.campaign import Campaign
from solo.engine.page import Beat
from solo.engine.questions import MAX_PROSE, Choice, Question, Refused
from solo.engine.table import Table
from solo.store.scratch import Drafts
from solo.text import printable
from solo.words.slots import Value

# Puts an aid's own question to the player. Empty if they back out.
Ask = Callable[[Question], str]


class BackedOut(Exception):
    """The player left one of an aid's questions unanswered."""


@dataclass
class Request:
    """An aid raises Refused if it cannot do as asked, and Restart if the scene must be replayed."""

    campaign: Campaign
    table: Table[Any]
    drafts: Drafts
    # The open question.
    question: Question
    name: str
    # What followed the name.
    text: str
    # None in a seat where the text must say it all.
    ask: Ask | None

    def __post_init__(self) -> None:
        self.say = self.campaign.say
        self.text = self._checked(self.text)

    def tell(self, wording: str, /, **slots: Value) -> list[Beat]:
        return [Beat("tell", self.say(wording, **slots))]

    def line(self, asked: str, draft: str = "") -> str:
        return self._answer(Question("", "name", asked, draft=draft))

    def prose(self, wording: str, key: str, draft: str = "") -> str:
        """What is half typed is kept under `key`, until `finish` is called."""
        if self.question.key == key:
            raise Refused(self.say("seat.note.open"))
        scene = self.question.scene
        return self._answer(
            Question(key, "text", self.say(wording), scene, draft=self.drafts.get(scene, key) or draft)
        )

    def finish(self, key: str) -> None:
        self.drafts.keep(self.question.scene, key, "")

    def pick(self, wording: str, choices: Sequence[Choice], /, **slots: Value) -> str:
        return self._answer(Question("", "choice", self.say(wording, **slots), choices=choices))

    def _answer(self, question: Question) -> str:
        if self.ask is None:
            raise Refused(self.say("aid.needs_text", seat_name=self.name, seat_text=question.text))
        if answer := self._checked(self.ask(question)):
            return answer
        raise BackedOut

    def _checked(self, text: str) -> str:
        if len(text) > MAX_PROSE:
            raise Refused(self.say("refuse.long", count=f"{len(text):,}", most=f"{MAX_PROSE:,}"))
        return printable(text).strip()
