"""The half of the table that remembers: each fact is found by its key, or made and recorded."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec import json

from solo.engine.facts import Fact, FactKind
from solo.engine.page import Beat, Page
from solo.engine.questions import Question, Refused, Seat
from solo.words.library import Limits

# Joins an aside's key to that of the question it was made at.
_ASIDE = "/aside-"


class Scribe(Protocol):
    """Whoever keeps the log."""

    def record(self, fact: Fact) -> None: ...

    def forget(self, facts: Sequence[Fact]) -> None: ...

    def limit(self, limits: Limits) -> None: ...

    def draft(self, scene: int, key: str) -> str: ...


class Forgetful:
    """A scribe for play that leaves no trace."""

    def record(self, fact: Fact) -> None:
        pass

    def forget(self, facts: Sequence[Fact]) -> None:
        pass

    def limit(self, limits: Limits) -> None:
        pass

    def draft(self, scene: int, key: str) -> str:
        return ""


@dataclass
class Replay:
    page: Page
    seat: Seat
    scribe: Scribe = field(default_factory=Forgetful)
    recorded: Mapping[str, Fact] = field(default_factory=dict)
    # How often the campaign has shown each pack row. Counted on from here.
    used: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.open_key = ""
        # Facts met since the player last answered.
        self.fresh: list[Fact] = []
        self._waiting = {key: fact for key, fact in self.recorded.items() if fact.kind != "aside"}
        self._asides = [fact for fact in self.recorded.values() if fact.kind == "aside"]
        self.aside_count = max((int(fact.key.rpartition("-")[2]) for fact in self._asides), default=0)
        self._seen: dict[str, int] = {}
        self._recalled: list[Beat] | None = [] if self._waiting else None

    def key(self, name: str) -> str:
        """A name met again in one scene gets a number."""
        times = self._seen[name] = self._seen.get(name, 0) + 1
        return name if times == 1 else f"{name}#{times}"

    def show(self, beat: Beat) -> None:
        self.page.beats.append(beat)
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
            return None
        return self._meet(self._waiting.pop(key))

    def record(self, key: str, kind: FactKind, value: str, text: str = "", rows: Sequence[str] = ()) -> Fact:
        if not self._waiting:
            self._go_live()
        fact = Fact(self.page.number, key, kind, value, text, tuple(rows))
        self.scribe.record(fact)
        return self._meet(fact)

    def recall_or_make(
        self, key: str, kind: FactKind, make: Callable[[], str], fits: Callable[[str], bool] | None = None
    ) -> str:
        return (self.find(key, kind, fits) or self.record(key, kind, make())).value

    def answer(self, question: Question, parse: Callable[[str], str], rows: Sequence[str] = ()) -> str:
        """`parse` raises Refused, and must accept what it returns. `rows` grows as ideas are shown."""
        self.show_asides(question.key + _ASIDE)
        if fact := self.find(question.key, question.kind, lambda value: _is_accepted(parse, value)):
            return fact.value
        self._go_live()
        self.open_key = question.key
        while True:
            question.draft = self.scribe.draft(self.page.number, question.key) or question.draft
            typed = self.seat.ask(question)
            try:
                value = parse(typed)
            except Refused as refusal:
                self.seat.show(Beat("error", str(refusal)))
            else:
                return self.record(question.key, question.kind, value, question.text, rows).value

    def add_aside(self, beat: Beat, rows: Sequence[str] = ()) -> None:
        """A note or an oracle's answer, made while a question is open."""
        self.aside_count += 1
        key = f"{self.open_key}{_ASIDE}{self.aside_count}"
        self.record(key, "aside", json.encode(beat).decode(), rows=rows)
        self.show(beat)

    def close(self) -> None:
        """Ends the page, with any asides whose question never came up again."""
        self.show_asides()
        if self._waiting:
            self.scribe.forget(list(self._waiting.values()))
        self._go_live()

    def show_asides(self, prefix: str = "") -> None:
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
