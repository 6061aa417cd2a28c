"""Campaigns saved by a release open whole in this one. The fixtures are never made again."""

import json
import os
import re
import shutil
from dataclasses import replace
from random import Random

import msgspec
import pytest
from msgspec import structs

from solo.campaign.campaign import Campaign
from solo.campaign.doctor import examine
from solo.campaign.forks import part_conflict_copies
from solo.engine.questions import Quit
from solo.errors import SoloError
from solo.games import GAMES
from solo.games.from_pack.state import State as PackState
from solo.packs.rules.rulebook import VERSION, Rulebook
from solo.packs.rules.shape import Prompt
from solo.store.entries import FORMAT, LogLine
from solo.store.folders import Folders
from solo.store.log import chain
from tests.crashes import answers_in
from tests.support import ROOT, first_choice, sit, start

FIXTURES = ROOT / "tests" / "fixtures"
OLD = FIXTURES / "format-1"
# Questions that 1.0.0 did not ask.
ADDED_SINCE = (
    "origin.matters",
    "origin.unfinished",
    "sequel",
    "thread.settles",
    *(key for game in GAMES.values() for key in game.added),
)
# Questions that it did, and that are now asked under another key, only sometimes, or never.
DROPPED_SINCE = (
    "power.pause",
    "power.pencil",
    "power.style",
    "power.price",
    "power.play",
    "power.make.hero",
    "power.make.scale",
    "mask.start",
    "mask.downfall.weakness",
    "mask.origin.threat",
)


def opened(journals, folder):
    return Campaign(shutil.copytree(folder, journals / folder.name))


def prose_in(campaign):
    return [fact.written for fact in campaign.history.latest_first() if fact.written]


