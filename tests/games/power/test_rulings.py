"""Our solo rules, and how we settle what the rulebook leaves open. See test_scenes for the telling."""

import pytest

from solo.games.power.rules.aspects import GM, HERO, LEVELS, Aspect
from solo.games.power.rules.board import Board, Top
from solo.games.power.rules.cards import FACE, HOME
from solo.games.power.rules.conflict import begin_conflict, settle_captives
from solo.games.power.rules.enrichment import begin_enrichment
from solo.games.power.rules.piles import deal_hands, draw
from solo.games.power.rules.play import SPACES_A_PAGE, framers, picker
from solo.games.power.rules.view import excess, view_of
from tests.games.power.boards import board_with, change, codes, counts, faces, facing, level, play, won_by

FIVE = "4C 5C 6C 7C 8C"


def framing(board, side):
    begin_enrichment(board, side)
    return board


def first(pile):
    return pile[0]


def test_scenes_come_in_rounds_and_the_sides_take_turns_to_pick_the_fight():
    assert framers(board_with(), 0) == framers(board_with(), 3) == [HERO, GM]
    assert framers(board_with(pace=1), 0) == [HERO, GM, HERO, GM]
    assert framers(board_with(pace=1, arc=4), 4) == [HERO, GM, HERO]
    assert framers(board_with(pace=1, arc=5), 5) == [HERO, GM]
    assert [picker(fights) for fights in range(3)] == [GM, HERO, GM]


def test_each_sides_first_scene_primes_its_key_aspect():
    board = board_with(strife="unprimed", plan="unprimed")
    assert (codes(framing(board, HERO)), codes(framing(board, GM))) == (["raise 1"], ["raise 5"])


@pytest.mark.parametrize(
    ("victor", "target", "arc"), [(GM, "target 2", 2), (HERO, "target 6", 2), (HERO, "target 5", 0)]
)
def test_the_arc_moves_after_every_page_but_one_that_raises_the_plan(victor, target, arc):
    assert play(won_by(board_with(), victor), target).arc == arc


def test_the_plan_is_never_eased_below_where_he_put_it():
    board = play(won_by(board_with("", FIVE), HERO), "target 5")
    assert "ease 5" not in codes(framing(board, GM))
    change(board, "plan", level=3)
    assert "ease 5" in codes(framing(board, GM))


def test_nothing_eases_after_space_five():
    board = board_with(FIVE, FIVE, arc=5, a="risked", x="risked")
    assert not [code for side in (HERO, GM) for code in codes(framing(board, side)) if "ease" in code]


def test_only_a_page_won_after_space_five_transforms():
    assert "raise 1" in codes(framing(board_with(arc=5, strife="beaten"), GM))
    assert "raise 1" not in codes(framing(board_with(arc=5, strife="undone"), GM))
    assert "raise 1" not in codes(facing(board_with(arc=5, strife="undone"), GM, "9D"))
    assert "target 1" not in codes(won_by(board_with(arc=4, strife="undone"), GM))


def test_the_strife_aspect_is_redeemed_only_while_the_plan_is_threatened():
    early = codes(won_by(board_with(arc=5, strife="beaten", a="beaten", plan="risked"), HERO))
    assert "redeem 2" in early
    assert "redeem 1" not in early
    assert "redeem 1" in codes(won_by(board_with(arc=5, strife="beaten", plan="threatened"), HERO))


def test_the_three_endings():
    assert play(won_by(board_with(arc=5, plan="imperiled"), HERO), "target 5").outcome == "victory"
    assert play(won_by(board_with(arc=5, strife="undone"), GM), "target 1").outcome == "defeat"
    board = play(won_by(board_with(arc=5, strife="undone", plan="threatened"), HERO), "redeem 1")
    assert not board.outcome
    board.hands[HERO].clear()
    assert play(won_by(board, GM), "target 2").outcome == "escape"


@pytest.mark.parametrize(("outcome", "fate"), [("victory", "primed"), ("escape", "transformed")])
def test_the_epilogue_settles_other_captives(outcome, fate):
    board = board_with(a="overcome", b="transformed")
    board.outcome = outcome
    assert settle_captives(board) == [1]
    assert (level(board, "a"), level(board, "b")) == (fate, "transformed")


