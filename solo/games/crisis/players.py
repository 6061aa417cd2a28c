"""Ways to play the hero from what the player can see, which also give the hints; and a game's figures."""

from collections.abc import Callable
from random import Random

from solo.engine.questions import Question
from solo.games.crisis.rules.cards import ARCHETYPES, Drama
from solo.games.crisis.rules.effects import LASTING, Effect
from solo.games.crisis.rules.fight import Fight
from solo.games.crisis.rules.position import Position, support_value
from solo.games.crisis.state import Looming, State
from solo.story.cast import Cast

# In wins: the worth of a level on the track, and the cost of a card, which hastens the reshuffle.
LEVEL_WORTH = 0.35
CARD_COST = 0.03


def best_target(position: Position) -> Looming:
    return max(
        position.targets(), key=lambda threat: position.best_chance(threat) + LEVEL_WORTH * threat.level
    )


def best_support(position: Position) -> Fight:
    unseen = _unseen_drama(position)
    return max(
        _supports(position),
        key=lambda fight: expected_chance(position, fight, unseen) - CARD_COST * len(fight.support),
    )


def whole_hand(position: Position) -> Fight:
    return max(_supports(position), key=lambda fight: len(fight.support))


def expected_chance(position: Position, fight: Fight, unseen: list[Drama] | None = None) -> float:
    """The chance of winning, allowing for the Drama that the Director may hold and the hero may counter."""
    unseen = _unseen_drama(position) if unseen is None else unseen
    held = [] if Effect("no-counters") in fight.effects else position.held(fight)
    chance = fight.chance
    loss = sum(
        chance - fight.under(card.effects).chance
        for card in unseen
        if any(effect.verb in LASTING for effect in card.effects) and not any(map(card.is_countered_by, held))
    )
    return chance - loss * position.turn.unplayed / max(1, len(unseen))


def _unseen_drama(position: Position) -> list[Drama]:
    """An Initial card would have been played by now."""
    decks, seen = position.decks, position.state.drama_discard
    cards = [decks.drama(each) for each in decks.positions("drama") if each not in seen]
    return [card for card in cards if card.timing != "initial"]


def _supports(position: Position) -> list[Fight]:
    assert position.turn.engaged is not None
    return position.supports(position.turn.engaged, position.turn.attack)


def _player(support: Callable[[Position], Fight]) -> Callable[[Question, State, Cast, Random], str]:
    def answer(question: Question, state: State, cast: Cast, random: Random) -> str:
        values = [choice.value for choice in question.choices]
        match question.key.partition("#")[0]:
            case "crisis.engage":
                return best_target(Position(state)).id
            case "crisis.support":
                return support_value(support(Position(state)))
            case "crisis.archetype":
                return random.choice(list(ARCHETYPES))
            case "crisis.price" | "crisis.reboot.kind" | "crisis.build.adversity":
                return random.choice(values)
        return values[0]

    return answer


def at_random(question: Question, state: State, cast: Cast, random: Random) -> str:
    """Anything but stopping early."""
    # Without a draw, which would change every later choice of a seeded game.
    if question.key == "crisis.next_volume":
        return "continue"
    return random.choice(
        [choice.value for choice in question.choices if choice.value not in ("close", "limits", "world")]
    )


POLICIES = {"sensible": _player(best_support), "whole-hand": _player(whole_hand), "random": at_random}


def measure(state: State, cast: Cast) -> dict[str, float]:
    return {
        "fights_won": state.wins / state.turn,
        "games_with_reboot": float(state.reboots > 0),
        "reboots": state.reboots,
        "counters": state.counters,
    }