@pytest.mark.parametrize(
    "fixture", sorted(FIXTURES.glob("format-*/*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_frozen_campaign_opens_whole_and_can_be_finished(journals, fixture):
    campaign = opened(journals, fixture)
    expected = json.loads((campaign.folder / "expected.json").read_text(encoding="utf-8"))
    journal, log = campaign.journal.path.read_bytes(), campaign.log.path.read_bytes()
    table = campaign.standing()
    assert expected["state"].items() <= campaign.game.view(table.state, table.cast).items()
    cast = [
        [each.id, each.name, each.short, each.pronouns, each.note, each.status, list(each.standing)]
        for each in table.cast.entries.values()
    ]
    assert cast == expected.get("cast", cast)
    world = [table.world.era, table.world.terrain, list(table.world.without)]
    assert world == expected.get("world", ["modern", "", []])
    kinds = {each.name: [each.kind, list(each.without)] for each in table.cast.entries.values()}
    assert expected.get("kinds", {}).items() <= kinds.items()
    assert answers_in(campaign.folder) == expected["answers"]
    assert all(answer in campaign.text() for answer in expected["prose"])
    campaign.tidy()
    assert campaign.log.path.read_bytes() == log

    bot = sit(campaign, first_choice)
    asked = [
        [each.key, each.draft] for each in bot.questions if each.key.partition("#")[0] not in ADDED_SINCE
    ]
    assert asked[:1] == expected["open"]
    assert bot.campaign.history.outcome
    assert campaign.journal.path.read_bytes().startswith(journal)
    assert all(answer in campaign.journal.read() for answer in expected["prose"])
    assert any(path.read_bytes().startswith(log) for path in campaign.folder.rglob("*log.jsonl"))


@pytest.mark.parametrize("name", [path.name for path in sorted(OLD.iterdir()) if "renamed" not in path.name])
def test_a_campaign_of_format_1_stopped_at_any_question_plays_on_with_every_word(journals, name):
    lines = (OLD / name / "log.jsonl").read_bytes().splitlines(keepends=True)
    stops = [at for at, line in enumerate(lines) if re.search(rb'"kind":"(text|name|choice)"', line)]
    for stop in Random(name).sample(stops, min(len(stops), int(os.environ.get("SOLO_STOPS", 3)))):
        (folder := journals / str(stop)).mkdir(parents=True)
        (folder / "log.jsonl").write_bytes(b"".join(lines[:stop]))
        campaign = Campaign(folder)
        before, prose, scene = decisions_in(campaign), prose_in(campaign), campaign.history.open_scene
        bot = sit(campaign, through(scene))
        asked = [each.key for each in bot.questions if each.key.partition("#")[0] not in ADDED_SINCE]
        key = json.loads(lines[stop])["entry"]["key"]
        assert asked[0] == key or key.startswith(DROPPED_SINCE) or had_one_choice(bot), stop
        assert decisions_in(bot.campaign)[: len(before)] == before
        assert prose_in(bot.campaign)[::-1][: len(prose)] == prose[::-1]


def decisions_in(campaign):
    answers = [fact for fact in campaign.history.latest_first() if fact.is_answer][::-1]
    return [fact.value for fact in answers if fact.kind != "choice" or not fact.key.startswith(DROPPED_SINCE)]


def had_one_choice(bot):
    return any("no other move" in beat.text for beat in [*bot.recalled, *bot.beats])


@pytest.mark.parametrize("name", ["power-finished", "power-sequel"])
def test_a_power_scene_of_format_1_with_all_its_answers_ends_as_it_did(journals, name):
    lines = (OLD / name / "log.jsonl").read_bytes().splitlines(keepends=True)
    ends = [at for at, line in enumerate(lines) if b'"type":"scene"' in line[:80]]
    for end in ends[:6]:
        (folder := journals / str(end)).mkdir(parents=True)
        (folder / "log.jsonl").write_bytes(b"".join(lines[:end]))
        was = json.loads(lines[end])["entry"]
        bot = sit(Campaign(folder), through(was["number"]))
        now = bot.campaign.history.commits[was["number"] - 1]
        assert [
            each.key for each in bot.questions if each.scene == now.number and each.key not in ADDED_SINCE
        ] == []
        assert json.loads(bytes(now.state))["board"]["hands"] == was["state"]["board"]["hands"]
        assert re.findall(r"Line \d+", was["markdown"]) == re.findall(r"Line \d+", now.markdown)


def through(scene):
    def answer(question):
        if question.scene > scene:
            raise Quit
        return first_choice(question)

    return answer


def test_the_first_line_of_a_migrated_log_is_what_1_0_0_refuses_as_too_new(journals):
    campaign = opened(journals, OLD / "mask-mid-scene")
    sit(campaign, most=1)
    # The pattern is that release's own.
    assert (
        int(re.search(rb'"format":\s*(\d{1,9})', campaign.log.path.read_bytes().partition(b"\n")[0])[1]) > 1
    )


def test_renames_of_format_1_hold_in_the_open_scene_and_after_an_undo(journals):
    campaign = opened(journals, OLD / "mask-renamed")

    def names():
        return [(each.name, each.pronouns) for each in campaign.standing().cast.all("bystander")]

    assert names() == [("Ursula Crane", "she"), ("Tam Adeyemi", "they")]
    while names()[1:] or campaign.standing().cast.all("bystander")[0].status:
        campaign.undo()
    assert names() == [("Ursula Crane", "she")]


def test_words_struck_in_format_1_are_not_quoted(journals):
    bot = sit(opened(journals, OLD / "mask-struck"))
    assert "running water" not in " ".join(each.text for each in [*bot.beats, *bot.questions])


def shape_of(kind):
    return json.loads(msgspec.json.encode(msgspec.json.schema(kind)), object_hook=without_prose)


def without_prose(fields):
    return {name: value for name, value in fields.items() if name != "description"}


@pytest.mark.skipif(
    [*map(int, msgspec.__version__.split(".")[:2])] < [0, 23], reason="It writes the same shapes another way."
)
@pytest.mark.parametrize("name", ["log", *GAMES])
def test_what_is_saved_changes_shape_only_with_a_new_version(name):
    """If this fails, add a migration. Then run it with SOLO_RECORD=1, which never replaces a shape."""
    game = GAMES.get(name)
    shape = shape_of(game.state_type) | {"scenes": list(game.scenes)} if game else shape_of(LogLine)
    path = FIXTURES / "shapes" / f"{name}-{game.version if game else FORMAT}.json"
    if os.environ.get("SOLO_RECORD") and not path.exists():
        path.write_text(json.dumps(shape) + "\n", encoding="utf-8")
    assert shape == json.loads(path.read_text(encoding="utf-8"))


def test_a_copy_of_a_game_changes_shape_only_by_gaining_fields():
    shape = shape_of(tuple[Rulebook, Prompt, PackState])["$defs"]
    path = FIXTURES / "shapes" / f"game-{VERSION}.json"
    if os.environ.get("SOLO_RECORD") and not path.exists():
        path.write_text(json.dumps(shape) + "\n", encoding="utf-8")
    for name, was in json.loads(path.read_text(encoding="utf-8")).items():
        assert was["properties"].items() <= shape[name]["properties"].items()
        assert was["required"] == shape[name]["required"]


@pytest.fixture
def later_mask(monkeypatch):
    """A later release: it has a new required field, another name for `injuries`, and another for a scene."""
    game = GAMES["mask"]
    fields = [(each.name, each.type, each.default) for each in structs.fields(game.state_type)]
    later = msgspec.defstruct(
        "State", [("weather", str), *fields], rename={"injuries": "wounds"}, forbid_unknown_fields=True
    )

    def install(*migrations):
        scenes = {"morning" if name == "day" else name: scene for name, scene in game.scenes.items()}
        changed = replace(game, state_type=later, scenes=scenes, migrations=(*game.migrations, *migrations))
        monkeypatch.setattr("solo.games.mask.game.GAME", changed)

    return install


def to_later(scene):
    scene["state"] |= {"weather": "fog", "wounds": scene["state"].pop("injuries")}
    scene["next"] = scene.get("next", "").replace("day", "morning")


def test_a_changed_state_is_migrated_and_the_doctor_finds_nothing_to_retell(journals, later_mask):
    campaign = opened(journals, OLD / "mask-in-the-downfall")
    journal, before = campaign.journal.read(), campaign.standing().state
    later_mask(to_later)
    state = Campaign(campaign.folder).standing().state
    assert (state.weather, state.injuries, state.deck) == ("fog", before.injuries, before.deck)
    assert len(examine(Folders(journals), campaign.folder)) == 1
    assert campaign.journal.read() == journal


def test_a_changed_state_with_no_migration_is_refused_and_nothing_is_touched(journals, later_mask):
    campaign = opened(journals, OLD / "mask-in-the-downfall")
    before = campaign.journal.read(), campaign.log.path.read_bytes()
    later_mask()
    for attempt in (Campaign(campaign.folder).standing, lambda: examine(Folders(journals), campaign.folder)):
        with pytest.raises(SoloError, match="does not fit this version"):
            attempt()
    assert (campaign.journal.read(), campaign.log.path.read_bytes()) == before


@pytest.mark.parametrize("how", ["version", "last entry", "earlier entry"])
def test_what_a_later_release_saved_is_too_new_and_not_damaged(journals, how):
    campaign = sit(start(journals), most=8).campaign
    entries = list(campaign.log.read())
    if how == "version":
        entries[0].version += 1
    else:
        entries.insert(len(entries) if how == "last entry" else 5, {"type": "omen"})
    campaign.log.path.write_bytes(log := chain(entries)[0])
    for attempt in (lambda: Campaign(campaign.folder), lambda: examine(Folders(journals), campaign.folder)):
        with pytest.raises(SoloError, match="newer solo"):
            attempt()
    assert campaign.log.path.read_bytes() == log


@pytest.mark.parametrize("name", ["mask-in-the-downfall", "crisis-in-a-fight", "power-in-a-fight"])
@pytest.mark.parametrize("lost", [b'"type":"campaign"', b'"number":1,', b'"number":2,', b'"number":3,'])
def test_the_doctor_mends_a_log_of_format_1_and_tells_no_scene_again(journals, name, lost):
    campaign = opened(journals, OLD / name)
    journal, lines = campaign.journal.read(), campaign.log.path.read_bytes().splitlines(keepends=True)
    at = next(at for at, line in enumerate(lines) if lost in line[:80])
    campaign.log.path.write_bytes(b"".join([*lines[:at], lines[at][:-9], b"\n", *lines[at + 1 :]]))
    examine(Folders(journals), campaign.folder)
    assert campaign.journal.read() == journal
    assert sit(campaign).campaign.history.outcome


def test_a_sync_copy_from_before_the_migration_is_not_another_version(journals):
    campaign = opened(journals, OLD / "crisis-mid-scene")
    shutil.copy(campaign.log.path, campaign.folder / "log 2.jsonl")
    sit(campaign, most=2)
    assert part_conflict_copies(Folders(journals), campaign.folder) == []


@pytest.mark.parametrize(
    "log", sorted(ROOT.glob("journals/examples/*/log.jsonl")), ids=lambda log: log.parent.name
)
def test_an_example_is_finished_and_says_who_wrote_it(journals, log):
    campaign = opened(journals, log.parent)
    assert campaign.standing().cast.latest("hero")
    assert campaign.history.outcome
    assert "Model-written" in campaign.text()
    assert campaign.text() == campaign.journal.path.read_text(encoding="utf-8")
