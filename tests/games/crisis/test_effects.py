import re

import pytest
from msgspec import ValidationError, convert

from solo.games.crisis.rules.cards import Drama, Threat
from solo.games.crisis.rules.effects import VERBS
from tests.games.crisis.rig import Rig, card, library, threats
from tests.support import ROOT


def drama(effect, timing="initial", **fields):
    return [card("Twist", timing=timing, effect=effect, **fields)]


@pytest.mark.parametrize(
    ("effect", "total", "rating"),
    [
        # Three Violence dice, doubled, and one each of Motion and Wits. All show 3.
        ("harder 4", 24, 24),
        ("easier 4", 24, 16),
        ("fewer-dice 1", 18, 20),
        ("fewer-dice 9", 12, 20),
        ("more-dice 2", 36, 20),
        ("resist motion", 23, 20),
        ("resist attack", 15, 20),
        ("block wits", 21, 20),
        ("block attack", 6, 20),
        ("no-weakness", 15, 20),
        ("No-Weakness , resist  violence", 11, 20),
    ],
)
@pytest.mark.parametrize("timing", ["initial", "combat"])
def test_effects_on_the_roll(effect, total, rating, timing):
    rig = Rig("V1 V2 M1 W1", foes=threats(weak="violence"), drama=drama(effect, timing))
    rig.play(face=3, lead="V1", support="M1+V2+W1")
    assert (rig.roll["result"], rig.roll["rating"]) == (total, rating)


def test_no_upgrades():
    rig = Rig(drama=drama("no-upgrades", "combat")).play(face=6, lead="V1")
    assert "Twist" not in rig.told
    rig.give("V1 G1 M1 W1")
    assert rig.play(lead="V1").dice["violence"] == 1


def test_limit():
    assert sum(Rig(foes=threats(rating=9), drama=drama("limit 2")).play().dice.values()) == 2


def test_lure():
    rig = Rig(drama=drama("lure"))
    decoy = rig.state.track[1]
    decoy.level = 0
    assert not rig.play().asked("engage")
    assert decoy.tokens == 1


def test_climb_takes_the_highest_threat_that_it_would_not_bring_to_a_reboot():
    rig = Rig(drama=drama("climb", "ending"))
    rig.state.track[0].level, rig.state.track[1].level = 4, 2
    assert rig.play().levels == [1, 1, 3, 4]
    assert rig.asked("price")


def test_sink():
    assert Rig(drama=drama("sink")).play().levels == [0, 1, 1, 1]


def test_token():
    assert Rig(drama=drama("token", "combat")).play().roll["rating"] == 15


def test_recover():
    rig = Rig(drama=drama("recover"))
    hurt = rig.state.track[2]
    hurt.tokens = 2
    assert rig.play(engage=hurt.id).roll["rating"] == 15


def test_breakout_frees_the_threat_with_most_history():
    rig = Rig(drama=drama("breakout", "ending")).play(face=6)
    (first,) = rig.state.jail
    rig.give("V1 G1 M1 W1")
    rig.play(face=6)
    assert first not in rig.state.jail
    assert (rig.state.track[-1].id, rig.state.track[-1].level, len(rig.state.track)) == (first, 1, 5)


def test_discard():
    assert sum(Rig(foes=threats(rating=9), drama=drama("discard 2")).play().dice.values()) == 2


def test_burn():
    assert len(Rig(drama=drama("burn 3")).play(support="alone").state.deck) == 7 - 3 - 1


@pytest.mark.parametrize(("counter", "fate"), [("W1", "saved"), ("no", "lost")])
def test_peril(counter, fate):
    rig = Rig(foes=threats(rating=12), drama=drama("peril", "combat", counter="any"))
    rig.play(lead="V1", support="G1", counter=counter)
    assert rig.cast.latest("bystander").status == fate


def test_a_counter_spends_a_held_card_of_the_right_type():
    rig = Rig(foes=threats(rating=12), drama=drama("harder 9", "combat", counter=["wits", "violence"]))
    rig.play(lead="V1", support="G1")
    assert [choice.value for choice in rig.asked("counter")[0].choices] == ["W1", "no"]
    assert rig.roll["rating"] == 12
    assert sorted(rig.state.discard) == ["G1", "V1", "W1"]


def test_no_counters():
    rig = Rig(drama=[*drama("no-counters"), card("Trap", timing="combat", effect="harder 9", counter="any")])
    assert rig.play(support="alone").roll["rating"] == 29


def test_a_temporary_adversity_lasts_one_turn():
    rig = Rig("V1 G1 M1 A", adversity={"effect": "harder 3"}).play()
    assert (rig.roll["rating"], rig.state.in_play, "A" in rig.state.discard) == (23, [], True)


@pytest.mark.parametrize(
    ("until", "stays", "lifts"),
    [
        ("win", {}, {"face": 6}),
        ("loss", {"face": 6}, {}),
        ("motion", {"face": 6, "lead": "V1"}, {"face": 6, "lead": "M1"}),
        ("restraint", {}, {"lead": "V1", "support": "G1"}),
        ("counter", {}, {"support": "alone"}),
        ("reshuffle", {}, {"left": 0}),
    ],
)
def test_a_lingering_adversity_waits_for_its_way_out(until, stays, lifts):
    trap = drama("harder 1", "combat", counter="any")
    rig = Rig(
        "V1 G1 M1 A", foes=threats(rating=9), drama=trap, adversity={"effect": "harder 3", "until": until}
    )
    assert rig.play(**stays).state.in_play == ["A"]
    rig.give("V1 G1 M1 W1", left=lifts.get("left"))
    assert rig.play(**lifts).state.in_play == []
    assert rig.roll["rating"] >= 10


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"effect": "hardr 2"}, "Did you mean 'harder'"),
        ({"effect": ""}, "not an effect"),
        ({"effect": "harder"}, "takes a number"),
        ({"effect": "more-dice 9999"}, "from 1 to 20"),
        ({"effect": "resist magic"}, "takes one of"),
        ({"effect": "climb sink"}, "comma"),
        ({"effect": "climb, sink"}, "one Threat"),
        ({"effect": "harder 2", "timing": "ending"}, "too late"),
        ({"effect": "climb", "counter": "any"}, "timing: combat"),
        ({"effect": "climb", "after": "win"}, "timing: ending"),
    ],
)
def test_a_card_that_cannot_work_is_refused_with_the_cure(fields, message):
    with pytest.raises(ValidationError, match=message):
        convert({"name": "N", "text": "T", "timing": "initial", **fields}, Drama)


def test_a_threat_cannot_take_one_type_two_ways():
    with pytest.raises(ValidationError, match="only one of"):
        convert({"name": "N", "text": "T", "rating": 9, "weak": "wits", "immune": ["wits"]}, Threat)


def test_every_effect_has_words_and_a_line_in_the_manual():
    documented = re.findall(r"`([a-z-]+)", (ROOT / "docs/crisis.md").read_text(encoding="utf-8"))
    assert [
        verb for verb in VERBS if f"crisis.effect.{verb}" not in library() or verb not in documented
    ] == []
