"""Games from packs, played in memory."""

from functools import cache

from solo.engine.settings import complete_settings
from solo.games.finding import find_game
from solo.session.autoplay import Playthrough
from tests.support import ROOT, Bot, whim

PEDLAR = str(ROOT / "docs" / "games" / "the-pedlar.yaml")
BOXED = ["waiting-up", "never-in-the-same-room", "say-a-few-words"]


@cache
def loaded(game):
    playable = find_game(game)
    return playable.game, playable.stack().library


def begun(game, seed=1, is_quiet=False, **settings):
    game, library = loaded(game)
    return Playthrough(game, complete_settings(game, settings), library, seed, is_quiet)


def played(game, seed=1, answer=None, **settings):
    """To the end. The playthrough has the bot that played it."""
    run = begun(game, seed, **settings)
    run.bot = Bot(answer or writing)
    run.play(run.bot)
    return run


def writing(question):
    """The first choice, a word for each prose question, and what is suggested."""
    if question.kind == "text":
        return f"Words{question.scene}."
    return question.choices[0].value if question.choices else whim(0)(question) * (question.kind == "dice")


def asked(run):
    return [each.text for each in run.bot.questions if each.key.startswith("game.prompt")]


def cards(run):
    return [beat.data["card"] for beat in run.bot.shown("draw")]
