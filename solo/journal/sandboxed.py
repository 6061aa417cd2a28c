"""The process that `sandbox.py` starts. It keeps its own limits, so they hold even if solo is killed."""

import _thread
import faulthandler
import json
import pickle
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer
from typing import Any

from jinja2 import TemplateSyntaxError

from solo.journal.jinja import environment_for
from solo.processes import memory_capped
from solo.text import one_line

# A book needs room for its pictures several times over: escaped, joined, and in wider characters.
_COPIES = 8
_LONGEST_PROBLEM = 300


class _Late(Exception):
    """The time is up."""


def serve() -> None:
    """Until the pipe closes, as it does when solo ends in any way."""
    # On Windows, Ctrl-C reaches every process in the console.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGABRT, _raise_late)
    variables: dict[str, Any] = {}
    sizes: dict[str, int] = {}
    while True:
        try:
            folders, name, kept, fresh, seconds, most = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        variables = {key: variables[key] for key in kept} | {key: pickle.loads(fresh[key]) for key in fresh}
        sizes = {key: sizes[key] for key in kept} | {key: len(fresh[key]) for key in fresh}
        # This needs no turn from the interpreter, so it ends even a step that cannot be interrupted.
        faulthandler.dump_traceback_later(seconds + min(seconds, 1), exit=True)
        reply = _reply(folders, name, variables, seconds, most + _COPIES * sum(sizes.values()))
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.buffer.write(json.dumps(reply).encode() + b"\n")
        sys.stdout.buffer.flush()


def _reply(
    folders: tuple[Path, ...], name: str, variables: dict[str, Any], seconds: float, most: int
) -> str | tuple[str, str, bool]:
    """The text, or the arguments of a Broken."""
    try:
        with _interrupted_after(seconds), memory_capped(most):
            text = environment_for(name, folders, is_sandbox=True).get_template(name).render(variables)
        # Half of a surrogate pair could not be saved.
        text.encode()
        return text
    except _Late as error:
        return f"it was still running after {seconds} seconds", _where(error, folders), True
    except MemoryError as error:
        return f"it needed more than {most // 10**6} MB", _where(error, folders), True
    except Exception as error:
        problem = getattr(error, "message", None) or str(error) or type(error).__name__
        return one_line(problem[:_LONGEST_PROBLEM]).rstrip("."), _where(error, folders), False


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """An exception, where one can be raised, tells which line was running."""
    timer = Timer(seconds, _thread.interrupt_main, [signal.SIGABRT])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _raise_late(*_: object) -> None:
    raise _Late


def _where(error: Exception, folders: tuple[Path, ...]) -> str:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}, line {error.lineno}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if any(Path(frame.filename).is_relative_to(folder) for folder in folders):
            return f"{frame.filename}, line {frame.lineno}"
    return ""


if __name__ == "__main__":
    serve()
