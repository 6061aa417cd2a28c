"""A game from a pack has all that the others have, and its campaign stands alone."""

import json
import re
import shutil
from pathlib import Path

import pytest

from solo.campaign.campaign import Campaign
from solo.campaign.doctor import examine
from solo.campaign.manuscript import manuscript_of
from solo.errors import SoloError
from solo.export.bundle import bundle
from solo.export.reader import read_book
from solo.export.unbundle import read_bundle
from solo.games.finding import every_game
from solo.store.folders import Folders
from tests.export.books import FORMATS, Made
from tests.games.from_pack.odds import TWENTY
from tests.games.from_pack.playing import BOXED, PEDLAR, writing
from tests.support import ROOT, assert_interruptions_change_nothing, at, once, sit, solo, start, up_to, whim

FIRE = """
name: Embers
credit: By Ada Okoro
rules: {set: deck, sources: {prompts: {by: order}}}
tables: {prompts: [{text: Burning?, tags: fire}, {text: First, ask: Why?, title: One}, Second?, Third?]}
"""


@pytest.mark.parametrize("game", [*BOXED, PEDLAR])
def test_interruptions_change_nothing(journals, game):
    assert_interruptions_change_nothing(journals, game, 5)


def test_losing_the_pack_breaks_nothing_and_the_copy_travels(journals, pack, tmp_path):
    campaign = start(journals, path := pack(FIRE))
    sit(campaign, at(3, answer=writing))
    Path(path).unlink()
    (zipped := tmp_path / "a.zip").write_bytes(bundle(campaign.folder))
    moved = Campaign(read_bundle(zipped, Folders(tmp_path / "elsewhere")))
    assert sit(moved, writing).campaign.history.outcome == "finished"
    assert re.search(r"(?s)Embers\. By Ada Okoro\..*Burning.*### One.*Third", moved.journal.read())


