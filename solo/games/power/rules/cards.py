"""The 161 cards. Each keeps the back of its deck, as in `QH/hero`, so that it finds its way home."""

from collections.abc import Iterable
from typing import Literal

from solo.engine.cards import JOKER, RANKS, Card, face_of, full_deck, rank_of, suit_of

Deck = Literal["hero", "villain", "auxiliary"]

JOKERS: dict[Deck, int] = {"hero": 2, "villain": 2, "auxiliary": 1}
ACE = 14
# What a wild card counts as when cards are only compared.
WILD = 15


def new_deck(deck: Deck) -> list[Card]:
    return [f"{face}/{deck}" for face in full_deck() + [JOKER] * JOKERS[deck]]


HOME: dict[Card, Deck] = {card: deck for deck in JOKERS for card in new_deck(deck)}
FACE = {card: card.partition("/")[0] for card in HOME}
SUIT = {card: suit_of(face) for card, face in FACE.items()}
RANK = {card: WILD if face == JOKER else RANKS.index(rank_of(face)) + 2 for card, face in FACE.items()}


def _with_jokers(*faces: str) -> frozenset[Card]:
    return frozenset(card for card, face in FACE.items() if face.startswith((JOKER, *faces)))


# By how many of his aspects the GM holds.
HERO_WILDS = (_with_jokers(), _with_jokers("2"), _with_jokers("2", "3"), _with_jokers("2", "3", "4"))
# By how many spaces of the Story Arc are filled.
GM_WILDS = (_with_jokers("2", "3"), *[_with_jokers("2")] * 2, *[_with_jokers("2D", "2H")] * 3)


def worth(card: Card, wilds: frozenset[Card]) -> int:
    return WILD if card in wilds else RANK[card]


def weakest_first(cards: Iterable[Card], wilds: frozenset[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (worth(card, wilds), card))


def one_of_each(cards: Iterable[Card]) -> list[Card]:
    """Cards with the same face play alike, whatever their backs."""
    return list({FACE[card]: card for card in cards}.values())


def face_for(rank: int, suit: str) -> Card:
    return RANKS[rank - 2] + suit


def faces(cards: Iterable[Card]) -> str:
    return " ".join(face_of(FACE[card]) for card in cards)
