"""A game of Power through the terminal seat at 80x24, with a count of the keys that only turn the page."""

import io
from unittest.mock import patch

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output.vt100 import Vt100_Output

from solo.games.power.game import GAME
from solo.seats.terminal.choosing import PageTurn
from solo.seats.terminal.prompt import Prompt
from solo.seats.terminal.seat import TerminalSeat
from solo.session.autoplay import auto_seat
from solo.session.evening import Evening
from tests.support import start


def presses(folder, seed, is_writing):
    """Returns all the presses, at one for each answer however long, and the question after each page turn."""
    evening = Evening(start(folder, "power", seed=seed), is_watched=False)
    chooser = auto_seat(GAME, "", seed, lambda: (evening.aids.table.state, evening.aids.table.cast))
    keys = []

    def press(prompt):
        keys.append("" if isinstance(prompt, PageTurn) else prompt.question.key.partition("#")[0])
        if prompt.question.choices:
            return chooser.ask(prompt.question)
        return "Some words of mine." if is_writing and prompt.question.kind == "text" else ""

    output = Vt100_Output(io.StringIO(), lambda: Size(rows=24, columns=80))
    with create_app_session(DummyInput(), output), patch.object(Prompt, "run", press):
        evening.run(TerminalSeat(evening.aids))
    return len(keys), [next(filter(None, keys[at:]), "") for at, key in enumerate(keys) if not key]
