"""The era, the terrain and what a story does without."""

import pytest

from solo.errors import SoloError
from solo.games import GAMES
from solo.story.world import changed
from solo.words.world import World, fits, lacking
from tests.worlds import (
    WORLDS,
    facts_told,
    library_of,
    played,
    repeated_suggestions,
    story_of,
    uncovered,
    unsaid,
)

# These are about the world, or are read by the program, and are no part of a story.
INTERFACE = ("world.", "picture.", "grammar.", "add.", "cast.", "setting.", "topics", "titles")


def test_every_row_says_what_it_assumes():
    rows = [(name, row) for name, rows in library_of(None).items() for row in rows]
    assert [
        (row.text, unsaid(row)) for name, row in rows if unsaid(row) and not name.startswith(INTERFACE)
    ] == []


def test_every_wording_has_something_to_say_in_any_world():
    assert [name for name, rows in library_of(None).items() if uncovered(rows)] == []


@pytest.mark.parametrize(
    ("assumes", "kinds", "without", "is_fit"),
    [
        (("cars",), ("modern",), (), True),
        (("cars",), ("modern",), ("roads",), False),
        (("cars",), ("modern", "drowned"), (), False),
        (("trains",), ("steam",), (), True),
        (("phones",), ("steam",), (), False),
        (("sea",), ("modern", ""), (), True),
        (("sea",), ("modern", "river"), (), False),
        (("weather",), ("future", "enclosed"), (), False),
        (("old", "steam"), ("steam",), (), True),
        (("old", "steam", "water"), ("old", "inland"), (), False),
        (("islands",), ("modern", ""), (), False),
        (("docks",), ("modern", "gardens"), (), False),
        (("docks",), ("modern",), (), True),
        (("godlike",), ("street-level",), (), False),
    ],
)
def test_a_row_is_passed_over_where_what_it_assumes_is_not_so(assumes, kinds, without, is_fit):
    assert fits(assumes, lacking(kinds, without)) is is_fit


@pytest.mark.parametrize(
    ("typed", "world"),
    [
        ("era=old", World("old", "", ("police",))),
        ("Future, Enclosed.", World("future", "enclosed", ("police",))),
        ("islands without roads and guns", World("", "islands", ("police", "roads", "guns"))),
        ("with police", World()),
        ("without nothing", World()),
    ],
)
def test_the_world_is_changed_as_it_is_typed(typed, world):
    assert changed(World(without=("police",)), typed) == world


def test_a_word_that_is_no_era_gets_those_that_are():
    with pytest.raises(SoloError, match=r"Did you mean 'steam'.*modern, steam, old, future"):
        changed(World(), "era=stean")


# Each game meets every era and every terrain. scripts/worlds plays every pair.
@pytest.mark.parametrize(
    ("game_id", "era", "terrain"),
    [(game, *WORLDS[(step * 6 + at * 5) % 20]) for at, game in enumerate(GAMES) for step in range(5)],
)
def test_a_whole_game_keeps_to_its_world_and_repeats_no_suggestion(game_id, era, terrain):
    playthrough, bot = played(game_id, 1, era=era, terrain=terrain)
    story = story_of(playthrough)
    assert len(story.split()) > 2000
    assert [each for each in facts_told(story) if each[1] in lacking((era, terrain), ())] == []
    assert repeated_suggestions(playthrough, bot) == {}