def test_a_scene_may_change_nothing_and_still_risks_a_card():
    board = play(framing(board_with("5C"), HERO), "feature 2", "pass")
    assert (level(board, "a"), codes(board)) == ("primed", ["risk C 5C"])


def test_setup():
    board = board_with()
    assert [len(deck) for deck in Board().decks.values()] == [54, 54, 53]
    deal_hands(board, first)
    assert [HOME[card] for card in board.hands[GM]] == ["villain"] * 4 + ["auxiliary"] * 4
    assert counts(board) == (5, 8)


@pytest.mark.parametrize(("flip", "kept"), [("4D", ["4D", "9H"]), ("AD", ["9C", "9H", "AD", "KC"])])
def test_after_a_tie_she_keeps_the_flips_if_she_wins_and_everything_if_she_loses(flip, kept):
    board = play(framing(board_with("", "9C KC"), GM), "feature 6", "pass", "risk C 9C", flip="9H")
    assert faces(play(board, "risk C KC", flip=flip), GM) == kept


@pytest.mark.parametrize(("flip", "is_won"), [("3D", True), ("JOKER", False)])
def test_only_a_flipped_joker_is_wild(flip, is_won):
    board = play(framing(board_with("", "AC"), GM), "feature 6", "pass", "risk C AC", flip=flip)
    assert board.enrichment.is_won == is_won


@pytest.mark.parametrize(
    ("hers", "step", "is_won"), [("QC", "over", True), ("KC", "risk", False), ("AC", "over", False)]
)
def test_with_two_aspects_a_king_ties_a_wild_and_an_ace_beats_it(hers, step, is_won):
    board = framing(board_with("4C JOKER", hers, b="risked"), HERO)
    play(board, "ease 3", "raise 2", "risk JOKER", f"risk C {hers}")
    assert (board.step, board.enrichment.is_won) == (step, is_won)


def test_an_empty_hand_risks_the_top_of_the_deck():
    board = play(framing(board_with("", "5D"), HERO), "feature 2", "pass", "risk", "risk D 5D", flip="KH")
    assert board.enrichment.compared == [("KH/hero", "5D/villain")]


def test_with_no_card_anywhere_the_framer_loses():
    board = framing(board_with(), HERO)
    for deck in board.decks.values():
        deck.clear()
    play(board, "feature 2", "pass", "risk", "risk")
    assert (board.step, board.enrichment.is_won) == ("over", False)


def test_an_empty_deck_takes_back_its_discards_then_borrows_then_draws_short():
    board = board_with()
    board.decks.update(villain=[], auxiliary=["5C/auxiliary"])
    board.discards["villain"] = ["9H/villain"]
    draw(board, GM, 3, first)
    assert board.hands[GM] == ["9H/villain", "5C/auxiliary"]


def test_cards_for_each_step():
    def steps(owner, is_key, name, levels):
        return [getattr(Aspect("", owner, is_key, level), name) for level in levels]

    assert steps(HERO, False, "raising", range(9)) == [0, 1, 2, 3, 4, 1, 2, 3, 4]
    assert steps(HERO, True, "raising", range(9)) == [0, 2, 3, 4, 5, 2, 3, 4, 5]
    assert steps(HERO, True, "easing", (4, 3, 2)) == [4, 3, 2]
    assert steps(GM, True, "easing", (4, 3, 2)) == [2, 1, 0]


def test_no_easing_unless_it_can_be_paid_in_full():
    assert "ease 1" not in codes(framing(board_with("4C", strife="risked"), HERO))
    assert "ease 1" in codes(framing(board_with("4C 5C", strife="risked"), HERO))


def test_priming_the_strife_aspect_draws_nothing():
    assert counts(play(framing(board_with(strife="unprimed"), HERO), "raise 1")) == (0, 0)


def test_readying_draws_nothing_itself_and_neither_devastates_nor_transforms():
    board = board_with(strife="undone", a="imperiled", b="overcome", c="unprimed", x="imperiled", arc=5)
    begin_conflict(board, GM)
    assert codes(board) == ["pass", "ready 3", "ready 5", "ready 7", "ready 8"]
    assert counts(play(board, "ready 3")) == (0, 0)
    assert codes(board) == ["pass", "ready 4"]


