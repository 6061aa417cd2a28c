"""The player's shell and terminal, and what differs there on Windows."""

import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

IS_WINDOWS = sys.platform == "win32"


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@contextmanager
def ctrl_c_lent() -> Iterator[None]:
    """To an editor or a pager. Were we to leave first, it would be left holding the terminal."""
    was = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, was)


def as_argument(text: str) -> str:
    """Quoted, if need be, for a command that the player may paste into their shell."""
    if not IS_WINDOWS:
        import shlex

        return shlex.quote(text)
    if re.fullmatch(r"\w[\w.:/\\-]*", text):
        return text
    if re.search(r'[$`"“”„]|%.*%', text):
        # No quoting of these suits both cmd and PowerShell, which is the one that Windows opens.
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", text) + '"'


def with_home(argument: str) -> str:
    """Windows leaves `~` to the program."""
    is_path = IS_WINDOWS and argument.startswith(("~/", "~\\"))
    return os.path.expanduser(argument) if is_path else argument  # noqa: PTH111 (Path drops a last slash)


def files_meant(argument: str) -> list[str]:
    """Windows leaves `*` and `?` to the program too. Only a command knows which arguments are files."""
    import glob

    # Brackets are common in names there, and are no wildcard.
    found = glob.glob(argument.replace("[", "[[]")) if IS_WINDOWS else []  # noqa: PTH207
    return sorted(found) or [argument]
