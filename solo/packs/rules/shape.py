"""What goes under a pack's `rules`, and in a prompt. Campaigns store these, so a field keeps its meaning."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# A table of prompts is called this, or starts with it and a dot.
PROMPTS = "prompts"
# The outcome of running off the end of the last phase.
FINISHED = "finished"
# As a phase's `until`.
PLAYER = "player"

MAX_COUNT = 9_999
MAX_LISTED = 50
MAX_PROMPTS = 2_000
# Of each other kind of thing.
MAX_NAMED = 200

Count = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
Steps = list[str]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Counter(_Part, frozen=True):
    start: Count = 0
    least: Count = 0
    most: Count = MAX_COUNT
    # A condition.
    shown: str = "yes"


class List(_Part, frozen=True):
    of: Literal["thing", "person", "place", "thread", "hero", "self", "city"] = "thing"
    most: Annotated[int, Meta(ge=1, le=MAX_LISTED)] = MAX_LISTED
    # An empty answer adds nothing, and does not take a suggestion.
    optional: bool = False


class Source(_Part, frozen=True):
    # One of sources.WAYS, or dice, or a counter.
    by: str = "shuffle"
    only: str = ""
    # Steps for some cards. A step that any prompt has is left to the prompts.
    cards: dict[str, Steps] = {}
    # After a prompt that has come up before.
    again: Steps = []
    # A skipped question gives way to another.
    passing: bool = False


class Check(_Part, frozen=True):
    dice: str = "d6"
    total: dict[str, Steps] = {}
    each: dict[str, Steps] = {}


class Phase(_Part, frozen=True):
    steps: Steps = []
    times: str = ""
    until: str = ""
    next: str = ""
    # With `until: player`, how many rounds pass between askings.
    every: int = 1

    @property
    def repeats(self) -> bool:
        return bool(self.times or self.until)


class Rules(_Part, frozen=True):
    set: str = ""
    settings: dict[str, list[str]] = {}
    counters: dict[str, Counter] = {}
    lists: dict[str, List] = {}
    sources: dict[str, Source] = {}
    checks: dict[str, Check] = {}
    actions: dict[str, Steps] = {}
    phases: dict[str, Phase] = {}
    endings: dict[str, str] = {}

    def phase_after(self, name: str) -> str:
        """Empty after the last."""
        order = [*self.phases, ""]
        return self.phases[name].next.lower() or order[order.index(name) + 1]


class Visit(_Part, frozen=True):
    text: str
    title: str = ""
    ask: str = ""
    idea: str = ""
    do: Steps = []
    then: Steps = []


class Prompt(Visit, frozen=True):
    card: str = ""
    roll: str = ""
    pin: Literal["top", "bottom", "lower half", ""] = ""
    again: list[Visit] = []


def is_prompts(table: str) -> bool:
    return table.partition(".")[0] == PROMPTS
