"""Which card to play: a weighted look one panel ahead, at both hands.

The weights here and in `policy` were fitted together, by an evolution strategy, against the simulated heroes.
"""

from math import exp
from typing import NamedTuple

from solo.engine.cards import SUITS
from solo.games.power.rules.board import Top
from solo.games.power.rules.cards import ACE, RANK, SUIT, WILD
from solo.games.power.rules.moves import Move
from solo.games.power.rules.view import View

# The play itself.
CANCELLING = 4.5
CHANGING = -1.6
TAKING_A_SUIT = 0.2
OPENING_A_SUIT = -2.5
SPENDING_A_WILD = -4.0
SPENDING_AN_ACE = -1.3
RANKING_HIGH = -0.1
# What it leaves in the hand.
LIVE_CARD = 0.6
LIVE_PAIR = 0.1
SUIT_TO_TURN_TO = -0.3
HIGHER_CARD_KEPT = 1.6
# What it leaves the opponent.
NO_SINGLE_ANSWER = 0.8
NO_ANSWER = 1.8
SEEN_CANCEL = -2.1

_DECK = 54


class Answers(NamedTuple):
    """The opponent's chances against a play, from the cards seen to go to them and how many they hold."""

    no_single: float
    none: float
    is_cancellable: bool


def best_play(view: View, plays: list[Move]) -> Move:
    return max(plays, key=lambda play: _score(view, play))


def _score(view: View, play: Move) -> float:
    tops = _tops_after(view, play)
    top = tops[play.suit].rank
    total = RANKING_HIGH * _height(top)
    if play.kind == "cancel":
        total += CANCELLING
    elif play.kind == "change":
        before = view.tops.get(play.suit)
        total += CHANGING + (OPENING_A_SUIT if not before else TAKING_A_SUIT * (before.side != view.side))

    for card in filter(None, (play.card, play.burned)):
        total += SPENDING_A_WILD if card in view.wilds else SPENDING_AN_ACE * _height(RANK[card]) ** 2

    live = dict.fromkeys(SUITS, 0)
    highest = top
    for card in view.hand:
        if card not in view.wilds and card != play.card and card != play.burned:
            suit, rank = SUIT[card], RANK[card]
            live[suit] += suit not in tops or tops[suit].side == view.side or rank > tops[suit].rank
            if suit == play.suit and rank > highest:
                highest = rank
    for suit, count in live.items():
        total += LIVE_CARD * count + LIVE_PAIR * (count // 2)
        total += SUIT_TO_TURN_TO * (count > 1 and suit != play.suit)
    total += HIGHER_CARD_KEPT * (highest - top) / 6

    answers = _answers(view, play.suit, tops)
    total += NO_SINGLE_ANSWER * answers.no_single + NO_ANSWER * answers.none
    # Rounded, so that no platform's last digit can break a tie differently.
    return round(total + SEEN_CANCEL * answers.is_cancellable, 6)


def answers_to(view: View, play: Move) -> Answers:
    return _answers(view, play.suit, _tops_after(view, play))


def _answers(view: View, active: str, tops: dict[str, Top]) -> Answers:
    to_beat = {suit: top.rank for suit, top in tops.items() if top.side == view.side}
    seen = dict.fromkeys(SUITS, 0)
    is_cancellable = False
    for card in view.other_seen:
        if card not in view.other_wilds:
            suit, rank = SUIT[card], RANK[card]
            seen[suit] += rank > to_beat.get(suit, 0)
            is_cancellable |= suit == active and rank == to_beat[active]

    # The unseen cards that would serve in a suit are taken as a Poisson count.
    density = (view.other_count - len(view.other_seen)) / _DECK
    no_single = 0.0 if is_cancellable or seen[active] else exp(-density * (WILD - to_beat[active]))
    none = no_single
    for suit in SUITS:
        if suit != active:
            expected = density * (ACE - to_beat.get(suit, 1))
            none *= 0.0 if seen[suit] > 1 else exp(-expected) * (1 if seen[suit] else 1 + expected)
    return Answers(no_single, none, is_cancellable)


def _tops_after(view: View, play: Move) -> dict[str, Top]:
    earlier = view.tops[play.suit].rank if play.suit in view.tops else 0
    return {**view.tops, play.suit: Top(max(earlier, play.rank), view.side)}


def _height(rank: int) -> float:
    return (rank - 2) / (ACE - 2)
