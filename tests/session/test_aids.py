import re
from collections import Counter

import pytest

from solo.campaign.campaign import Campaign
from solo.games import GAMES
from solo.store.entries import Change
from solo.store.scratch import Drafts
from solo.story.topics import known_topics
from solo.words.library import Limits
from tests.crashes import answers_in
from tests.support import at, first_choice, once, sit, start


@pytest.fixture(params=GAMES)
def campaign(request, journals):
    return sit(start(journals, request.param), at(3)).campaign


def test_notes_the_oracle_and_rolls_reach_the_journal_and_outlive_undo(campaign):
    once(campaign, "note A *note*.", "oracle Is it raining?", "roll 2d6")
    for _ in range(8):
        Campaign(campaign.folder).undo()
    sit(campaign, at(5))
    journal = campaign.journal.path.read_text(encoding="utf-8")
    assert [journal.count(text) for text in ("\n> A *note*.\n", "Is it raining?", "Rolled 2d6")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("typed", "order"), [("", ["Is it manned", "toll hut"]), ("A hut.", ["toll hut", "Is it manned"])]
)
def test_what_is_asked_in_mid_answer_is_printed_after_that_answer(campaign, typed, order):
    question = sit(campaign, most=0).questions[0]
    Drafts(campaign.folder).keep(question.scene, question.key, typed)
    once(campaign, "oracle Is it manned?")
    sit(campaign, lambda _: "A toll hut.", most=1)
    assert (
        re.findall(
            "toll hut|Is it manned", sit(campaign, at(5, "text", first_choice)).campaign.journal.read()
        )
        == order
    )


def test_an_answer_of_the_oracle_is_not_news_again_when_the_question_is_worded_afresh(campaign):
    bot = once(campaign, "oracle Is it manned?", "add person Thistle")
    assert len(bot.shown("oracle")) == 1


def test_the_oracle_keeps_its_odds(journals):
    bot = once(start(journals), *["oracle likely Is it?"] * 400)
    answers = Counter(beat.text for beat in bot.shown("oracle"))
    assert len(answers) == 6
    assert sum(count for text, count in answers.items() if text.startswith("Yes")) == pytest.approx(
        300, abs=30
    )


def test_undo_offers_the_words_again_and_the_dice_fall_the_same(campaign):
    first = sit(campaign, lambda question: first_choice(question) or "Second thoughts.", most=14)
    for _ in range(14):
        Campaign(campaign.folder).undo()
    again = sit(campaign, lambda question: first_choice(question) or question.draft, most=14)
    assert again.questions[0].draft == "Second thoughts."
    assert again.shown("roll", "draw", "prose") == first.shown("roll", "draw", "prose")


def test_undo_with_nothing_to_take_back_asks_again(journals):
    bot = once(start(journals), "undo")
    assert bot.questions[0].key == bot.questions[1].key
    assert any("nothing to take back" in beat.text for beat in bot.beats)


def test_a_draft_waits_for_its_question_and_goes_once_answered(campaign):
    question = sit(campaign, most=0).questions[0]
    Drafts(campaign.folder).keep(question.scene, question.key, "Half a th")
    assert sit(campaign, lambda _: "Whole.", most=1).questions[0].draft == "Half a th"
    assert "Half a th" not in (campaign.folder / ".solo" / "drafts.json").read_text()


def test_resuming_opens_with_what_was_last_written(campaign):
    sit(campaign, lambda _: "And the lamp went out.", most=1)
    recap = sit(campaign, most=0).beats[0]
    assert recap.label == "Previously"
    assert "And the lamp went out." in recap.text


def test_the_x_card_strikes_the_last_words_and_keeps_the_decisions_since(campaign):
    scene = campaign.history.open_scene
    sit(campaign, lambda _: "Something regretted.", most=1)
    sit(campaign, at(scene + 2, "text", first_choice))
    before = answers_in(campaign.folder)
    assert "regretted" in campaign.journal.path.read_text(encoding="utf-8")
    bot = once(campaign, "strike")
    assert "regretted" not in Campaign(campaign.folder).text()
    assert answers_in(campaign.folder) == ["" if "regretted" in answer else answer for answer in before]
    assert bot.questions[0].key == bot.questions[-1].key


def test_the_x_card_replaces_the_prompt_and_not_the_card(journals):
    campaign = sit(start(journals), at(2, "name")).campaign
    before, after = once(campaign, "x").questions
    assert before.key == after.key
    assert before.suggestion != after.suggestion
    assert before.state() == after.state()


