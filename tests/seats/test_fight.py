"""A fight's menus, in the terminal and in plain mode."""

import pytest

from solo.campaign.campaign import Campaign
from tests.crashes import answers_in
from tests.support import sit, solo, start, up_to
from tests.terminal import ENTER, ESC, Terminal, ctrl

SENTENCE = "We hold the flue open."


@pytest.fixture
def fight(journals):
    """At a move that follows the first panel, with a line that opens a second menu."""
    for seed in range(1, 20):
        bot = sit(start(journals / str(seed), "power", seed=seed), up_to("power.turn.respond#2"))
        question = bot.questions[-1]
        groups = [at for at, (_, label) in enumerate(question.choices[:-1], 1) if label.endswith("...")]
        if (
            groups
            and question.choices[0].label.startswith(("Escalate with", "Cancel with"))
            and groups[0] > 1
        ):
            campaign = bot.campaign
            campaign.group, campaign.known = groups[0], len(answers_in(campaign.folder))
            campaign.first = question.choices[0].value
            return campaign
    raise AssertionError("No seed has such a menu.")


def given(campaign):
    return answers_in(campaign.folder)[campaign.known :]


def opened(campaign):
    return Terminal("play", SOLO_JOURNALS=str(campaign.folder.parent)).send(" ").see("Ctrl-W play and write")


def test_one_key_plays_a_card_and_asks_for_its_panel(fight):
    with opened(fight) as terminal:
        terminal.send(ctrl("w")).see("Your panel.")
    assert given(fight) == [f"{fight.first} write"]


def test_a_sentence_at_a_menu_plays_no_card_and_is_kept(fight):
    with opened(fight) as terminal:
        terminal.send(SENTENCE).see(SENTENCE).send(ENTER).see("no move is made").send(ENTER, ENTER)
        terminal.send("1", ctrl("w")).see("Your panel.").see(SENTENCE)
    assert given(fight) == [f"{fight.first} write"]


def test_escape_goes_back_from_a_menu_within_a_menu(fight):
    with opened(fight) as terminal:
        terminal.send(str(fight.group), ENTER).see("Esc back").send(ESC).see("Taken back")
    assert given(fight) == []


def test_plain_mode_does_the_same(fight):
    lines = f"{SENTENCE}\n\n1w\n\n"
    shown = solo("--journals", fight.folder.parent, "play", "--plain", stdin=lines).stdout
    assert "Put w after the number to play that move and write its panel." in shown
    assert given(fight) == [f"{fight.first} write", SENTENCE]
    assert SENTENCE in Campaign(fight.folder).text()
