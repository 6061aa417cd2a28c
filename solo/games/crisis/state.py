"""What is saved after each scene. Piles have no order; people and Threats are ids in the cast."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from solo.games.crisis.rules.cards import HeroCard
from solo.games.crisis.rules.effects import Effect


class Looming(Struct, array_like=True):
    """A Threat on the track. `card` is its position in the campaign's Threat deck."""

    id: str
    card: int
    level: int
    tokens: int = 0


class Turn(Struct, forbid_unknown_fields=True):
    """What holds only until the turn ends. The player may know all of it."""

    effects: list[Effect] = []
    # How many cards the Director has yet to play.
    unplayed: int = 0
    lured: str = ""
    engaged: Looming | None = None
    attack: HeroCard = ""
    support: list[HeroCard] = []
    # The upgraded cards whose phrase was worked in.
    flourished: list[HeroCard] = []
    has_won: bool | None = None
    has_countered: bool = False
    has_answered_card: bool = False
    climbed: list[str] = []


class State(Struct, forbid_unknown_fields=True, omit_defaults=True):
    last_turn: int = 0
    last_reboot: int = 0
    turn: int = 0
    reboots: int = 0
    wins: int = 0
    counters: int = 0

    deck: list[HeroCard] = []
    hand: list[HeroCard] = []
    discard: list[HeroCard] = []
    history: list[HeroCard] = []
    # An Adversity that is in play, or cards committed to the fight.
    in_play: list[HeroCard] = []
    # The cast entry that holds each upgraded card's phrase.
    upgrades: dict[HeroCard, str] = {}
    adversity_seen: int = 0

    # The Threat deck is every Threat that is in neither of these.
    track: list[Looming] = []
    jail: list[str] = []
    drama_discard: list[int] = []
    now: Turn | None = None

    # The campaign's own copy of the cards, by deck, so that no change to a pack can reach them.
    decks: dict[str, list[dict[str, Any]]] = {}
    hero: str = ""
    civilian: str = ""
    city: str = ""
    loved: str = ""
    # The hero can take a climbing Threat's price on themself once between Reboots.
    has_paid: bool = False
    opens_volume: bool = False

    @property
    def this_turn(self) -> Turn:
        assert self.now is not None
        return self.now


def begin(settings: Mapping[str, str]) -> State:
    return State(last_turn=int(settings["turns"]), last_reboot=int(settings["reboots"]))
