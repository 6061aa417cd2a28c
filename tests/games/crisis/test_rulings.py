"""The order of play, through the real scenes. The dice themselves are in test_fight.py."""

from collections import Counter

import pytest

from solo.engine.game import End
from solo.engine.questions import choices_meant
from solo.games.crisis.rules.cards import ARCHETYPES, kind_of
from solo.games.crisis.rules.piles import every_card
from tests.games.crisis.rig import Rig, card, playthrough, threats
from tests.support import Bot, first_choice


def about_to_fall(**options):
    rig = Rig(**options)
    for threat in rig.state.track:
        threat.level = 4
    rig.give("V1 G1 M1 W1", left=0)
    return rig


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_an_archetype_starts_with_twelve_cards_and_four_threats(archetype):
    game = playthrough(archetype=archetype)
    game.play_scene(Bot())
    kinds = Counter(map(kind_of, every_card(game.state)))
    counts, adversity = ARCHETYPES[archetype]
    assert [kinds[kind] for kind in ("violence", "gimmick", "motion", "wits")] == list(counts)
    assert (kinds.total(), kinds["origin"], len(game.state.hand)) == (12, 1, 4)
    assert game.state.decks["adversities"][0]["name"] == adversity
    assert [threat.level for threat in game.state.track] == [1, 1, 1, 1]


def test_a_hero_built_card_by_card_has_one_of_each_type():
    game = playthrough(archetype="custom")
    game.play_scene(Bot(lambda asked: "wits" if "Ability" in asked.text else first_choice(asked)))
    expected = {"violence": 1, "gimmick": 1, "motion": 1, "wits": 7, "origin": 1, "adversity": 1}
    assert Counter(map(kind_of, every_card(game.state))) == expected


def test_a_win_jails_the_threat_and_deals_another_at_level_0():
    rig = Rig().play(face=5)
    assert (rig.roll["result"], rig.roll["won"]) == (20, True)
    assert (len(rig.state.jail), rig.levels) == (1, [0, 1, 1, 1])


def test_a_loss_leaves_a_token_that_counts_next_time():
    rig = Rig().play()
    (marked,) = [threat for threat in rig.state.track if threat.tokens]
    assert (rig.state.jail, rig.state.upgrades) == ([], {})
    assert rig.play(engage=marked.id).roll["rating"] == 15


def test_own_dice_are_asked_for_by_type_and_immune_dice_are_not_rolled():
    rig = Rig("V1 V2 M1 W1", foes=threats(immune="wits")).play(lead="V1", support="M1+V2+W1")
    asked = [(each.count, each.text) for each in rig.bot.questions if each.kind == "dice"]
    assert asked == [
        (3, "Roll 3 dice for Violence. What came up?"),
        (1, "Roll one die for Motion. What came up?"),
    ]


@pytest.mark.parametrize(
    ("lead", "kind"), [("V1", "move"), ("G1", "move"), ("M1", "move"), ("W1", "catchphrase")]
)
def test_a_win_upgrades_the_attack_card_once(lead, kind):
    rig = Rig().play(face=6, lead=lead, **{f"upgrade_{kind}": "Big Finish"})
    assert {each: rig.cast[entry].name for each, entry in rig.state.upgrades.items()} == {lead: "Big Finish"}
    rig.give("V1 G1 M1 W1")
    assert rig.play(face=6, lead=lead).roll["won"]
    assert not rig.asked(f"upgrade.{kind}")


@pytest.mark.parametrize(
    ("prose", "used", "is_asked", "dice"),
    [("A big, FINISH!", "no", False, 2), ("", "yes", True, 2), ("", "no", True, 1)],
)
def test_a_phrase_is_noticed_or_else_asked_about(prose, used, is_asked, dice):
    rig = Rig().play(face=6, lead="V1", upgrade_move="Big Finish")
    rig.give("V1 G1 M1 W1")
    rig.play(lead="M1", attack=prose, used=used)
    assert (bool(rig.asked("used")), rig.dice["violence"]) == (is_asked, dice)


def test_the_origin_supports_with_a_flashback_and_never_leads():
    rig = Rig("V1 M1 W1 O", foes=threats(rating=12)).play(lead="M1", support="O")
    assert "O" not in [choice.value for choice in rig.asked("lead")[0].choices]
    assert rig.dice == {"motion": 2}
    assert rig.asked("flashback")


def test_cards_not_played_stay_in_hand():
    rig = Rig(foes=threats(rating=12)).play(lead="V1", support="G1")
    assert {"M1", "W1"} < set(rig.state.hand)
    assert sorted(rig.state.discard) == ["G1", "V1"]


def test_with_no_ability_the_attack_fails_without_a_roll():
    rig = Rig(
        "V1 M1 W1 O", drama=[card("Robbed", timing="initial", effect="discard 3")], writing="brief"
    ).play()
    assert not rig.bot.shown("roll")
    assert sum(threat.tokens for threat in rig.state.track) == 1
    assert [each.kind for each in rig.bot.questions].count("text") == 1


@pytest.mark.parametrize(("left", "level"), [(4, 1), (3, 2)])
def test_threats_climb_only_when_the_deck_runs_short(left, level):
    rig = Rig()
    rig.give("V1 G1 M1 W1", left=left)
    last_cards = set(rig.state.deck)
    rig.play()
    assert rig.levels == [level] * 4
    assert last_cards <= set(rig.state.hand)
    assert bool(rig.asked("price")) == (level == 2)


