"""Reading one line for plain mode."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo.engine.questions import MAX_PROSE, Quit
from solo.shell import is_interactive

# What bytes that are not UTF-8 are read as.
DAMAGED = "\ufffd"
_WATCH_EVERY = 0.1


def read_line(watch: Callable[[str], None]) -> str | None:
    """None if it is past the limit. `watch` sees the line as it is typed, where the system can show it."""
    if is_interactive():
        try:
            with _watching(watch):
                line = input("> ")
        except (EOFError, KeyboardInterrupt):
            print()
            raise Quit from None
        return line if len(line) <= MAX_PROSE else None
    if not (line := sys.stdin.readline(MAX_PROSE + 2)):
        raise Quit
    if len(line.rstrip("\r\n")) <= MAX_PROSE:
        return line.rstrip("\r\n").removeprefix("\ufeff")
    while line and not line.endswith("\n"):
        line = sys.stdin.readline(MAX_PROSE)
    return None


@contextmanager
def _watching(watch: Callable[[str], None]) -> Iterator[None]:
    """Without readline, a terminal keeps the line to itself and drops what goes past 4,095 bytes."""
    if sys.platform == "win32":
        yield
        return
    try:
        import readline
    except ImportError:
        yield
        return
    readline.parse_and_bind("set disable-completion on")
    is_open, is_interrupted = True, False

    def look(*_: object) -> None:
        if is_open:
            is_leaving = is_interrupted
            # It comes decoded by the locale, and the finished line by UTF-8.
            line = readline.get_line_buffer().encode(errors="surrogateescape").decode(errors="replace")
            # Until a key is pressed, libedit still holds the line before, with its end.
            watch("" if line.endswith("\n") else line)
            if is_leaving:
                raise KeyboardInterrupt
            signal.setitimer(signal.ITIMER_REAL, _WATCH_EVERY)

    def interrupt(*_: object) -> None:
        # Left for the next look: raised here, it could land in the middle of keeping the line.
        nonlocal is_interrupted
        is_interrupted = True

    alarm_was, interrupt_was = signal.signal(signal.SIGALRM, look), signal.signal(signal.SIGINT, interrupt)
    signal.setitimer(signal.ITIMER_REAL, _WATCH_EVERY)
    try:
        yield
    finally:
        is_open = False
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, alarm_was)
        signal.signal(signal.SIGINT, interrupt_was)
