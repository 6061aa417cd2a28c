"""The three rule sets, and the games in the box."""

import re
from collections import Counter
from statistics import fmean, stdev

import pytest

from solo.engine.cards import full_deck
from solo.games import GAMES
from solo.packs.find import boxed_games, locate
from solo.packs.stack import check_pack
from tests.games.from_pack.odds import CASES, TWENTY, sample
from tests.games.from_pack.playing import BOXED, PEDLAR, asked, begun, cards, played, writing
from tests.support import Bot, whim

TEN = f"rules: deck\ntables: {{prompts: {[f'P{number}' for number in range(10)]}}}"


def wretched(rules="", prompts=""):
    return f"""
    rules: {{set: wretched, {rules}}}
    tables: {{prompts: [{{card: red, text: A}}, {{card: black, text: B}}, {prompts}]}}
    """


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.figure} {case.mean}")
def test_the_odds_are_those_of_the_rules(tmp_path, case):
    figures = sample(tmp_path, case, 120)
    assert abs(fmean(figures) - case.mean) < 3 * stdev(figures) / len(figures) ** 0.5


@pytest.mark.parametrize("game", [*boxed_games(), PEDLAR])
def test_our_games_pass_the_whole_check(game):
    assert check_pack(GAMES, locate(game))[1] == []


@pytest.mark.parametrize("game", [*BOXED, PEDLAR])
def test_every_game_ends_with_every_slot_filled_and_every_list_within_its_cap(game):
    for seed in range(6):
        run = played(game, seed, whim(seed))
        said = [beat.text for beat in run.bot.beats] + [each.text for each in run.bot.questions]
        assert [text for text in said if re.search("[{}]|set aside", text)] == []
        assert all(each.text for each in run.bot.questions)
        assert max(len(names) for state in run.bot.states for names in state["lists"].values()) <= 3


def test_every_card_is_in_the_deck_or_has_been_drawn_and_not_returned():
    returns = 0
    for seed in range(12):
        run, bot = begun("waiting-up", seed, tower="off"), Bot(writing)
        while isinstance(run.next, str):
            run.play_scene(bot)
            out = Counter(beat.data["card"] for beat in bot.shown("draw"))
            back = sum("shuffled back" in beat.text for beat in bot.shown("mechanics"))
            drawn = run.state.drawn.get("prompts", [])
            assert len(set(drawn)) == len(drawn) == out.total() - back and set(drawn) <= set(full_deck())
            assert run.game.view(run.state, run.cast)["decks"] == {"prompts": 52 - len(drawn)}
            assert run.state.counters["kings"] == sum(card[0] == "K" for card in drawn)
        returns += back
    assert returns


def test_the_fourth_king_ends_it_at_once(pack):
    run = played(pack(wretched()), tower="off")
    assert run.next.outcome == "kings" and cards(run)[-1][0] == "K"
    assert [card[0] for card in cards(run)].count("K") == 4


@pytest.mark.parametrize(("prompts", "pulling"), [("", "3579"), ("{card: Q, text: C, do: pull}", "Q")])
def test_the_odd_cards_pull_unless_others_do(pack, prompts, pulling):
    run = played(pack(wretched("counters: {tower: {start: 200}}", prompts)))
    assert run.state.tally["pull_checks"] == sum(card[0] in pulling for card in cards(run)) > 0


def test_a_shield_spares_one_pull(pack):
    run = played(pack(wretched("actions: {opening: [shield, pull 3 times]}")), answer=writing)
    assert sum(beat.kind == "roll" for beat in run.pages[0].beats) == 2


@pytest.mark.parametrize(("winning", "outcome"), [("[]", "saved"), ("[pull 99 times]", "tower")])
def test_the_last_token_wins_unless_a_last_pull_fells_the_tower(pack, winning, outcome):
    rules = f"actions: {{opening: [hope, tokens = 1, bonus 5 times], winning: {winning}}}"
    assert played(pack(wretched(rules))).next.outcome == outcome


def test_a_real_tower_is_asked_about(pack):
    def answer(question):
        return (
            "2" if question.key == "game.choose.prompts.tower" and question.scene > 3 else writing(question)
        )

    run = played(pack(wretched()), answer=answer, tower="own")
    assert run.next.outcome == "tower" and "pull_checks" not in run.state.tally
    assert "It stands" not in [beat.text for beat in run.bot.beats]


def test_a_twist_shows_what_was_written_and_is_rolled_against_the_tracker(pack):
    run = played(pack(TWENTY))
    first = {}
    for page in run.pages[1:-1]:
        prompt, *twist = (beat.data["result"] for beat in page.beats if beat.kind == "roll")
        assert bool(twist) == (prompt in first)
        if twist:
            assert any(f"“Words{first[prompt]}.”" in beat.text for beat in page.beats if beat.kind == "tell")
        first[prompt] = page.number
    assert twist[0] <= run.state.counters["tracker"] == run.state.tally["twist_checks"] - 1


def test_the_last_question_lies_in_the_lower_half(pack):
    game = pack(TEN)
    runs = [asked(played(game, seed)) for seed in range(40)]
    assert all("last question" in each[-1] and len(set(each)) == len(each) for each in runs)
    assert {len(each) for each in runs} == set(range(6, 12))


def test_a_passed_question_gives_way_and_leaves_no_trace(pack):
    def answer(question):
        return (
            ""
            if question.key == "game.prompt"
            else "no"
            if question.key == "game.go_on"
            else writing(question)
        )

    run = played(pack(TEN.replace("'P0'", "{text: T, ask: Q}")), answer=answer)
    first, second = asked(run)
    assert [beat.question for beat in run.pages[1].beats if beat.kind in ("prose", "narration")] == [second]
    assert first != second and run.pages[-1].kind == "closing"