def test_her_conflict_bonuses_come_once_from_the_villain_deck():
    board = board_with(strife="threatened", a="devastated")
    begin_conflict(board, GM)
    homes = [HOME[card] for card in play(board, "pass", "pass").hands[GM]]
    assert (homes.count("villain"), homes.count("auxiliary")) == (7, 2)


def test_hand_limits_apply_only_at_setup():
    board = board_with(a="devastated")
    draw(board, GM, 13, first)
    draw(board, HERO, 7, first)
    assert (excess(board, HERO), excess(board, GM)) == (0, 1)
    assert counts(play(facing(board, HERO, "9D"), "raise 1")) == (9, 13)
    assert board.step == "respond"


@pytest.mark.parametrize(("arc", "x", "drawn"), [(3, "risked", 3), (4, "risked", 2), (0, "unprimed", 0)])
def test_her_auxiliary_card_for_raising(arc, x, drawn):
    assert counts(play(facing(board_with(arc=arc, x=x), GM, "9D"), "raise 6")) == (0, drawn)


def test_one_assessment_before_each_response_and_none_before_the_opening():
    board = board_with("4C")
    begin_conflict(board, HERO)
    play(board, "pass", "pass")
    assert all(code.startswith("open") for code in codes(board))
    play(board, "open C 4C")
    assert "raise 6" in codes(board)
    assert not [code for code in codes(play(board, "raise 6")) if code.startswith(("raise", "ease"))]


def test_he_may_yield_after_raising_but_easing_commits_him_to_a_play():
    assert "yield" in codes(play(facing(board_with(), HERO, "9D"), "raise 2"))
    assert "ease 2" not in codes(facing(board_with("4C 5H", a="risked"), HERO, "9D"))
    board = play(facing(board_with("JD 4C 5C", a="threatened"), HERO, "9D"), "ease 2")
    assert codes(board) == ["escalate D JD"]
    assert (level(play(board, "escalate D JD"), "a"), counts(board)) == ("risked", (0, 0))


def test_a_change_of_style_must_beat_her_top_card_and_not_just_equal_it():
    changes = [code for code in codes(facing(board_with("9S 10S JS"), HERO, "9S", "9D")) if "change" in code]
    assert changes == ["change S 10S JS"]


def test_the_pair_may_be_wild_or_twins():
    assert "change S 7S 7S" in codes(facing(board_with("7S 7S"), HERO, "9D"))
    assert "change S 7S JOKER" in codes(facing(board_with("7S JOKER"), HERO, "9D"))
    assert "change H JOKER JOKER" in codes(facing(board_with("JOKER JOKER"), HERO, "9D"))


def test_only_the_ranking_card_is_cancelled_and_a_cancel_can_be_cancelled():
    board = play(facing(board_with("4H KH", "4H 5H KH"), GM, "my KH", "9D"), "change H 4H 5H")
    assert [code for code in codes(board) if "cancel" in code] == ["cancel H KH"]
    board = play(facing(board_with("9D", "9D 5C"), HERO, "9D"), "cancel D 9D", flip="5C")
    assert play(board, "cancel D 9D").page.tops["D"] == Top(9, GM)


def test_an_ace_cannot_be_escalated_and_an_empty_hand_loses_nothing():
    board = facing(board_with("JOKER"), HERO, "AD")
    assert "escalate D JOKER" not in codes(board)
    assert counts(play(board, "cancel D JOKER")) == (0, 0)


def test_the_picker_must_open_and_the_arc_takes_her_card_if_he_played_none():
    board = board_with("", "9H")
    begin_conflict(board, GM)
    assert "yield" not in codes(board) + codes(play(board, "pass", "pass"))
    assert play(board, "open H 9H", "yield", "target 2").arc_cards == ["9H/villain"]


def test_the_page_that_fills_space_five_cannot_end_the_story():
    board = won_by(board_with(arc=4, plan="imperiled"), HERO)
    assert "target 5" not in codes(board)
    assert (play(board, "target 6").arc, board.outcome) == (5, "")


def test_she_may_target_anything_of_his():
    assert counts(play(won_by(board_with(FIVE, a="unprimed"), GM), "target 2")) == (5, 0)
    assert counts(play(won_by(board_with(FIVE, a="overcome"), GM), "target 2")) == (4, 2)
    assert level(play(won_by(board_with(a="imperiled"), GM), "target 2"), "a") == "devastated"


