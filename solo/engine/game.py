"""All that the engine needs to know about a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from solo.engine.cast import Cast
from solo.engine.questions import Question
from solo.engine.sheet import Picture, Section
from solo.engine.slots import Value
from solo.engine.wording import Say

if TYPE_CHECKING:
    from solo.engine.table import Table

S = TypeVar("S")

# The scene that every game starts with.
ORIGIN = "origin"


class End(Struct, frozen=True):
    outcome: str


class Setting(Struct, frozen=True):
    """One of `choices` (the first is the default), a whole number up to `most`, or else any text."""

    name: str
    choices: tuple[str, ...] = ()
    most: int = 0
    default: str = ""


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    # A msgspec Struct, saved whole after each scene. Keep it small, and give new fields defaults.
    state_type: type[S]
    settings: tuple[Setting, ...]
    # The state before the first scene, from the settings.
    begin: Callable[[Mapping[str, str]], S]
    # A scene returns the name of the next one.
    scenes: Mapping[str, Callable[["Table[S]"], str | End]]
    # The protocol's `state`: only what the player may know.
    view: Callable[[S, Cast], dict[str, Any]]
    # What pack text may name in any scene.
    slots: Callable[[S, Cast], Mapping[str, Value]]
    sheet: Callable[[S, Cast, Say], list[Section]]
    picture: Callable[[S, Cast, Say], Picture | None]
    # Ways to answer `choice` questions for `demo` and `simulate`; the first is the default.
    policies: Mapping[str, Callable[[Question, S, Cast, Random], str]]
    # Figures of a finished game, which `simulate` averages.
    measure: Callable[[S, Cast], Mapping[str, float]]
    # Kinds of scene that `simulate` leaves out of its count.
    uncounted: tuple[str, ...] = ()
    # Tables whose rows carry fields, each with the Struct they must fit. It has `text` too.
    records: Mapping[str, type] = field(default_factory=dict)
