"""Whole games."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json, structs

from solo.engine.settings import complete_settings
from solo.games.crisis import players
from solo.games.crisis.game import GAME
from solo.games.crisis.rules.cards import ARCHETYPES
from solo.games.crisis.rules.decks import card_of
from solo.games.crisis.rules.piles import every_card
from solo.games.crisis.rules.position import Position
from solo.games.crisis.state import Turn
from solo.session.autoplay import simulate
from solo.story.cast import Entry
from tests.games.crisis.rig import Rig, card, library, playthrough, threats
from tests.support import (
    Bot,
    assert_interruptions_change_nothing,
    assert_matches_recording,
    first_choice,
    sit,
    start,
)


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_no_card_is_lost_or_doubled_across_reboots(seed):
    game = playthrough(seed, turns="40", is_quiet=True)
    auto = game.auto_seat("random")

    def answer(question):
        state = game.state
        if state.turn:
            assert len(every_card(state)) == len(set(every_card(state))) == 12 + 4 * state.reboots
            out = [threat.card for threat in state.track] + [card_of(game.cast[each]) for each in state.jail]
            assert len(out) == len(set(out))
            assert len(state.drama_discard) == len(set(state.drama_discard))
        return auto.ask(question)

    game.play(Bot(answer))
    assert game.state.reboots


@pytest.mark.parametrize(("seed", "dice"), [(1, "auto"), (2, "own")])
def test_resume_and_undo_anywhere(tmp_path, seed, dice):
    assert_interruptions_change_nothing(tmp_path, "crisis", seed, dice=dice)


def test_the_recorded_playthrough(tmp_path):
    assert_matches_recording(start(tmp_path, "crisis", seed=4), Path(__file__).with_name("playthrough.txt"))


@pytest.mark.parametrize("place", [0, -1])
def test_always_taking_the_first_or_last_choice_plays_twelve_turns(place):
    game = playthrough()
    bot = Bot(lambda question: question.choices[place].value if question.choices else "")
    game.play(bot)
    assert game.state.turn == 12
    for state in bot.states:
        assert {"turn", "hand", "threats", "jail", "reboots"} <= json.decode(json.encode(state)).keys()
        assert all({"name", "level", "rating", "tokens"} <= threat.keys() for threat in state["threats"])


@pytest.mark.parametrize(("seed", "archetype"), list(enumerate(ARCHETYPES)))
def test_a_full_game_does_not_repeat_itself(seed, archetype):
    game = playthrough(seed, archetype=archetype)
    auto = game.auto_seat()
    bot = Bot(auto.ask)
    game.play(bot)
    prompts = Counter(question.text for question in bot.questions if question.kind == "text")
    ideas = Counter(beat.text for beat in bot.shown("prose"))
    # A Reboot offers the hero's own name again, on purpose.
    suggested = Counter(
        each.suggestion for each in bot.questions if each.suggestion and each.key != "crisis.rename"
    )
    assert all(len({choice.label for choice in each.choices}) == len(each.choices) for each in bot.questions)
    assert max(prompts.values()) <= 3
    assert max(ideas.values()) == max(suggested.values()) == 1
    assert ideas.total() == prompts.total()
    assert all(each.text and all(choice.label for choice in each.choices) for each in bot.questions)


def test_brief_writing_asks_for_prose_once_a_scene():
    game = playthrough(writing="brief")
    bot = Bot()
    game.play(bot)
    assert [each.scene for each in bot.questions if each.kind == "text"] == [
        page.number for page in game.pages
    ]


def test_the_state_stays_small_in_endless_play():
    game = playthrough(turns="0", is_quiet=True)
    seat = game.auto_seat()
    for _ in range(300):
        game.play_scene(seat)
        assert len(json.encode(structs.replace(game.state, decks={}))) < 2500


def test_holding_a_card_back_can_beat_playing_the_whole_hand():
    traps = [
        card(f"Trap {number}", timing="combat", effect="harder 8", counter="wits") for number in range(2)
    ]
    rig = Rig("V1 V2 M1 W1", foes=threats(rating=12), drama=traps)
    rig.state.now = Turn(unplayed=1, engaged=rig.state.track[0], attack="V1")
    position = Position(rig.state)
    careful, reckless = players.best_support(position), players.whole_hand(position)
    assert position.held(careful) == ["W1"]
    assert careful.chance < reckless.chance
    assert players.expected_chance(position, careful) > players.expected_chance(position, reckless)


def test_the_hint_names_one_of_the_options():
    hints = []

    def answer(question):
        if question.key in ("crisis.engage", "crisis.lead", "crisis.support"):
            hints.append(
                any(f"“{choice.label.strip()}”" in question.inspire() for choice in question.choices)
            )
        return first_choice(question)

    playthrough(turns="3").play(Bot(answer))
    assert hints and all(hints)


def test_a_sample_of_games_is_in_balance():
    means = simulate(GAME, complete_settings(GAME), library(), range(80))["means"]
    assert 0.5 <= means["fights_won"] <= 0.7
    assert 0.2 <= means["games_with_reboot"] <= 0.45


def test_a_sequel_inherits_hero_city_foes_and_friends():
    legacy = [
        Entry("1", "hero", "Lintel", pronouns="she"),
        Entry("2", "city", "Calder Bay"),
        Entry("3", "enemy", "Mr Grout", status="toppled", note="a slum landlord"),
        Entry("4", "villain", "the Tallyman"),
        Entry("5", "ally", "Ada Okoro", pronouns="she"),
        Entry("6", "bystander", "Bo Lind", status="saved"),
        Entry("7", "bystander", "Cy Marsh", status="lost"),
        Entry("8", "enemy", "Dead Ned", status="lost"),
    ]
    game = playthrough(legacy=legacy, turns="30")
    game.play(game.auto_seat())
    opening, whole = (
        " ".join(beat.text for page in pages for beat in page.beats) for pages in (game.pages[:1], game.pages)
    )
    firsts = [game.cast.all(role)[0].name for role in ("hero", "city", "loved")]
    assert firsts == ["Lintel", "Calder Bay", "Ada Okoro"]
    assert game.cast.all("hero")[0].pronouns == "she"
    assert "Cy Marsh" not in [name for beat in game.pages[-1].beats for name in beat.items]
    assert "Cy Marsh" in opening and "Tallyman" in opening
    assert game.cast.named("the Tallyman", "threat").data.get("fights")
    assert not game.cast.named("Mr Grout", "threat")
    assert "Bo Lind" in whole and "Dead Ned" not in whole


def test_the_decks_are_saved_once_and_are_not_in_the_cast(tmp_path):
    history = sit(start(tmp_path, "crisis", turns="3")).campaign.history
    assert [list(commit.box) for commit in history.commits] == [["decks"], [], [], [], []]
    assert not history.cast().all("deck")
