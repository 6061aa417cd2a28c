"""What one story hands to the next, and what the player settles first."""

import pytest

from solo.campaign.campaign import Campaign
from solo.games import GAMES
from solo.story.cast import CLOSED
from solo.words.world import World
from tests.support import first_choice, once, sit, solo, start, up_to

GIFT = "hearing what bells remember"
THREAD = "the tithe that was never paid"
ANSWERS = {"safety.ready": "full", "mask.origin.power": GIFT, "origin.unfinished": THREAD}


def writer(question):
    if question.kind == "text":
        return f"In scene {question.scene} the rope burned {question.text.split()[0]} my hands and I held on."
    return ANSWERS.get(question.key.partition("#")[0], first_choice(question))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    campaign = start(tmp_path_factory.mktemp("first"), seed=5, length="half", era="old", terrain="inland")
    return sit(campaign, writer).campaign


@pytest.fixture
def cast(first):
    return first.standing().cast


def sequel(journals, first, game_id, *changes, **settings):
    """Each change is a matter, and the name to turn under it."""
    steps = [step for matter, name in changes for step in (matter, name, "done")]

    def answer(question):
        if steps and question.key.startswith("sequel"):
            # A list of one closes by itself.
            if (step := steps.pop(0)) == "done" and question.choices[0].value != "done":
                return "keep"
            found = [
                each.value
                for each in question.choices
                if step in (each.value, each.label.partition(": ")[0].strip("“”"))
            ]
            return found[0]
        return writer(question) if question.kind == "text" else first_choice(question)

    campaign = start(journals, game_id, follows=first, **first.world_settings(), **settings)
    return sit(campaign, answer)


def screen_of(bot):
    return [beat.items for beat in bot.shown("sheet") if beat.label == "How the last story left things"]


@pytest.mark.parametrize("game_id", GAMES)
def test_one_screen_says_how_things_stand_and_the_beaten_villain_stays_gone(journals, first, cast, game_id):
    bot = sequel(journals, first, game_id, **{"length": "short"} if game_id == "mask" else {})
    villain = cast.latest("villain").name
    ((returning, gone, _, threads),) = screen_of(bot)
    assert cast.latest("ally").name in returning
    assert villain in gone
    assert THREAD in threads
    table = bot.campaign.standing()
    assert not table.cast.named(villain, "villain", "enemy", "threat")
    assert table.cast.latest("hero").name == cast.latest("hero").name
    story = bot.campaign.text()
    assert "How the last story" not in story
    assert f"**The story before:** {first.name}" in story
    assert story.count(THREAD) >= 2
    assert "bells remember" in story
    assert all(district.name in story for district in cast.all("district"))


def test_the_player_says_who_returns_and_what_is_settled(journals, first, cast):
    villain, ally = cast.latest("villain").name, cast.latest("ally").name
    bot = sequel(journals, first, "crisis", ("returns", villain), ("returns", ally), ("open", THREAD))
    assert villain in screen_of(bot)[-1][0]
    assert bot.campaign.standing().cast.named(villain, "threat")
    asked = " ".join(f"{each.text} {each.suggestion}" for each in bot.questions if "sequel" not in each.key)
    assert ally not in asked
    assert not any(ally in known for known in bot.known.values())
    assert THREAD not in asked
    legacy = {each.name: each for each in bot.campaign.legacy()}
    assert (legacy[ally].is_away, legacy[THREAD].status) == (True, CLOSED)


def test_an_enemy_who_is_owed_a_reckoning_and_an_ally_are_in_crisis(journals, first, cast):
    enemy = [each for each in cast.all("enemy") if each.is_in_play][-1]
    bot = sequel(journals, first, "crisis")
    assert bot.campaign.standing().cast.named(enemy.name, "threat")
    assert cast.latest("ally").name in bot.campaign.text()


def test_whoever_knew_the_secret_still_knows(journals, first, cast):
    queen = cast.latest("loved")
    campaign = start(journals, "crisis", follows=first)
    bot = sit(campaign, up_to("never", {"crisis.loved": queen.name}))
    assert queen.name in screen_of(bot)[0][2]
    rows = [row for rows in campaign.library.values() for row in rows]
    shown = {row for fact in bot.campaign.history.latest_first() for row in fact.rows}
    conditions = {condition for row in rows if row.id in shown for condition in row.when}
    assert "loved.knows" in conditions
    assert "not loved.knows" not in conditions


def test_old_words_are_quoted(journals, first):
    bot = sequel(journals, first, "mask", length="half")
    assert any("the rope burned" in each.text for each in bot.questions)


def test_the_world_and_the_packs_carry_on_unless_the_player_says_otherwise(journals, tmp_path):
    pack = tmp_path / "tide.yaml"
    pack.write_text("tables: {tide: [high]}")
    campaign = start(journals, name="first", packs=["noir", str(pack)], without="police")
    once(campaign, "world steam islands")
    assert (
        solo("new", "power", "second", "--from", "first", "--set", "terrain=coast", "--json").returncode == 0
    )
    second = Campaign(journals / "second")
    assert second.standing().world.era == "steam"
    assert second.standing().chosen_world == World("steam", "coast", ("police",))
    assert list(second.history.packs) == list(campaign.history.packs)

    pack.unlink()
    done = solo("new", "crisis", "third", "--from", "first", "--json")
    assert (done.returncode, list(Campaign(journals / "third").history.packs)) == (0, ["noir"])
    assert "tide.yaml" in done.stderr
