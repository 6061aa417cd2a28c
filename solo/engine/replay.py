"""Replays recorded facts, each found by its key, and records new ones."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec import json

from solo.engine.facts import Fact, FactKind
from solo.engine.page import Beat, Page
from solo.engine.questions import Question, Refused, Seat
from solo.story.cast import Cast
from solo.words.library import Limits

# Joins an aside's key to that of the question it was made at.
_ASIDE = "/aside-"


class Scribe(Protocol):
    """Whoever keeps the log."""

    def record(self, fact: Fact) -> None: ...

    def forget(self, facts: Sequence[Fact]) -> None: ...

    def swap(self, fact: Fact, key: str) -> None:
        """Files an answer under another key, and plays the scene again."""

    def limit(self, limits: Limits) -> None: ...

    def draft(self, scene: int, key: str) -> str: ...


class Forgetful:
    """A scribe for play that leaves no trace."""

    def record(self, fact: Fact) -> None:
        pass

    def forget(self, facts: Sequence[Fact]) -> None:
        pass

    def swap(self, fact: Fact, key: str) -> None:
        pass

    def limit(self, limits: Limits) -> None:
        pass

    def draft(self, scene: int, key: str) -> str:
        return ""


@dataclass
class Replay:
    page: Page
    seat: Seat
    cast: Cast
    scribe: Scribe = field(default_factory=Forgetful)
    recorded: Mapping[str, Fact] = field(default_factory=dict)
    # How often the campaign has shown each pack row. Counted on from here.
    used: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.open_key = ""
        # Questions that an earlier release did not ask. Where it had played past one, the default is taken.
        self.added: Collection[str] = ()
        # Facts met since the player last answered.
        self.fresh: list[Fact] = []
        self._waiting = {key: fact for key, fact in self.recorded.items() if not fact.outlives_undo}
        self._captions = [fact for fact in self.recorded.values() if fact.kind == "caption"]
        self._captions_met: set[str] = set()
        # Called with a question's key before it is asked or recalled.
        self.before_asking: Callable[[str], None] = lambda _: None
        self._asides = [fact for fact in self.recorded.values() if fact.kind == "aside"]
        self.aside_count = max((int(fact.key.rpartition("-")[2]) for fact in self._asides), default=0)
        # Typed answers that have not yet met a question in the very words of their own.
        self._unmatched = {key: fact for key, fact in self._waiting.items() if fact.kind in ("text", "name")}
        self._seen: dict[str, int] = {}
        self._recalled: list[Beat] | None = [] if self._waiting else None
        # Answers not yet reached, in order. One whose question is no longer asked is passed by.
        self._ahead = [key for key, fact in self._waiting.items() if fact.is_answer]

    @property
    def is_replaying(self) -> bool:
        return bool(self._ahead)

    @property
    def prompt(self) -> list[Fact]:
        """What the packs have chosen since the last answer."""
        return [fact for fact in self.fresh if fact.kind == "words" and fact.value]

    def key(self, name: str) -> str:
        """A name met again in one scene gets a number."""
        times = self._seen[name] = self._seen.get(name, 0) + 1
        return name if times == 1 else f"{name}#{times}"

    def peek(self, name: str) -> str | None:
        """What is recorded for the next question of this name."""
        times = self._seen.get(name, 0)
        fact = self._waiting.get(f"{name}#{times + 1}" if times else name)
        return fact.value if fact else None

    def show(self, beat: Beat) -> None:
        self.page.beats.append(beat)
        if beat.is_dropped:
            return
        if self._recalled is None:
            self.seat.show(beat)
        else:
            self._recalled.append(beat)

    def find(self, key: str, kind: FactKind, fits: Callable[[str], bool] | None = None) -> Fact | None:
        """The recorded fact, if there is one and it still fits."""
        fact = self._waiting.get(key)
        if fact is None:
            return None
        if fact.kind != kind or (fits and not fits(fact.value)):
            # What came after was built on it. The player's words come back as drafts.
            self.scribe.forget(list(self._waiting.values()))
            self._waiting.clear()
            self._ahead.clear()
            return None
        if key in self._ahead:
            del self._ahead[: self._ahead.index(key) + 1]
        return self._meet(self._waiting.pop(key))

    def record(
        self,
        key: str,
        kind: FactKind,
        value: str,
        text: str = "",
        rows: Sequence[str] = (),
        is_suggested: bool = False,
    ) -> Fact:
        # A question that is being worded again may have asides, which have been seen already.
        if not self._waiting and not (kind == "words" and self._asides):
            self._go_live()
        fact = Fact(
            self.page.number, key, kind, value, text, tuple(rows), len(self.cast.spellings), is_suggested
        )
        self.scribe.record(fact)
        return self._meet(fact)

    def recall_or_make(
        self, key: str, kind: FactKind, make: Callable[[], str], fits: Callable[[str], bool] | None = None
    ) -> str:
        return (self.find(key, kind, fits) or self.record(key, kind, make())).value

    def answer(self, question: Question, parse: Callable[[str], str], rows: Sequence[str] = ()) -> str:
        """`parse` raises Refused, and must accept what it returns. `rows` grows as ideas are shown."""
        is_added = question.key.partition("#")[0] in self.added
        if is_added and self.is_replaying and question.key not in self._waiting:
            return parse(question.choices[0].value if question.choices else "")
        self._show_asides(question.key + _ASIDE)
        self.before_asking(question.key)
        self._realign(question)
        if fact := self.find(question.key, question.kind, lambda value: _is_accepted(parse, value)):
            question.text = self.respelt(fact, fact.text)
            return fact.value
        self._go_live()
        self._ahead.clear()
        self.open_key = question.key
        while True:
            draft = self.scribe.draft(self.page.number, question.key)
            question.draft = (
                self.cast.respell(draft) if question.kind == "name" else draft
            ) or question.draft
            typed = self.seat.ask(question)
            try:
                value = parse(typed)
            except Refused as refusal:
                self.seat.show(Beat("error", str(refusal)))
            else:
                return self.record(
                    question.key,
                    question.kind,
                    value,
                    question.text,
                    rows,
                    value == question.suggestion != "",
                ).value

    def rewritten(self, caption: str) -> str | None:
        """The player's words in its place, if they have given any. Empty if they dropped it."""
        fact = next((each for each in self._captions if self.respelt(each, each.text) == caption), None)
        self._captions_met |= {fact.key} if fact else set()
        return fact.value if fact else None

    def respelt(self, fact: Fact, text: str) -> str:
        return self.cast.respell(text, since=fact.renames)

    def add_aside(self, beat: Beat, rows: Sequence[str] = ()) -> Beat:
        """A note or an oracle's answer, made while a question is open. Whoever asked for it shows it."""
        self.aside_count += 1
        key = f"{self.open_key}{_ASIDE}{self.aside_count}"
        self.record(key, "aside", json.encode(beat).decode(), rows=rows)
        self.page.beats.append(beat)
        return beat

    def close(self) -> None:
        self.show_strays()
        unmet = [fact for fact in self._captions if fact.key not in self._captions_met]
        if left := [*self._waiting.values(), *unmet]:
            self.scribe.forget(left)
        self._go_live()

    def show_strays(self) -> None:
        """Prose and asides whose question has not come up again stay in the story all the same."""
        for fact in [fact for fact in self._waiting.values() if fact.kind == "text"]:
            if self._waiting.pop(fact.key).value:
                self.show(Beat("prose", fact.value, question=fact.text))
        self._show_asides("")

    def _realign(self, question: Question) -> None:
        """A later release may rename a question, or ask one more time round a loop. Its words then tell."""
        same = {
            key: fact
            for key, fact in self._unmatched.items()
            if fact.kind == question.kind and self.respelt(fact, fact.text) == question.text
        }
        if question.key in same:
            del self._unmatched[question.key]
        elif same:
            self.scribe.swap(next(iter(same.values())), question.key)

    def _show_asides(self, prefix: str) -> None:
        for fact in [fact for fact in self._asides if fact.key.startswith(prefix)]:
            self._asides.remove(fact)
            self.show(json.decode(self._meet(fact).value, type=Beat))

    def _meet(self, fact: Fact) -> Fact:
        if fact.rows:
            self.used.update(fact.rows)
        if fact.is_answer:
            self.fresh.clear()
        else:
            self.fresh.append(fact)
        return fact

    def _go_live(self) -> None:
        recalled, self._recalled = self._recalled, None
        if recalled:
            self.seat.recall(recalled)


def _is_accepted(parse: Callable[[str], str], value: str) -> bool:
    try:
        parse(value)
    except Refused:
        return False
    return True