def test_the_doctor_mends_a_lost_first_line(journals, pack):
    campaign = start(journals, pack(FIRE))
    sit(campaign, at(3, answer=writing))
    campaign.log.path.write_bytes(b"?" * 60 + campaign.log.path.read_bytes()[60:])
    assert "is sound, with 2 finished" in examine(Folders(journals), campaign.folder)[-1]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version":1', '"version":2', "newer solo"),
        ("answer prompts", "answer x", "'x' is unknown"),
        ("{", "", "damaged"),
    ],
)
def test_a_copy_that_cannot_be_played_is_explained(journals, pack, old, new, complaint):
    copy = start(journals, pack(FIRE)).folder / "game.json"
    copy.write_text(copy.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(SoloError, match=complaint):
        Campaign(copy.parent)


def test_lines_and_the_x_card_take_a_prompt_away(journals, pack):
    campaign = start(journals, pack(FIRE))
    assert sit(campaign, at(2, answer=writing)).questions[-1].text == "Burning?"
    assert once(campaign, "lines fire").questions[-1].text == "Why?"
    assert once(campaign, "x").questions[-1].text == "Second?"
    sit(campaign, writing)
    assert not re.search("Burning|First|One", campaign.journal.read())


def test_a_struck_card_keeps_its_rules(journals):
    campaign = start(journals, "waiting-up", seed=11)
    before = sit(campaign, up_to("game.day"))
    after = once(campaign, "x")
    assert after.states[-1] == before.states[-1] and before.states[-1]["counters"]["kings"] == 1
    assert all("set aside" in beat.text for beat in after.recalled[-9:] if beat.kind == "draw")


def test_a_twist_quotes_the_answer_as_it_has_been_revised(journals, pack):
    campaign = start(journals, pack("rules: second-guess\ntables: {prompts: [Only]}"))
    sit(campaign, at(3, answer=writing))
    assert "“Better.”" in once(campaign, "revise Words2 => Better").recalled[-1].text


@pytest.mark.parametrize("game", BOXED)
def test_it_follows_a_campaign_with_its_hero_city_and_people(journals, game):
    earlier = Campaign(shutil.copytree(ROOT / "tests/fixtures/format-1/mask-finished", journals / "old"))
    old = earlier.standing().cast
    cast = sit(start(journals, game, follows=earlier), writing).campaign.standing().cast
    assert [cast.latest(role).id for role in ("hero", "city")] == [
        old.latest(role).id for role in ("hero", "city")
    ]
    assert {each.id for each in cast.all("person")} & {each.id for each in old.all("ally", "confidante")}


def test_a_speech_about_an_old_hero_visits_their_people_and_its_book_lists_only_those_in_it(journals):
    earlier = Campaign(shutil.copytree(ROOT / "tests/fixtures/format-1/mask-finished", journals / "old"))
    old = earlier.standing().cast
    bot = sit(start(journals, "say-a-few-words", seed=2, follows=earlier), writing)
    story, keys = bot.campaign.text(), [each.key for each in bot.questions]
    assert any(each.name in story for each in old.all("bystander") if each.status == "saved")
    assert any(each.name in story for each in old.all("enemy", "villain"))
    assert "game.gain.hero" not in keys
    assert keys.count("game.go_on") <= len(bot.shown("scene")) // 3
    (cast,) = read_book(manuscript_of(bot.campaign)).sections[:1]
    assert [line.name for line in cast.lines if not (line.parts or line.throughout)] == []


def test_a_free_journal_prints_the_scene_and_not_the_question(journals):
    campaign = sit(start(journals, "journal"), at(3, answer=writing)).campaign
    assert ("Words1." in campaign.text(), "What happens?" in campaign.text()) == (True, False)


def test_nothing_speaks_of_superheroes_unless_the_game_does(journals, pack):
    campaign, ideas = start(journals, pack(TWENTY)), []

    def answer(question, aid):
        ideas.extend(beat.text for beat in aid("inspire"))
        return writing(question)

    bot = sit(campaign, answer)
    table = bot.campaign.standing()
    said = [
        *ideas,
        *(each.text for each in (*bot.beats, *bot.questions)),
        *(table.spark() for _ in range(120)),
    ]
    page = Made("html", manuscript_of(bot.campaign))
    assert not re.search(
        r"(?i)\b(hero|mask|villain|costume|starring|in a port)", " ".join([*said, page.text])
    )


@pytest.mark.parametrize("format_name", FORMATS)
def test_every_export_has_the_words_and_the_credit(journals, format_name):
    campaign = start(journals, "waiting-up")
    made = Made(format_name, manuscript_of(sit(campaign, at(4, answer=writing)).campaign))
    assert made.warnings == [] and made.has("Words3.") and made.has("Chris Bissette")


def test_a_folder_brings_its_own_cover(journals, pack):
    folder = Path(pack(FIRE, "embers/pack.yaml")).parent
    shutil.copy(ROOT / "docs/images/covers.png", folder / "cover.png")
    assert (start(journals, str(folder)).folder / "templates/book/cover.png").is_file()


def test_installed_games_are_listed_after_ours(config):
    (config / "packs").mkdir()
    packs = {"embers": FIRE, "more": "extends: embers", "also": "extends: more", "deck": "tables: {a: [b]}"}
    for name, text in packs.items():
        (config / "packs" / f"{name}.yaml").write_text(text)
    listed = [each.id for each in every_game()]
    assert listed[:3] == ["mask", "power", "crisis"] and listed[-4:] == ["journal", "embers", "more", "also"]


def test_the_free_journal_keeps_scenes_and_a_deck_that_stays_drawn(journals):
    campaign = start(journals, "journal")
    sit(campaign, up_to("game.scene_text", {"game.heading": "The ford"}))
    drawn = [beat.cards for beat in once(campaign, "draw 13", "draw 13").shown("mechanics")]
    sit(campaign, at(2, answer=writing))
    bot = once(campaign, "draw 13", "draw 13", "draw", "draw shuffle", "draw", "draw tarot 2", "draw lots")
    drawn += [beat.cards for beat in bot.shown("mechanics")[:2]]
    assert len({card for cards in drawn for card in cards}) == 52
    assert [beat.text[:16] for beat in bot.shown("error")] == ["The spare deck h", "/draw turns a ca"]
    sit(campaign, lambda each: "no" if each.choices else whim(1)(each) * (each.kind == "text"))
    assert [beat.text[:7] for beat in bot.shown("tell")[-2:]] == ["51 left", "76 left"]
    assert re.search(r"(?s)### The ford.*Words1.*### Scene 2.*Page of Pentacles", campaign.journal.read())
    assert " left" not in campaign.journal.read()


def test_json_lines_have_draws_rolls_and_counters(journals):
    answers = ["begin", *[""] * 8]
    sent = "".join(json.dumps({"answer": each}) + "\n" for each in answers)
    lines = [
        json.loads(line)
        for line in solo("new", "waiting-up", "j", "--json", "--seed", 11, stdin=sent).stdout.splitlines()
    ]
    first = {line["type"]: line for line in reversed(lines)}
    assert first["draw"]["card"] == "KD" and (first["roll"]["dice"], first["roll"]["result"]) == ([5], 5)
    assert first["ask"]["state"]["counters"]["tower"] == 12 and "error" not in first
