"""Whole games by the rules alone."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.games.power.players import HEROES
from solo.games.power.rules.aspects import GM, HERO
from solo.games.power.rules.board import Board
from solo.games.power.rules.cards import RANK, SUIT
from solo.games.power.rules.moves import PLAYS, legal_moves
from solo.games.power.rules.view import view_of
from tests.games.power.boards import turns

EVERY_CARD = Counter(card for deck in Board().decks.values() for card in deck)


def assert_is_legal(view, play):
    """The rulebook's three responses, spelt out apart from the code that finds them."""
    assert not Counter(filter(None, [play.card, play.burned])) - Counter(view.hand)
    assert play.card in view.wilds or (SUIT[play.card], RANK[play.card]) == (play.suit, play.rank)
    top = view.tops.get(play.suit)
    if play.kind == "change":
        assert play.suit != view.suit
        assert play.burned in view.wilds or (
            SUIT[play.burned] == play.suit and RANK[play.burned] >= play.rank
        )
        assert top is None or top.side == view.side or play.rank > top.rank
    elif play.kind != "open":
        assert play.suit == view.suit
        assert top.side != view.side
        assert play.rank == top.rank if play.kind == "cancel" else top.rank < play.rank <= 14


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.sampled_from([1, 2]), st.integers(3, 6))
def test_random_play_keeps_161_cards_and_is_offered_only_legal_moves(seed, pace, size):
    assert EVERY_CARD.total() == 161
    for board in turns(seed, HEROES["random"], pace, size):
        assert Counter(card for pile in board.piles().values() for card in pile) == EVERY_CARD
        view = view_of(board, board.actor)
        moves = legal_moves(view)
        assert len({move.code for move in moves}) == len(moves)
        assert not Counter(view.other_seen) - Counter(board.hands[GM if view.side == HERO else HERO])
        for move in moves:
            if move.kind in PLAYS:
                assert_is_legal(view, move)
    assert board.outcome in ("victory", "escape", "defeat")


@pytest.mark.parametrize("hero", HEROES)
def test_every_game_ends_even_against_a_gm_who_stalls(hero):
    def choose(view, moves, random):
        if view.side == HERO:
            return HEROES[hero](view, moves, random)
        return next((move for kind in ("yield", "ease") for move in moves if move.kind == kind), moves[0])

    for pace in (1, 2):
        *_, board = turns(1, choose, pace)
        assert board.outcome
