"""Aspects, the ladder of Suffering, and what each step on it is worth in cards."""

from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

Side = Literal["hero", "gm"]
HERO: Final = "hero"
GM: Final = "gm"
OTHER: dict[Side, Side] = {HERO: GM, GM: HERO}

LEVELS = (
    *("unprimed", "primed", "risked", "threatened", "imperiled"),
    *("devastated", "overcome", "beaten", "undone", "transformed"),
)
UNPRIMED, PRIMED, RISKED, THREATENED, IMPERILED, DEVASTATED, OVERCOME, BEATEN, UNDONE, TRANSFORMED = range(10)

# The cards that the step up from each level is worth.
_STEPS = (0, 1, 2, 3, 4, 1, 2, 3, 4)
# To the pundit. Any other aspect counts its level.
_DEVASTATED_POINTS, _TRANSFORMED_POINTS = 6, 11


class Aspect(Struct, forbid_unknown_fields=True, frozen=True):
    # Its entry in the cast.
    id: str
    owner: Side
    # The hero's strife aspect, or the villain's Plan.
    is_key: bool = False
    level: int = UNPRIMED
    is_redeemed: bool = False

    @property
    def is_strife(self) -> bool:
        return self.is_key and self.owner == HERO

    @property
    def is_plan(self) -> bool:
        return self.is_key and self.owner == GM

    @property
    def is_captive(self) -> bool:
        return self.owner == HERO and self.level >= DEVASTATED

    @property
    def holder(self) -> Side:
        return GM if self.level >= DEVASTATED else self.owner

    @property
    def suffering(self) -> str:
        """On the GM's sheet, a hero's Devastated aspect is called Captive."""
        return "captive" if self.owner == HERO and self.level == DEVASTATED else LEVELS[self.level]

    @property
    def raising(self) -> int:
        """The cards that the next step up is worth."""
        return self.step_from(self.level)

    @property
    def easing(self) -> int:
        return self.step_from(self.level - 1)

    @property
    def points(self) -> int:
        """What the pundit counts."""
        if self.level == TRANSFORMED:
            return _TRANSFORMED_POINTS
        return _DEVASTATED_POINTS if self.is_captive or self.is_redeemed else self.level

    def step_from(self, level: int) -> int:
        if level == UNPRIMED or not self.is_key:
            return _STEPS[level]
        return _STEPS[level] + (1 if self.owner == HERO else -1)


def key_of(aspects: Sequence[Aspect], owner: Side) -> int:
    """Where the strife aspect or the Plan stands among them."""
    return next(at for at, aspect in enumerate(aspects) if aspect.is_key and aspect.owner == owner)


def count_captives(aspects: Sequence[Aspect]) -> int:
    return sum(aspect.is_captive for aspect in aspects)


def ceiling(aspect: Aspect) -> int:
    """How far its holder may raise it by choice."""
    if aspect.is_captive:
        return UNDONE
    return DEVASTATED if aspect.owner == HERO and not aspect.is_redeemed else IMPERILED
