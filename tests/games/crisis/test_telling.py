"""What the player is shown and offered, and what of it the journal keeps."""

from dataclasses import replace

import pytest

from solo.engine.facts import Fact
from solo.games.crisis import players, views
from solo.words.wording import sayer
from tests.games.crisis.rig import Rig, card, library, playthrough, threats
from tests.support import Bot, first_choice
from tests.worlds import library_of


def said(rig, *kinds):
    return " ".join(beat.text for beat in rig.bot.shown(*kinds))


def values(question):
    return [choice.value for choice in question.choices]


def opening(hero="Lintel", **settings):
    typed = {"crisis.hero": hero, "crisis.city": "Orsk"}
    bot = Bot(lambda question: typed.get(question.key) or first_choice(question))
    return playthrough(**settings).play_scene(bot)


@pytest.mark.parametrize(
    ("turns", "offer"), [("12", "after every fourth"), ("0", "after any day"), ("4", "")]
)
def test_the_welcome_says_when_the_story_can_be_ended(turns, offer):
    (welcome,) = [beat.text for beat in opening(turns=turns).beats if "You are the hero" in beat.text]
    assert (offer in welcome, "can end" in welcome) == (True, bool(offer))


def test_the_games_words_are_explained_before_the_first_day():
    rules = " ".join(beat.text for beat in opening(archetype="brick").beats if beat.kind == "rule")
    assert all(word in rules for word in ("Rating", "Reboot", "Gimmick (", "Motion ("))


@pytest.mark.parametrize(("hero", "title"), [("Bee of Orsk", "Bee of Orsk"), ("Orskine", "Orskine of Orsk")])
def test_the_first_heading_names_the_city_once(hero, title):
    assert opening(hero).title == title


def test_the_threats_are_listed_once_with_their_levels():
    rig = Rig()
    rig.state.track[2].level = 3
    labels = [label for _, label in rig.play().asked("engage")[0].choices]
    assert ["level 3, Rating 20" in label for label in labels] == [True, False, False, False]
    assert "Rating" not in " ".join(rig.bot.shown("board")[0].items)


def test_the_board_lists_the_threats_when_there_is_no_menu():
    rig = Rig(drama=[card("Decoy", timing="initial", effect="lure")]).play()
    assert sum("Rating 20" in item for item in rig.bot.shown("board")[0].items) == 4


def test_the_careful_support_comes_first():
    traps = [card(f"Trap {at}", timing="combat", effect="harder 8", counter="wits") for at in range(2)]
    rig = Rig("V1 V2 M1 W1", foes=threats(rating=12), drama=traps).play(lead="V1")
    first, *others = rig.asked("support")[0].choices
    assert "keep Wits" in first.label
    assert dict(others)["M1+V2+W1"].endswith("keep nothing")


def test_support_that_cannot_win_or_wastes_a_card_is_not_listed():
    rig = Rig(foes=threats(rating=12, immune="wits")).play(lead="V1")
    assert sorted(values(rig.asked("support")[0])) == ["G1", "G1+M1", "G1+M1+W1", "M1", "alone"]


def test_an_open_scene_keeps_a_support_that_is_not_listed():
    rig = Rig(foes=threats(rating=200))
    answers = {"engage": rig.state.track[0].id, "lead": "W1", "support": "G1"}
    table = rig.game.table(bot := Bot(lambda asked: "1" * asked.count or first_choice(asked)))
    recorded = {f"crisis.{key}": Fact(2, f"crisis.{key}", "choice", value) for key, value in answers.items()}
    table.replay = replace(table.replay, recorded=recorded)
    rig.game.game.scenes["turn"](table)
    assert bot.questions[0].key == "crisis.attack"
    assert sorted(rig.state.discard) == ["G1", "W1"]


@pytest.mark.parametrize("policy", ["sensible", "whole-hand"])
def test_the_menus_let_a_measured_hero_play_as_in_a_simulation(policy):
    shown, quiet = playthrough(), playthrough(is_quiet=True)
    for game in (shown, quiet):
        game.play(Bot(game.auto_seat(policy).ask))
    assert players.measure(shown.state, shown.cast) == players.measure(quiet.state, quiet.cast)


