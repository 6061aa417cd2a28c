"""The player directs and writes the comic, and the Plan is its plot."""

import re
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest
from msgspec import structs

from solo.games.power.game import GAME
from solo.games.power.rules.aspects import IMPERILED
from solo.games.power.scenes.panels import BLOWS
from solo.games.power.views import PLAN_PARTS
from solo.words.slots import parse_slots
from solo.words.wording import sayer
from tests.games.power.directing import Director, figures
from tests.games.power.playing import LIBRARY, answering, asked, beats, game, played
from tests.support import Bot, at, first_choice, once, sit, start, up_to

director = cache(Director)


def phrases(*tables):
    """The longest run of fixed words in each row."""
    rows = (parse_slots(row.text) for table in tables for row in LIBRARY[table])
    found = (max((piece for piece in row if isinstance(piece, str)), key=len, default="") for row in rows)
    return [phrase for phrase in found if len(phrase) > 20]


def sheet_of(run):
    sections = GAME.sheet(run.state, run.cast, sayer(LIBRARY))
    return " ".join(f"{line.name} {line.text}" for section in sections for line in section.lines)


def sensibly(seed, scenes=None, settings=None, **given):
    """The sensible hero makes the moves."""
    run, mine = game(seed, **settings or {}), answering(**given)
    auto = run.auto_seat()
    run.bot = Bot(lambda question: (auto.ask if question.key.startswith("power.turn") else mine)(question))
    while isinstance(run.next, str) and len(run.pages) != scenes:
        run.play_scene(run.bot)
    return run


def losing(strife_first=True, **given):
    """A hero who lets aspects suffer in every scene of his own, the strife aspect or the last first."""
    mine = answering(**given)

    def answer(question):
        raises = [value for value, _ in question.choices if value.startswith("raise")]
        if raises and question.key.startswith(("power.turn.frame", "power.turn.which")):
            return raises[0 if strife_first else -1]
        return "yield" if "yield" in dict(question.choices) else mine(question)

    return answer


@pytest.mark.parametrize("packs", [(), ("noir",), ("cosmic",)], ids=str)
def test_panels_are_the_heros_own_stakes_come_back_and_a_sequel_is_fresh(packs):
    found = [figures(first := director(seed, packs), Director(seed + 9, packs, first)) for seed in range(2)]
    mean = {name: fmean(each[name] for each in found) for name in found[0]}
    assert mean["named"] >= 0.7
    assert mean["stakes"] >= 0.25
    assert mean["seen"] <= 0.1


def test_a_player_who_writes_every_panel_writes_most_of_the_journal():
    writer = Director(0, writing="all")
    assert writer.panels(is_hers=False) == []
    assert writer.share_of_words() > 0.5


def test_nobody_comes_to_blows_unless_the_player_chooses_to():
    def has_blows(text):
        return any(phrase in text for phrase in phrases(*(f"power.panel.{tactic}" for tactic in BLOWS)))

    assert not has_blows(director(0).journal())
    assert has_blows(" ".join(beat.text for beat in beats(sensibly(1, way="Strike at"), "panel")))


def test_a_chosen_move_is_in_the_panel():
    run = sensibly(1, origin_who="1", way="move 2")
    move = run.cast.latest("hero").data["moves"][1]
    shown = [(beat.kind, beat.text) for beat in run.bot.beats]
    assert (
        sum(move in text for kind, text in shown if kind == "panel")
        >= len([question for question in asked(run, "way") if "move 2" in dict(question.choices)])
        > 0
    )


def test_one_more_word_on_a_move_asks_for_its_panel():
    run = game(1)
    auto = run.auto_seat()

    def answer(question):
        if question.key.startswith(("power.first", "power.write.panel")):
            return "Mine." * (question.key != "power.first")
        return question.with_also(auto.ask(question))

    run.bot = Bot(answer)
    for _ in range(4):
        run.play_scene(run.bot)
    panels = [beat for beat in run.pages[3].beats if beat.label.startswith("Panel")]
    assert len(panels) > 3
    assert [beat.text == "Mine." for beat in panels] == [at % 2 == 1 and at > 1 for at in range(len(panels))]


def test_a_directed_scene_has_no_stock_opening_and_its_place_comes_back():
    run = played(1, answering(where=["the salt stairs"], whom=["Oda (she/her), my aunt"]), scenes=5)
    assert run.pages[1].title == "Splash page: Oda, at the salt stairs"
    assert not any(
        phrase in beat.text for beat in run.pages[1].beats for phrase in phrases("power.situations")
    )
    assert run.cast.named("Oda", "person").note == "my aunt"
    assert any("at the salt stairs" in beat.text.casefold() for beat in run.pages[3].beats)
    assert asked(run, "where")[1].suggestion == "the salt stairs"


def test_enter_takes_the_stock_scene_and_adds_no_place():
    run = played(1, first_choice, scenes=2)
    assert any(phrase in beat.text for beat in run.pages[1].beats for phrase in phrases("power.situations"))
    assert run.cast.all("place") == []


