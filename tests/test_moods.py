"""The mood packs, in whole games that play themselves."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.games.power.records import SCALES
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.words.slots import parse_slots
from tests.support import Bot

MOODS = ("noir", "cosmic")
SEEDS = (1, 2, 3)
# The tables that set each game's scenes, where nothing built in may be left.
SCENERY = {
    "mask": ("cities", "districts", "places", "threats", "bystanders", "mask.danger.opens"),
    "power": ("power.heroes", "power.villains", "power.picture"),
    "crisis": ("cities", "crisis.threats", "crisis.dawn", "crisis.arrives"),
}

each_mood = pytest.mark.parametrize("mood", MOODS)
each_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def library_of(game_id, *packs):
    return load_library(GAMES, game_id, packs).library


@cache
def played(game_id, mood, seed):
    """A seat that has seen a whole game."""
    game = GAMES.find(game_id)
    playthrough = Playthrough(game, complete_settings(game), library_of(game_id, mood), seed)
    bot = Bot(playthrough.auto_seat().ask)
    playthrough.play(bot)
    return bot


def more_than(most, texts):
    return [text for text, times in Counter(texts).items() if times > most]


def is_new_name(question, bot):
    """A person or place that is meant to return is among those known. A hero may keep their name."""
    name = question.suggestion.partition(" (")[0]
    return (
        bool(name)
        and name not in bot.known[question.scene, question.key]
        and question.key not in ("crisis.rename", "power.where")
    )


@each_mood
@each_game
def test_the_scenery_is_all_the_packs_own(game_id, mood):
    for table in SCENERY[game_id]:
        ours = {row.text for row in library_of(game_id, mood)[table]}
        assert ours
        assert not ours & {row.text for row in library_of(game_id)[table]}, table


@each_mood
@each_game
def test_the_mood_shows_by_the_second_scene(game_id, mood):
    built_in = " ".join(row.text for rows in library_of(game_id).values() for row in rows)
    phrases = {
        piece
        for rows in library_of(game_id, mood).values()
        for row in rows
        for piece in parse_slots(row.text)
        if isinstance(piece, str) and len(piece) > 20 and piece not in built_in
    }
    for seed in SEEDS:
        beats = played(game_id, mood, seed).beats
        third = [index for index, beat in enumerate(beats) if beat.kind == "scene"][2]
        opening = " ".join(beat.text for beat in beats[:third])
        assert sum(phrase in opening for phrase in phrases) >= 3


@each_mood
@each_game
def test_every_question_has_words_and_no_prompt_wears_out(game_id, mood):
    for seed in SEEDS:
        questions = played(game_id, mood, seed).questions
        assert [question.key for question in questions if not question.text.strip()] == []
        # The journal does not print the question over a panel.
        prompts = [
            each.text for each in questions if each.kind == "text" and not each.key.startswith("power.write")
        ]
        assert len(prompts) > 10
        assert more_than(3, prompts) == []


@each_mood
@each_game
def test_no_suggestion_comes_twice(game_id, mood):
    for seed in SEEDS:
        bot = played(game_id, mood, seed)
        # A hero with one aspect left to use can run out of panels.
        ideas = [beat.text for beat in bot.shown("prose") if not beat.question.startswith("Your panel")]
        assert len(ideas) > 10
        assert more_than(1, ideas) == []
        names = [question.suggestion for question in bot.questions if is_new_name(question, bot)]
        assert more_than(1, names) == []


@each_mood
def test_power_has_a_villain_at_every_scale(mood):
    assert {row.fields["scale"] for row in library_of("power", mood)["power.villains"]} == set(SCALES)


@each_mood
def test_crisis_threats_are_as_hard_as_the_built_in_ones(mood):
    def spread(*packs):
        cards = [row.fields for row in library_of("crisis", *packs)["crisis.threats"]]
        ratings = [int(card["rating"]) for card in cards]
        return (min(ratings), fmean(ratings), max(ratings)), fmean("immune" in card for card in cards)

    (ratings, immune), (built_in_ratings, built_in_immune) = spread(mood), spread()
    assert ratings == pytest.approx(built_in_ratings, abs=1)
    assert immune == pytest.approx(built_in_immune, abs=0.05)
