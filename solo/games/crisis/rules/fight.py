"""One attack on one Threat: the pool of dice, what they are worth, and the exact chance of winning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from solo.games.crisis.rules.cards import ORIGIN_CARD, HeroCard, Threat, as_tuple, kind_of
from solo.games.crisis.rules.effects import ATTACK, Effect

Stance = Literal["weak", "plain", "resistant", "immune"]

TOKEN_WORTH = 5
LOWEST_RATING = 10


def worn_rating(threat: Threat, tokens: int) -> int:
    return max(threat.rating - TOKEN_WORTH * tokens, min(threat.rating, LOWEST_RATING))


def worth(total: int, stance: Stance) -> int:
    """What the dice of one type count for, given their sum."""
    return {"weak": total * 2, "plain": total, "resistant": (total + 1) // 2, "immune": 0}[stance]


def _amount_of(verb: str, effects: Sequence[Effect]) -> int:
    return sum(effect.amount for effect in effects if effect.verb == verb)


class Fight(NamedTuple):
    threat: Threat
    tokens: int
    attack: HeroCard
    support: tuple[HeroCard, ...] = ()
    # Upgraded cards whose phrase is used.
    flourished: tuple[HeroCard, ...] = ()
    effects: tuple[Effect, ...] = ()

    def under(self, effects: Sequence[Effect]) -> "Fight":
        return self._replace(effects=(*self.effects, *effects))

    @property
    def rating(self) -> int:
        change = _amount_of("harder", self.effects) - _amount_of("easier", self.effects)
        return max(1, worn_rating(self.threat, self.tokens) + change)

    @property
    def pool(self) -> dict[str, int]:
        """How many dice of each type, the attack's first."""
        lead = kind_of(self.attack)
        doubled = () if Effect("no-upgrades") in self.effects else self.flourished
        pool = {lead: 1 + (self.attack in doubled)}
        for card in self.support:
            kind = lead if card == ORIGIN_CARD else kind_of(card)
            pool[kind] = pool.get(kind, 0) + 1 + (card in doubled) + (kind_of(card) == lead)
        change = _amount_of("more-dice", self.effects) - _amount_of("fewer-dice", self.effects)
        pool[lead] = max(1, pool[lead] + change)
        return pool

    def stance(self, ability: str) -> Stance:
        names = (ability, ATTACK) if ability == kind_of(self.attack) else (ability,)
        verbs = [effect.verb for effect in self.effects if effect.ability in names]
        if "block" in verbs or ability in as_tuple(self.threat.immune):
            return "immune"
        if ability in as_tuple(self.threat.weak) and Effect("no-weakness") not in self.effects:
            return "plain" if "resist" in verbs else "weak"
        return "resistant" if "resist" in verbs or ability in as_tuple(self.threat.resistant) else "plain"

    def total(self, rolled: Mapping[str, Sequence[int]]) -> int:
        return sum(worth(sum(dice), self.stance(ability)) for ability, dice in rolled.items())

    def is_won_by(self, rolled: Mapping[str, Sequence[int]]) -> bool:
        return self.total(rolled) >= self.rating

    @property
    def chance(self) -> float:
        return _chance(self)


@lru_cache(maxsize=512)
def _chance(fight: Fight) -> float:
    """Menus, hints and policies all ask about the same few fights."""
    at_least = _at_least(tuple(sorted((fight.stance(kind), count) for kind, count in fight.pool.items())))
    rating = fight.rating
    return at_least[rating] / at_least[0] if rating < len(at_least) else 0.0


@lru_cache(maxsize=4096)
def _at_least(groups: tuple[tuple[Stance, int], ...]) -> list[int]:
    """For each total, the number of rolls that reach it."""
    ways = Counter({0: 1})
    for stance, count in groups:
        before, ways = ways, Counter()
        for rolled, times in _sums(count).items():
            counted = worth(rolled, stance)
            for total, so_far in before.items():
                ways[total + counted] += times * so_far
    return list(accumulate(ways[total] for total in range(max(ways), -1, -1)))[::-1]


@lru_cache(maxsize=128)
def _sums(count: int) -> dict[int, int]:
    """For each total of this many dice, the number of rolls that give it."""
    if not count:
        return {0: 1}
    fewer = _sums(count - 1)
    return {
        total: sum(fewer.get(total - face, 0) for face in range(1, 7))
        for total in range(count, 6 * count + 1)
    }
