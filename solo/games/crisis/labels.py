"""Cards, effects and chances in the packs' words, for menus, the board and the sheet."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from solo.games.crisis.rules.cards import (
    ADVERSITY_CARD,
    Adversity,
    Drama,
    HeroCard,
    Threat,
    as_tuple,
    kind_of,
)
from solo.games.crisis.rules.decks import Decks
from solo.games.crisis.rules.effects import Effect
from solo.games.crisis.rules.fight import worn_rating
from solo.games.crisis.rules.piles import bringing_reboot
from solo.games.crisis.state import Looming, State
from solo.story.cast import Cast, Entry
from solo.text import clipped
from solo.words.wording import OPTIONAL, Say

# A phrase may be a paragraph, and a menu has one line for it.
PHRASE_WIDTH = 30


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    return f"{round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))}%"


@dataclass
class Labels:
    state: State
    cast: Cast
    say: Say

    def ability(self, kind: str) -> str:
        return self.say(f"crisis.type.{kind}", OPTIONAL)

    def card(self, card: HeroCard) -> str:
        if card == ADVERSITY_CARD:
            return Decks(self.state).adversity().name
        kind = self.ability(kind_of(card))
        return self.say("crisis.label.upgraded", type=kind) if card in self.state.upgrades else kind

    def card_with_phrase(self, card: HeroCard) -> str:
        if card not in self.state.upgrades:
            return self.card(card)
        phrase = clipped(self.cast[self.state.upgrades[card]].name, PHRASE_WIDTH)
        return self.say("crisis.label.phrase", type=self.card(card), phrase=phrase)

    def cards(self, cards: Iterable[HeroCard]) -> str:
        counts = Counter(map(self.card, sorted(cards)))
        return ", ".join(name if count == 1 else f"{count} {name}" for name, count in counts.items())

    def defences(self, threat: Threat) -> str:
        stances = {"weak": threat.weak, "resistant": threat.resistant, "immune": threat.immune}
        return ", ".join(
            self.say(f"crisis.label.{stance}", type="/".join(map(self.ability, as_tuple(kinds))))
            for stance, kinds in stances.items()
            if kinds
        )

    def strength(self, threat: Looming, *, shows_tokens: bool = True) -> str:
        card = Decks(self.state).threat(threat.card)
        rating, tokens = worn_rating(card, threat.tokens), threat.tokens if shows_tokens else 0
        worn = self.say("crisis.label.rating", rating=rating, tokens=tokens, full=card.rating)
        return ", ".join(filter(None, [worn, self.defences(card)]))

    def effects(self, effects: Iterable[Effect], target: Entry | None = None) -> str:
        """Two alike that add up are said as one."""
        amounts = Counter[Effect]()
        for each in effects:
            amounts[each._replace(amount=0)] += each.amount
        return " ".join(
            self.say(
                f"crisis.effect.{effect.verb}",
                count=amount,
                several=amount > 1,
                type=self.ability(effect.ability),
                threat=target or self.say("crisis.label.some_threat"),
            )
            for effect, amount in amounts.items()
        )

    def counters(self, card: Drama) -> str:
        names = [self.ability(kind) for kind in as_tuple(card.counter)]
        return f" {self.say('crisis.label.or')} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))

    def warned(self, option: str, spent: int, rising: str = "") -> str:
        """An option in a fight, with a warning if it would leave too few cards to escape a Reboot."""
        doomed = bringing_reboot(self.state, spent, rising)
        if not doomed:
            return option
        risk = "loss" if doomed == [self.state.this_turn.engaged] else "either"
        return self.say(f"crisis.risk.{risk}", advice=option)

    def way_out(self, card: Adversity) -> str:
        kind = self.ability(card.until)
        return self.say("crisis.until.type" if kind else f"crisis.until.{card.until}", type=kind)

    def adversity(self, card: Adversity, target: Entry | None = None) -> str:
        return f"{self.effects(card.effects, target)} {self.way_out(card)}"

    def adversity_option(self, card: Adversity) -> str:
        effect = self.effects(card.effects)
        return self.say("crisis.label.adversity", name=card.name, effect=effect, lingers=card.is_lingering)
