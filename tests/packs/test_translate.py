import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from solo.cli.main import make_app
from solo.engine.settings import complete_settings
from solo.errors import SoloError
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.words.grammar import LANGUAGE
from tests.support import Bot

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch, config):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(make_app(), shlex.split(line), catch_exceptions=False).output


def translated(text):
    """As the skeleton's own advice has it."""

    def greek(quoted):
        pieces = re.split(r"(\{[^{}]*\}|\(\w+/\w+\)|\\.|, (?:singular|plural))", quoted[0])
        text = "".join(piece if at % 2 else piece.lower().translate(GREEK) for at, piece in enumerate(pieces))
        return re.sub(r"(?<=\.)[\w'’]+/[\w'’]+(?=\})", lambda verbs: verbs[0].lower().translate(GREEK), text)

    return re.sub(r'".*"$', greek, text, flags=re.M)


@pytest.mark.parametrize("name", ["el", "el.yaml"])
def test_a_skeleton_changes_nothing_until_it_is_translated(name):
    run(f"pack translate {name} --game crisis")
    stack = load_library(GAMES, "crisis", [name])
    assert stack.warnings == []
    assert {**stack.library, LANGUAGE: []} == {**load_library(GAMES, "crisis").library, LANGUAGE: []}
    assert re.search(r"Still untranslated: ([\d,]+) of \1 texts", run(f"pack translate {name}"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_finished_translation_plays_with_no_english(game):
    run(f"pack translate greek --lang el --game {game.id}")
    for file in Path("greek").rglob("*.yaml"):
        file.write_text(translated(file.read_text(encoding="utf-8")), encoding="utf-8")
    assert re.fullmatch(r"greek is sound: .*\nNothing is left untranslated.\n", run("pack check greek"))
    playthrough = Playthrough(
        game, complete_settings(game), load_library(GAMES, game.id, ["greek"]).library, 1
    )
    player = playthrough.auto_seat()
    playthrough.play(bot := Bot(lambda question: player.ask(question)))
    said = [each.text for each in (*bot.questions, *bot.shown("narration", "prose"))]
    assert len(said) > 50
    assert set(re.findall("[a-z]{3,}", re.sub(r"\(\w+/\w+\)", "", " ".join(said)))) == set()


def test_what_is_left_is_listed_and_nothing_is_written_over(write):
    text = "lang: pt\nwords: {mask.title: A Máscara}\ntables:\n  homes: [a casa]\n"
    text += "  cities: {replace: true, rows: X}"
    path = write(text, "pt.yaml")
    listed = run("pack translate pt --all")
    assert run("pack translate pt").splitlines()[20:] == [
        f"And {len(listed.splitlines()) - 21:,} more, which --all lists.",
        listed.splitlines()[-1],
    ]
    assert re.search(r"pt.yaml:4: homes has \d+ untranslated, .* 'replace: true'", listed)
    assert "mask.blurb is not in this pack" in listed
    assert not re.search(r"^(mask\.title|topics|world\.usual|crisis\.\S+) |\bcities ", listed, re.M)
    assert listed.splitlines()[-1] in run("pack check pt.yaml")
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("line", "said"), [("french", "--lang"), ("mask", "built in"), ("fr --game maks", "mean 'mask'")]
)
def test_a_bad_request_writes_nothing(tmp_path, line, said):
    with pytest.raises(SoloError, match=said):
        run(f"pack translate {line}")
    assert [path.name for path in tmp_path.iterdir()] == ["config"]
