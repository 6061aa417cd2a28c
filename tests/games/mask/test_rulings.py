"""One test or more for each ruling in docs/mask.md, played through the real scenes with a stacked deck."""

import re
from collections import Counter
from random import Random

import pytest

from solo.engine.cards import JOKER, SUITS, full_deck, rank_of, suit_of
from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.games.mask.game import GAME
from solo.games.mask.rules import deck
from solo.games.mask.rules import dice as dice_rules
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.story.cast import Cast
from solo.story.sequels import legacy_of
from tests.support import Bot, first_choice


class Story:
    """A hero whose Strong Suit is Hearts, at a table where the test names each card and die."""

    def __init__(self, seed=1, legacy=None, origin=None, **settings):
        settings = complete_settings(GAME, {"cards": "own", "dice": "own"} | settings)
        self.game = Playthrough(GAME, settings, load_library(GAMES, "mask").library, seed)
        if legacy:
            self.game.cast = Cast(legacy=legacy_of(legacy, (), {}))
        self.state, self.cast = self.game.state, self.game.cast
        self.origin = self.scene(ready="full", suit="hearts", **origin or {})

    def scene(self, *cards, dice="4", **answers):
        """`answers` are by the last word of a question's key. A list answers it several times."""
        cards = list(cards)

        def answer(question):
            if question.kind == "card":
                return cards.pop(0)
            if question.kind == "dice":
                return dice if len(dice) > 1 else dice * question.count
            given = answers.get(question.key.partition("#")[0].rpartition(".")[2])
            if isinstance(given, list):
                given = given.pop(0) if given else None
            return first_choice(question) if given is None else given

        bot = Bot(answer)
        bot.page = self.game.play_scene(bot)
        bot.keys = [question.key for question in bot.questions]
        bot.roll = next((beat.data for beat in bot.shown("roll")), None)
        bot.text = " ".join(beat.text for beat in bot.beats)
        return bot

    @property
    def view(self):
        return GAME.view(self.state, self.cast)

    def leave_in_deck(self, *cards):
        piles = self.state.deck
        piles.discards += [card for card in piles.cards if card not in (*cards, JOKER)]
        piles.cards = [*cards, JOKER]


@pytest.fixture
def story():
    return Story()


def test_1_the_first_joker_is_equally_likely_at_27_to_53():
    random, positions = Random(1), Counter()
    for _ in range(2700):
        piles, position, card = deck.deck_of(full_deck()), 0, ""
        while card != JOKER:
            card, position = random.choice(deck.on_top(piles)), position + 1
            deck.take(piles, card)
        positions[position] += 1
    assert sorted(positions) == list(range(27, 54))
    assert sum((count - 100) ** 2 / 100 for count in positions.values()) < 54  # chi-squared, p = 0.001


@pytest.mark.parametrize(("card", "base"), [("5H", 3), ("5D", 2), ("5C", 1), ("5S", 1)])
def test_the_pool_is_three_two_or_one(story, card, base):
    assert story.scene(card).roll["modifiers"] == {"base": base, "injuries": 0, "enemy": 0, "inspiration": 0}


def test_2_only_the_suits_own_enemy_costs_a_die(story):
    story.scene("KH", who="Councillor Voss")
    story.scene("KD")
    story.state.injuries = 1
    scene = story.scene("5H")
    assert (
        scene.shown("roll")[0].text
        == "Three dice on home ground, less 1 for being hurt, less 1 for Councillor Voss"
    )
    assert scene.roll["pool"] == 1
    assert story.scene("5C").roll["modifiers"]["enemy"] == 0


def test_3_inspiration_is_spent_before_a_roll_and_several_may_be(story):
    story.state.inspiration, story.state.injuries = 4, 1
    assert story.scene("2C", spend="roll").roll["pool"] == 0
    assert story.scene("3C", spend=["die", "heal", "die"]).roll["pool"] == 3
    assert (story.state.inspiration, story.state.injuries) == (1, 0)
    assert story.scene("4C").roll["pool"] == 1


