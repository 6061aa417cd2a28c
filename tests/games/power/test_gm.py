from copy import deepcopy
from random import Random

import pytest

from solo.engine.settings import complete_settings
from solo.games.power.game import GAME
from solo.games.power.gm.temper import decide, lapse_odds
from solo.games.power.players import HEROES, advice
from solo.games.power.rules.aspects import GM, HERO
from solo.games.power.rules.moves import legal_moves
from solo.games.power.rules.view import view_of
from solo.session.autoplay import simulate
from tests.games.power.boards import board_with, facing, turns, won_by
from tests.games.power.playing import LIBRARY


def her_move(board, odds=0.0, seed=0):
    view = view_of(board, GM)
    return decide(view, legal_moves(view), odds, Random(seed))


def both_sides(view, moves, random):
    return (
        HEROES["sensible"](view, moves, random)
        if view.side == HERO
        else decide(view, moves, 0.3, random).move
    )


def with_secrets_shuffled(board, random):
    """His unseen cards and every deck trade places, and he has sealed another card."""
    board = deepcopy(board)
    secret = list(board.hands[HERO])
    for card in board.seen[HERO]:
        secret.remove(card)
    piles = [secret, *board.decks.values()]
    cards = [card for pile in piles for card in pile]
    random.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    board.hands[HERO] = secret + board.seen[HERO]
    if board.enrichment and board.enrichment.sealed:
        board.enrichment.sealed = random.choice(board.hands[HERO])
    return board


def test_cards_hidden_from_her_never_change_her_move():
    random, steps = Random(0), set()
    for seed in range(3):
        for board in turns(seed, both_sides):
            if board.actor == GM and board.step != "over":
                steps.add(board.step)
                assert her_move(with_secrets_shuffled(board, random), 0.3, seed) == her_move(board, 0.3, seed)
    assert steps == {"frame", "second", "risk", "ready", "trim", "open", "respond", "target"}


def test_her_moves_and_the_hints_are_legal_and_every_reason_has_words():
    for board in turns(7, both_sides, pace=1):
        view = view_of(board, board.actor)
        if (moves := legal_moves(view)) and view.side == HERO:
            assert advice(view, moves) in moves
            assert f"power.hint.{advice(view, moves).kind}" in LIBRARY
        elif moves:
            for odds in (0, 1):
                move, reason = her_move(board, odds)
                assert move in moves
                assert not reason or f"power.why.{reason}" in LIBRARY


def test_she_avoids_a_card_that_she_saw_him_take_the_twin_of():
    board = facing(board_with("10D", "10D JD", arc=5, x="imperiled", y="imperiled", z="imperiled"), GM, "9D")
    assert her_move(board).move.code == "escalate D 10D"
    board.seen[HERO] = list(board.hands[HERO])
    assert her_move(board).move.code == "escalate D JD"


def test_she_takes_the_win_when_it_is_there_whatever_her_temper():
    assert her_move(won_by(board_with(arc=5, strife="undone", a="imperiled"), GM), 1).move.code == "target 1"


@pytest.mark.parametrize(
    ("board", "code", "reason"),
    [
        (facing(board_with("", "10D KS QS"), GM, "9D"), "change S QS KS", "rash"),
        (facing(board_with("", "4C"), GM, "9D"), "yield", "proud"),
        (won_by(board_with(a="risked"), GM), "target 3", "mercy"),
    ],
)
def test_a_lapse_is_rash_proud_or_merciful(board, code, reason):
    decision = her_move(board, odds=1)
    assert (decision.move.code, decision.reason) == (code, reason)


def test_harder_gms_lapse_less():
    for pace in ("annual", "long"):
        for size in range(3, 7):
            odds = [lapse_odds(gm, pace, size) for gm in ("nemesis", "ruthless", "standard", "gentle")]
            assert odds == sorted(set(odds))


def test_a_small_sample_of_real_games_ranks_the_gms():
    """scripts/power-odds measures them properly."""
    gentle, nemesis = (
        simulate(GAME, complete_settings(GAME, {"gm": gm}), LIBRARY, range(20))
        for gm in ("gentle", "nemesis")
    )
    assert gentle["outcomes"]["victory"] >= 11
    assert nemesis["outcomes"].get("victory", 0) <= 3
    assert 0.35 < nemesis["means"]["villain_wins_own_stakes"] < 0.65