def test_a_fight_that_cannot_be_won_asks_only_whether_to_keep_the_hand():
    rig = Rig(foes=threats(rating=200)).play()
    assert not rig.asked("lead")
    assert [value.count("+") for value in values(rig.asked("support")[0])] == [0, 2]


@pytest.mark.parametrize(("counter", "lacking"), [("any", "Ability"), (["wits", "motion"], "Wits or Motion")])
def test_a_card_that_cannot_be_countered_says_so_on_screen_only(counter, lacking):
    rig = Rig(drama=[card("Trap", timing="combat", effect="harder 1", counter=counter)]).play()
    assert f"you kept no {lacking} back" in said(rig, "tell")
    assert "counter" not in said(rig, "mechanics").lower()


def test_reminders_of_an_adversity_stay_out_of_the_journal():
    rig = Rig("V1 G1 M1 A", adversity={"effect": "harder 1", "until": "win"}).play()
    assert "lingers until" in said(rig, "tell") and "lingers" not in said(rig, "mechanics")
    assert "Still in play" in said(rig.play(), "tell") and "Still in play" not in said(rig, "mechanics")


@pytest.mark.parametrize(
    ("hand", "effect", "why"),
    [
        ("V2 G1 M1 W1", "harder 1", "not in your hand"),
        ("V1 G1 M1 W1", "harder 1", "you kept its card"),
        ("V1 G1 M1 W1", "no-upgrades", "no upgrade counts"),
    ],
)
def test_a_phrase_that_cannot_count_says_why(hand, effect, why):
    rig = Rig(drama=[card("Twist", timing="initial", effect=effect)])
    rig.play(face=6, lead="V1", upgrade_move="Big Finish").give(hand)
    assert why in said(rig.play(lead="G1", support="alone", attack="A big finish."), "tell")
    rig.give(hand)
    assert "No extra die" not in said(rig.play(lead="G1", support="alone", attack="A punch."), "tell")


def test_a_roll_is_shown_as_a_sum():
    rig = Rig(foes=threats(weak="violence", resistant="gimmick", immune="wits")).play(face=5, lead="V1")
    sums = "Violence 10 (5 doubled) + Gimmick 3 (half of 5, rounded up) + Motion 5 + Wits 0 (useless)"
    assert said(rig, "roll") == f"{sums} = 18 against 20. Not enough."


def test_a_new_threat_opens_the_next_day():
    rig = Rig(foes=threats(note="a nuisance")).play(face=6)
    arrival = f"{rig.cast[rig.state.track[-1].id].name}, a nuisance"
    assert arrival not in rig.told
    assert arrival in rig.play().bot.shown("narration")[0].text


def test_the_player_has_the_last_words_and_a_late_arrival_is_left_out():
    rig = Rig(turns="1").play(face=6)
    rig.state.track[-1].level = 3
    assert rig.play(last_page="Home.").page.beats[-1].text == "Home."
    late = rig.cast[rig.state.track[-1].id].name
    (cast,) = [each for each in views.sheet(rig.state, rig.cast, sayer(library())) if each.id == "cast"]
    assert late not in rig.told and late not in [line.name for line in cast.lines]


@pytest.mark.parametrize(
    ("day", "answer", "following"), [(8, "close", "epilogue"), (8, "continue", "turn"), (7, "close", "turn")]
)
def test_a_reboot_does_not_skip_the_offer_to_end(day, answer, following):
    rig = Rig()
    rig.state.turn, rig.state.track[0].level = day - 1, 4
    rig.give("V1 G1 M1 W1", left=0)
    assert rig.play().game.next == "reboot"
    assert rig.play(next_volume=answer).game.next == following
    assert bool(rig.state.track) == (following == "turn")


@pytest.mark.parametrize(
    ("levels", "warning"), [((3, 3), ""), ((4, 3), "Reboot if you lose"), ((4, 4), "Reboot, win or lose")]
)
def test_a_play_that_would_bring_a_reboot_says_so(levels, warning):
    rig = Rig(foes=threats(rating=5), drama=[card("Trap", timing="combat", effect="peril", counter="any")])
    rig.state.track[0].level, rig.state.track[1].level = levels
    rig.give("V1 G1 M1 W1", left=2)
    rig.play(lead="V1", support="G1", counter="M1")
    support, counter = (dict(rig.asked(key)[0].choices) for key in ("support", "counter"))
    assert "Reboot" not in support["G1"] + counter["no"] and "still" in counter["no"]
    for label in (support["G1+M1"], counter["M1"]):
        assert label.endswith(warning) and ("Reboot" in label) == bool(warning)
    assert ("Reboot" in " ".join(rig.bot.shown("board")[0].items)) == bool(warning)
    assert (rig.game.next == "reboot") == bool(warning)


