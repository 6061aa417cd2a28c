"""Asking outside a game: the home menu, missing arguments and confirmations."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import typer

from solo.cli.common import NOT_UTF8, is_interactive, is_plain, warn
from solo.engine.questions import Choice, Quit, choices_meant
from solo.seats.keyboard import DAMAGED
from solo.text import one_line

if TYPE_CHECKING:
    from questionary import Question


def require_terminal(argument: str) -> None:
    if not is_interactive():
        raise typer.BadParameter("it is missing, and there is no terminal to ask on.", param_hint=argument)


def pick(text: str, choices: Sequence[Choice], plain: bool = False) -> str:
    if plain or is_plain():
        print(text, *(f"{at}. {one_line(choice.label)}" for at, choice in enumerate(choices, 1)), sep="\n")
        while (
            len(meant := choices_meant(choices, line(f"A number from 1 to {len(choices)}", "1", True))) != 1
        ):
            pass
        return choices[meant[0]].value
    import questionary

    from solo.seats.lines import wrap
    from solo.seats.terminal.screen import STYLE, Screen

    # It would cut a long label off.
    width = Screen().width - 6
    listed = [questionary.Choice("\n      ".join(wrap(label, width)), value) for value, label in choices]
    options: dict[str, Any] = {"qmark": "", "pointer": "❯", "style": STYLE, "erase_when_done": True}
    chosen = str(_ask(questionary.select(text, listed, use_shortcuts=len(choices) < 10, **options)))
    print(*wrap(f"{text} {dict(choices)[chosen]}", width, " "), sep="\n")
    return chosen


def line(text: str, default: str = "", plain: bool = False) -> str:
    while DAMAGED in (typed := _line(text, default, plain)) and typed != default:
        warn(f"{NOT_UTF8} Type it again, or press Enter to keep it so.")
        default = typed
    return typed


def _line(text: str, default: str, plain: bool) -> str:
    if plain or is_plain():
        try:
            return input(one_line(f"{text} [{default}]:" if default else text) + " ").strip() or default
        except EOFError:
            raise Quit from None
    import questionary
    from prompt_toolkit.application import get_app_session

    from solo.seats.terminal.keys import mend_keys
    from solo.seats.terminal.screen import STYLE

    mend_keys(get_app_session().input)
    offered = [("class:quiet", default)]
    return (
        one_line(_ask(questionary.text(f"{text}\n", qmark="", style=STYLE, placeholder=offered))) or default
    )


def confirm(text: str) -> bool:
    """No, unless someone is there to say yes."""
    if not is_interactive():
        return False
    if is_plain():
        return line(f"{text} yes or no", "no")[0] in "yY"
    import questionary

    from solo.seats.terminal.screen import STYLE

    return bool(_ask(questionary.confirm(one_line(text), False, qmark="", style=STYLE, auto_enter=False)))


def _ask(question: "Question") -> Any:
    try:
        return question.unsafe_ask()
    except (KeyboardInterrupt, EOFError):
        raise Quit from None
