"""How a table of prompts is addressed: by card, by number or by choice."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from solo.engine.cards import JOKER, Card, full_deck, is_red, parse_card, rank_of, suit_of
from solo.packs.rules.shape import Prompt, Source
from solo.packs.rules.steps import MAX_SIDES, Dice, Misread, parse_amount, parse_band, parse_step
from solo.text import quoted
from solo.words.library import Library

CARDS, TAROT, SHUFFLE, ORDER, CHOICE, DIE = WAYS = ("cards", "tarot", "shuffle", "order", "choice", "die")
TAROT_TABLE = "cards.tarot"


@lru_cache(maxsize=1024)
def cards_meant(typed: str) -> tuple[Card, ...]:
    """By `QH`, `queen of hearts`, `K`, `hearts`, `red` or `3 5 7 9`, with commas between several."""
    found: list[Card] = []
    for part in typed[:400].lower().split(","):
        if card := parse_card(part):
            found.append(card)
        else:
            found += [card for word in part.split() for card in _cards_called(word)]
    return tuple(dict.fromkeys(found))


def _cards_called(word: str) -> list[Card]:
    deck = full_deck()
    if word in ("red", "black"):
        return [card for card in deck if is_red(suit_of(card)) == (word == "red")]
    if card := parse_card(word):
        return [card]
    if card := parse_card(f"2 {word}"):
        return [each for each in deck if suit_of(each) == suit_of(card)]
    if card := parse_card(f"{word.removesuffix('s')} ♣"):
        return [each for each in deck if rank_of(each) == rank_of(card)]
    raise Misread(f"{quoted(word)} is not a card, a rank or a suit. Write QH, queen of hearts, K or hearts.")


def tarot_key(name: str) -> str:
    """The same for `The Fool` and `fool`, and for `Two of Cups` and `2 cups`."""
    spelt = name.casefold().replace("judgment", "judgement").replace("coins", "pentacles")
    words = [word for word in re.findall(r"\w+", spelt) if word not in ("the", "of")]
    card = parse_card(f"{words[0]} ♣") if len(words) == 2 else None
    return " ".join([rank_of(card), words[1]] if card else words)


class Deck:
    """A source's prompts, by whatever comes up: a card, a number, or else a position in the table."""

    def __init__(self, source: Source, prompts: Sequence[Prompt], library: Library) -> None:
        self.source, self.prompts, self.way = source, prompts, source.by.lower()
        self.has_cards = self.way in (CARDS, TAROT)
        self.is_dealt = self.has_cards or self.way in (SHUFFLE, ORDER)
        # What is wrong with a prompt's address, by its position.
        self.faults: dict[int, str] = {}
        self.at: dict[str, list[int]] = {}
        self._tarot = {tarot_key(row.text): row.text for row in library.get(TAROT_TABLE, ())}
        # Only the last prompt that is pinned to a place is kept, so an author's takes over from a rule set's.
        pins = {prompt.pin: index for index, prompt in enumerate(prompts) if prompt.pin}
        claimed: dict[object, int] = {}
        for index, prompt in enumerate(prompts):
            if prompt.pin and pins[prompt.pin] != index and self.way in (SHUFFLE, ORDER):
                continue
            try:
                addresses = self._addresses(prompt, index)
            except Misread as fault:
                self.faults[index] = str(fault)
                continue
            # A card may have a prompt for its suit and another for its rank.
            for claim in [frozenset(addresses)] if self.has_cards else addresses:
                if (first := claimed.setdefault(claim, index)) != index:
                    self.faults[index] = (
                        f"{prompt.card or prompt.roll or claim} is doubled: it also has "
                        f"{quoted(prompts[first].text)}. Take one out."
                    )
            for address in addresses:
                self.at.setdefault(address, []).append(index)
        self.pile = self._pile()
        self.pins = {
            pin: card for pin, index in pins.items() for card in self.pile if index in self.at.get(card, ())
        }
        own = {parse_step(step)[:4] for prompt in prompts for step in (*prompt.do, *prompt.then)}
        self._usual = [
            (cards_meant(cards), step)
            for cards, steps in source.cards.items()
            for step in steps
            if parse_step(step)[:4] not in own
        ]

    @property
    def missing(self) -> list[str]:
        return [each for each in self.pile if each not in self.at]

    def usual_steps(self, card: str) -> list[str]:
        return [step for cards, step in self._usual if card in cards]

    def nearest(self, number: int) -> str:
        """A counter, or a roll with a bonus, may run off either end of the table."""
        if str(number) in self.at:
            return str(number)
        return min(self.at, key=lambda each: abs(int(each) - number))

    def _addresses(self, prompt: Prompt, index: int) -> Sequence[str]:
        if self.has_cards and not prompt.card:
            raise Misread("This prompt has no 'card'. Write it as 'text:', with 'card:' lined up under that.")
        if self.way == CARDS:
            return cards_meant(prompt.card)
        if self.way == TAROT:
            key = tarot_key(prompt.card)
            named = [name for each, name in self._tarot.items() if key in (each, each.rpartition(" ")[2])]
            if not named:
                raise Misread(
                    f"{quoted(prompt.card)} is not a tarot card. See `solo pack show core cards.tarot`."
                )
            return named
        if self.way in (SHUFFLE, ORDER, CHOICE) or not prompt.roll:
            return [str(index + 1)]
        low, high = parse_band(prompt.roll)
        if not (isinstance(low, int) and isinstance(high, int) and 0 <= high - low < MAX_SIDES):
            raise Misread("A prompt's 'roll' is a number, or a range such as 3-5.")
        return [str(number) for number in range(low, high + 1)]

    def _pile(self) -> list[str]:
        """All that can come up."""
        if self.way == CARDS:
            return list(cards_meant(self.source.only)) or full_deck() + [JOKER] * (JOKER in self.at)
        if self.way == TAROT:
            names, only = list(self._tarot.values()), self.source.only.lower()
            minor = [name for name in names if name.rpartition(" ")[2].lower() in only]
            return (names[:22] * ("major" in only) + (names[22:] if "minor" in only else minor)) or names
        if self.way in (SHUFFLE, ORDER, CHOICE):
            return list(self.at)
        highest = max(map(int, self.at), default=0)
        match None if self.way == DIE else parse_amount(self.way):
            case Dice(int(count), sides, is_digits=True):
                return ["".join(digits) for digits in product("123456789"[:sides], repeat=count)]
            case Dice(int(count), sides, sign, int(bonus)):
                low, high = (count if sides else 0) + sign * bonus, count * (sides or 1) + sign * bonus
            case _:
                low, high = min(map(int, self.at), default=1) if self.way != DIE else 1, highest
        return [str(number) for number in range(low, high + 1)]
