"""What an aid is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import structs

from solo.campaign.campaign import Campaign
from solo.engine.page import Beat, Page
from solo.engine.questions import MAX_NAME, MAX_PROSE, Choice, Question, Refused, accepted
from solo.engine.table import Table
from solo.store.scratch import Drafts
from solo.text import one_line, shortened
from solo.words.slots import Value

# Puts an aid's own question to the player. Empty if they back out.
Ask = Callable[[Question], str]


class Listed(Exception):
    """An aid has gone as far as it can. It has only these to show: none, if the player backed out."""

    def __init__(self, beats: list[Beat]) -> None:
        self.beats = beats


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
    last_page: Page | None

    def __post_init__(self) -> None:
        self.say = self.campaign.say
        self.text = accepted(self.text, MAX_PROSE, self.say)

    def tell(self, wording: str, /, **slots: Value) -> list[Beat]:
        return [Beat("tell", self.say(wording, **slots))]

    def line(self, asked: str, draft: str = "") -> str:
        return self.answer(Question("", "name", asked, draft=draft))

    def prose(self, wording: str, key: str, draft: str = "") -> str:
        """What is half typed is kept under `key`, until `finish` is called."""
        if self.question.key == key:
            raise Refused(self.say("seat.note.open"))
        scene = self.question.scene
        return self.answer(
            Question(key, "text", self.say(wording), scene, draft=self.drafts.get(scene, key) or draft)
        )

    def finish(self, key: str) -> None:
        self.drafts.keep(self.question.scene, key, "")

    def pick_or_list(self, wording: str, texts: Sequence[str]) -> int:
        """Which of these, by its position. Where nobody can be asked, they are listed with their numbers."""
        if self.ask is None:
            raise Listed([Beat("tell", text, label=str(number)) for number, text in enumerate(texts, 1)])
        choices = [Choice(str(number), shortened(text, 130)) for number, text in enumerate(texts, 1)]
        return int(self.pick(wording, [*choices, Choice("", self.say("seat.back"))])) - 1

    def numbered(self, most: int) -> tuple[int | None, str]:
        """The position that the text opens with, if it is one of so many, and the rest of it."""
        first, _, rest = self.text.partition(" ")
        is_number = first.isdecimal() and len(first) < 9 and 0 < int(first) <= most
        return (int(first) - 1, rest.strip()) if is_number else (None, self.text)

    def pick(self, wording: str, choices: Sequence[Choice], /, **slots: Value) -> str:
        return self.answer(Question("", "choice", self.say(wording, **slots), choices=choices))

    def answer(self, question: Question) -> str:
        if self.ask is None:
            raise Refused(self.say("aid.needs_text", seat_name=self.name, seat_text=question.text))
        if answer := accepted(self.ask(question), MAX_PROSE, self.say):
            return answer
        raise Listed([])

    def within(self, line: str) -> str:
        """For what must be one line."""
        return one_line(accepted(line, MAX_NAME, self.say))

    def add_aside(self, beat: Beat, rows: Sequence[str] = ()) -> Beat:
        is_mid_answer = bool(self.drafts.get(self.question.scene, self.table.replay.open_key).strip())
        return self.table.replay.add_aside(structs.replace(beat, follows_answer=is_mid_answer), rows)

    def random(self) -> Random:
        """The same again after an undo, and another for each aside."""
        return self.table.chance.stream(f"aside/{self.table.replay.aside_count}")
