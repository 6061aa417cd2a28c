"""Someone who has not read the rules is told what they need, asked little, and left with a readable book."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from solo.campaign.campaign import Campaign
from solo.games.power.aspect_slots import REVIVED, SPOILED, is_many
from solo.games.power.game import GAME
from solo.story.cast import Cast
from solo.words.wording import sayer
from tests.games.power.playing import LIBRARY, answering, asked, beats, played
from tests.games.power.test_telling import losing, phrases, sensibly, sheet_of
from tests.support import ROOT, first_choice, sit, start, up_to

MOTTO = "The cistern must hold"
STORY = ("narration", "panel", "speech", "prose", "mechanics", "record", "heading")
OWN = {"origin_who": "own", "make_name_duty": [MOTTO], "make_name_power": ["the last eggs"]}


@cache
def unwritten(seed):
    """A ready hero, and not one word typed."""
    return sensibly(seed)


@cache
def of_a_motto(seed):
    return sensibly(seed, **OWN, make_strife=MOTTO, villain="own")


def shown(run):
    return [beat.text for beat in run.bot.beats]


def first_with(run, words):
    return next(at for at, text in enumerate(shown(run)) if words in text)


def after_mask():
    legacy = Cast()
    gift = "a rope that will reach anything I have once touched"
    legacy.add("hero", "Old Mother Bucket", note=gift, data={"gift": gift})
    legacy.add("self", "Dihya", pronouns="she")
    legacy.add("city", "Tazrout")
    legacy.add("enemy", "Lord Massin", pronouns="he")
    return legacy


def test_the_board_says_which_of_his_own_cards_are_wild():
    labels = [beat.label for beat in beats(played(1, losing()), "board")]
    assert labels[0].endswith("Wild for you: Jokers")
    assert any(label.endswith("Yours: 2s, Jokers") for label in labels)
    assert max(map(len, labels)) < 80


def test_a_rule_comes_when_it_first_matters():
    run = unwritten(1)
    assert first_with(run, "suffers by steps") < first_with(run, "She opens with")
    assert first_with(run, "She opens with") < first_with(run, "Escalate: a higher card")
    assert first_with(run, "With two aspects in a scene") == first_with(run, "(+2)") + 1
    assert first_with(run, "a track of five spaces") == first_with(run, "Story Arc")
    assert [beat.text for beat in run.bot.shown("scene")[1:4]] == [
        "Your own scene",
        "The villain's scene",
        "A fight",
    ]


@pytest.mark.parametrize("seed", range(1, 7))
def test_the_last_fight_is_announced_with_the_ending_that_it_brings(seed):
    run = unwritten(seed)
    wanted = {"victory": "break the Plan", "defeat": "for good", "escape": "getting away"}[run.next.outcome]
    warnings = [beat.text for beat in run.pages[-2].beats if "can be the last." in beat.text]
    assert any(wanted in text for text in warnings)
    assert first_with(run, "about half is still to come") < first_with(run, "This fight can be the last")


def test_her_easing_is_told_and_recorded_as_easing():
    runs = [unwritten(seed) for seed in range(1, 7)]
    assert any(text.startswith("She eases") for each in runs for text in shown(each))
    assert any(beat.label.startswith("Eased to") for each in runs for beat in beats(each, "record"))


def test_a_hero_and_a_villain_take_as_many_answers_as_the_menu_says():
    def answers(**given):
        run = played(1, answering(**OWN, make_move="hums", **given), scenes=1)
        assert not asked(run, "make.scale")
        return len(run.bot.questions)

    assert answers() <= 42
    assert answers(villain="own") - answers() == 10


def test_a_scale_that_an_earlier_release_asked_for_stands(journals):
    log = (
        (ROOT / "tests/fixtures/format-1/power-in-the-origin/log.jsonl")
        .read_bytes()
        .splitlines(keepends=True)
    )
    scale = next(at for at, line in enumerate(log) if b'"key":"power.make.scale"' in line)
    (folder := journals / "old").mkdir(parents=True)
    (folder / "log.jsonl").write_bytes(b"".join(log[: scale + 1]))
    powers = sit(Campaign(folder), up_to("power.turn.second")).campaign.standing().cast.all("aspect")
    assert (powers[0].name, powers[0].data["scale"]) == ("the unbreaking grip", "personal")


def test_a_sequel_does_not_ask_what_it_knows():
    run = played(1, answering(make_name_gift="the long rope"), scenes=1, legacy=after_mask())
    assert not [each for key in ("hero", "self", "city") for each in asked(run, f"make.{key}")]
    assert not any("the long rope" in each.text for each in asked(run, "make.described"))
    assert "Tazrout knows her as Old Mother Bucket. Behind" in beats(run, "narration")[0].text
    assert asked(run, "villain")[0].choices[0].label.startswith("Lord Massin")
    assert any(text.startswith("If you want a new face") for text in shown(run))


def test_a_sequel_can_still_have_another_hero():
    run = played(1, answering(origin_who="new", make_hero="Wren"), scenes=1, legacy=after_mask())
    assert (run.cast.latest("hero").name, run.cast.latest("city").name) == ("Wren", "Tazrout")
    assert run.cast.latest("self").name != "Dihya"


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_motto_is_not_seized_and_the_panels_of_a_fight_quote_it_twice_at_most(seed):
    run = of_a_motto(seed)
    assert "go back on those words" in asked(run, "plot.capture")[0].text
    for page in run.pages:
        assert sum(MOTTO in beat.text for beat in page.beats if beat.label.startswith("Panel")) <= 2
    told = " ".join(shown(run))
    assert not any(f"{verb} ‘{MOTTO}’" in told for verb in (" has", "takes", "spend", "near", "nearer"))


def test_a_motto_keeps_the_reason_that_its_plan_was_written_with():
    run = played(1, answering(**OWN, make_strife=MOTTO), scenes=1)
    assert "{strife}" in run.cast.latest("villain").data["why"]
    assert "{strife}" not in run.cast[run.state.board.plan.id].data["why"]


@pytest.mark.parametrize(
    ("name", "is_plural"),
    [("the last eggs", True), ("wings of glass", True), ("the key to the vaults", False), ("bliss", False)],
)
def test_a_things_number_is_guessed(name, is_plural):
    assert is_many(name, LIBRARY) == is_plural


def test_rows_agree_with_a_plural_aspect():
    run = of_a_motto(1)
    assert asked(run, "make.suffering")[0].text.endswith("The last eggs suffer when...")
    assert "They suffer when" in sheet_of(run)
    assert not any(text.startswith(("The last eggs is", "The last eggs suffers")) for text in shown(run))


@pytest.mark.parametrize(("crew", "kind"), [("the overseer", "lieutenant"), ("the men in grey", "minions")])
def test_one_underling_is_not_a_crowd(crew, kind):
    run = played(1, answering(villain="own", villain_name="Massin", villain_crew=crew), scenes=1)
    assert run.cast.named(crew, "villain_aspect").data["type"] == kind
    assert f"{crew.capitalize()} working for Massin" in sheet_of(run)


def test_the_book_says_what_is_at_stake_before_the_cards_decide():
    run = unwritten(1)
    for page, deed in zip(
        run.pages[1:-1], run.cast.done("hero_enrichment", "gm_enrichment", "page"), strict=True
    ):
        first = next(beat.text for beat in page.beats if beat.kind == "mechanics")
        # Her own stakes are the need that her scene opens with.
        is_tied = any(beat.text.startswith("A tie") for beat in page.beats)
        assert first.startswith("If ") == (is_tied or (deed.what, deed.detail) != ("gm_enrichment", "lost"))
    assert not any(text.startswith("What might have been") for text in shown(run))


def test_her_reply_to_a_written_panel_presumes_nothing_and_uses_what_she_risked():
    run = sensibly(1, settings={"writing": "all"}, first="Mine.", write_panel="Mine.")
    panels = [beat for beat in beats(run, "panel") if beat.label.startswith("Panel")]
    replies = " ".join(hers.text for his, hers in pairwise(panels) if his.is_own and hers.label != "Panel 1.")
    presuming = set(phrases("power.panel.cancel", "power.panel.stealth")) - set(phrases("power.panel.reply"))
    assert not [phrase for phrase in presuming if phrase in replies]
    assert any(phrase in replies for phrase in phrases("power.panel.risked"))


@pytest.mark.parametrize("seed", range(1, 7))
def test_no_heading_is_empty_and_no_move_wears_out(seed):
    run = unwritten(seed)
    for page in run.pages:
        kinds = [beat.kind for beat in page.beats if beat.kind in STORY]
        assert ("heading", "heading") not in pairwise([*kinds, "heading"])
    his = [beat.text for beat in beats(run, "panel")]
    for move in run.cast.latest("hero").data["moves"]:
        assert sum(move in text for text in his) <= 5


def test_scenes_in_one_place_have_titles_of_their_own():
    run = sensibly(1, 13, where="the quay", whom="nobody")
    assert Counter(page.title for page in run.pages).most_common(1)[0][1] == 1


def test_an_escape_tells_what_was_saved():
    run = sensibly(31, settings={"gm": "gentle", "aspects": "6"})
    assert run.next.outcome == "escape"
    assert any(beat.text.startswith("Slackwater has Sami back, for good.") for beat in run.pages[-1].beats)


def test_the_cast_keeps_the_description_of_someone_who_has_changed():
    run = played(1, losing(origin_who="own", make_name_family=["Gulnar"], make_described="my sister"))
    assert run.cast.named("Gulnar", "aspect").status == "changed"
    (cast,) = [each for each in GAME.sheet(run.state, run.cast, sayer(LIBRARY)) if each.id == "cast"]
    assert ("Gulnar", "my sister") in [(line.name, line.text) for line in cast.lines]


def test_a_loose_end_is_not_named_with_its_postscript():
    first = played(1, losing(loose_end="P.S. One piece of the Plan was never accounted for."))
    threads = played(2, first_choice, follows=first, scenes=1).cast.all("thread")
    assert [each.name for each in threads] == ["One piece of the Plan was never accounted for"]


def test_a_packs_rows_can_name_the_device_and_the_ward_in_any_fight(journals, tmp_path):
    (pack := tmp_path / "old.yaml").write_text("words:\n  power.yield.hero: Between {device} and {ward}.\n")
    bot = sit(start(journals, "power", packs=[str(pack)]), most=120)
    assert any(beat.text.startswith("Between the villain's") for beat in bot.beats)


def test_a_hero_from_crisis_is_unmasked_once(journals):
    first = sit(
        start(journals, "crisis", "first"), up_to("crisis.engage", {"crisis.civilian": "Denise"})
    ).campaign
    text = sit(start(journals, "power", follows=first), up_to("power.villain")).campaign.text()
    (line,) = [each for each in text.splitlines() if "Behind the name" in each]
    assert line.count("Denise") == 1


def test_what_he_has_beaten_stays_out_of_her_panels_until_she_risks_it():
    checked = 0
    for seed in range(1, 5):
        run = sensibly(seed, against="means", villain="own")
        for number, page in enumerate(run.pages, 1):
            deeds = run.cast.done(SPOILED, REVIVED)
            beaten = {deed.who for deed in deeds if deed.scene < number and deed.what == SPOILED}
            for who in beaten:
                last = [deed for deed in deeds if deed.who == who and deed.scene <= number][-1]
                if last.what == SPOILED and last.scene < number:
                    panels = [beat.text.lower() for beat in page.beats if beat.label.startswith("Panel")]
                    checked += len(panels)
                    assert not any(run.cast[who].name.lower() in text for text in panels)
    assert checked


def test_a_hint_names_the_choice_to_take_and_a_grave_one_says_why():
    hints = []
    for seed in range(1, 4):
        run = played(seed, scenes=0)

        def answer(question, auto=run.auto_seat()):  # noqa: B008
            if question.choices:
                hints.append((question.choices[0], question.inspire()))
            return auto.ask(question)

        run.bot.answer = answer
        run.play(run.bot)
    several = [hint.startswith(first.label) for first, hint in hints if first.value == "weakest"]
    grave = ["last resort" in hint for _, hint in hints if hint.startswith("Devastate") and "draw" in hint]
    assert set(several) == set(grave) == {True}


def test_a_need_is_not_asked_for_in_a_fight_that_he_picks():
    run = of_a_motto(1)
    his, named = ({each.scene for each in asked(run, key)} for key in ("against", "plot.need"))
    assert his
    assert named
    assert not his & named


def test_a_tie_raises_stakes_that_the_book_has_stated():
    pages = [
        [beat.text for beat in page.beats if beat.kind == "mechanics"]
        for seed in range(1, 7)
        for page in unwritten(seed).pages
    ]
    tied = [(lines, at) for lines in pages for at, text in enumerate(lines) if text.startswith("A tie")]
    assert tied
    for lines, at in tied:
        assert lines[0].startswith("If ")
        assert lines[at + 1].startswith("Also at stake: ")
        assert not any(text.startswith("If ") for text in lines[at:])
