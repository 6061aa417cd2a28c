"""The turn as the player sees it: which plays are open, and the fight that each would make."""

from collections.abc import Iterable
from itertools import combinations

from solo.games.crisis.rules.cards import ADVERSITY_CARD, HeroCard, is_ability, kind_of
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.fight import Fight
from solo.games.crisis.state import Looming, State

ALONE = "alone"


def support_value(fight: Fight) -> str:
    """The answer that stands for this support."""
    return "+".join(fight.support) or ALONE


class Position:
    """Chances count on every phrase being worked in, and on no more Drama."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.turn = state.this_turn
        self.decks = Decks(state)
        self._best: dict[str, float] = {}

    def targets(self) -> list[Looming]:
        """The most pressing first."""
        lured = [threat for threat in self.state.track if threat.id == self.turn.lured]
        return lured or sorted(
            self.state.track, key=lambda threat: (-threat.level, -self.best_chance(threat))
        )

    def best_chance(self, threat: Looming) -> float:
        if threat.id not in self._best:
            self._best[threat.id] = max((fight.chance for fight in self.attacks(threat)), default=0.0)
        return self._best[threat.id]

    def attacks(self, threat: Looming) -> list[Fight]:
        """Each different attack card with all the support it can have, likeliest first."""
        cards = self.distinct(card for card in self.state.hand if is_ability(card))
        fights = [
            max(self._supported(threat, card, sizes=[self._most_support()]), key=lambda fight: fight.chance)
            for card in cards
        ]

        def rank(fight: Fight) -> tuple[float, bool, bool]:
            """Between equals: a card that does something, and then one that a win would upgrade."""
            is_useless = fight.stance(kind_of(fight.attack)) == "immune"
            return -round(fight.chance, 2), is_useless, fight.attack in fight.flourished

        return sorted(fights, key=rank)

    def supports(self, threat: Looming, attack: HeroCard) -> list[Fight]:
        """Each different way to back the attack, likeliest first and then cheapest."""
        fights = self._supported(threat, attack, sizes=range(self._most_support() + 1))
        return sorted(fights, key=lambda fight: -fight.chance)

    def held(self, fight: Fight) -> list[HeroCard]:
        return [card for card in self.state.hand if card != fight.attack and card not in fight.support]

    def committed(self) -> Fight:
        turn = self.turn
        assert turn.engaged is not None
        card, played = self.decks.threat(turn.engaged.card), tuple(turn.support)
        return Fight(
            card, turn.engaged.tokens, turn.attack, played, tuple(turn.flourished), tuple(turn.effects)
        )

    def distinct(self, cards: Iterable[HeroCard]) -> list[HeroCard]:
        """Plain cards of one type are the same to play."""
        upgrades = self.state.upgrades
        different = {
            card if card in upgrades else kind_of(card): card for card in sorted(cards, reverse=True)
        }
        return list(different.values())

    def _playable(self) -> list[HeroCard]:
        return sorted(card for card in self.state.hand if card != ADVERSITY_CARD)

    def _most_support(self) -> int:
        limits = [effect.amount for effect in self.turn.effects if effect.verb == "limit"]
        return min([len(self._playable()), *limits]) - 1

    def _supported(self, threat: Looming, attack: HeroCard, sizes: Iterable[int]) -> list[Fight]:
        others = [card for card in self._playable() if card != attack]
        # As support, two upgraded cards of one type would only be the same option twice.
        likeness = {card: (kind_of(card), card in self.state.upgrades) for card in others}
        ways: dict[tuple[tuple[str, bool], ...], tuple[HeroCard, ...]] = {}
        for size in sizes:
            for cards in combinations(others, size):
                ways.setdefault(tuple(sorted(likeness[card] for card in cards)), cards)
        card = self.decks.threat(threat.card)
        upgraded = tuple(card for card in self.state.hand if card in self.state.upgrades)
        effects = tuple(self.turn.effects)
        return [Fight(card, threat.tokens, attack, support, upgraded, effects) for support in ways.values()]
