"""Asking for what a command was not told."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from solo.cli.common import is_interactive, is_plain
from solo.text import printable

if TYPE_CHECKING:
    from solo.engine.questions import Choice


def require_terminal(argument: str) -> None:
    if not is_interactive():
        raise typer.BadParameter("it is missing, and there is no terminal to ask on.", param_hint=argument)


def pick(text: str, choices: Sequence["Choice"], plain: bool = False) -> str:
    if not (plain or is_plain()):
        from solo.seats.terminal import menus

        return menus.pick(text, choices)
    print(printable(text))
    for number, choice in enumerate(choices, 1):
        print(f"{number}. {printable(choice.label)}")
    while True:
        typed = line(f"A number from 1 to {len(choices)}", "1", plain=True).casefold()
        for number, choice in enumerate(choices, 1):
            if typed in (str(number), choice.value.casefold()):
                return choice.value


def line(text: str, default: str = "", plain: bool = False) -> str:
    from solo.engine.questions import Quit

    if not (plain or is_plain()):
        from solo.seats.terminal import menus

        return menus.line(text, default) or default
    try:
        return input(printable(f"{text} [{default}]: " if default else f"{text} ")).strip() or default
    except EOFError:
        raise Quit from None
