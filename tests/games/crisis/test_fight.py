from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.games.crisis.labels import percent
from solo.games.crisis.rules.cards import Threat
from solo.games.crisis.rules.fight import Fight, worn_rating
from solo.games.crisis.rules.phrases import is_worked_in


def threat(rating=20, **stances):
    return Threat(name="T", text="T", rating=rating, **stances)


def test_dice_are_summed_and_equalling_the_rating_wins():
    fight = Fight(threat(10), 0, "V1", ("M1",))
    assert fight.is_won_by({"violence": [6], "motion": [4]})
    assert not fight.is_won_by({"violence": [6], "motion": [3]})


@pytest.mark.parametrize(
    ("support", "flourished", "pool"),
    [
        ((), (), {"violence": 1}),
        (("M1", "M2"), (), {"violence": 1, "motion": 2}),
        (("V2", "W1"), (), {"violence": 3, "wits": 1}),
        (("V2", "W1"), ("V1", "V2", "W1"), {"violence": 5, "wits": 2}),
        (("O",), (), {"violence": 2}),
    ],
)
def test_the_pool(support, flourished, pool):
    assert Fight(threat(), 0, "V1", support, flourished).pool == pool


def test_stances_apply_to_the_total_of_a_type():
    fight = Fight(threat(weak="violence", resistant="motion", immune=("wits",)), 0, "V1")
    assert fight.total({"violence": [2, 3]}) == 10
    assert fight.total({"motion": [1, 1, 1]}) == 2
    assert fight.total({"wits": [6], "gimmick": [4]}) == 4


@pytest.mark.parametrize(("rating", "tokens", "worn"), [(22, 1, 17), (22, 2, 12), (22, 3, 10), (8, 2, 8)])
def test_tokens_wear_a_rating_down_to_ten(rating, tokens, worn):
    assert worn_rating(threat(rating), tokens) == worn


@given(st.integers(1, 32), st.lists(st.sampled_from(["V2", "G1", "M1", "W1", "O"]), max_size=2, unique=True))
def test_the_chance_is_the_share_of_all_rolls_that_win(rating, support):
    fight = Fight(threat(rating, weak="motion", resistant="violence", immune="wits"), 0, "V1", tuple(support))
    rolls = list(product(*(product(range(1, 7), repeat=count) for count in fight.pool.values())))
    wins = sum(fight.is_won_by(dict(zip(fight.pool, roll, strict=True))) for roll in rolls)
    assert fight.chance == pytest.approx(wins / len(rolls))


def test_only_certainty_is_shown_as_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]


@pytest.mark.parametrize(
    ("phrase", "prose", "is_in"),
    [
        ("Sucker-punch", "A SUCKER PUNCH, at last.", True),
        ("It's over!", "“Its\nover,” she says.", True),
        ("the Long Goodnight", "I give him my long goodnight.", True),
        ("Éclair", "un e\u0301clair", True),
        ("必殺拳", "ここで必殺拳を使う", True),
        ("Ram", "She frames the drama.", False),
        ("?!", "Anything at all?!", False),
    ],
)
def test_noticing_a_phrase(phrase, prose, is_in):
    assert is_worked_in(phrase, prose) == is_in