@pytest.mark.parametrize(("injuries", "dice", "result"), [(1, "64", 4), (2, "563", 3), (3, "1345", 1)])
def test_4_a_pool_below_one_keeps_the_lowest_of_more_dice(story, injuries, dice, result):
    story.state.injuries = injuries
    roll = story.scene("2C", dice=dice).roll
    assert (roll["pool"], roll["result"]) == (1 - injuries, result)


@pytest.mark.parametrize("die", "123456")
def test_5_two_or_more_saves_and_earns_renown(story, die):
    story.scene("2C", dice=die, who="Ada")
    expected = ([], ["Ada"], [], ["2C"]) if die == "1" else (["Ada"], [], ["2C"], [])
    assert (
        story.view["saved"],
        story.view["lost"],
        story.state.deck.renown,
        story.state.deck.discards,
    ) == expected


def test_a_messy_save_costs_an_injury_or_the_top_card(story):
    story.scene("2H", dice="2", cost="injury")
    story.scene("3H", "9S", dice="3", cost="collateral")
    assert (story.state.injuries, story.state.deck.discards, story.view["deck"]) == (1, ["9S"], 50)


def test_a_six_heals_or_inspires(story):
    assert "mask.boon" not in story.scene("2H", dice="6").keys
    story.state.injuries = 2
    story.scene("3H", dice="6", boon="heal")
    assert (story.state.injuries, story.state.inspiration) == (1, 1)


def test_6_an_ally_of_the_suit_turns_a_one_into_a_four_and_stays(story):
    story.scene("JC", who="Bo")
    assert "mask.rescue" not in story.scene("2S", dice="1", who="Ada").keys
    assert story.scene("2C", dice="1", who="Cy", rescue="rescue").roll["result"] == 1
    story.scene("3C", dice="1", who="Di", rescue="alone")
    view = story.view
    assert (view["saved"], view["lost"], view["renown"], view["injuries"]) == (["Cy"], ["Ada", "Di"], 1, 0)
    assert view["allies"] == [{"name": "Bo", "suit": "C"}]


def test_7_a_sacrifice_is_offered_on_arrival_and_before_each_opposed_roll(story):
    story.scene("JC", who="Bo")
    assert "mask.sacrifice" not in story.scene("KS").keys
    assert "mask.sacrifice" in story.scene("KC", who="Voss", sacrifice="keep").keys
    assert story.scene("2C", who="Al", sacrifice="keep").roll["modifiers"]["enemy"] == -1
    assert story.scene("3C", sacrifice="sacrifice").roll["modifiers"]["enemy"] == 0
    assert story.view["allies"] == []
    assert "Bo" not in story.view["saved"] + story.view["lost"]
    cast = next(
        each for each in GAME.sheet(story.state, story.cast, lambda *_, **__: "") if each.id == "cast"
    )
    assert [line.name for line in cast.lines if line.is_struck] == ["Bo", "Voss"]
    story.scene("joker"), story.scene("joker")
    assert ("Bo",) in [beat.items for beat in story.scene().shown("recital")]


@pytest.mark.parametrize(("card", "left"), [("JC", 0), ("QC", 0), ("AC", 2), ("KC", 3)])
def test_8_healing(story, card, left):
    story.state.injuries = 3
    story.scene(card)
    assert story.state.injuries == left


def test_9_an_ace_before_its_king_topples_nobody_and_is_remembered(story):
    story.scene("KS", who="Krail")
    story.scene("AC", who="Whistler")
    assert "Whistler" in story.scene("KC", who="Voss").text
    assert [enemy["name"] for enemy in story.view["enemies"]] == ["Krail", "Voss"]
    story.scene("AS")
    assert story.view["enemies"] == [{"name": "Voss", "suit": "C"}]


def test_10_after_a_crisis_people_return_or_have_successors(story):
    story.scene("JC", who="Bo"), story.scene("KS", who="Voss"), story.scene("AS"), story.scene("2H")
    story.leave_in_deck()
    story.scene("joker"), story.scene()
    assert "mask.peaceful.who" not in story.scene("JC").keys
    assert "Voss" in story.scene("KS", who="Krail").text
    assert story.view["allies"] == [{"name": "Bo", "suit": "C"}]
    assert story.view["enemies"] == [{"name": "Krail", "suit": "S"}]


