"""Telling pasted text from typing, on terminals that do not mark it: its keys arrive all at once."""

import time
from collections.abc import Callable

from prompt_toolkit.key_binding import KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

_ENTER = (Keys.ControlM, Keys.ControlJ)
# Shorter than anyone takes between Enter and their next key.
_MOMENT = 0.015
# A long paste arrives in pieces, this far apart at most.
_LULL = 0.1


def is_text(press: KeyPress) -> bool:
    return not isinstance(press.key, Keys)


def take_text(event: KeyPressEvent) -> str:
    """The letters that came with this key."""
    return _take(event, is_text)


def is_text_coming(event: KeyPressEvent) -> bool:
    """Whether text is hard on the heels of this Enter."""
    queue = event.key_processor.input_queue
    if all(press.key in _ENTER for press in queue):
        time.sleep(_MOMENT)
        queue.extend(event.app.input.read_keys())
    return any(map(is_text, [p for p in queue if p.key not in (*_ENTER, Keys.Tab)][:1]))


def take_pasted(event: KeyPressEvent) -> str:
    """This key and all that came with it, line ends and tabs included."""
    pasted = event.data
    while True:
        pasted += _take(event, lambda press: is_text(press) or press.key in (*_ENTER, Keys.Tab))
        if event.key_processor.input_queue:
            return pasted
        more = event.app.input.read_keys()
        if not more:
            time.sleep(_LULL)
            more = event.app.input.read_keys()
        if not more:
            return pasted
        event.key_processor.input_queue.extend(more)


def _take(event: KeyPressEvent, belongs: Callable[[KeyPress], bool]) -> str:
    queue, taken = event.key_processor.input_queue, []
    while queue and belongs(queue[0]):
        taken.append(queue.popleft().data)
    return "".join(taken)
