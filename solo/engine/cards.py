"""Playing cards, written as the protocol writes them: 2C, 10D, QH, AS, JOKER."""

import re
from collections.abc import Callable, Sequence

from solo.words.wording import OPTIONAL, Say

Card = str
# Takes one from a pile, by chance or as the log has it.
Deal = Callable[[Sequence[str]], str]

JOKER: Card = "JOKER"
SUITS = ("C", "D", "H", "S")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

_SUIT_SPELLINGS = {"C": "clubs?|c|♣|♧", "D": "diamonds?|d|♦|♢", "H": "hearts?|h|♥|♡", "S": "spades?|s|♠|♤"}
_RANK_SPELLINGS = dict(
    zip(
        RANKS,
        "two|deuce three four five six seven eight nine ten|t jack|knave queen king ace|1".split(),  # noqa: SIM905
        strict=True,
    )
)


def full_deck() -> list[Card]:
    """The 52 cards, without Jokers."""
    return [rank + suit for suit in SUITS for rank in RANKS]


def rank_of(card: Card) -> str:
    return "" if card == JOKER else card[:-1]


def suit_of(card: Card) -> str:
    return "" if card == JOKER else card[-1]


def is_red(suit: str) -> bool:
    return suit in ("D", "H")


def face_of(card: Card) -> str:
    """As printed in a corner: Q♥."""
    return "Joker" if card == JOKER else rank_of(card) + PIPS[suit_of(card)]


def parse_card(typed: str) -> Card | None:
    """The card meant by `QH`, `q♥`, `10 d`, `queen of hearts` or `joker`."""
    text = re.sub(r"\b(of|the)\b|[\s.,\ufe0e\ufe0f-]", "", typed.casefold())
    if re.fullmatch("(red|black)?(joker|jkr)", text):
        return JOKER
    for rank, ranks in _RANK_SPELLINGS.items():
        for suit, suits in _SUIT_SPELLINGS.items():
            if re.fullmatch(f"({rank.lower()}|{ranks})({suits})", text):
                return rank + suit
    return None


def card_in_words(card: Card, say: Say) -> str:
    if card == JOKER:
        return say("card.joker")
    rank, suit = rank_of(card).lower(), suit_of(card).lower()
    return say("card.named", rank=say(f"card.rank.{rank}", OPTIONAL) or rank, suit=say(f"card.suit.{suit}"))