def test_with_everything_at_its_cap_the_arc_still_moves():
    board = won_by(board_with("", FIVE, **dict.fromkeys(("plan", "x", "y", "z"), "imperiled")), HERO)
    assert codes(board) == ["pass"]
    assert (play(board, "pass").arc, counts(board)) == (2, (0, 5))


def test_before_space_five_he_lowers_a_captive_and_steals_its_easing_cost():
    board = won_by(board_with("", FIVE, a="beaten", b="devastated"), HERO)
    assert [code for code in codes(board) if "target" not in code] == ["relieve 2"]
    assert (level(play(board, "relieve 2"), "a"), counts(board)) == ("overcome", (2, 4))


@pytest.mark.parametrize(
    ("target", "stolen"), [("redeem 1", 5), ("redeem 2", 4), ("target 5", 3), ("target 6", 4)]
)
def test_the_last_steals_are_made_up_from_the_losers_deck(target, stolen):
    board = board_with("", "4C", arc=5, strife="undone", a="devastated", plan="imperiled", x="imperiled")
    play(won_by(board, HERO), target)
    assert counts(board) == (stolen, stolen - 1)
    assert {HOME[card] for card in board.hands[HERO]} == {"villain"}


def test_he_may_devastate_his_own_aspects_and_she_may_not():
    board = board_with(arc=5, strife="imperiled", x="imperiled")
    assert "raise 1" in codes(framing(board, HERO))
    assert "raise 6" not in codes(framing(board, GM))


def test_a_redeemed_aspect_is_primed_and_safe_and_no_longer_makes_wilds():
    board = board_with("", "", arc=5, a="undone", b="transformed")
    assert "3C/hero" in board.wilds(HERO)
    assert level(play(won_by(board, HERO), "redeem 2"), "a") == "primed"
    assert {FACE[card][0] for card in board.wilds(HERO)} == {"J", "2"}
    change(board, "a", level=LEVELS.index("imperiled"))
    assert "raise 2" not in codes(framing(board, HERO)) + codes(won_by(board, GM))
    assert "target 2" not in codes(board)


def test_her_wilds_go_as_the_arc_fills_and_his_stop_at_fours():
    wilds = [{FACE[card] for card in board_with(arc=arc).wilds(GM)} for arc in range(6)]
    assert [len(each) for each in wilds] == [9, 5, 5, 3, 3, 3]
    assert wilds[3] == {"JOKER", "2D", "2H"}
    everything = board_with(**dict.fromkeys(("strife", "a", "b", "c"), "devastated"))
    assert {FACE[card][0] for card in everything.wilds(HERO)} == set("J234")


def test_from_space_two_he_chooses_what_he_loses_and_she_does_not():
    assert not play(won_by(board_with(FIVE, arc=1), GM), "target 2").debts
    board = play(won_by(board_with(FIVE, arc=2), GM), "target 2")
    assert faces(play(board, "shed C 7C"), GM) == ["7C"]
    assert not play(won_by(board_with("", FIVE, arc=2), HERO), "target 6").debts


def test_space_four_hands_him_the_auxiliary_deck():
    board = board_with(arc=4)
    board.hero_deck = "auxiliary"
    draw(board, HERO, 1, first)
    assert (HOME[board.hands[HERO][0]], board.decks_of(GM)) == ("auxiliary", ["villain"])


def test_the_two_paces_fill_the_arc_in_three_pages_and_in_five():
    for pace, expected in (("annual", [2, 4, 5, 5]), ("long", [1, 2, 3, 4, 5, 5])):
        board, seen = board_with(pace=SPACES_A_PAGE[pace], size=6), []
        for at in range(len(expected)):
            board.hands[HERO].clear()
            seen.append(play(won_by(board, GM), f"target {at + 1}").arc)
        assert seen == expected


def test_a_view_holds_only_the_cards_that_were_seen_to_change_hands():
    board = play(framing(board_with("4C 9H", "KD 5S"), HERO), "feature 2", "pass", "risk C 4C", "risk D KD")
    assert view_of(board, GM).other_seen == ("4C/hero", "KD/villain")
    assert view_of(board, HERO).other_seen == ()


def test_the_pundits_points():
    assert [Aspect("", HERO, level=level).points for level in range(10)] == [0, 1, 2, 3, 4, 6, 6, 6, 6, 11]
    assert Aspect("", HERO, level=2, is_redeemed=True).points == 6
