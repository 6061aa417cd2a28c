"""The era, the terrain and what a story does without."""

import pytest

from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from solo.errors import SoloError
from solo.games import GAMES
from solo.story.world import changed
from solo.words.world import World, fits, lacking
from tests.support import at, first_choice, once, sit, solo, start, up_to
from tests.worlds import (
    MODERN,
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
INTERFACE = (
    "world.",
    "picture.",
    "book.sign.",
    "grammar.",
    "add.",
    "cast.",
    "setting.",
    "topics",
    "titles",
    "cards.",
)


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
        ("islands, port with police", World()),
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


def world_in(campaign):
    return Campaign(campaign.folder).standing().world


@pytest.mark.parametrize("game_id", GAMES)
def test_the_origin_offers_a_world_and_keeps_what_it_can_of_a_slip(journals, game_id):
    answers = {"world.era": "steam", "world.terrain": "islands", "world.without": "Roads, polise"}

    def answer(question):
        if question.key == "safety.ready":
            return "world"
        if not question.key.startswith("world."):
            raise Quit
        return answers[question.key.partition("#")[0]]

    bot = sit(campaign := start(journals, game_id), answer)
    assert world_in(campaign) == World("steam", "islands", ("roads",))
    told = [beat.text for beat in bot.shown("tell")]
    assert any("Did you mean 'police'" in text for text in told)
    assert "The story is set in an age of steam, across islands, with no roads." in told


def test_only_what_the_world_has_is_offered_to_be_ruled_out(journals):
    answers = {
        "safety.ready": "world",
        "world.era": "old",
        "world.terrain": "river",
        "world.without": "magic, crowds",
    }
    bot = sit(start(journals), up_to("", answers), most=4)
    assert ("horses" in bot.questions[3].text, "phones" in bot.questions[3].text) == (True, False)
    assert any("with no magic or crowds." in beat.text for beat in bot.shown("tell"))


def test_taking_each_first_choice_leaves_the_world_as_it_was(journals):
    sit(campaign := start(journals, "crisis"), up_to("crisis.hero", {"safety.ready": "world"}), most=4)
    assert Campaign(campaign.folder).history.limits.world == World("modern")


def test_a_world_changed_in_play_holds_from_there_on_and_outlives_undo(journals):
    campaign = start(journals, length="short")
    sit(campaign, at(3, answer=first_choice))
    before = len(Campaign(campaign.folder).history.commits)
    once(campaign, "world era=old inland")
    Campaign(campaign.folder).undo()
    assert world_in(campaign) == World("old", "inland")
    bot = sit(campaign)
    asked = " ".join(each.text for each in bot.questions if each.scene > before + 1)
    assert len(asked) > 2000
    assert [word for word, fact in facts_told(asked) if fact in MODERN] == []


@pytest.mark.parametrize(
    ("typed", "said"), [("era=jazz", "modern, steam, old, future"), ("without polise", "mean 'police'")]
)
def test_a_bad_change_says_what_would_work_and_changes_nothing(journals, typed, said):
    campaign = start(journals, era="steam")
    assert said in once(campaign, f"world {typed}").shown("error")[0].text
    assert world_in(campaign) == World("steam")


def test_a_slip_in_what_to_rule_out_costs_only_that_answer(journals):
    campaign = start(journals)
    lines = "/world\nlong ago\ninland\nhorses, polise\nhorses, rain\n"
    assert "Did you mean 'police'" in solo("play", "--plain", stdin=lines).stdout
    assert world_in(campaign) == World("old", "inland", ("horses", "weather"))


def test_a_pack_can_name_a_fact_of_its_own(journals, tmp_path):
    pack = tmp_path / "wyrms.yaml"
    pack.write_text(
        "tables: {cities: {replace: true, rows: [Plain, {text: Wyrm, weight: 99, assumes: dragons}]}}"
    )
    for name, without, city in (("with", "", "Wyrm"), ("without", "dragons", "Plain")):
        campaign = start(journals, "crisis", name, packs=[str(pack)], without=without)
        assert sit(campaign, up_to("crisis.city")).questions[-1].suggestion == city


def test_places_suit_their_district_and_nobody_is_given_what_they_lack(journals):
    campaign = start(journals, length="short")
    sit(campaign, at(2, answer=first_choice))
    cast = Campaign(campaign.folder).standing().cast
    for district in cast.all("district"):
        once(campaign, f"cast {district.name} kind drowned")
    once(campaign, f"cast {cast.latest('hero').name} without fists")
    history = sit(campaign).campaign.history
    shown = {row for fact in history.latest_first() if fact.scene > 2 for row in fact.rows}
    assumed = {
        fact
        for rows in library_of("mask").values()
        for row in rows
        if row.id in shown
        for fact in row.assumes
    }
    assert "drowned" in assumed
    assert not assumed & {"fists", "roads", "cars", "land"}