@pytest.mark.parametrize("game", GAMES)
def test_lines_set_in_play_keep_every_tagged_row_out(journals, game):
    campaign = start(journals, game, writing="brief")
    once(campaign, "lines " + " ".join(known_topics(campaign.library)))
    campaign = sit(campaign, first_choice).campaign
    tagged = {
        row.id
        for rows in campaign.library.values()
        for row in rows
        if not campaign.history.limits.allows(row)
    }
    assert campaign.history.outcome
    assert tagged
    assert not tagged & set(campaign.history.used())


def test_lines_can_be_set_at_the_start_and_a_misspelt_one_is_explained(journals):
    answers = {"safety.ready": "limits", "safety.lines": "Fire, guns", "safety.veils": "death"}
    campaign = sit(start(journals), lambda question: answers[question.key], most=3).campaign
    assert campaign.history.limits == Limits(("fire", "guns"), ("death",))
    assert "Did you mean 'drowning'" in once(campaign, "lines drownin").shown("error")[0].text


def test_a_pack_added_in_mid_campaign_may_roll_on_those_below_it(journals, tmp_path):
    (tmp_path / "tides.yaml").write_text("name: Tides\ntables:\n  tides: [neap]\n")
    (tmp_path / "mine.yaml").write_text("name: Mine\nwords:\n  mask.danger.place: Whither, at {tides}?\n")
    campaign = sit(start(journals, packs=[str(tmp_path / "tides.yaml")]), at(2, "name")).campaign
    once(campaign, f"pack {tmp_path / 'mine.yaml'}")
    assert "Whither, at neap?" in {question.text for question in sit(campaign, most=25).questions}


def test_a_pack_added_in_mid_campaign_is_used_and_its_loss_is_only_a_warning(journals, tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("name: Mine\nwords:\n  mask.danger.place: Whither?\n")
    campaign = sit(start(journals), at(2, "name")).campaign
    once(campaign, f"pack {pack}")
    assert "Whither?" in {question.text for question in sit(campaign, most=25).questions}
    for change, warning in (
        (lambda: pack.write_text("name: Mine\ntables:\n  tides: [neap]\n"), "has changed"),
        (pack.unlink, "mine.yaml"),
    ):
        change()
        opened = Campaign(campaign.folder, (warnings := []).append)
        opened.standing()
        assert warning in warnings[0]


def test_a_mood_pack_that_a_later_release_has_reworded_brings_no_warning(journals):
    campaign = start(journals, packs=["noir"])
    campaign.save(Change(packs={"noir": "as it once was"}))
    Campaign(campaign.folder, (warnings := []).append).standing()
    assert warnings == []


def test_the_x_card_reaches_an_edited_scene_and_moves_nothing_else(journals):
    campaign = sit(
        start(journals), lambda question: "Regret." if question.kind == "text" else first_choice(question), 5
    )
    campaign = sit(campaign.campaign, at(4, "name", first_choice)).campaign
    edited = campaign.journal.read().replace("### ", "### My ")
    campaign.journal.path.write_text(edited, encoding="utf-8")
    once(campaign, "strike")
    assert campaign.journal.read() == re.sub(r"> ✎.*\n\nRegret\.\n\n", "", edited) != edited


def test_the_x_card_says_when_it_cannot_find_words_that_were_edited(journals):
    campaign = sit(
        start(journals), lambda question: "Regert." if question.kind == "text" else first_choice(question), 5
    )
    journal = campaign.campaign.journal
    journal.path.write_text(edited := journal.read().replace("Regert", "Regret"), encoding="utf-8")
    bot = once(campaign.campaign, "strike")
    assert any("by hand" in beat.text for beat in bot.beats)
    assert journal.read() == edited


@pytest.mark.parametrize("is_undone", [False, True])
def test_the_x_card_takes_a_name_just_typed_or_words_just_undone_and_nothing_earlier(journals, is_undone):
    campaign = sit(
        start(journals), lambda question: "Keep me." if question.kind == "text" else first_choice(question), 5
    )
    campaign = sit(campaign.campaign, lambda _: "Nasty", most=1).campaign
    if is_undone:
        Campaign(campaign.folder).undo()
    bot = once(campaign, "strike")
    assert "Keep me." in campaign.journal.read()
    assert "Nasty" not in [*answers_in(campaign.folder), bot.questions[-1].draft]
