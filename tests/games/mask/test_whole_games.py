from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from solo.engine.cards import JOKER, full_deck
from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.games.mask.game import GAME
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough, simulate
from tests import support
from tests.support import Bot, first_choice, sit, start, whim


def playthrough(seed, **settings):
    return Playthrough(GAME, complete_settings(GAME, settings), load_library(GAMES, "mask").library, seed)


@pytest.mark.parametrize("seed", range(6))
def test_every_game_ends_with_all_54_cards_accounted_for_at_every_question(seed):
    random = Random(seed)
    chosen = {each.name: random.choice(each.choices) for each in GAME.settings if each.choices}
    game = playthrough(seed, **chosen | {"cards": "auto"})

    def answer(question):
        piles = [pile for pile in structs.astuple(game.state.deck) if isinstance(pile, list)]
        assert sorted(card for pile in piles for card in pile) == sorted([*full_deck(), JOKER, JOKER])
        return whim(seed)(question)

    bot = Bot(answer)
    assert game.play(bot) == "victory"
    kinds = [page.kind for page in game.pages]
    assert (kinds[0], kinds.count("downfall"), kinds[-2:]) == ("origin", 1, ["uprising", "epilogue"])
    assert all(question.text and all(label for _, label in question.choices) for question in bot.questions)
    assert all(question.voice for question in bot.questions if question.kind == "text")
    assert all(sum(roll.data["modifiers"].values()) == roll.data["pool"] for roll in bot.shown("roll"))
    mapped = [beat for page in game.pages for beat in page.beats if beat.label == "On the map"]
    assert len(mapped) == len(game.cast.all("home", "place"))


@pytest.mark.parametrize("seed", range(3))
def test_quitting_and_undoing_anywhere_equals_playing_straight_through(tmp_path, seed):
    support.assert_interruptions_change_nothing(tmp_path, "mask", seed, length="short")


def test_resuming_at_every_answer_equals_playing_straight_through(tmp_path):
    straight, broken = (start(tmp_path, name=name, length="short") for name in ("straight", "broken"))
    sit(straight, whim(7))
    while not sit(broken, whim(7), most=1).campaign.history.outcome:
        pass
    assert support.story(broken) == support.story(straight)


def test_the_recorded_playthrough(tmp_path):
    campaign = start(tmp_path, seed=3, length="short")
    support.assert_matches_recording(campaign, Path(__file__).with_name("playthrough.txt"))


def test_the_reference_player_gets_the_reference_figures():
    report = simulate(GAME, complete_settings(GAME), load_library(GAMES, "mask").library, range(200))
    # Each margin is about three standard errors at 200 games.
    assert report["scenes"]["median"] == pytest.approx(43, abs=2)
    for name, figure, margin in [
        ("before_downfall", 35.5, 1.5),
        ("after_downfall", 7.1, 1.3),
        ("saved", 24.5, 1.3),
        ("lost", 2.3, 0.5),
        ("crisis", 0.73, 0.1),
    ]:
        assert report["means"][name] == pytest.approx(figure, abs=margin), name


def test_the_quick_start_draws_a_card_within_five_answers():
    game, bot = playthrough(1), Bot()
    game.play_scene(bot)
    assert len(bot.questions) <= 5
    assert game.play_scene(bot).beats[0].kind == "draw"


def test_brief_writing_asks_for_prose_once_a_scene():
    game, bot = playthrough(2, writing="brief"), Bot(whim(2))
    game.play(bot)
    asked = Counter(question.scene for question in bot.questions if question.kind == "text")
    assert asked == dict.fromkeys(range(1, len(game.pages) + 1), 1)


@pytest.mark.parametrize("seed", range(3))
def test_a_full_game_does_not_repeat_itself(seed):
    game, bot = playthrough(seed), Bot(first_choice)
    game.play(bot)
    assert max(Counter(question.text for question in bot.questions if question.kind == "text").values()) <= 3
    assert max(Counter(rule.text for rule in bot.shown("rule")).values()) == 1
    entries = game.cast.entries.values()
    assert max(Counter(text for entry in entries for text in (entry.name, entry.note) if text).values()) == 1
