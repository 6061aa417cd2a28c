"""Questions outside any game, such as the home menu's. Both raise Quit on Ctrl-C."""

from collections.abc import Sequence
from functools import cache

from solo.engine.questions import Choice, Question
from solo.engine.wording import Say, sayer
from solo.packs.stack import load_library
from solo.seats.terminal.choosing import Menu
from solo.seats.terminal.prompt import Prompt, answered
from solo.seats.terminal.screen import Screen
from solo.seats.terminal.writing import Writing


def pick(text: str, choices: Sequence[Choice]) -> str:
    return _ask(Menu(Screen(), _say(), Question("", "choice", text, choices=choices)))


def line(text: str, default: str = "") -> str:
    question = Question("", "name", text, suggestion=default)
    return _ask(Writing(Screen(), _say(), question, lambda _: None)) or default


def _ask(prompt: Prompt) -> str:
    prompt.has_aids = False
    screen = prompt.screen
    answer = str(prompt.run())
    screen.print([[], *answered(prompt.question, answer, prompt.say, screen.width)])
    return answer


@cache
def _say() -> Say:
    # No game has this id, so only the shared words are loaded.
    return sayer(load_library("core").library)