def test_nobody_declines_the_company_that_is_suggested():
    run = played(1, answering(where="the roof", whom="Nobody."), scenes=2)
    assert (asked(run, "whom")[0].suggestion, run.pages[1].title) == (
        "Sami (he/him)",
        "Splash page: The roof",
    )


@pytest.mark.parametrize(("against", "foe"), [("quarrel", "Sami"), ("disaster", "the red tide")])
def test_the_player_picks_what_the_fight_is_against(against, foe):
    run = sensibly(1, 7, against=against, disaster="the red tide", where="the quay")
    assert f"Slackwater against {foe}" in [beat.text for beat in run.pages[6].beats if beat.kind == "heading"]
    assert "the quay" in run.pages[6].title.casefold()
    assert not [beat for beat in run.pages[6].beats if beat.kind == "speech"]


def test_her_fights_are_of_every_kind():
    kinds = {deed.detail for deed in sensibly(2, settings={"pace": "long"}).cast.done("fought")}
    assert kinds == {"villain", "crew", "disaster", "quarrel"}


@pytest.mark.parametrize("is_own", [True, False])
def test_each_of_her_scenes_names_a_need_and_follows_from_the_last(is_own):
    run = director(0).game if is_own else sensibly(1)
    steps = run.cast.done("gained", "denied")
    hers = [page for page in run.pages if page.title.startswith("Meanwhile")]
    assert {page.number for page in hers} <= {step.scene for step in steps}
    turns = [deed.scene for deed in run.cast.done("taken", "saved") if deed.who == run.state.board.strife.id]
    for last, step in pairwise(steps):
        page = run.pages[step.scene - 1]
        if page in hers:
            link = next(beat.text for beat in page.beats if beat.kind == "narration")
            assert step.detail in link
            # A need that the player has just named is told alone.
            if any(last.scene < each.scene <= step.scene for each in run.cast.done("needed")):
                continue
            assert last.detail in link or any(last.scene <= turn < step.scene for turn in turns), link


def test_the_players_own_villain_has_the_players_plan():
    parts = {f"plot_{part}": f"My {{own}} {part}." for part in PLAN_PARTS}
    run = sensibly(
        1, villain="own", villain_name="Mother Salt (she/her)", plot_need=["the {harbour} keys"], **parts
    )
    told = [beat.text for beat in beats(run, "panel") if not beat.label.startswith("Panel")]
    assert told == [f"My {{own}} {part}." for part in PLAN_PARTS]
    assert asked(run, "plot.need")[1].suggestion
    assert "First, the Plan needs the {harbour} keys." in [beat.text for beat in run.pages[2].beats]


def test_a_gallery_villain_makes_the_plan_her_own():
    run = played(1, first_choice, scenes=1)
    plan, villain = run.cast[run.state.board.plan.id].data, run.cast.latest("villain").data
    assert plan["why"] == villain["why"] != ""
    assert set(villain["needs"]) < set(plan["needs"])


def test_the_origin_asks_and_every_question_of_it_can_be_skipped():
    run = played(1, answering(origin_who="own"), scenes=4)
    for key in ("before", "loss", "blame", "empowered", "move"):
        assert len(asked(run, f"make.{key}")) == 1
    assert len(asked(run, "make.described")) == 4
    assert run.cast.latest("hero").data["moves"] == []


def test_the_sides_keep_their_order():
    run = played(1, answering(origin_who="own"), scenes=1)
    assert {tuple(label for _, label in each.choices) for each in asked(run, "make.stands")} == {
        run.state.sides
    }


def test_the_players_example_of_suffering_is_used():
    run = played(1, losing(origin_who="own", make_suffering="the {kettle} goes cold"), scenes=5)
    assert any(
        "the {kettle} goes cold" in each.text for each in [*run.bot.questions, *beats(run, "narration")]
    )


@pytest.fixture(scope="module")
def captive():
    return played(1, losing(capture="They came by water.", condition="locked in the ice house"))


def test_a_capture_in_his_own_scene_is_that_scene():
    run = game(1)
    run.bot = Bot(losing(capture="They came by water."))
    for _ in range(4):
        run.play_scene(run.bot)
    board = run.state.board
    board.aspects[0] = structs.replace(board.strife, level=IMPERILED)
    page = run.play_scene(run.bot)
    story = [beat.text for beat in page.beats if beat.kind in ("narration", "prose")]
    assert (page.title, story[0]) == ("Taken: Sami", "They came by water.")


def test_a_captives_condition_is_in_the_journal(captive):
    assert "Sami is locked in the ice house." in [beat.text for beat in beats(captive, "narration")]


