"""The dice: how many, which one counts, and what it means."""

from collections.abc import Sequence
from typing import Literal

from solo.engine.cards import is_red
from solo.games.mask.state import State, Tone

Outcome = Literal["loss", "mess", "save", "triumph"]

# What an Ally's rescue counts as.
RESCUE = 4


def footing(suit: str, strong_suit: str) -> int:
    return 3 if suit == strong_suit else 2 if is_red(suit) == is_red(strong_suit) else 1


def modifiers(state: State, suit: str, is_opposed: bool) -> dict[str, int]:
    """Dice gained or lost, by cause. They add up to the pool."""
    return {
        "base": footing(suit, state.strong_suit),
        "injuries": -state.injuries if state.tone.injuries_cost_dice else 0,
        "enemy": -1 if is_opposed else 0,
        "inspiration": state.inspired,
    } | ({"mastermind": -state.outwitted} if state.outwitted else {})


def dice_for(pool: int) -> int:
    return pool if pool >= 1 else 2 - pool


def kept(dice: Sequence[int], pool: int) -> int:
    return max(dice) if pool >= 1 else min(dice)


def outcome_of(result: int, tone: Tone) -> Outcome:
    if result == 6:
        return "triumph"
    if result >= 4 or not tone.can_fail:
        return "save"
    return "mess" if result >= 2 or tone.ones_are_messy else "loss"


def is_worth_a_point(state: State, pool: int) -> bool:
    """The Villain's policy. A die hurts most when it is one of the last two, and time is short at the end."""
    return bool(state.deck.held) and (pool in (1, 2) or state.downfall > 0)
