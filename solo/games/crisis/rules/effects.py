"""The closed vocabulary of what a card can do, written like `harder 5, block wits`."""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from solo.errors import did_you_mean

Ability = Literal["violence", "gimmick", "motion", "wits"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
# In place of an Ability's type: whichever type the hero attacks with.
ATTACK = "attack"
MAX_AMOUNT = 20

# These last until the turn ends. The others happen once, when the card is played.
LASTING = (
    *("harder", "easier", "fewer-dice", "more-dice", "resist", "block"),
    *("no-weakness", "no-upgrades", "no-counters", "limit"),
)
# The Director chooses a Threat for these.
AIMED = ("lure", "climb", "sink", "token", "recover", "breakout")
VERBS = (*LASTING, *AIMED, "discard", "burn", "peril")

_TAKES_AMOUNT = ("harder", "easier", "fewer-dice", "more-dice", "limit", "discard", "burn")
_TAKES_TYPE = ("resist", "block")


class Effect(NamedTuple):
    verb: str
    amount: int = 0
    ability: str = ""


@lru_cache(maxsize=1024)
def parse_effects(written: str) -> tuple[Effect, ...]:
    """Raises ValueError, which the pack loader reports with the card's file and line."""
    return tuple(_parse(*(part.split() or [""])) for part in written.casefold().split(","))


def _parse(verb: str, *rest: str) -> Effect:
    if verb not in VERBS:
        raise ValueError(
            f"'{verb}' is not an effect.{did_you_mean(verb, VERBS)} The effects are {', '.join(VERBS)}"
        )
    given = " ".join(rest)
    if verb in _TAKES_AMOUNT:
        if given not in map(str, range(1, MAX_AMOUNT + 1)):
            raise ValueError(f"'{verb}' takes a number from 1 to {MAX_AMOUNT}, such as '{verb} 2'")
        return Effect(verb, amount=int(given))
    if verb in _TAKES_TYPE:
        if given not in (*ABILITIES, ATTACK):
            raise ValueError(f"'{verb}' takes one of {', '.join(ABILITIES)} or {ATTACK}")
        return Effect(verb, ability=given)
    if given:
        raise ValueError(f"'{verb}' takes nothing after it. Put a comma between two effects")
    return Effect(verb)
