"""The rulebook's worked examples."""

from solo.games.power.rules.aspects import GM, HERO
from solo.games.power.rules.board import Top
from solo.games.power.rules.conflict import begin_conflict, conflict_draw
from solo.games.power.rules.enrichment import begin_enrichment
from tests.games.power.boards import board_with, codes, counts, faces, facing, level, play, won_by

HAND = "5S 6H 7H 8H KS"


def test_a_queen_beats_a_five_and_the_loser_keeps_both():
    board = board_with(HAND, "QD 9C", a="unprimed")
    scene = begin_enrichment(board, HERO)
    play(board, "raise 2", "pass", "risk S 5S", "risk D QD")
    assert not scene.is_won
    assert faces(board, HERO) == sorted([*HAND.split(), "QD"])
    assert (counts(board), level(board, "a")) == ((6, 2), "primed")


def test_a_tie_is_broken_by_her_wild_three_which_is_ordinary_in_his_hand():
    board = board_with(HAND, "8C 3D")
    scene = begin_enrichment(board, HERO)
    play(board, "feature 2", "pass", "risk H 8H", "risk C 8C")
    assert board.step == "risk"
    play(board, "risk H 6H", "risk D 3D")
    assert (scene.is_won, counts(board)) == (False, (7, 2))
    assert "3D" in faces(board, HERO)
    assert not board.wilds(HERO) & set(board.hands[HERO])


def test_her_king_beats_a_flipped_nine_and_she_keeps_the_nine():
    board = board_with("", "KH", x="unprimed")
    scene = begin_enrichment(board, GM)
    play(board, "raise 6", "pass", "risk H KH", flip="9C")
    assert (scene.is_won, faces(board, GM), level(board, "x")) == (True, ["9C"], "primed")
    assert board.discards["villain"] == ["KH/villain"]


def test_with_two_aspects_her_four_beats_his_five():
    board = board_with("5H", "4S", strife="unprimed", a="unprimed")
    scene = begin_enrichment(board, HERO)
    play(board, "raise 1", "raise 2", "risk H 5H", "risk S 4S")
    assert (scene.is_won, faces(board, HERO), counts(board)) == (False, ["4S", "5H"], (2, 1))


def test_easing_from_imperiled_costs_three_whoever_wins_the_stakes():
    board = board_with("2C 4C 5C 6H", "JD", a="imperiled")
    begin_enrichment(board, HERO)
    play(board, "ease 2", "pass", "risk H 6H", "risk D JD")
    assert (level(board, "a"), faces(board, HERO)) == ("threatened", ["6H", "JD"])


def test_readying_to_risked_draws_three_and_both_sides_keep_their_limit():
    board = board_with(HAND, "4C 5C 6C 7C 8C 9C 10C JC")
    begin_conflict(board, HERO)
    play(board, "ready 2", "pass")
    assert counts(board) == (8, 12)
    while board.step == "trim":
        play(board, codes(board)[0])
    assert counts(board) == (7, 11)


def test_a_jack_escalates_a_nine():
    board = play(facing(board_with("", "JD"), GM, "9D"), "escalate D JD")
    assert board.page.tops["D"] == Top(11, GM)


def test_a_ten_pays_for_a_change_to_the_four():
    board = play(facing(board_with("", "10S 4S"), GM, "9D"), "change S 4S 10S")
    assert (board.page.suit, board.page.tops["S"]) == ("S", Top(4, GM))
    assert board.discards["villain"] == ["10S/villain"]


def test_her_wild_three_cancels_a_nine_and_steals():
    board = play(facing(board_with("KS", "3H"), GM, "9D"), "cancel D 3H")
    assert (board.page.tops["D"], faces(board, GM), counts(board)) == (Top(9, GM), ["KS"], (0, 1))


def test_the_ranking_card_is_the_top_of_the_suit_last_played():
    board = play(facing(board_with("QH AH", "4H 5H"), GM, "my KH", "9D"), "change H 4H 5H")
    assert [code for code in codes(board) if code.startswith("escalate")] == ["escalate H AH"]


def test_two_low_spades_serve_only_whoever_owns_the_top_spade():
    assert "change S 4S 5S" in codes(facing(board_with("4S 5S"), HERO, "my QS", "9D"))
    assert "change S 4S 5S" not in codes(facing(board_with("4S 5S"), HERO, "QS", "9D"))


def test_risking_the_strife_aspect_draws_two():
    board = play(facing(board_with(), HERO, "4S"), "raise 1")
    assert (level(board, "strife"), counts(board)) == ("risked", (2, 0))


def test_yielding_puts_one_of_his_cards_on_the_arc():
    for pace in (1, 2):
        board = facing(board_with(HAND, pace=pace), HERO, "my 9D", "AC")
        play(board, "yield", "target 2")
        assert (board.arc, board.arc_cards) == (pace, ["9D/auxiliary"])


def test_imperiling_the_strife_aspect_steals_four_and_he_draws_three():
    board = play(won_by(board_with(HAND, strife="threatened"), GM), "target 1")
    assert (level(board, "strife"), counts(board)) == ("imperiled", (4, 4))


def test_threatening_the_plan_steals_one_and_she_draws_none():
    board = play(won_by(board_with("", "5C 6C", plan="risked"), HERO), "target 5")
    assert (level(board, "plan"), counts(board)) == ("threatened", (1, 1))


def test_easing_the_plan_from_imperiled_costs_two():
    board = board_with("", "5C 6C 7C", plan="imperiled")
    begin_enrichment(board, GM)
    play(board, "ease 5")
    assert (level(board, "plan"), counts(board)) == ("threatened", (0, 1))


def test_imperiling_an_ordinary_aspect_steals_three_and_he_draws_two():
    board = play(won_by(board_with(HAND, a="threatened"), GM), "target 2")
    assert (level(board, "a"), counts(board)) == ("imperiled", (4, 3))


def test_his_wild_two_cancels_a_king():
    board = play(facing(board_with("2H", "7C", a="devastated"), HERO, "KS"), "cancel S 2H")
    assert (board.page.tops["S"], faces(board, HERO)) == (Top(13, HERO), ["7C"])


def test_a_devastated_strife_aspect_is_worth_five_cards_to_her():
    assert conflict_draw(board_with(strife="devastated"), GM) == conflict_draw(board_with(), GM) + 5