def test_captivity_binds_what_is_told_later(captive):
    (taken,) = [
        deed.scene for deed in captive.cast.done("taken") if deed.who == captive.state.board.strife.id
    ]
    later = [question for question in captive.bot.questions if taken < question.scene < len(captive.pages)]
    assert not any("Sami" in each.suggestion for each in later if each.key.startswith("power.whom"))
    assert all(each.choices[0].label.startswith("Sami, in") for each in later if each.key == "power.against")
    stakes = [
        beat.text for page in captive.pages[taken:] for beat in page.beats if beat.label.startswith("If the")
    ]
    free = phrases("power.needs.free")
    assert stakes
    assert not any(phrase in line for line in stakes for phrase in free)


def test_yielding_warns_when_the_next_loss_would_be_the_last(captive):
    labels = [dict(each.choices).get("yield") for each in asked(captive, "turn.respond")]
    warned = [label for label in dict.fromkeys(labels) if label and "story" in label]
    assert ["next fight" in label for label in warned] == [True, False]


def test_transformation_can_change_a_name_a_type_or_a_scale():
    def changed(**given):
        run = played(1, losing(transform_became="He belongs to the tide", **given))
        entry = run.cast[run.state.board.strife.id]
        assert "He belongs to the tide." in sheet_of(run)
        return entry.name, entry.data["type"], entry.data["scale"]

    assert changed(transform="name", redeem_called=["the Drowned Boy"]) == (
        "the Drowned Boy",
        "family",
        "personal",
    )
    assert changed(transform="type", type="friend") == ("Sami", "friend", "personal")
    assert changed(transform="scale", scale="global") == ("Sami", "family", "global")


def test_the_plans_words_for_a_transformation_are_not_offered_once_it_has_a_new_name():
    run = played(1, losing(transform="name", redeem_called=["the Drowned Boy"]))
    assert "Sami" not in asked(run, "transform.became")[0].suggestion


def test_the_pundit_judges_by_what_the_hero_chose():
    def verdict(spent):
        """He lets only this aspect suffer, loses every fight, and has the same strife aspect Transformed."""

        def answer(question):
            wanted = (spent, "yield", "pass", "feature 1", "feature")
            return next(
                (value for value in wanted if value in dict(question.choices)), first_choice(question)
            )

        run = played(1, answer)
        assert run.next.outcome == "defeat"
        return re.search(r"chose (.+) over", run.pages[-1].beats[-1].text)[1]

    assert (verdict("raise 1"), verdict("raise 2")) == ("the World", "Home")


def test_a_hero_who_stakes_their_life_dies_and_returns():
    run = played(
        1, losing(False, life="returns", heir="Ilse Varga (she/her)", life_after="So it went."), gm="gentle"
    )
    assert [deed.what for deed in run.cast.deeds if deed.who == run.cast.all("self")[0].id] == ["lost"]
    assert "From here on, Slackwater is Ilse Varga." in [beat.text for beat in beats(run, "narration")]
    assert [question.text[:20] for question in asked(run, "life.after")] == [
        "This is the death of",
        "You come back from t",
    ]
    assert run.cast.latest("self").is_alive


def test_a_hero_who_stakes_it_for_good_is_followed_by_another():
    run = played(1, losing(False, life="final"), gm="gentle")
    assert not run.cast.latest("self").is_alive
    assert run.bot.questions[-4].text.startswith("One more scene, without Slackwater.")
    sequel = played(2, answering(heir_sequel="Ilse Varga (she/her)"), follows=run, scenes=2)
    assert (sequel.cast.latest("hero").name, sequel.cast.latest("self").name) == ("Slackwater", "Ilse Varga")


def test_a_hero_who_does_not_stake_it_survives_a_defeat(captive):
    assert (captive.next.outcome, len(captive.cast.all("aspect"))) == ("defeat", 4)
    assert captive.cast.latest("self").is_alive


def test_a_thought_and_the_players_stakes_are_set_apart_in_the_journal(journals):
    answers = {"power.think": "Not *him*.\n\nAnyone else.", "power.stakes": "he forgives me"}
    campaign = sit(start(journals, "power", seed=1), up_to("power.turn.risk", answers)).campaign
    once(campaign, "think Too late now.")

    def highest(question):
        return question.choices[-1 - ("pencil" in dict(question.choices))].value if question.choices else ""

    campaign = sit(campaign, at(3, "name", highest)).campaign
    journal = campaign.journal.read()
    assert "> **Noor thinks**\n>\n> Not *him*.\n>\n> Anyone else." in journal
    assert "> **Noor thinks**\n>\n> Too late now." in journal
    assert "\n\nHe forgives me.\n\n" in journal
    once(campaign, "strike")
    assert campaign.journal.read().count("Noor thinks") == 1


def test_panels_are_asked_for_until_one_is_skipped():
    run = sensibly(6, 4, first="Mine.", write_panel=["Mine too."])
    his = [beat.is_own for beat in run.pages[3].beats if beat.label.startswith("Panel")][1::2]
    assert his == [True, True, False, False, False]
    assert len(asked(run, "write.panel")) == 2
    assert not asked(sensibly(6, 4), "write.panel")