def test_11_a_joker_as_collateral_damage_brings_on_the_next_act(story):
    story.scene("2H", "joker", dice="2", cost="collateral", who="Ada")
    assert (story.view["saved"], story.view["renown"]) == (["Ada"], 1)
    assert story.scene().page.kind == "downfall"
    story.scene("3H", "joker", dice="2", cost="collateral")
    assert story.scene().page.kind == "uprising"


@pytest.mark.parametrize("left", [["9S"], ["9S", "8S"]])
def test_12_renown_that_empties_the_deck_brings_the_crisis(story, left):
    story.scene("2H"), story.scene("3H")
    story.leave_in_deck(*left)
    discards = list(story.state.deck.discards)
    story.scene("joker")
    assert story.view["deck"] == 0
    assert story.scene().page.kind == "crisis"
    assert story.state.deck.cards == [*discards, JOKER]
    assert story.state.deck.burned == left


def test_12_otherwise_there_is_no_crisis(story):
    story.scene("2H"), story.scene("3H")
    story.leave_in_deck("9S", "8S", "7S")
    story.scene("joker")
    assert (story.view["deck"], story.game.next) == (2, "day")


def test_13_each_number_has_its_threat(story):
    assert sum(key.startswith("mask.origin.threat") for key in story.origin.keys) == 3
    assert "mask.danger.threat" not in story.scene("2C").keys
    story.scene("9C", threat="the Hum")
    again = story.scene("9H")
    assert "mask.danger.threat" not in again.keys
    assert "he Hum" in again.text


def test_14_a_place_belongs_to_its_cards_district_and_can_be_revisited(story):
    story.scene("2S", place="the Baths"), story.scene("3S", place="The baths")
    assert story.view["places"][0]["suit"] == "H"
    assert story.view["places"][1:] == [{"name": "the Baths", "suit": "S"}]
    assert GAME.picture(story.state, story.cast, None).route == [0, 1, 1]


def test_15_the_recitals(story):
    story.scene("2C", who="Ada"), story.scene("3C", dice="1", who="Bo"), story.scene("4C", who="Cy")
    story.scene("joker")
    assert [beat.items for beat in story.scene("joker").shown("recital")] == [("Bo",), ("Ada", "Cy")]
    assert [beat.items for beat in story.scene().shown("recital")] == [("Ada", "Cy"), ("Bo",)]


def test_16_ones_can_be_messy():
    story = Story(ones="mess")
    assert story.scene("2C", dice="1", who="Ada").roll["result"] == 1
    assert (story.view["saved"], story.state.injuries) == (["Ada"], 1)


def test_16_losing_can_be_renamed():
    story = Story(losing="the public's trust")
    scene = story.scene("2C", dice="1")
    assert "the public's trust" in scene.questions[-1].text
    assert scene.shown("record")[-1].label == "Lost (the public's trust)"


def test_16_injuries_can_cost_no_dice():
    story = Story(injuries="story")
    story.scene("2H", dice="2")
    assert (story.state.injuries, story.scene("3H").roll["pool"]) == (1, 3)


@pytest.mark.parametrize("die", "123")
def test_16_failure_can_be_off(die):
    story = Story(failure="off")
    assert "mask.cost" not in story.scene("2C", dice=die).keys
    assert (story.view["renown"], story.view["lost"]) == (1, [])


def test_16_the_tone_can_be_set_at_the_table():
    game = Playthrough(GAME, complete_settings(GAME), load_library(GAMES, "mask").library, 1)
    answers = {
        "safety.ready": "tone",
        "mask.tone.ones": "mess",
        "safety.ready#2": "length",
        "mask.tone.length": "short",
    }
    game.play_scene(Bot(lambda question: answers.get(question.key, first_choice(question))))
    assert dice_rules.outcome_of(1, game.state.tone) == "mess"
    assert len(game.state.deck.cards) == 17


