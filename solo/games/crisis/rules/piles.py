"""How cards move between piles, and Threats along the track. `deal` picks one of a pile by chance."""

from collections.abc import Iterable, Sequence

from solo.engine.cards import Deal
from solo.games.crisis.rules.cards import (
    ADVERSITY_CARD,
    ORIGIN_CARD,
    Adversity,
    HeroCard,
    ability_card,
    is_ability,
    kind_of,
)
from solo.games.crisis.rules.effects import ABILITIES
from solo.games.crisis.state import Looming, State

HAND_SIZE = 4
DIRECTOR_HAND_SIZE = 2
STARTING_ABILITIES = 10
STARTING_THREATS = 4
REBOOT_LEVEL = 5
CARDS_TO_HISTORY = 4
# The most cards that a fight can use and still count as restraint.
RESTRAINT = 2


def starting_deck(counts: Sequence[int], has_adversity: bool) -> list[HeroCard]:
    abilities = [
        ability_card(ability, number + 1)
        for ability, count in zip(ABILITIES, counts, strict=True)
        for number in range(count)
    ]
    return [*abilities, ORIGIN_CARD, *([ADVERSITY_CARD] if has_adversity else [])]


def every_card(state: State) -> list[HeroCard]:
    return [*state.deck, *state.hand, *state.in_play, *state.discard, *state.history]


def move(cards: Iterable[HeroCard], source: list[HeroCard], target: list[HeroCard]) -> None:
    for card in list(cards):
        source.remove(card)
        target.append(card)


def move_by_chance(count: int, source: list[HeroCard], target: list[HeroCard], deal: Deal) -> list[HeroCard]:
    """As many as there are, up to `count`."""
    moved = []
    for _ in range(min(count, len(source))):
        moved.append(deal(source))
        move(moved[-1:], source, target)
    return moved


def refill(state: State, deal: Deal) -> bool:
    """Returns whether the deck ran short, which moves every Threat up."""
    move_by_chance(HAND_SIZE - len(state.hand), state.deck, state.hand, deal)
    if len(state.hand) == HAND_SIZE:
        return False
    move(state.discard, state.discard, state.deck)
    move_by_chance(HAND_SIZE - len(state.hand), state.deck, state.hand, deal)
    for threat in state.track:
        threat.level += 1
    return True


def worst_threat(state: State) -> Looming | None:
    return max(state.track, key=lambda threat: threat.level, default=None)


def has_fallen(state: State) -> bool:
    return any(threat.level >= REBOOT_LEVEL for threat in state.track)


def bringing_reboot(state: State, spent: int, rising: str = "") -> list[Looming]:
    """The Threats that would reach the top tonight, if `spent` more cards went and `rising` climbed first."""
    if len(state.hand) + len(state.deck) - spent >= HAND_SIZE:
        return []
    return [each for each in state.track if each.level + (each.id == rising) >= REBOOT_LEVEL - 1]


def is_over(state: State) -> bool:
    return 0 < state.last_turn <= state.turn or 0 < state.last_reboot <= state.reboots


def jail(state: State, threat: Looming) -> None:
    state.track.remove(threat)
    state.jail.append(threat.id)


def can_upgrade(state: State, card: HeroCard) -> bool:
    return is_ability(card) and card not in state.upgrades


def is_lifted(adversity: Adversity, state: State) -> bool:
    """By this turn's fight. One that waits for a reshuffle is lifted by the reshuffle itself."""
    turn = state.this_turn
    return {
        "temporary": True,
        "win": bool(turn.has_won),
        "loss": not turn.has_won,
        "counter": turn.has_countered,
        "restraint": 1 + len(turn.support) <= RESTRAINT,
        "reshuffle": False,
    }.get(adversity.until, bool(turn.has_won) and kind_of(turn.attack) == adversity.until)


def reboot(state: State, deal: Deal) -> None:
    """Leaves the track empty, and the hero with a new hand."""
    cards = every_card(state)
    for ability in ABILITIES:
        cards.append(ability_card(ability, 1 + sum(kind_of(card) == ability for card in cards)))
    state.deck, state.hand, state.in_play, state.discard, state.history = cards, [], [], [], []
    if ORIGIN_CARD in move_by_chance(CARDS_TO_HISTORY, state.deck, state.history, deal):
        move([ORIGIN_CARD], state.history, state.deck)
    state.track, state.jail, state.drama_discard = [], [], []
    state.reboots += 1
    state.has_paid = False
    refill(state, deal)
