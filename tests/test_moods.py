"""The mood packs, in whole games that play themselves."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from solo.games import GAMES
from solo.games.power.records import SCALES
from solo.story.world import usual_world
from solo.words.slots import parse_slots
from solo.words.world import World, fits, lacking
from tests.worlds import library_of, played, repeated_suggestions, story_of, unsaid

MOODS = ("noir", "cosmic")
SEEDS = (1, 2)
# The tables that set each game's scenes, where nothing built in may be left.
SCENERY = {
    "mask": ("cities", "districts", "places", "threats", "bystanders", "mask.danger.opens"),
    "power": ("power.heroes", "power.villains", "power.picture"),
    "crisis": ("cities", "crisis.threats", "crisis.dawn", "crisis.arrives"),
}

each_mood = pytest.mark.parametrize("mood", MOODS)
each_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def game_in(game_id, mood, seed):
    return played(game_id, seed, mood)


def more_than(most, texts):
    return [text for text, times in Counter(texts).items() if times > most]


def own_rows(mood):
    """Each row that the pack brings to any game, with its table's id."""
    built_in = {(table, row.text) for table, rows in library_of(None).items() for row in rows}
    return [
        (table, row)
        for table, rows in library_of(None, mood).items()
        for row in rows
        if (table, row.text) not in built_in and table != "world.usual"
    ]


def ruled_out(mood, world=None):
    world = (world or World()).over(usual_world(library_of(None, mood)))
    return lacking((world.era, world.terrain), world.without)


@pytest.mark.parametrize(
    ("mood", "gone", "kept"),
    [
        ("noir", {"computers", "magic", "whimsy", "future"}, {"weather", "cars", "phones", "modern"}),
        ("cosmic", {"roads", "sky", "water", "magic", "modern"}, {"enclosed", "computers", "future"}),
    ],
)
def test_a_mood_says_what_world_it_is_written_for(mood, gone, kept):
    assert gone <= ruled_out(mood)
    assert not kept & ruled_out(mood)


def test_the_players_own_world_comes_first():
    assert not {"sky", "roads", "steam"} & ruled_out("cosmic", World("steam", "river"))


@each_mood
def test_its_own_world_hides_none_of_a_moods_rows(mood):
    lacks = ruled_out(mood)
    # Noir has a few stand-ins for the rain, for a player who shuts the city in.
    hidden = [row for _, row in own_rows(mood) if not fits(row.assumes, lacks)]
    assert [row.text for row in hidden if row.assumes != ("enclosed",)] == []


@each_mood
def test_a_moods_rows_say_what_they_assume(mood):
    assert [(row.text, unsaid(row)) for _, row in own_rows(mood) if unsaid(row)] == []


@each_game
@pytest.mark.parametrize(
    ("mood", "settings"), [("noir", {"terrain": "enclosed"}), ("cosmic", {"without": "roads"})]
)
def test_a_mood_keeps_to_the_players_world(game_id, mood, settings):
    playthrough, bot = played(game_id, 1, mood, **settings)
    shown = " ".join([story_of(playthrough), *(question.text for question in bot.questions)])
    lacks = ruled_out(mood, World(terrain=settings.get("terrain", ""), without=("roads",)))
    pieces = [
        (piece, row)
        for _, row in own_rows(mood)
        for piece in parse_slots(row.text)
        if isinstance(piece, str) and len(piece) > 25 and piece in shown
    ]
    fitting = {piece for piece, row in pieces if fits(row.assumes, lacks)}
    assert len(fitting) > 10
    assert {piece for piece, _ in pieces} == fitting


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
    rows = (row for rows in library_of(game_id).values() for row in rows)
    built_in = {piece for row in rows for piece in parse_slots(row.text)}
    phrases = {
        piece
        for rows in library_of(game_id, mood).values()
        for row in rows
        for piece in parse_slots(row.text)
        if isinstance(piece, str) and len(piece) > 20 and piece not in built_in
    }
    for seed in SEEDS:
        beats = game_in(game_id, mood, seed)[1].beats
        third = [index for index, beat in enumerate(beats) if beat.kind == "scene"][2]
        opening = " ".join(beat.text for beat in beats[:third])
        assert sum(phrase in opening for phrase in phrases) >= 3


@each_mood
@each_game
def test_every_question_has_words_and_no_prompt_wears_out(game_id, mood):
    for seed in SEEDS:
        questions = game_in(game_id, mood, seed)[1].questions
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
        playthrough, bot = game_in(game_id, mood, seed)
        assert len(playthrough.cast.answers) > 10
        assert repeated_suggestions(playthrough, bot) == {}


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
