"""Games of Power held in memory, with some answers given."""

from functools import cache

from msgspec import convert

from solo.engine.settings import complete_settings
from solo.games import GAMES
from solo.games.power.game import GAME
from solo.packs.stack import load_library
from solo.session.autoplay import Playthrough
from solo.story.sequels import legacy_of
from tests.support import Bot, first_choice


@cache
def library_of(*packs):
    return load_library(GAMES, "power", packs).library


LIBRARY = library_of()


def game(seed=1, library=LIBRARY, legacy=None, follows=None, **settings):
    """`legacy` is any earlier cast, and `follows` an earlier game of this kind."""
    inherited = follows.table(Bot()).hand_on() if follows else legacy_of(legacy, (), {}) if legacy else []
    return Playthrough(GAME, complete_settings(GAME, settings), library, seed, legacy=inherited)


def played(seed=1, answer=None, scenes=None, **options):
    """With `answer` left out, the sensible hero plays and takes an idea for every request for prose."""
    run = game(seed, **options)
    run.bot = Bot(answer or run.auto_seat().ask)
    if scenes is None:
        run.play(run.bot)
    for _ in range(scenes or 0):
        run.play_scene(run.bot)
    return run


def answering(**given):
    """Takes the first choice, except at the keys given, with `_` for `.`; a list is used up in order.

    A choice may be given by the start of its value or by part of its label.
    """
    waiting = {key: list(value) if isinstance(value, list) else [value] * 99 for key, value in given.items()}

    def answer(question):
        mine = waiting.get(question.key.partition("#")[0].removeprefix("power.").replace(".", "_"))
        if not mine:
            return first_choice(question)
        given = mine.pop(0)
        meant = [value for value, _ in question.choices if value.startswith(given)]
        meant += [value for value, label in question.choices if given in label]
        return next(iter(meant), first_choice(question)) if question.choices else given

    return answer


def records(table, shape):
    return [convert({"text": row.text, **row.fields}, shape, strict=False) for row in LIBRARY[table]]


def beats(run, *kinds):
    return [beat for page in run.pages for beat in page.beats if beat.kind in kinds]


def asked(run, key):
    return [question for question in run.bot.questions if question.key.partition("#")[0] == f"power.{key}"]
