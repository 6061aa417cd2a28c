"""What is asked, and when: the first menu, the shorter games, and slips."""

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.facts import Fact
from solo.engine.sheet import with_cast
from solo.games.mask.game import GAME
from solo.words.wording import sayer
from tests.games.mask.test_rulings import Story
from tests.support import first_choice, sit, start, up_to


def menus(bot):
    asked = (each for each in bot.questions if each.key.startswith("safety.ready"))
    return [[choice.value for choice in each.choices] for each in asked]


def by_key(answers):
    return lambda question: answers.get(question.key, first_choice(question))


def with_answers(campaign, scene, answers):
    """As an earlier release would have left them."""
    with campaign.held():
        campaign.save(*(Fact(scene, key, kind, value, key) for key, kind, value in answers))
    return Campaign(campaign.folder)


def test_each_aside_leads_back_to_those_not_yet_used(journals):
    answers = {"safety.ready": "tone", "safety.ready#2": "limits", "safety.ready#3": "length"}
    bot = sit(start(journals), by_key(answers), most=14)
    assert [menu[2:] for menu in menus(bot)] == [
        ["length", "tone", "limits", "world"],
        ["length", "limits", "world"],
        ["length", "world"],
        ["world"],
    ]


def test_a_game_with_one_way_to_start_still_offers_a_world_after_limits(journals):
    bot = sit(start(journals, "crisis"), by_key({"safety.ready": "limits"}), most=4)
    assert menus(bot) == [["begin", "limits", "world"], ["begin", "world"]]


def test_a_scene_that_went_straight_on_from_limits_is_not_held_up(journals):
    old = [("safety.ready", "choice", "limits"), ("safety.lines", "name", ""), ("safety.veils", "name", "")]
    campaign = with_answers(start(journals, "crisis"), 1, [*old, ("crisis.hero", "name", "Moth")])
    assert not sit(campaign, most=0).questions[0].key.startswith(("safety", "crisis.hero"))


def test_the_length_is_on_the_first_menu_and_changes_in_two_answers(journals):
    answers = {"safety.ready": "length", "mask.tone.length": "short"}
    bot = sit(start(journals), by_key(answers), most=8)
    assert "43 scenes" in dict(bot.questions[0].choices)["length"]
    assert [each.key for each in bot.questions[1:4]] == ["mask.tone.length", "safety.ready#2", "mask.quick"]
    assert len(Campaign(bot.campaign.folder).standing().state.deck.aside) == 37


def test_a_length_chosen_as_part_of_the_tone_is_kept(journals):
    old = [("safety.ready", "tone"), ("mask.tone.failure", "off"), ("mask.tone.length", "short")]
    campaign = with_answers(start(journals), 1, [(key, "choice", value) for key, value in old])
    bot = sit(campaign, most=8)
    assert bot.questions[0].key == "mask.start"
    state = Campaign(campaign.folder).standing().state
    assert (len(state.deck.aside), state.tone.can_fail) == (37, False)


@pytest.mark.parametrize(("length", "threats", "sketches"), [("full", 3, 4), ("half", 0, 2), ("short", 0, 2)])
def test_shorter_games_ask_less(length, threats, sketches):
    story = Story(length=length)
    assert sum("threat" in key for key in story.origin.keys) == threats
    assert 18 <= len(story.origin.keys) - 1 <= 21
    assert story.scene("joker").keys[1:].index("mask.downfall.name") == sketches


def test_a_short_downfall_begun_with_four_questions_goes_on_with_them(journals):
    campaign = start(journals, length="short")
    scene = sit(campaign, up_to("mask.downfall.fear")).questions[-1].scene
    campaign = with_answers(Campaign(campaign.folder), scene, [("mask.downfall.weakness", "text", "Bells.")])
    assert sit(campaign, most=0).questions[0].key == "mask.downfall.doubt"


def test_the_hero_gets_up_again_if_no_day_falls_between_the_jokers():
    sudden, slow = Story(), Story()
    sudden.scene("joker"), slow.scene("joker"), slow.scene("2H")
    sudden_keys, slow_keys = (each.scene("joker", rise="Slowly.").keys for each in (sudden, slow))
    assert sudden_keys[1] == "mask.uprising.rise"
    assert set(sudden_keys) ^ set(slow_keys) == {"mask.uprising.rise", "mask.uprising.seat"}


@pytest.mark.parametrize("way", ["begin", "full"])
@pytest.mark.parametrize("seed", range(3))
def test_each_voice_is_explained_before_it_first_speaks(journals, way, seed):
    beats = []

    def answer(question):
        told = [beat.text for beat in beats if beat.text.startswith(f"As the {question.voice},")]
        assert len(told) == bool(question.voice)
        return by_key({"safety.ready": way})(question)

    sit(start(journals, seed=seed, length="short"), answer, most=40, beats=beats)


def test_no_thread_is_raised_from_the_downfall_to_the_last_battle():
    story = Story(origin={"unfinished": "the dry well"})
    story.scene("2H"), story.scene("3H")
    story.leave_in_deck("9S")
    asked = [*story.scene("joker").questions, *story.scene().questions, *story.scene("joker").questions]
    assert not [each.text for each in asked if "dry well" in each.text]
    assert any("dry well" in each.text for each in story.scene().questions)


def test_the_cast_keeps_the_saved_and_puts_a_clause_next_to_the_name():
    story = Story(origin={"matters": "Idir, my grandson"})
    story.scene("2H", who="Idir"), story.scene("KC", who="Massin, who owns the pans")
    say = sayer(story.game.library)
    sections = with_cast(GAME.sheet(story.state, story.cast, say), story.cast, say)
    lines = {each.id: {line.name: line.text for line in each.lines} for each in sections}
    assert "Idir" in lines["cast"].keys() & lines["saved"].keys()
    assert lines["cast"]["Massin"].startswith("The one who owns the pans. Enemy in")


def test_a_returning_enemy_is_not_looked_for_in_another_district():
    story = Story()
    story.scene("2H", place="the Baths"), story.scene("KC", place="the Baths")
    story.scene("KS", place="the Mint")
    story.leave_in_deck("9S")
    story.scene("joker"), story.scene()
    assert story.scene("KC").questions[1].suggestion != "the Baths"
    assert story.scene("KS").questions[1].suggestion == "the Mint"
