"""Moving cards and markers. Piles have no order: `deal` says which card comes out of one."""

from collections.abc import Sequence

from msgspec import structs

from solo.engine.cards import Card, Deal
from solo.games.power.rules.aspects import GM, HERO, OTHER, UNPRIMED, Side
from solo.games.power.rules.board import HEROS_CALL, Board, Debt
from solo.games.power.rules.cards import HOME, Deck


def deal_hands(board: Board, deal: Deal) -> None:
    draw(board, HERO, 5, deal)
    for deck in board.decks_of(GM):
        draw(board, GM, 4, deal, deck)


def top_card(board: Board, side: Side, deal: Deal, deck: Deck | None = None) -> Card:
    """Takes it off a deck of theirs. Empty if their decks and discards have all run out."""
    theirs = board.decks_of(side)
    for name in [deck, *theirs] if deck else theirs:
        if not board.decks[name]:
            board.decks[name], board.discards[name] = board.discards[name], []
        if pile := board.decks[name]:
            pile.remove(card := deal(pile))
            return card
    return ""


def draw(board: Board, side: Side, count: int, deal: Deal, deck: Deck | None = None) -> None:
    for _ in range(count):
        if card := top_card(board, side, deal, deck):
            board.hands[side].append(card)


def take(board: Board, side: Side, card: Card) -> Card:
    board.hands[side].remove(card)
    if card in board.seen[side]:
        board.seen[side].remove(card)
    return card


def give_openly(board: Board, side: Side, cards: Sequence[Card]) -> None:
    board.hands[side] += cards
    board.seen[side] += cards


def discard(board: Board, *cards: Card) -> None:
    for card in cards:
        board.discards[HOME[card]].append(card)


def shift(board: Board, at: int, steps: int) -> None:
    board.aspects[at] = structs.replace(board.aspects[at], level=board.aspects[at].level + steps)


def raise_aspect(board: Board, side: Side, at: int, deal: Deal) -> None:
    aspect = board.aspects[at]
    shift(board, at, 1)
    draw(board, side, aspect.raising, deal)
    if side == GM and aspect.level != UNPRIMED and "auxiliary" in board.decks_of(GM):
        draw(board, GM, 1, deal, "auxiliary")


def ease_aspect(board: Board, side: Side, at: int) -> None:
    board.debts.append(Debt(side, board.aspects[at].easing))
    shift(board, at, -1)


def pay(board: Board, card: Card) -> None:
    """One card towards the oldest debt."""
    debt = board.debts[0]
    debt.count -= 1
    take(board, debt.side, card)
    if debt.is_stolen:
        give_openly(board, OTHER[debt.side], [card])
    else:
        discard(board, card)


def settle_debts(board: Board, deal: Deal) -> None:
    """At random, stopping at a debt where the hero has earned the right to choose."""
    while board.debts:
        debt = board.debts[0]
        hand = board.hands[debt.side]
        if debt.side == HERO and board.arc >= HEROS_CALL and 0 < debt.count < len(hand):
            return
        while debt.count and hand:
            pay(board, deal(hand))
        if debt.refill is not None:
            for _ in range(debt.count):
                if card := top_card(board, debt.side, deal):
                    board.hands[OTHER[debt.side]].append(card)
            draw(board, debt.side, debt.refill, deal)
        del board.debts[0]
