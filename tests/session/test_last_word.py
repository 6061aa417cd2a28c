"""Captions, scenes of the player's own, revising and reading."""

import pytest

from solo.campaign.campaign import Campaign
from solo.games import GAMES
from tests.crashes import answers_in
from tests.support import at, first_choice, once, sit, solo, start, story, up_to, whim

each_game = pytest.mark.parametrize("game", GAMES)


def text_of(campaign):
    return Campaign(campaign.folder).text()


@each_game
@pytest.mark.parametrize("words", ["It was *not* like that at all.", "drop"])
def test_any_caption_that_has_just_appeared_can_be_rewritten_or_dropped(journals, game, words):
    campaign = sit(start(journals, game), at(3)).campaign
    changed, beats = [], []

    def answer(question, aid):
        fresh = [beat for beat in beats[answer.seen :] if beat.kind == "narration" and not beat.is_own]
        answer.seen = len(beats)
        if fresh and len(changed) < 8:
            latest = [each.text for each in aid("caption")]
            changed.append(fresh[-1].text)
            aid("caption", f"{latest.index(fresh[-1].text) + 1} {words}")
        return first_choice(question)

    answer.seen = 0
    sit(campaign, answer, most=90, beats=beats)
    assert len(changed) == 8
    assert not any("by hand" in beat.text for beat in beats)
    assert [old for old in changed if old in text_of(campaign)] == []
    assert text_of(campaign).count("like that at all") == (0 if words == "drop" else 8)


def test_a_rewritten_caption_outlives_undo_and_can_be_struck(journals):
    campaign = sit(start(journals, seed=3), up_to("mask.danger.before")).campaign
    once(campaign, "caption The gulls knew first.")
    sit(campaign, most=4)
    for _ in range(4):
        Campaign(campaign.folder).undo()
    assert text_of(sit(campaign, most=8).campaign).count("The gulls knew first.") == 1
    once(campaign, "strike")
    assert "gulls knew" not in text_of(campaign)


@each_game
def test_fewer_captions_change_no_rule_and_off_has_none(journals, game):
    bots = {level: sit(start(journals, game, level, captions=level)) for level in ("full", "few", "off")}
    full, few, off = (len(bot.shown("narration")) for bot in bots.values())
    assert full > few > off == 0
    assert story(bots["off"].campaign)[1] == story(bots["full"].campaign)[1]
    assert all(question.text for question in bots["off"].questions)


def test_with_captions_off_the_journal_still_says_who_and_what(journals):
    answers = {"mask.danger.threat": "the red tide", "mask.danger.who": "Dob, a deckhand"}
    journal = text_of(
        sit(start(journals, seed=3, captions="off"), up_to("mask.danger.after", answers)).campaign
    )
    assert "> ◆ The threat: the red tide.\n\n> ◆ In danger: Dob, a deckhand." in journal


OWN = {"own.place": "the roof", "own.who": "Dob (he/him)", "own.scene": "We say nothing for an hour."}


@each_game
def test_a_scene_of_ones_own_has_a_heading_and_moves_no_card(journals, game):
    straight, campaign = (sit(start(journals, game, name), at(3)).campaign for name in ("straight", "own"))
    bot = once(campaign, "scene Low tide")
    assert bot.questions[-1].key == "own.place"
    sit(campaign, up_to("", OWN), most=2)
    bot = sit(campaign, up_to("", OWN), most=1)
    assert (bot.questions[-1].key, bot.shown("draw", "roll")) == (sit(straight, most=0).questions[0].key, [])
    rolls = [[(beat.dice, beat.data) for beat in sit(each).shown("roll")] for each in (campaign, straight)]
    assert rolls[0] == rolls[1]
    assert text_of(campaign).count("### Low tide\n\n> ✎ *You are with Dob at the roof.") == 1
    assert text_of(campaign).count(OWN["own.scene"] + "\n") == 1


def test_undo_goes_back_through_a_scene_of_ones_own(journals):
    campaign = sit(start(journals), at(3)).campaign
    before, asked = text_of(campaign), once(campaign, "scene").questions[0].key
    sit(campaign, up_to("", OWN), most=3)
    assert once(campaign, *["undo"] * 4).questions[-1].key == asked
    assert text_of(campaign) == before


@each_game
def test_revising_changes_those_words_and_nothing_since(journals, game):
    campaign = sit(start(journals, game), at(2)).campaign
    sit(campaign, lambda _: "The boat was red.\n\nIt *leaked*.", most=1)
    campaign = sit(campaign, at(6)).campaign
    before, journal = answers_in(campaign.folder), campaign.journal.read()
    number = next(
        beat.label for beat in once(campaign, "revise boat was").shown("tell") if beat.label.isdecimal()
    )
    once(campaign, f"revise {number} The boat was blue.")
    assert answers_in(campaign.folder) == [
        "The boat was blue." if "leaked" in each else each for each in before
    ]
    assert campaign.journal.read() == journal.replace("red.\n\nIt *leaked*.", "blue.")


def test_revising_words_that_were_edited_by_hand_says_so(journals):
    campaign = sit(start(journals), at(2)).campaign
    sit(campaign, lambda _: "The boat was red.", most=1)
    campaign = sit(campaign, at(4)).campaign
    campaign.journal.path.write_text(
        edited := campaign.journal.read().replace("was red", "is red"), encoding="utf-8"
    )
    assert any(
        "by hand: The boat was blue." in beat.text for beat in once(campaign, "revise red. => blue.").beats
    )
    assert campaign.journal.read() == edited


def test_reading_shows_the_journal_or_its_last_scenes(journals):
    campaign = sit(start(journals), at(5, "text", whim(2))).campaign
    whole, last = (beat.text for beat in once(campaign, "read", "read 1").shown("journal"))
    assert ("Words 2x" in whole, "Words 2x" in last) == (True, False)


def test_reading_in_play_shows_the_player_their_private_asides(journals):
    campaign = sit(start(journals), at(2)).campaign
    sit(campaign, lambda _: "He rowed home. %%He is the thief.%%", most=1)
    assert "the thief" in once(campaign, "read").shown("journal")[0].text


def test_a_note_is_set_apart_and_is_no_part_of_the_story(journals, tmp_path):
    campaign = sit(start(journals), at(3)).campaign
    once(campaign, "note Fix the *bell* later.\n\n- and the rope")
    campaign = sit(campaign, at(5, "text", first_choice)).campaign
    assert "> ✐ *Note*\n>\n> Fix the *bell* later.\n>\n> - and the rope\n" in campaign.journal.read()
    for options, is_there in (([], True), (["--story"], False)):
        assert solo("export", "-o", tmp_path / "book.html", *options).returncode == 0
        assert ("and the rope" in (tmp_path / "book.html").read_text(encoding="utf-8")) == is_there
    once(campaign, "revise rope => oar")
    assert "> - and the oar\n" in campaign.journal.read()
    once(campaign, "strike")
    assert "✐" not in campaign.journal.read()
