"""A misspelt wording id fails here, and not in front of a player."""

import ast
import re
from fnmatch import filter as matching
from random import Random

import pytest

from solo.engine.settings import complete_settings, settings_of
from solo.errors import SoloError
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.words.wording import OPTIONAL, sayer
from tests.support import ROOT, Bot, whim

LIBRARY = load_library(GAMES, None).library
SPEAKING = {
    *("say", "words", "tell", "narrate", "report", "teach", "enter", "write", "name", "choose", "identify"),
    *("caption", "pause", "records", "offered", "word", "prose"),
}


def ids_in(source):
    """The ids given to anything that speaks, with * for what is filled in."""
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        if ast.unparse(call.func).rpartition(".")[2] not in SPEAKING or "OPTIONAL" in ast.unparse(call):
            continue
        given = [*call.args[:2], *(each.value for each in call.keywords if each.arg == "ideas")]
        given += [side for each in given if isinstance(each, ast.IfExp) for side in (each.body, each.orelse)]
        for node in given:
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            text = "".join(str(part.value) if isinstance(part, ast.Constant) else "*" for part in parts)
            if re.fullmatch(r"[\w*]+(\.[\w*]+)+", text):
                yield text


def test_every_id_in_the_source_is_in_a_pack():
    found = {name for path in (ROOT / "solo").rglob("*.py") for name in ids_in(path.read_bytes())}
    assert len(found) > 300
    assert [
        name for name in found if not matching(LIBRARY, name) + matching(LIBRARY, f"mask.origin.{name}")
    ] == []


def test_an_unknown_id_is_an_error_unless_it_is_optional():
    with pytest.raises(SoloError, match=r"mask\.dagner"):
        sayer(LIBRARY)("mask.dagner.opens")
    assert sayer(LIBRARY)("mask.dagner.opens", OPTIONAL) == ""


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_ids_that_are_put_together_in_play_are_found_too(game, seed):
    random = Random(seed)
    chosen = {name: random.choice(each.choices) for name, each in settings_of(game).items() if each.choices}
    chosen |= {"cards": "auto"}
    playthrough = Playthrough(
        game, complete_settings(game, chosen), load_library(GAMES, game.id).library, seed
    )
    bot = Bot(whim(seed))
    while isinstance(playthrough.next, str):
        playthrough.play_scene(bot)
        game.sheet(playthrough.state, playthrough.cast, sayer(LIBRARY))
    assert all(question.text and all(label for _, label in question.choices) for question in bot.questions)