@pytest.mark.parametrize(
    ("saving", "person", "stakes"),
    [("bystander", "saved", ["lost"]), ("stake", "lost", ["saved"]), ("both", "saved", ["saved", "lost"])],
)
def test_someone_pays_when_a_threat_climbs(saving, person, stakes):
    rig = Rig()
    rig.give("V1 G1 M1 W1", left=0)
    rig.play(price=saving)
    assert rig.cast.latest("bystander").status == person
    assert [stake.status for stake in rig.cast.all("stake")] == stakes
    rig.give("V1 G1 M1 W1", left=0)
    assert len(rig.play().asked("price")[0].choices) == (2 if saving == "both" else 3)


def test_an_empty_threat_deck_is_a_breakout():
    rig = Rig(foes=threats(4)).play(face=6)
    assert (rig.state.jail, rig.levels) == ([], [0, 1, 1, 1])
    assert "Jail is shuffled" in rig.told


def test_an_empty_drama_deck_is_reshuffled():
    rig = Rig(drama=[card(f"Rain {number}", timing="initial", effect="harder 1") for number in range(3)])
    assert [rig.play().told.count("Drama, Rain") for _ in range(3)] == [2, 2, 2]


def test_a_reboot_gathers_everything_and_several_threats_make_only_one():
    rig = about_to_fall(adversity={"effect": "harder 1", "until": "counter"})
    rig.give("V1 G1 M1 A", left=0)
    rig.state.track[0].tokens = 2
    rig.play(face=6, lead="V1")
    upgrades = dict(rig.state.upgrades)
    assert (rig.game.next, rig.state.in_play, list(upgrades)) == ("reboot", ["A"], ["V1"])
    state = rig.play().state
    assert (rig.game.next, state.reboots, state.upgrades) == ("turn", 1, upgrades)
    assert {"V3", "G4", "M4", "W3"} < set(every_card(state))
    assert len(set(every_card(state))) == 16
    assert len(state.history) in (3, 4) and "O" not in state.history
    assert (state.in_play, state.discard, state.jail, len(state.hand)) == ([], [], [], 4)
    assert [(threat.level, threat.tokens) for threat in state.track] == [(1, 0)] * 4
    assert rig.play().page.act == "Volume 2"


@pytest.mark.parametrize("kind", ["return", "successor", "universe"])
def test_the_player_says_what_kind_of_reboot_it_is_and_may_rename_the_hero(kind):
    rig = about_to_fall().play()
    before = rig.state.civilian
    rig.play(reboot_kind=kind, rename="Second Dawn")
    assert rig.cast[rig.state.hero].name == "Second Dawn"
    assert (rig.state.civilian != before) == (kind == "successor")
    assert rig.asked(f"reborn.{kind}")


def test_a_successor_keeps_the_description_that_the_player_typed():
    rig = about_to_fall().play().play(reboot_kind="successor", successor="Ilse (she/her), a night nurse")
    assert rig.cast[rig.state.civilian].note == "a night nurse"


def test_the_director_deals_an_old_foe_after_a_reboot():
    rig = about_to_fall(foes=threats(60)).play().play()
    assert any(
        rig.cast[threat.id].data.get("fights") or rig.cast[threat.id].data.get("falls")
        for threat in rig.state.track
    )


def test_the_director_plays_what_can_be_played_and_discards_the_rest():
    cards = [card(after.title(), timing="ending", after=after, effect="burn 1") for after in ("win", "loss")]
    rig = Rig(drama=cards).play()
    assert "Drama, Loss" in rig.told and "Drama, Win" not in rig.told
    assert sorted(rig.state.drama_discard) == [0, 1]


def test_the_director_draws_out_a_counter_with_the_milder_card():
    cards = [card(f"By {by}", timing="combat", effect=f"harder {by}", counter="any") for by in (8, 1)]
    rig = Rig(foes=threats(rating=10), drama=cards).play(lead="V1", support="G1+M1")
    assert rig.roll["rating"] == 18


def test_the_game_ends_after_its_turns():
    rig = Rig(turns="2").play().play().play()
    assert (rig.page.kind, rig.game.next) == ("epilogue", End("unbroken"))


def test_the_game_ends_after_its_reboots():
    rig = about_to_fall(turns="0", reboots="1").play().play().play()
    assert rig.game.next == End("rebooted")


def test_an_endless_game_ends_when_the_player_closes_the_issue():
    rig = Rig(turns="0", foes=threats(rating=1))
    for _ in range(13):
        assert rig.play().game.next != "epilogue"
    while rig.play(next="close").game.next == "reboot" or rig.page.kind == "reboot":
        pass
    assert rig.game.next == "epilogue"


def test_a_game_of_set_length_can_be_closed_early():
    rig = Rig(foes=threats(rating=1))
    for _ in range(4):
        rig.play(next="close", early="close")
    assert rig.game.next == "epilogue"


def test_a_day_on_which_no_fight_can_be_won_says_why_and_what_a_loss_gains():
    hopeless, hopeful = (Rig(foes=threats(rating=rating)).play().told for rating in (200, 10))
    assert "No fight can be won" in hopeless
    assert "takes 5 off" in hopeless
    assert "No fight can be won" not in hopeful


@pytest.mark.parametrize("useless", ["violence", "gimmick", "motion", "wits"])
def test_the_lead_on_offer_first_is_never_a_useless_one_and_a_letter_finds_a_card(useless):
    (lead,) = Rig(foes=threats(rating=10, immune=useless)).play().asked("lead")
    assert ["useless" in label for _, label in lead.choices] == [False, False, False, True]
    assert [lead.choices[at].value for at in choices_meant(lead.choices, "g")] == ["G1"]
