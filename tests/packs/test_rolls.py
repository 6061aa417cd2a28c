from collections import Counter
from itertools import islice
from random import Random
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.dice import odds_of
from solo.errors import SoloError
from solo.packs.rolls import rolls_of
from solo.words.library import Limits, Row

LIBRARY = {
    "weather": [Row("Fog\nagain"), Row("Sleet", 3, ("cold",))],
    "news": [Row("{Hero} is seen at {last_place}")],
    "town.tides": [Row("high")],
}


def rolls(what, times=400, **story):
    return list(islice(rolls_of(what, LIBRARY, Random(1), Counter(), **story), times))


@pytest.mark.parametrize(
    ("dice", "totals"),
    [
        ("d20", range(1, 21)),
        ("2D6 + 1", range(3, 14)),
        ("d4-d4", range(-3, 4)),
        ("2d2kl1", (1, 2)),
        ("2dF", range(-2, 3)),
        ("1d4+-5", range(-4, 0)),
        ("d4--1", range(2, 6)),
        ("2W2x10", (20, 30, 40)),
        ("d44", [10 * tens + units for tens in range(1, 5) for units in range(1, 5)]),
        ("1d2;1d3", (11, 12, 13, 21, 22, 23)),
        ("d66", [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]),
    ],
)
def test_dice_give_every_total_and_no_other(dice, totals):
    assert set(map(int, rolls(dice))) == set(totals)


@pytest.mark.parametrize(
    ("dice", "mean"), [("4d6kh3", 12.24), ("2d20kl1", 7.175), ("d%", 50.5), ("d6!", 4.2)]
)
def test_dice_have_the_right_mean(dice, mean):
    assert sum(map(int, rolls(dice, 2000))) / 2000 == pytest.approx(mean, rel=0.04)


@pytest.mark.parametrize(
    ("what", "said"),
    [
        ("999999999999d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("0d6", "1,000 dice"),
        ("d0", "sides"),
        ("d9999999", "sides"),
        ("2d6kh3", "keep"),
        ("2d6+", "cannot read"),
        ("2d6 1", "cannot read"),
        ("d6" + "+1" * 5000, "200 characters"),
        ("wether", "Did you mean 'weather'"),
        ("", "Say what to roll"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_rolled_is_refused(what, said):
    with pytest.raises(SoloError, match=said):
        rolls(what)


@pytest.mark.parametrize(("dice", "same"), [("4d6dl1", "4d6kh3"), ("4d6d1", "4d6k3"), ("3d8dh2", "3d8kl1")])
def test_dropping_is_keeping_the_rest(dice, same):
    assert rolls(dice) == rolls(same)


@pytest.mark.parametrize("dice", ["d88", "2d6-1", "3d4kh2", "d6-d4", "2dF", "d6*10", "d20+3"])
def test_an_import_counts_the_odds_that_are_rolled(dice):
    odds, rolled = Counter(odds_of(dice)), Counter(map(int, rolls(dice, 2000)))
    assert rolled.keys() == odds.keys()
    assert all(rolled[total] / 2000 == pytest.approx(odds[total] / odds.total(), abs=0.03) for total in odds)


def test_dice_in_a_row_are_rolled_unless_a_table_has_their_name():
    library = {"find": [Row("{2d2} and {2D2} {d20}")], "d20": [Row("gulls")]}
    said = set(islice(rolls_of("find", library, Random(1), Counter()), 200))
    assert said == {f"{one} and {two} gulls" for one in (2, 3, 4) for two in (2, 3, 4)}


def test_no_row_repeats_early_and_weights_hold_in_the_long_run():
    results = rolls("Weather")
    assert set(results[:2]) == {"Fog again", "Sleet"}
    assert results.count("Sleet") == pytest.approx(300, abs=3)


def test_lines_keep_rows_out():
    assert set(rolls("weather", limits=Limits(lines=("cold",)))) == {"Fog again"}


def test_story_slots_are_filled_or_stood_in_for():
    assert rolls("news", 1) == ["The hero is seen at the last place"]
    assert rolls("news", 1, slots={"hero": "Wren", "last_place": None})[0].startswith("Wren ")


def test_the_end_of_an_id_is_enough():
    assert rolls("tides", 1) == ["high"]


@given(st.text("0123456789dD%khlf+- ²٣", max_size=10) | st.text())
def test_anything_typed_gives_a_total_or_a_refusal(typed):
    try:
        assert rolls(typed, 1)[0].lstrip("-").isdigit()
    except SoloError as error:
        assert str(error).endswith(".")


TANGLED = {
    "long": [Row(f"row {n % 650} {{twig}}", 1 + n % 3 / 10) for n in range(700)] + [Row("{hero.note}")],
    "twig": [Row("a"), Row("b", 3), Row("+{twig}"), Row("{leaf} {hero.note}"), Row("{leaf}{leaf}")],
    "leaf": [Row("a"), Row("c", 0.5), Row("d")],
}


def test_a_seed_gives_the_results_that_it_always_has():
    results = "\n".join(islice(rolls_of("long", TANGLED, Random(7), Counter()), 1500))
    assert crc32(results.encode()) == 8385872


def test_many_rolls_at_once_are_the_same_as_one_at_a_time():
    random, used = Random(7), Counter()
    singly = [next(rolls_of("long", TANGLED, random, used, {}, Limits())) for _ in range(40)]
    assert list(islice(rolls_of("long", TANGLED, Random(7), Counter(), {}), 40)) == singly
