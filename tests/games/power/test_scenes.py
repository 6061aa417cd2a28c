"""The game as a player meets it."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from solo.games.power.game import GAME
from solo.games.power.records import CATEGORIES, Plan, ReadyHero, category_of
from solo.games.power.views import PLAN_PARTS
from solo.story.cast import Cast
from solo.words.wording import sayer
from tests.games.power.playing import LIBRARY, answering, asked, beats, game, library_of, played, records
from tests.support import (
    assert_interruptions_change_nothing,
    assert_matches_recording,
    first_choice,
    start,
    whim,
)

# These come with nothing above them to read.
LONG_MENUS = ("power.way", "power.against", "power.gallery")


@pytest.fixture(scope="module")
def stories():
    return [played(1), played(2, pace="long"), played(3, gm="nemesis", aspects="6"), played(4, whim(4))]


def test_the_state_is_whole_at_every_question_and_menus_are_short(stories):
    for run in stories:
        for question, state in zip(run.bot.questions, run.bot.states, strict=True):
            assert sum(state["piles"].values()) == 161
            assert (len(state["hand"]), state["gm_hand"]) == (
                state["piles"]["hero_hand"],
                state["piles"]["gm_hand"],
            )
            assert question.text
            assert len(question.choices) <= (16 if question.key.startswith(LONG_MENUS) else 11)
            assert all(0 < len(choice.label) <= 86 for choice in question.choices), question.choices


def test_nothing_shown_is_blank_or_has_an_unfilled_slot(stories):
    for run in stories:
        assert all(page.title for page in run.pages)
        for beat in run.bot.beats:
            assert beat.text or beat.kind in ("board", "recital"), beat
            assert "{" not in beat.text + beat.label + "".join(beat.items)


def test_no_suggestion_comes_twice_and_no_prompt_more_than_three_times(stories):
    for run in stories[:3]:
        # Where, with whom and "your panel" are plain questions, and people are meant to come back.
        fresh = [each for each in run.bot.questions if not each.key.startswith(("power.wh", "power.write"))]
        prompts = Counter(question.text for question in fresh if question.kind in ("text", "name"))
        assert prompts.most_common(1)[0][1] <= 3
        offered = Counter(question.suggestion for question in fresh if question.suggestion)
        offered += Counter(beat.text for beat in beats(run, "prose"))
        assert offered.most_common(1)[0][1] == 1, offered.most_common(3)


def test_every_request_for_prose_has_an_idea(stories):
    for question in stories[3].bot.questions:
        if question.kind == "text" and not question.draft:
            assert question.inspire(), question.key


def test_the_comic_opens_on_a_splash_page_and_each_issue_ends_with_a_fight(stories):
    pages = stories[0].pages
    assert pages[1].title.startswith("Splash page")
    opened = [(page.act, before.kind) for before, page in pairwise(pages[1:-1]) if page.act]
    assert opened == [(f"Issue {number}", "conflict") for number in range(2, stories[0].state.fights + 1)]


def test_the_plan_comes_out_in_order_and_fits_the_strife_aspect(stories):
    for run in stories:
        assert tuple(dict.fromkeys(deed.what for deed in run.cast.done(*PLAN_PARTS))) == PLAN_PARTS
        assert run.cast[run.state.board.plan.id].data["text"] in {
            plan.text
            for plan in records("power.plans", Plan)
            if plan.type == run.cast[run.state.board.strife.id].data["type"]
        }


def test_what_was_taken_comes_back_changed_and_the_sheet_says_how(stories):
    for run in stories:
        sections = {each.id: each for each in GAME.sheet(run.state, run.cast, sayer(LIBRARY))}
        lines = [line for name in ("saved", "lost") if name in sections for line in sections[name].lines]
        assert len(lines) == sum(entry.status == "changed" for entry in run.cast.all("aspect"))
        assert all(line.text for line in lines)
        course = GAME.picture(run.state, run.cast, sayer(LIBRARY))
        assert [strand.levels[-1] for strand in course.strands] == [
            each.level for each in run.state.board.aspects
        ]


def test_after_a_page_why_gives_her_reasons(stories):
    closing = [question for question in stories[0].bot.questions if question.key.startswith("power.after")]
    assert len(closing) == stories[0].state.fights
    reasons = [
        row.text[-30:] for name, rows in LIBRARY.items() if name.startswith("power.why.") for row in rows
    ]
    assert all(any(line.endswith(tuple(reasons)) for line in question.why) for question in closing)


def test_a_simulation_plays_the_same_cards_as_a_game_that_is_told(stories):
    quiet = game(1)
    quiet.is_quiet = True
    quiet.play(quiet.auto_seat())
    assert quiet.state.board.piles() == stories[0].state.board.piles()


def test_brief_writing_asks_for_prose_once_a_scene():
    run = played(5, first_choice, writing="brief")
    asked = Counter(question.scene for question in run.bot.questions if question.kind == "text")
    assert asked == Counter(range(1, len(run.pages) + 1))


def test_a_player_who_always_takes_the_last_choice_finishes():
    assert played(6, lambda question: question.choices[-1].value if question.choices else "x").next.outcome


def test_her_narration_and_her_stakes_can_be_rewritten_in_place():
    hers = played(3, first_choice, scenes=4).pages[3]
    opening, stakes = (
        next(beat.text for beat in hers.beats if test(beat)) for test in (is_opening, is_her_stakes)
    )
    run = played(
        3, answering(turn_ready=["pencil"], redo="rewrite 1", redo_words="My own opening."), scenes=4
    )
    assert any(stakes[:30] in label for _, label in asked(run, "redo")[0].choices)
    assert [beat.text for beat in run.pages[3].beats if is_opening(beat)][:1] == ["My own opening."]
    assert opening not in [beat.text for beat in run.pages[3].beats]


def is_opening(beat):
    return beat.kind == "narration" and not re.search("Plan|needs|given up on", beat.text)


def is_her_stakes(beat):
    return beat.label == "If the GM wins"


def test_stakes_that_the_player_wrote_are_kept_whoever_wins():
    run = played(1, answering(stakes="my hope", opposition="my defiance", stakes_fight="my prize"), scenes=4)
    kept = " ".join(beat.text for beat in beats(run, "narration", "mechanics"))
    assert all(words in kept for words in ("My hope.", "My defiance.", "My prize."))


@pytest.mark.parametrize("size", [3, 6])
def test_a_hero_made_here_is_whole_and_the_villain_matches_in_size(size):
    run = played(
        1,
        answering(
            origin_who="own", make_stands=["1", "2", "2"], villain="own", make_more=["done"] * (size == 3)
        ),
        scenes=1,
        aspects=str(size),
    )
    aspects = run.cast.all("aspect")
    assert len(aspects) == len(run.cast.all("villain_aspect")) == size
    assert {category_of(entry.data["type"]) for entry in aspects} == set(CATEGORIES)
    assert {entry.data["side"] for entry in aspects} == set(run.state.sides)
    assert all(entry.note for entry in aspects)


def test_every_ready_hero_is_whole_with_only_three_aspects():
    for hero in records("power.heroes", ReadyHero):
        assert {category_of(trait.type) for trait in hero.aspects[:3]} == set(CATEGORIES)
        assert {trait.side for trait in hero.aspects[:3]} == set(hero.sides)
        assert len(hero.aspects) == 6


def test_a_sequel_offers_the_hero_the_changed_aspects_the_saved_and_the_foes(stories):
    legacy = Cast(stories[2].cast.entries.values())
    legacy.add("bystander", "Ines Marr", pronouns="she", status="saved")
    legacy.add("enemy", "Mayor Crane", pronouns="he", note="a mayor")
    legacy.add("bystander", "Otto Gone", status="lost")

    def answer(question):
        labels = [choice.label for choice in question.choices]
        assert not any("Otto" in label for label in labels)
        wanted = (c.value for c in question.choices if "Ines Marr again" in c.label or "Crane" in c.label)
        return next(wanted, first_choice(question))

    cast = played(9, answer, scenes=1, legacy=legacy).cast
    for role in ("hero", "self", "city"):
        assert cast.latest(role).name == legacy.latest(role).name
    changed = {entry.name for entry in legacy.all("aspect") if entry.status == "changed"}
    assert changed & {entry.name for entry in cast.all("aspect")}
    assert cast.named("Ines Marr", "aspect").pronouns == "she"
    assert cast.latest("villain").name == "Mayor Crane"


@pytest.mark.parametrize(
    ("gift", "name"), [("flight", "flight"), ("flight, for as long as one held breath", "the old gift")]
)
def test_a_sequel_offers_the_gift_of_a_mask_hero_as_a_power(gift, name):
    legacy = Cast()
    legacy.add("hero", "Wren", data={"gift": gift})
    run = played(9, first_choice, scenes=1, legacy=legacy)
    assert run.cast.named(name, "aspect").data["type"] == "power"
    assert sum(question.text.startswith(f"Your gift is {gift}.") for question in run.bot.questions) == 1


def test_a_pack_can_replace_the_villains_with_one_of_few_words(tmp_path):
    pack = tmp_path / "small.yaml"
    pack.write_text(
        "name: Small\ntables:\n  power.villains:\n    replace: true\n    rows:\n"
        "      - {text: Drizzle, scale: cosmic, note: a damp man, obsession: It will rain., aspects: []}\n"
    )
    run = played(1, library=library_of(str(pack)), scenes=4)
    assert run.cast.latest("villain").name == "Drizzle"
    assert len(run.cast.all("villain_aspect")) == 4


def test_resume_and_undo_work_anywhere_in_a_page(tmp_path):
    assert_interruptions_change_nothing(tmp_path, "power", 3, writing="brief", aspects="3", gm="nemesis")


def test_a_recorded_game_plays_the_same(tmp_path):
    campaign = start(tmp_path, "power", seed=11, writing="brief", aspects="3", gm="nemesis")
    assert_matches_recording(campaign, Path(__file__).with_name("recording.txt"))


def test_a_pack_of_fights_written_before_they_had_kinds_gives_her_all_her_fights(tmp_path):
    pack = tmp_path / "old.yaml"
    rest = "text: A brawl., win: Won., lose: Lost., ground: the pier, device: a crane, ward: a boat"
    rows = f"{{title: Hers, picker: gm, {rest}}}, {{title: His, picker: hero, {rest}}}"
    pack.write_text(f"tables:\n  power.fights:\n    replace: true\n    rows: [{rows}]\n")
    run = played(1, library=library_of(str(pack)))
    titles = [page.title for page in run.pages if page.kind == "conflict"]
    assert (set(titles[::2]), titles[1]) == ({"Hers"}, "His")
