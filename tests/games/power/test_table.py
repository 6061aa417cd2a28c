"""The table is fair and quick: all that is public is shown, and nothing is asked for nothing."""

from collections import Counter

import pytest

from solo.games.power.game import GAME
from solo.words.wording import sayer
from tests.games.power.paging import presses
from tests.games.power.playing import LIBRARY, answering, asked, beats, played


@pytest.fixture(scope="module")
def stories():
    return [played(seed) for seed in range(1, 5)]


def said(stories):
    return [beat.text for run in stories for beat in run.bot.beats]


def test_the_state_has_her_wilds_the_backs_of_her_cards_and_the_discards(stories):
    states = stories[0].bot.states
    assert {len(state["gm_wilds"]) for state in states} == {9, 5, 3}
    assert states[-1]["gm_wilds"] == ["2D", "2H", "JOKER"]
    for state in states:
        assert sum(state["gm_backs"].values()) == state["gm_hand"]
        assert all(
            len(cards) == state["piles"][f"{deck}_discards"] for deck, cards in state["discards"].items()
        )


def test_the_board_and_the_sheet_show_them_too():
    run = played(1, scenes=4)
    assert (
        beats(run, "board")[0].label == "She has 8 cards. Wild for her: 2s, 3s, Jokers. Wild for you: Jokers"
    )
    (cards,) = [each for each in GAME.sheet(run.state, run.cast, sayer(LIBRARY)) if each.id == "cards"]
    assert "from the spare deck" in cards.lines[0].text
    listed = sum(len(line.text.split()) for line in cards.lines if "discards" in line.name)
    assert listed == sum(map(len, run.state.board.discards.values())) > 0


def test_no_menu_exists_only_to_pause(stories):
    menus = [question for run in stories for question in run.bot.questions if question.choices]
    assert min(len([value for value, _ in each.choices if value != "pencil"]) for each in menus) > 1


def test_at_80_by_24_few_keys_only_turn_the_page(journals):
    keys, turns = presses(journals, 1, is_writing=False)
    assert len(turns) <= keys / 20, Counter(turns)


def test_a_menu_within_a_menu_has_a_way_back(stories):
    narrowing = {each.key.partition("#")[0] for each in stories[0].bot.questions if each.is_narrowing}
    assert "power.turn.which" in narrowing
    assert "power.turn.respond" not in narrowing


@pytest.mark.parametrize(
    "explanation",
    ["still lies on top of that suit", "each fight fills two spaces", "discard down to her limit"],
)
def test_what_looks_like_cheating_is_explained(stories, explanation):
    assert any(explanation in text for text in said(stories))


def test_a_hint_to_spend_a_wild_card_says_so():
    run = played(1, scenes=0)
    auto, hints = run.auto_seat(), []

    def answer(question):
        hints.append(question.inspire() if question.choices else "")
        return auto.ask(question)

    run.bot.answer = answer
    run.play(run.bot)
    wild = [
        hint
        for hint in hints
        if "(wild, as" in hint.partition("discarding")[0] and not hint.startswith("Undo")
    ]
    assert wild
    assert all("It spends" in hint for hint in wild)


@pytest.mark.parametrize(
    ("motto", "shown"),
    [
        ("ringing the names of the drowned", "‘ringing the names of the drowned’"),
        ("ringing the names of all the drowned, every one, every night", "‘ringing the names of all the…’"),
    ],
)
def test_a_motto_is_whole_if_there_is_room_and_its_quotation_is_always_closed(motto, shown):
    run = played(1, answering(origin_who="own", make_name_duty=[motto]), scenes=2)
    assert any(shown in label for _, label in asked(run, "turn.second")[0].choices)
