import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from solo.cli.main import make_app
from solo.errors import SoloError
from solo.games import GAMES
from solo.packs.stack import load_library

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def here(tmp_path, monkeypatch, config, journals):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def run(line):
    return CliRunner().invoke(make_app(), shlex.split(line), catch_exceptions=False).output


def screen(line):
    """All that a player would see, the closing error too."""
    result = CliRunner().invoke(make_app(), shlex.split(line))
    assert result.exit_code == 0 or isinstance(result.exception, SoloError), result.output
    return result.output + (f"{result.exception}\n" if result.exception else "")


@pytest.mark.parametrize("page", ["packs.md", "importing.md", "writing-a-game.md"])
def test_the_docs_examples_do_what_they_show(page, here):
    commands = 0
    for kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8")):
        if kind != "console":
            name, _, text = block.partition("\n")
            (here / name.removeprefix("# ")).write_text(block if kind == "yaml" else text, encoding="utf-8")
            continue
        for example in block.split("$ solo ")[1:]:
            line, _, shown = example.partition("\n")
            printed = (run if shown == "...\n" else screen)(line).replace(f"{here.resolve()}/", "")
            assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.S), printed
            commands += 1
    assert commands >= 2


def test_the_schema_in_the_docs_is_current():
    kept = json.loads((DOCS / "pack.schema.json").read_text(encoding="utf-8"))
    assert kept == json.loads(run("pack schema")), "Run: solo pack schema > docs/pack.schema.json"


def test_a_new_pack_works_at_once_and_is_never_written_over(here):
    suggested = [line.strip() for line in run("pack new 'no: #1'").splitlines() if line.startswith("  ")]
    assert "No: #1 is sound" in run(suggested[0].removeprefix("solo "))
    assert run(suggested[1].removeprefix("solo ")).count("\n") == 1
    (here / "no: #1.yaml").write_text("mine")
    with pytest.raises(SoloError, match="already there"):
        run("pack new 'no: #1'")
    assert [(file.name, file.read_text()) for file in here.iterdir()] == [("no: #1.yaml", "mine")]


def test_show_prints_json(here):
    (here / "a.yaml").write_text("name: A\ntables: {sky: [Fog, {text: Sleet, weight: 3, tags: cold}]}")
    shown = json.loads(run("pack show a.yaml --json"))
    assert shown["name"] == "A"
    assert shown["tables"]["sky"]["rows"] == [
        {"text": "Fog", "weight": 1},
        {"text": "Sleet", "weight": 3, "tags": ["cold"]},
    ]
    assert "sky  (2 rows) Fog" in run("pack show a.yaml")


@pytest.mark.parametrize(("game", "table"), [("crisis", "crisis.threats"), ("power", "power.villains")])
def test_a_table_that_show_prints_can_be_pasted_into_a_pack(here, game, table):
    (here / "copy.yaml").write_text(run(f"pack show {game} {table}"), encoding="utf-8")
    rows = list(load_library(GAMES, game).library[table])
    assert load_library(GAMES, game, ["copy.yaml"]).library[table] == rows + rows


def test_add_keeps_an_earlier_copy_unless_forced(here):
    (here / "tides").mkdir()
    file = here / "tides" / "pack.yaml"
    file.write_text("description: Wet\ntables: {tide: [high]}")
    run("pack add tides")
    assert re.search(r"tides +Wet", run("pack list"))
    file.write_text("tables: {tide: [low]}")
    with pytest.raises(SoloError, match="--force"):
        run("pack add tides")
    assert run("roll tide --pack tides") == "high\n"
    run("pack add tides --force")
    assert run("roll tide --pack tides") == "low\n"


def test_add_refuses_a_broken_pack_or_a_built_in_name(here, config):
    (here / "bad.yaml").write_text("tables: {a: ['{nothing}']}")
    (here / "core.yaml").write_text("tables: {a: [b]}")
    for name, said in (("bad.yaml", "bad.yaml:1"), ("core.yaml", "already called 'core'")):
        with pytest.raises(SoloError, match=said):
            run(f"pack add {name}")
    assert list(config.iterdir()) == []


def test_list_names_a_broken_pack_and_carries_on(here, config):
    (config / "packs").mkdir()
    (config / "packs" / "bad.yaml").write_text("[")
    listed = {pack["id"]: pack for pack in json.loads(run("pack list --json"))}
    assert "solo pack check bad" in listed["bad"]["description"]
    assert listed["core"]["kind"] == "base"


def test_an_import_is_ready_by_name_and_keeps_an_edited_pack(here, config):
    (here / "Odd Hats.txt").write_text("a {felt} cap")
    assert "Read 1 table and 1 row." in run("pack import 'Odd Hats.txt'")
    assert run("roll odd hats --pack odd_hats") == "a {felt} cap\n"
    (config / "packs" / "odd_hats.yaml").write_text("mine")
    with pytest.raises(SoloError, match="--force"):
        run("pack import 'Odd Hats.txt'")
    with pytest.raises(SoloError, match=r"\.yaml"):
        run("pack import 'Odd Hats.txt' -o 'Odd Hats.txt' --force")
    assert (config / "packs" / "odd_hats.yaml").read_text() == "mine"