def test_17_the_villain_holds_collateral_and_spends_it_when_the_pool_is_small():
    story = Story(mastermind="on")
    story.scene("2H", "9S", dice="2", cost="collateral")
    assert story.scene("3H").roll["pool"] == 3
    scene = story.scene("3D")
    assert (scene.roll["pool"], scene.roll["modifiers"]["mastermind"]) == (1, -1)
    assert "Mastermind Point" in scene.text
    assert (story.state.deck.held, story.state.deck.discards) == ([], ["9S"])


@pytest.mark.parametrize("size", [26, 16])
def test_18_shorter_decks_keep_the_story_whole(size):
    for seed in range(100):
        cards = deck.cut(size, Random(seed).choice)
        assert len(set(cards)) == size
        assert {suit_of(card) for card in cards} == set(SUITS)
        assert 0.6 < sum(rank_of(card) in deck.NUMBERS for card in cards) / size < 0.72
        assert any(rank_of(card) == "Q" for card in cards)
        assert any({"J" + suit, "K" + suit, "A" + suit} <= set(cards) for suit in SUITS)
        assert deck.deck_of(cards).above_joker == size // 2


def test_a_real_card_that_cannot_be_in_the_deck_is_refused_with_where_it_is(story):
    story.scene("2H"), story.scene("QC")
    errors = [beat.text for beat in story.scene("2h", "queen of clubs", "11 h", "q♥").shown("error")]
    for reason, error in zip(("Renown", "discards", "not a card"), errors, strict=True):
        assert reason in error
    assert story.state.deck.discards == ["QC", "QH"]


def test_the_players_word_is_taken_on_cards_burned_unseen(story):
    story.scene("2H"), story.scene("joker")
    burned, before = story.state.deck.unseen[0], story.view["deck"]
    assert not story.scene(burned).shown("error")
    assert story.view["deck"] == before - 1
    (other,) = story.state.deck.unseen
    assert other != burned and other not in story.state.deck.cards


def test_a_real_table_is_told_how_to_prepare_and_burn():
    story = Story(length="short")
    assert "Use only these cards" in story.origin.text
    story.scene(next(card for card in story.state.deck.cards if rank_of(card) in deck.NUMBERS))
    assert "Take 1 off the top" in story.scene("joker").text


def test_voices_can_be_held_by_named_players():
    voices = {question.voice for question in Story(city_player="Sam").origin.questions}
    assert voices == {"", "City (Sam)", "Hero", "Villain"}


def test_a_person_can_be_typed_with_pronouns_and_a_description(story):
    story.scene("2C", who="Joe Bell (He/Him), a cabbie")
    story.scene("3C", who="Smith, Jr (retired)")
    joe, smith = story.cast.all("bystander")
    assert (joe.name, joe.pronouns, joe.note) == ("Joe Bell", "he", "a cabbie")
    assert smith.name == "Smith, Jr (retired)"


def test_a_sequel_begins_on_the_old_map_and_remembers_the_lost(story):
    story.scene("2C", dice="1", who="Ada"), story.scene("JS", who="Bo")
    sequel = Story(seed=2, legacy=story.cast)
    old, new = (GAME.picture(each.state, each.cast, None) for each in (story, sequel))
    assert (new.name, new.seed, new.districts) == (old.name, old.seed, old.districts)
    assert [(place.name, place.suit) for place in new.places] == [
        (place.name, place.suit) for place in old.places
    ]
    assert sequel.cast.latest("hero").name == story.cast.latest("hero").name
    assert "Ada" in sequel.origin.text
    sequel.scene("JS")
    assert sequel.view["allies"] == [{"name": "Bo", "suit": "S"}]


def test_the_labels_of_a_cost_answer_every_way_of_asking_for_it():
    library = load_library(GAMES, "mask").library
    assert library["mask.cost.injury"][0].text.startswith("You do.")
    assert all(re.search(r"Who [^.]*\?$", row.text) for row in library["mask.cost"])
