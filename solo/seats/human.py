"""What both seats for people share: `/commands`, and showing what the aids return."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from solo.engine.page import Beat
from solo.engine.questions import Question, Refused
from solo.seats.beats import Running
from solo.session.aids.catalogue import Aids, Command
from solo.text import one_line

# These are laid out together, a screenful at a time.
_LONG = ("sheet", "picture", "help", "journal")
# The scene and key of the draft that holds words typed where none were asked for.
_STRAY = (0, "stray")


def parse_command(line: str) -> Command | None:
    """None for an answer, which may begin with `//` to mean a slash."""
    match = re.fullmatch(r"\s*/(?!/)(\S*)(.*)", line, re.DOTALL)
    return Command.typed(match[1], match[2].strip()) if match else None


def joined(question: Question, typed: str, more: str) -> str:
    """Prose gains a paragraph. A name is replaced."""
    return f"{typed.rstrip()}\n\n{more}".lstrip() if question.kind == "text" else one_line(more)


class HumanSeat(ABC):
    """Subclasses say how things look and how they are asked."""

    def __init__(self, aids: Aids) -> None:
        self.aids = aids
        self._running = Running()

    @abstractmethod
    def draw(self, beat: Beat) -> None: ...

    @abstractmethod
    def draw_long(self, beats: Sequence[Beat]) -> None: ...

    @abstractmethod
    def ask_aside(self, question: Question) -> str:
        """A question of an aid's own. Empty if the player backs out."""

    @abstractmethod
    def offer_idea(self, idea: str) -> None: ...

    def lend_keys(self) -> AbstractContextManager[None]:
        """To the player's own editor."""
        return nullcontext()

    def show(self, beat: Beat) -> None:
        for due in self._running.add(beat):
            # Live prose is on screen already, as it was typed.
            if due.kind != "prose" or due.stock:
                self.draw(due)

    def recall(self, beats: Sequence[Beat]) -> None:
        for due in self._running.recall(beats):
            self.draw(due)

    def draw_held(self) -> None:
        for beat in self._running.release():
            self.draw(beat)

    def keep(self, question: Question, text: str) -> None:
        # An aid's one-line questions have no key, and no draft.
        if question.key and question.takes_words:
            self.aids.drafts.keep(question.scene, question.key, text)

    def keep_stray(self, typed: str) -> bool:
        """Keeps a sentence that was typed at a menu. False if it looks more like a slip."""
        if not re.search(r"[^\W\d]{2}[ .!?。]|\w [^\W\d]{2}", typed):
            return False
        earlier = self.aids.drafts.get(*_STRAY)
        self.aids.drafts.keep(*_STRAY, typed if typed.startswith(earlier) else f"{earlier}\n\n{typed}")
        return True

    def offer_stray(self, question: Question) -> None:
        if question.kind == "text" and (words := self.aids.drafts.get(*_STRAY)):
            question.draft = joined(question, question.draft, words)
            self.keep(question, question.draft)
            self.aids.drafts.keep(*_STRAY, "")
            self.draw(Beat("tell", self.aids.say("seat.stray.back")))

    def use_aid(self, command: Command, question: Question, typed: str) -> str:
        """Returns the words typed so far, as the aid leaves them."""
        if command.name == "edit":
            return self._edit(question, typed)
        beats = self.aids.use(command, question, self.ask_aside)
        if long := [beat for beat in beats if beat.kind in _LONG]:
            self.draw_long(long)
        for beat in beats:
            if beat.kind == "idea":
                self.offer_idea(beat.text)
            elif beat.kind == "draft":
                self.keep(question, typed := joined(question, typed, beat.text))
            elif beat.kind not in _LONG:
                self.show(beat)
        return typed

    def _edit(self, question: Question, typed: str) -> str:
        from solo.seats.editor import edit

        try:
            if not question.takes_words:
                raise Refused(self.aids.say("seat.only_words"))
            with self.lend_keys():
                written = edit(typed, question.text, self.aids.say, partial(self.keep, question))
            self.keep(question, typed := written if question.kind == "text" else one_line(written))
        except Refused as refusal:
            self.draw(Beat("error", str(refusal)))
        return typed
