"""The cards: those that packs write, and the hero's own."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from solo.games.crisis.rules.effects import ABILITIES, AIMED, LASTING, Ability, Effect, parse_effects

Timing = Literal["initial", "combat", "ending"]
# A pack may give one type bare, or several in a list.
Abilities = Ability | tuple[Ability, ...]

# V1, G2, M3 and W4 are Abilities. The number tells two of a type apart, since either may be upgraded.
HeroCard = str
ORIGIN_CARD: HeroCard = "O"
ADVERSITY_CARD: HeroCard = "A"

_KINDS = {"O": "origin", "A": "adversity"} | {ability[0].upper(): ability for ability in ABILITIES}

# Violence, Gimmicks, Motion and Wits, and the name of the Adversity.
ARCHETYPES = {
    "paragon": ((2, 3, 3, 2), "Secret Identity"),
    "martial-artist": ((4, 1, 3, 2), "Bad Press"),
    "brick": ((6, 2, 1, 1), "Berserk!"),
    "speedster": ((1, 2, 5, 2), "Wanted: Dead or Alive"),
    "gadgeteer": ((1, 5, 2, 2), "Hated and Feared"),
}


def kind_of(card: HeroCard) -> str:
    """An Ability's type, or else origin or adversity."""
    return _KINDS[card[0]]


def is_ability(card: HeroCard) -> bool:
    return card not in (ORIGIN_CARD, ADVERSITY_CARD)


def ability_card(ability: Ability, number: int) -> HeroCard:
    return f"{ability[0].upper()}{number}"


def as_tuple(given: str | tuple[str, ...]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else given


class Card(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1)]
    # The story hook.
    text: str
    # A suggestion for the writer: how a Threat is beaten, or an answer to a card's question.
    idea: str = ""


class Threat(Card, frozen=True, kw_only=True):
    rating: Annotated[int, Meta(ge=1, le=200)]
    weak: Abilities = ()
    resistant: Abilities = ()
    immune: Abilities = ()
    pronouns: str = "it"
    note: str = ""
    place: str = ""
    hazard: str = ""
    crux: str = ""
    stake: str = ""
    says: str = ""

    def __post_init__(self) -> None:
        named = [*as_tuple(self.weak), *as_tuple(self.resistant), *as_tuple(self.immune)]
        if len(named) != len(set(named)):
            raise ValueError("A type can be under only one of weak, resistant and immune")


class Trouble(Card, frozen=True, kw_only=True):
    """A card with an effect."""

    effect: str
    ask: str = ""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return parse_effects(self.effect)

    def __post_init__(self) -> None:
        if sum(effect.verb in AIMED for effect in self.effects) > 1:
            raise ValueError(f"A card is aimed at one Threat, so it can have only one of {', '.join(AIMED)}")


class Drama(Trouble, frozen=True, kw_only=True):
    timing: Timing
    counter: Ability | Literal["any"] | tuple[Ability, ...] = ()
    after: Literal["either", "win", "loss"] = "either"

    def __post_init__(self) -> None:
        super().__post_init__()
        too_late = {"initial": (), "combat": ("limit", "lure"), "ending": (*LASTING, "lure")}[self.timing]
        for effect in self.effects:
            if effect.verb in too_late:
                raise ValueError(f"'{effect.verb}' comes too late with timing: {self.timing}. Use initial")
        if self.counter and self.timing != "combat":
            raise ValueError("Only a card with timing: combat can have a counter")
        if self.after != "either" and self.timing != "ending":
            raise ValueError("Only a card with timing: ending can have after")

    def is_countered_by(self, card: HeroCard) -> bool:
        return is_ability(card) and (self.counter == "any" or kind_of(card) in as_tuple(self.counter))


class Adversity(Trouble, frozen=True, kw_only=True):
    # The way out of a Lingering Adversity. An Ability's type means a win with that attack.
    until: Ability | Literal["temporary", "win", "loss", "counter", "restraint", "reshuffle"] = "temporary"
    again: str | tuple[str, ...] = ()

    @property
    def is_lingering(self) -> bool:
        return self.until != "temporary"
