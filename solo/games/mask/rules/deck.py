"""The deck. Its piles have no order, only constraints, so a real deck on a real table fits the same rules."""

from collections.abc import Sequence

from msgspec import Struct

from solo.engine.cards import JOKER, RANKS, SUITS, Card, Deal, full_deck, rank_of, suit_of

LENGTHS = {"full": 52, "half": 26, "short": 16}
NUMBERS = RANKS[:9]


class Deck(Struct, forbid_unknown_fields=True):
    cards: list[Card]
    # How many cards on top cannot be the Joker.
    above_joker: int
    # Left out of a shorter game, and the Jokers that are not in play.
    aside: list[Card]
    # The card whose scene is being played.
    turned: list[Card] = []
    discards: list[Card] = []
    renown: list[Card] = []
    # Collateral Damage that the Villain holds as Mastermind Points.
    held: list[Card] = []
    burned: list[Card] = []
    # Burned face down from part of the deck, so nobody at a real table knows which they were.
    unseen: list[Card] = []


def deck_of(cards: Sequence[Card]) -> Deck:
    """A deck of these cards, with the first Joker somewhere in the bottom half."""
    left_out = [card for card in full_deck() if card not in cards]
    return Deck([*cards, JOKER], len(cards) // 2, [*left_out, JOKER])


def cut(size: int, deal: Deal) -> list[Card]:
    """A shorter deck that still has every suit, a Queen, one suit's Jack, King and Ace."""
    whole = full_deck()
    if size == len(whole):
        return whole
    numbers = [card for card in whole if rank_of(card) in NUMBERS]
    faces = [card for card in whole if card not in numbers]
    court = deal(SUITS)
    kept = [rank + court for rank in "JKA"] + ["Q" + deal(SUITS)]
    kept += [deal([card for card in numbers if suit_of(card) == suit]) for suit in SUITS]
    for pile in (numbers, faces):
        while sum(card in pile for card in kept) < round(size * len(pile) / len(whole)):
            kept.append(deal([card for card in pile if card not in kept]))
    return [card for card in whole if card in kept]


def is_cut(deck: Deck) -> bool:
    return any(card != JOKER for card in deck.aside)


def on_top(deck: Deck) -> list[Card]:
    """The cards that could come up next, all equally likely."""
    return [card for card in deck.cards if card != JOKER] if deck.above_joker else deck.cards


def pile_holding(deck: Deck, card: Card) -> str:
    """Where a card is, if that means it cannot be drawn."""
    if card in deck.cards or (card in deck.unseen and deck.cards != [JOKER]):
        return ""
    piles = ("turned", "discards", "renown", "held", "burned", "unseen", "aside")
    return next(pile for pile in piles if card in getattr(deck, pile))


def take(deck: Deck, card: Card) -> None:
    if card in deck.unseen:
        # It was never burned after all, so another card was.
        other = next(each for each in deck.cards if each != JOKER)
        deck.unseen[deck.unseen.index(card)] = other
        deck.cards[deck.cards.index(other)] = card
    deck.cards.remove(card)
    deck.above_joker = 0 if card == JOKER else max(deck.above_joker - 1, 0)


def burn(deck: Deck, deal: Deal) -> int:
    """The Downfall: a card for each one of Renown, as far as the deck goes. Returns how many."""
    count = min(len(deck.renown), len(deck.cards))
    if count == len(deck.cards):
        deck.burned, deck.cards = deck.cards, []
        return count
    for _ in range(count):
        deck.unseen.append(deal(deck.cards))
        deck.cards.remove(deck.unseen[-1])
    return count


def add_second_joker(deck: Deck) -> None:
    """An empty deck is first made again from the discards, which is the Crisis."""
    if not deck.cards:
        deck.cards, deck.discards = deck.discards, []
    deck.aside.remove(JOKER)
    deck.cards.append(JOKER)
