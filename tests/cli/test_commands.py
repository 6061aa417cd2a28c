import json
import os
import sys

import pytest

from solo.campaign.campaign import Campaign
from solo.cli.main import main
from solo.games import GAMES
from tests.support import first_choice, sit, solo, start, story, up_to


@pytest.fixture
def run(monkeypatch, capsys, journals):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["solo", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return (exit_.value.code, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("new maks x", "Did you mean 'mask'"),
        ("new mask x --set lenght=half", "Did you mean 'length'"),
        ("new mask x --set length=long", "full, half, short"),
        ("new mask x --set length", "KEY=VALUE"),
        ("new mask x --set era=victorian", "modern, steam, old, future"),
        ("new power x --set terrain=island", "Did you mean 'islands'"),
        ("new crisis x --set without=roads,polise", "Did you mean 'police'"),
        ("simulate mask --set without=busses", "I can rule out engines"),
        ("new crisis x --set turns=many", "whole number"),
        ("new power x --set cards=own", "secret"),
        ("new mask x --pack nothing", "solo pack list"),
        ("new mask x --from nobody", "no campaigns"),
        ("play", "solo new"),
        ("demo crisis x --set turns=0", "needs an end"),
        ("demo mask x --set cards=own", "real deck"),
        ("simulate mask --games 1 --hero refrence", "reference"),
    ],
)
def test_a_mistake_says_what_would_work_and_makes_nothing(run, journals, arguments, cure):
    code, out, err = run(*arguments.split())
    assert (code, out) == (1, "")
    assert cure in err
    assert not list(journals.glob("*"))


@pytest.mark.parametrize(
    "arguments", ["new", "new mask", "frobnicate", "simulate mask --games 0", "rename x"]
)
def test_wrong_usage_is_status_2(run, arguments):
    assert run(*arguments.split())[0] == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_is_marked_as_generated_and_listed_as_finished(run, journals, game):
    assert run("demo", game, "show", "--seed", 1)[0] == 0
    journal = (journals / "show" / "journal.md").read_text(encoding="utf-8")
    assert "generated: true" in journal
    assert "{" not in journal
    (row,) = json.loads(run("list", "--json")[1])
    assert (row["name"], row["game"], bool(row["outcome"])) == ("show", game, True)
    assert "finished" in run("list")[1]
    assert "journal.md" in run("status", "sh")[1]
    assert f"{game}:" in run("games")[1]


def test_simulate_writes_nothing_and_repeats_by_seed(run, journals):
    first, second = (
        json.loads(run("simulate", "mask", "--games", 5, "--seed", 1, "--json")[1]) for _ in "12"
    )
    assert first == second
    assert (first["games"], first["outcomes"]) == (5, {"victory": 5})
    assert not journals.exists()


def test_undo_goes_back_through_a_finished_game_to_its_first_question(run, journals):
    campaign = sit(start(journals, length="short", writing="brief")).campaign
    assert run("undo")[0] == 0
    opened = Campaign(campaign.folder)
    assert not opened.history.outcome
    while opened.undo():
        pass
    assert run("undo")[0] == 1
    assert sit(campaign, most=0).questions[0].key == "safety.ready"
    assert "###" not in campaign.journal.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("flag", ["--journal", "--no-journal"])
def test_a_rename_holds_from_here_on(run, journals, game, flag):
    campaign = sit(start(journals, game), most=30).campaign
    old = campaign.standing().cast.latest("hero").name
    before = campaign.journal.path.read_text(encoding="utf-8")
    assert run("rename", old.upper(), "Captain #1", flag)[0] == 0
    after = campaign.journal.path.read_text(encoding="utf-8")
    assert (after == before) if flag == "--no-journal" else (old not in after and "Captain \\#1" in after)
    assert "Captain \\#1" in (campaign.folder / "sheet.md").read_text(encoding="utf-8")
    later = sit(campaign, most=60)
    assert old not in " ".join(each.text for each in later.questions + later.shown("narration"))


def test_renaming_a_campaign_moves_its_folder(run, journals):
    campaign = sit(start(journals, name="first"), most=8).campaign
    before = story(campaign)
    assert run("rename", "first", "AC/DC", "--journal")[0] == 0
    (folder,) = journals.iterdir()
    assert (Campaign(folder).name, story(Campaign(folder))) == ("AC/DC", before)
    assert 'title: "AC/DC"' in (folder / "journal.md").read_text(encoding="utf-8")
    assert "Nobody and nowhere" in run("rename", "Zorro", "Z")[2]


@pytest.mark.parametrize("earlier", GAMES)
@pytest.mark.parametrize("later", GAMES)
def test_a_hero_and_city_carry_into_any_game_and_leave_the_first_untouched(journals, earlier, later):
    first = sit(start(journals, earlier, "first", writing="brief"), most=80).campaign
    files = {path: path.read_bytes() for path in first.folder.rglob("*") if path.is_file()}
    second = sit(start(journals, later, "second", seed=2, follows=first), first_choice, most=70).campaign
    for role in ("hero", "city"):
        assert second.standing().cast.all(role)[0].name == first.standing().cast.latest(role).name
    assert files == {path: path.read_bytes() for path in first.folder.rglob("*") if path.is_file()}


