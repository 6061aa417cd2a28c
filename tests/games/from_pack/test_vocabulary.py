"""Each piece that a game's rules are made of."""

import pytest

from solo.errors import SoloError
from tests.games.from_pack.playing import PEDLAR, asked, begun, cards, played, writing
from tests.support import whim


def game(source="", prompts="[A, B, C]", steps="[answer prompts]", rules="", times=3):
    return f"""
    rules: {{sources: {{prompts: {{{source}}}}}, phases: {{p: {{times: {times}, steps: {steps}}}}}, {rules}}}
    words: {{w: "Write, with {{round}}."}}
    tables: {{prompts: {prompts}}}
    """


def test_a_deck_may_be_stacked_or_pinned(pack):
    assert asked(played(pack(game("by: order")))) == ["A", "B", "C"]
    pinned = pack(game("", "[{text: Z, pin: bottom}, B, C, {text: A, pin: top}]", times=5), "pinned.yaml")
    assert {"".join(asked(played(pinned, seed))) for seed in range(10)} == {"ABCZ", "ACBZ"}


def test_a_card_may_have_a_prompt_for_its_suit_and_one_for_its_rank(pack):
    prompts = "[{card: hearts, text: Love}, {card: K, text: King}, {card: KS, text: Other}]"
    run = played(pack(game("by: cards, only: 'KH, 2H'", prompts, times=2)))
    assert dict(zip(cards(run), asked(run), strict=True)) == {"KH": "King", "2H": "Love"}
    assert [beat.text for beat in run.bot.shown("draw") if beat.data["card"] == "KH"] == ["Love"]


def test_real_cards_and_dice_are_typed_in(pack):
    typed = iter(["queen of hearts", "21", "17", "QH", "2c", "3h", "4"])
    text = game(
        "by: cards, only: red", "[{card: red, text: R}]", "[draw prompts, x +d20]", "counters: {x: }", 2
    )
    run = played(
        pack(text),
        answer=lambda each: next(typed) if each.kind in ("card", "dice") else writing(each),
        cards="own",
        dice="own",
    )
    assert cards(run) == ["QH", "3H"] and run.state.counters == {"x": 21}
    assert [
        word
        for beat in run.bot.shown("error")
        for word in ("1 to 20", "already", "not in the deck")
        if word in beat.text
    ] == ["1 to 20", "already", "not in the deck"]


def test_a_tarot_deck_may_be_real(pack):
    text = game("by: tarot, only: cups", "[{card: cups, text: Cup}, {card: 3 of cups, text: Three}]", times=1)
    typed = iter(["the fool", "Three cups"])
    run = played(
        pack(text), answer=lambda each: next(typed) if each.kind == "name" else writing(each), cards="own"
    )
    assert (cards(run), asked(run), len(run.bot.shown("error"))) == (["Three of Cups"], ["Three"], 1)


@pytest.mark.parametrize(
    ("by", "prompts", "wanted"),
    [
        ("2d6", "[{text: A, roll: 2-7}, {text: B, roll: 8 to 12}]", {"A", "B"}),
        ("d66", "[{text: A, roll: 11-16}, {text: B, roll: 21-66}]", {"A", "B"}),
        ("2 coins", "[{text: A, roll: 0}, {text: B, roll: 1-2}]", {"A", "B"}),
        ("x", "[A, B, C]", {"B", "C"}),
    ],
)
def test_prompts_may_go_by_dice_or_a_counter(pack, by, prompts, wanted):
    text = game(f"by: {by}", prompts, "[answer prompts, x +1]", "counters: {x: {start: 2}}", 30)
    assert set(asked(played(pack(text)))) == wanted


def test_later_visits_have_their_own_words_and_then_give_way(pack):
    prompts = "[{text: A, again: [A2, {text: T, ask: A3}]}, {text: B, again: B2}]"
    text = game("by: x", prompts, rules="counters: {x: {start: 1}}", times=6)
    assert asked(played(pack(text))) == ["A", "A2", "A3", "B", "B2", "A3"]


def test_a_full_list_gives_something_up_and_a_prompt_can_name_what_was_gained(pack):
    names = iter(["a bell", "a rope, well tarred", "a map"])
    text = game(
        "by: d2", "[{text: T, do: gain bag, ask: 'Why {bag}?', roll: 1-2}]", rules="lists: {bag: {most: 2}}"
    )
    run = played(pack(text), answer=lambda each: next(names) if each.kind == "name" else writing(each))
    assert asked(run) == ["Why a bell?", "Why a rope?", "Why a map?"]
    assert run.game.view(run.state, run.cast)["lists"] == {"bag": ["a rope", "a map"]}
    assert [(each.note, each.is_away) for each in run.cast.all("thing")] == [
        ("", True),
        ("well tarred", False),
        ("", False),
    ]


def test_the_pedlar_gains_and_loses_and_never_meets_a_prompt_twice():
    run = played(PEDLAR, 3, whim(3))
    assert len(set(asked(run))) == len(asked(run)) == 10
    assert {"In the pack", "Parted with", "A friend"} <= {beat.label for beat in run.bot.shown("record")}


def test_the_first_band_that_fits_is_taken_and_counters_keep_their_bounds(pack):
    rules = """counters: {x: {least: -2, most: 5}, y: }, checks: {c: {dice: 3d2+y, total: {
      9 or more: x -99, y or less: x = 1, else: [y +3, x +99]}}}"""
    run = played(pack(game(steps="[write w, check c]", rules=rules)))
    assert [state["counters"] for state in run.bot.states[1:3]] == [{"x": 0, "y": 0}, {"x": 5, "y": 3}]
    assert run.state.counters["x"] == -2 and run.bot.questions[-1].text == "Write, with 3."


def test_a_choice_may_go_to_another_phase_or_end_the_game(pack):
    text = """
    rules:
      sources: {prompts: {by: choice}}
      phases:
        a: {until: no, steps: [draw prompts, write w]}
        b: {steps: [write w], next: a}
    words: {w: Write., game.ending.left: You leave.}
    tables: {prompts: [Stay, {text: Away, do: go b}, {text: Leave, do: end left}]}
    """
    picks = iter("123")
    run = played(pack(text), answer=lambda each: next(picks) if "choose" in each.key else writing(each))
    assert [page.kind for page in run.pages] == ["a", "a", "b", "a", "ending"] and run.next.outcome == "left"
    assert [sum(beat.kind == "prose" for beat in page.beats) for page in run.pages] == [1, 0, 1, 0, 0]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (game(steps="[write w, x +1 9999 times]", rules="counters: {x: }"), "1,000 steps in one scene"),
        (game("by: d2", "[{text: A, roll: 1-2, do: draw prompts}]"), "30 steps one within another"),
        (game(steps="[x +1]", rules="counters: {x: }", times=99), "20 scenes in a row"),
        (game(steps="[write w, x +1 500 times]", rules="counters: {x: }", times=9999), "20,000 steps"),
    ],
)
def test_a_runaway_is_stopped(pack, text, limit):
    run = begun(pack(text), is_quiet=True)
    with pytest.raises(SoloError, match=limit):
        run.play(run.auto_seat())