def test_rewriting_a_caption_leaves_the_next_as_it_was():
    def captions(rewritten):
        rig = Rig(foes=threats(hazard="the hook", crux="the fuse"))
        table = rig.game.table(bot := Bot(lambda asked: "1" * asked.count or first_choice(asked)))
        table.replay.rewritten = rewritten
        rig.game.game.scenes["turn"](table)
        return [beat.stock for beat in bot.shown("narration")]

    assert captions(lambda stock: "Mine." if "The hook" in stock else None) == captions(lambda _: None)


@pytest.mark.parametrize("packs", [(), ("noir",), ("cosmic",)])
def test_only_a_first_meeting_and_ideas_name_a_cards_place(packs):
    library = library_of("crisis", *packs)
    naming = {name for name, rows in library.items() if any("{place}" in row.text.lower() for row in rows)}
    told = {name for name in naming if name.startswith("crisis.") and not name.endswith(".idea")}
    assert {name for name in told if not name.startswith(("crisis.deed.", "crisis.attempt."))} == {
        "crisis.meet.first",
        "crisis.plain.meeting",
    }


def test_a_card_aimed_at_a_new_threat_describes_it_first():
    rig = Rig(foes=threats(note="a nuisance"), drama=[card("Tip", timing="ending", effect="token")])
    assert 0 < rig.play(face=6).told.index(", a nuisance") < rig.told.index("hook of Tip")
    assert ", a nuisance" not in rig.play().told


@pytest.mark.parametrize("packs", [(), ("noir",), ("cosmic",)])
def test_every_arrival_describes_the_threat_and_every_dilemma_names_it(packs):
    library = library_of("crisis", *packs)
    assert all("{threat.note}" in row.text for row in library["crisis.arrives"])
    dilemmas = [*library["crisis.dilemma"], *library["crisis.dilemma.familiar"]]
    assert all("{threat}" in row.text.lower() for row in dilemmas)


@pytest.mark.parametrize("captions", ["full", "off"])
def test_a_first_meeting_shows_what_the_questions_may_name(captions):
    rig = Rig(foes=threats(20, hazard="the sparks", crux="the fuse"), captions=captions)
    for threat in list(rig.state.track)[:2]:
        rig.give("V1 G1 M1 W1")
        told = said(rig.play(engage=threat.id), "narration", "mechanics")
        assert (told.count("the sparks"), told.count("the fuse")) == (1, 1)


@pytest.mark.parametrize(("explanation", "times"), [("", 1), ("A bribe.", 0)])
def test_the_next_fight_asks_what_undid_a_victory_unless_the_player_has_said(explanation, times):
    rig = Rig(drama=[card("Sprung", timing="ending", effect="breakout", ask="How?")]).play(face=6)
    (foe,) = rig.state.jail
    rig.give("V1 G1 M1 W1")
    rig.play(card_question=explanation)
    asked = []
    for _ in range(2):
        rig.give("V1 G1 M1 W1")
        asked += rig.play(engage=foe).asked("attack")
    assert sum("What brought it back" in each.text for each in asked) == times


def test_a_stranger_is_weighed_against_something_that_the_story_has():
    rig = Rig(turns="0")
    hives = rig.cast.add("place", "the hives", is_own=True)
    for left in (None, 0):
        rig.give("V1 G1 M1 W1", left=left)
        rig.play(price="bystander")
    assert (rig.cast[hives.id].status, rig.cast.all("stake")) == ("lost", [])
    rig.game.next = "epilogue"
    assert "The hives" in rig.play().bot.shown("recital")[-1].items


def test_a_peril_that_comes_round_again_has_new_words():
    rig = Rig(drama=[card("Harm", timing="combat", effect="peril")])
    assert "hook of Harm" in rig.play().told
    assert "hook of Harm" not in rig.play().told
    assert said(rig, "narration").count(rig.cast.all("bystander")[1].name) == 2
