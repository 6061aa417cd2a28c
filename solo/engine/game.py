"""All that the engine needs to know about a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from solo.engine.questions import Question
from solo.engine.sheet import Picture, Section
from solo.story.cast import Cast
from solo.words.slots import Value
from solo.words.wording import Say

if TYPE_CHECKING:
    from solo.engine.table import Table

S = TypeVar("S")

# The scene that every game starts with.
ORIGIN = "origin"
# To wordings and to the checks of packs, this is the id of any game whose rules are in a pack.
FROM_PACK = "game"


class End(Struct, frozen=True):
    outcome: str


class Setting(Struct, frozen=True):
    """One of `choices` (the first is the default), a whole number up to `most`, or else any text."""

    name: str
    choices: tuple[str, ...] = ()
    most: int = 0
    default: str = ""
    # It may be left empty, and is unless it is set.
    is_optional: bool = False


class Colours(NamedTuple):
    """A book's headings on light and on dark paper, when its cover is the player's and cannot give them."""

    accent: str = "#b3261e"
    pale_accent: str = "#ff9d8f"


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    # A msgspec Struct, saved whole after each scene. Keep it small. To change it, add a migration.
    state_type: type[S]
    settings: tuple[Setting, ...]
    # The state before the first scene, from the settings.
    begin: Callable[[Mapping[str, str]], S]
    # A scene returns the name of the next one.
    scenes: Mapping[str, Callable[["Table[S]"], str | End]]
    # The protocol's `state`: only what the player may know.
    view: Callable[[S, Cast], dict[str, Any]]
    # What pack text may name in any scene, besides the slots that all games share.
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
    # Why it lacks a setting that other games have, by the setting's name.
    lacks: Mapping[str, str] = field(default_factory=dict)
    # With these settings only the player would end it. Returns what to change, or nothing.
    why_endless: Callable[[Mapping[str, str]], str] = lambda _: ""
    colours: Colours = field(default_factory=Colours)
    # Keys of answers that no question may quote, such as one that the game saves for a moment of its own.
    secrets: tuple[str, ...] = ()
    # Slots that packs know by another name too: the shared name, by the game's own.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # Fields of the state that are large and seldom change, such as a deck's cards. Saved only when they do.
    box: tuple[str, ...] = ()
    # Keys of questions that an earlier release did not ask, so that its open scenes are not held up by them.
    added: tuple[str, ...] = ()
    # Puts into the cast whatever a sequel should know and only the state does.
    hand_on: Callable[[S, Cast], None] = lambda *_: None
    # Each changes a finished scene's log entry, as plain JSON, from one version of the game to the next.
    migrations: tuple[Callable[[dict[str, Any]], None], ...] = ()
    # Its rules are in a pack, and it has a setting and a subject of its own.
    is_from_pack: bool = False

    @property
    def prefix(self) -> str:
        """Of its title, credit and other such wordings."""
        return FROM_PACK if self.is_from_pack else self.id

    @property
    def version(self) -> int:
        return len(self.migrations) + 1


# The games by id, in the order in which they are listed.
Registry = Mapping[str, Game[Any]]