def test_the_config_file_holds_the_defaults(config, tmp_path):
    (config / "config.yaml").write_text(
        f"Journals: {tmp_path / 'mine'}\nbyline: No\nlines: fire, guns\n"
        "settings:\n  writing: brief\n  dice: own\nmask:\n  failure: off\n  length: half\n",
        encoding="utf-16",
    )
    unset = {name: value for name, value in os.environ.items() if name != "SOLO_JOURNALS"}
    assert solo("new", "mask", "m", "--set", "length=short", env=unset).returncode == 0
    campaign = Campaign(tmp_path / "mine" / "m")
    assert {
        "writing": "brief",
        "dice": "own",
        "failure": "off",
        "length": "short",
    }.items() <= campaign.settings.items()
    assert campaign.history.limits.lines == ("fire", "guns")
    assert 'author: "No"' in campaign.history.header.markdown


def test_the_config_file_has_room_for_a_small_game(config, journals):
    (config / "config.yaml").write_text("waiting-up:\n  dice: own\n")
    assert solo("new", "waiting-up", "w").returncode == 0
    assert Campaign(journals / "w").settings["dice"] == "own"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("\njornals: x", "line 2: 'jornals' is not a key. Did you mean"),
        ("plain: perhaps", "yes or no"),
        (r'journals: "a\0b"', "line 1: A backslash here"),
        (r'lines: [fire, "\U99999999"]', "line 1: A backslash here"),
        (r'byline: "\U99999999"', "line 1: Between double quotes a backslash"),
        (r'journals: "C:\new\tales"', "line 1: journals has a line break"),
        ("lines: [chlidren]", "Did you mean 'children'"),
        ("settings: {writting: brief}", "Did you mean 'writing'"),
        ("font: a\nfont: b", "duplicate"),
        ("font: [", "line 1"),
        ("mask: short", "indented"),
        ("words", "key: value"),
    ],
)
def test_a_mistake_in_the_config_file_is_named(run, config, text, problem):
    (config / "config.yaml").write_text(text)
    code, _, err = run("new", "mask", "x")
    assert code == 1
    assert problem in err


@pytest.mark.parametrize(
    ("words", "offered"), [("new m", "mask"), ("play ha", "harbour"), ("new mask x --pack no", "noir")]
)
def test_the_shell_completes_games_campaigns_and_packs(journals, words, offered):
    start(journals, name="harbour")
    asked = {
        "_SOLO_COMPLETE": "complete_bash",
        "COMP_WORDS": f"solo {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert solo(env=os.environ | asked).stdout.split() == [offered]


def test_a_new_name_takes_a_capital_only_where_a_sentence_starts(run, journals):
    campaign = sit(start(journals), most=12).campaign
    old = campaign.history.cast().latest("hero").name
    told = "*{0} falls.* {0} says, “{0} is here,” to {1}.\n"
    campaign.journal.edit(lambda text: f"{text}\n{told.format(old, old)}")
    assert run("rename", old, "the Moth", "--journal")[0] == 0
    assert campaign.journal.read().endswith(told.format("The Moth", "the Moth"))


def test_undo_still_knows_scenes_that_a_rename_rewrote(run, journals):
    campaign = sit(start(journals), most=20).campaign
    old = campaign.standing().cast.latest("self").name
    assert "--journal" in run("rename", old, "Mira Kaur (xe/xem)")[1]
    assert run("rename", old, "Mira Kaur (xe/xem)", "--journal")[0] == 0
    opened = Campaign(campaign.folder)
    assert opened.standing().cast.latest("self").pronouns == "xe"
    assert "Mira Kaur" in opened.journal.read()
    while opened.undo():
        pass
    opened.tidy()
    assert "###" not in opened.journal.read()


def test_renaming_a_campaign_changes_only_its_title_and_spares_a_hero_of_that_name(run, journals):
    sit(
        start(journals, name="mask"),
        up_to("", {"mask.quick": "rename", "mask.origin.hero": "mask", "mask.origin.first_night": "mask"}),
        most=6,
    )
    assert run("rename", "mask", "mask", "Lintel")[0] == 0
    assert run("rename", "mask", "Mask", "--journal")[0] == 0
    campaign = Campaign(journals / "Mask")
    assert campaign.standing().cast.latest("hero").name == "Lintel"
    assert "\n# Mask\n" in campaign.journal.read()
    assert "\nmask\n" in campaign.journal.read()


def test_the_map_outlives_a_story_in_another_game(journals):
    campaigns = [None]
    for number, game in enumerate(["mask", "crisis", "mask"]):
        campaigns.append(
            sit(start(journals, game, str(number), follows=campaigns[-1], seed=number), most=40).campaign
        )
    old, new = (
        each.game.picture((table := each.standing()).state, table.cast, None) for each in campaigns[1::2]
    )
    assert new.seed == old.seed
    assert [place.name for place in new.places[: len(old.places)]] == [place.name for place in old.places]


def test_a_pack_does_not_seem_changed_once_it_is_cached(journals, tmp_path):
    cold = os.environ | {"SOLO_CACHE": str(tmp_path / "cache")}
    for done in (solo("new", "mask", "x", "--pack", "noir", env=cold), solo("status", env=cold)):
        assert (done.returncode, done.stderr, "has changed" in done.stdout) == (0, "", False)
    assert any((tmp_path / "cache").iterdir())


def test_a_config_folder_under_an_unknown_user_is_only_a_folder_that_is_not_there(journals):
    done = solo("list", env=os.environ | {"SOLO_CONFIG": "~no-such-user/solo", "SOLO_JOURNALS": ""})
    assert (done.returncode, done.stderr) == (0, "")
