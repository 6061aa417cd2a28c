"""Players for `simulate` and `demo`, and the figures that a game gives."""

from random import Random

from solo.engine.cards import suit_of
from solo.engine.questions import Question
from solo.games.mask.rules import dice as dice_rules
from solo.games.mask.state import State, days, in_play, listed
from solo.story.cast import Cast


def reference(question: Question, state: State, cast: Cast, random: Random) -> str:
    """Tosses a coin for the cost, takes every rescue, sacrifices nobody, and spends only to reach one die."""
    wording = question.key.partition("#")[0]
    if wording == "mask.cost":
        return random.choice(question.choices).value
    if wording == "mask.boon":
        return "heal"
    if wording == "mask.spend":
        suit = suit_of(state.deck.turned[-1])
        pool = sum(dice_rules.modifiers(state, suit, in_play(cast, "enemy", suit) is not None).values())
        return "die" if pool < 1 else "roll"
    return question.choices[0].value


def at_random(question: Question, state: State, cast: Cast, random: Random) -> str:
    return random.choice(question.choices).value


def measure(state: State, cast: Cast) -> dict[str, float]:
    # The last is the Villain's own, in the Uprising.
    scenes = days(cast)[:-1]
    before = sum(scene < state.downfall for scene in scenes)
    return {
        "before_downfall": before,
        "after_downfall": len(scenes) - before,
        "saved": len(listed(cast, "saved")),
        "lost": len(listed(cast, "lost")),
        "crisis": len(cast.done("crisis")),
    }
