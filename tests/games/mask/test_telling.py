"""What the questions, the headings, the sheet and the map know of the story."""

from itertools import pairwise

import pytest

from solo.engine.sheet import with_cast
from solo.games.mask.game import GAME
from solo.words.wording import sayer
from tests.games.mask.test_rulings import Story
from tests.remembering import Typist
from tests.support import Bot

OSK = {"matters": "Osk (he/him), my husband"}


def asked(bot, key):
    return next(each.text for each in bot.questions if each.key == key)


def times_shown(story, *wordings):
    used = story.game.table(Bot()).replay.used
    return sum(used[row.id] for wording in wordings for row in story.game.library[wording])


@pytest.mark.parametrize(
    ("who", "losing", "is_bereaved"),
    [("Osk", "", True), ("Ada", "", True), ("Pim", "", False), ("Osk", "their trust", False)],
)
def test_the_death_of_someone_dear_has_its_own_question(who, losing, is_bereaved):
    story = Story(origin=OSK, losing=losing)
    story.scene("QH", who="Ada"), story.scene("2H", who=who, dice="1")
    assert times_shown(story, "mask.danger.bereaved") == is_bereaved


@pytest.mark.parametrize(
    ("card", "kind", "key"),
    [
        ("JH", "peaceful", "hero"),
        ("QH", "personal", "hero"),
        ("AH", "private", "quiet"),
        ("AC", "private", "secret"),
    ],
)
def test_the_next_quiet_scene_asks_about_them_and_so_does_the_last_page(card, kind, key):
    story = Story(origin=OSK)
    story.scene("2H", who="Osk", dice="1"), story.scene("KC"), story.scene("3H")
    assert "Osk" in asked(story.scene(card), f"mask.{kind}.{key}")
    story.scene("JS"), story.scene("QS")
    assert times_shown(story, "mask.peaceful.grief", "mask.personal.grief", "mask.private.grief") == 1
    story.scene("joker"), story.scene("joker")
    assert "Osk is gone" in asked(story.scene(), "mask.epilogue.hero")


def test_an_enemy_in_danger_is_asked_about_as_one():
    story = Story()
    story.scene("KC", who="Maud"), story.scene("2H", who="Maud")
    assert times_shown(story, "mask.danger.foe.told")
    assert times_shown(story, "mask.danger.foe.city", "mask.danger.foe.villain") == 1


def test_scenes_at_one_place_have_different_headings():
    story = Story()
    days = [("2H", "Pim"), ("3H", "Osk"), ("JH", "Ebba"), ("4H", "Osk")]
    assert [story.scene(card, place="the quay", who=who).page.title for card, who in days][:3] == [
        "The quay",
        "Osk at the quay",
        "Ebba at the quay",
    ]
    story.scene("joker", name="Tally"), story.scene("joker", place="the quay")
    titles = [page.title for page in story.game.pages]
    assert (titles[-1], len(set(titles))) == ("Tally at the quay", len(titles))


def test_the_cast_has_whoever_came_back_and_says_who_is_dead_and_so_does_the_map():
    story = Story(origin=OSK)
    story.scene("KC", who="Maud", place="the loft")
    for card, who, dice in [("2H", "Sprake", "4"), ("3H", "Sprake", "4"), ("4H", "Pim", "4")]:
        story.scene(card, who=who, dice=dice)
    story.scene("5H", who="Osk", dice="1"), story.scene("6H", who="Maud", dice="1")
    say = sayer(story.game.library)
    sections = with_cast(GAME.sheet(story.state, story.cast, say), story.cast, say)
    lines = next(each.lines for each in sections if each.id == "cast")
    assert [(line.name, line.is_struck, "Lost." in line.text) for line in lines] == [
        ("Osk", True, True),
        ("Maud", True, True),
        ("Sprake", False, False),
    ]
    places = GAME.picture(story.state, story.cast, say).places
    assert next(place.marks for place in places if place.name == "the loft") == ("toppled",)


@pytest.mark.parametrize("packs", [(), ("noir",), ("cosmic",)], ids=str)
def test_a_thread_is_offered_its_ending_only_where_the_hero_can_act(packs):
    questions = Typist("mask", 0, packs).questions
    before = [one for one, then in pairwise(questions) if then.key.startswith("thread.settles")]
    assert len(before) > 1
    assert all(each.voice == "Hero" or each.key == "mask.private.quiet" for each in before)


def test_the_count_of_the_deck_is_told_and_not_kept():
    bot = Story().scene("joker")
    assert [beat.kind for beat in bot.beats if "of the deck's cards" in beat.text] == ["tell"]
