"""What is saved after each scene. The people and places are in the cast."""

from collections.abc import Mapping

from msgspec import Struct

from solo.engine.cards import SUITS, full_deck
from solo.games.mask.rules.deck import Deck, deck_of
from solo.story.cast import CLOSE_FRIENDS, KNOWS, Cast, Entry

# As the ids of wordings and the names of slots spell them.
SUIT_WORDS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


class Tone(Struct, forbid_unknown_fields=True):
    """The book's ways to make the game gentler, and its one way to make it harder."""

    ones_are_messy: bool = False
    # What a 1 costs, if not someone's life.
    losing: str = ""
    injuries_cost_dice: bool = True
    can_fail: bool = True
    has_mastermind: bool = False


class State(Struct, forbid_unknown_fields=True):
    deck: Deck
    tone: Tone
    strong_suit: str = ""
    injuries: int = 0
    inspiration: int = 0
    # Dice bought with Inspiration, and taken by the Villain, for the roll to come.
    inspired: int = 0
    outwitted: int = 0
    # The number of the Downfall's scene, once it has come.
    downfall: int = 0


def begin(settings: Mapping[str, str]) -> State:
    tone = Tone(
        ones_are_messy=settings["ones"] == "mess",
        losing=settings["losing"],
        injuries_cost_dice=settings["injuries"] == "dice",
        can_fail=settings["failure"] == "on",
        has_mastermind=settings["mastermind"] == "on",
    )
    return State(deck_of(full_deck()), tone)


def hand_on(state: State, cast: Cast) -> None:
    """A Queen knows the real person, so a sequel starts from their knowing the secret."""
    for loved in cast.all("loved"):
        if not loved.knows:
            cast.update(loved, standing=(*loved.standing, KNOWS))


def in_play(cast: Cast, role: str, suit: str) -> Entry | None:
    """The suit's district, Ally, Enemy, loved one or confidante. There is at most one."""
    return next(
        (entry for entry in cast.all(role) if suit in entry.suits_as(role) and entry.is_in_play), None
    )


def days(cast: Cast) -> list[int]:
    """The scenes of the location cards, each of which leaves one of these deeds."""
    return [deed.scene for deed in cast.done("threat", "ally", "loved", "enemy", "confidante")]


def is_dear(person: Entry) -> bool:
    """Named in the origin, or met on a Queen."""
    return bool(person.suits_as("loved") or (person.scene == 1 and person.suits_as(*CLOSE_FRIENDS)))


def grieved(cast: Cast, since: int = 0) -> Entry | None:
    """The last of the hero's dear ones to die, if it was after that scene."""
    lost = (cast[deed.who] for deed in reversed(cast.done("lost")) if deed.scene > since)
    return next((person for person in lost if is_dear(person) and not person.is_alive), None)


def listed(cast: Cast, what: str) -> list[Entry]:
    """The saved or the lost, in order. Someone saved twice is there twice."""
    return [cast[deed.who] for deed in cast.done(what)]
