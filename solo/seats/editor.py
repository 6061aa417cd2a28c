"""An answer written in the player's own editor."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from solo.engine.questions import MAX_PROSE, Refused
from solo.shell import ctrl_c_lent
from solo.text import decode, one_line, printable
from solo.words.wording import Say

_MAX_BYTES = 8 * MAX_PROSE
_COMMENT = re.compile(r"\A<!--.{,1000}?-->", re.DOTALL)


def edit(text: str, asked: str, say: Say, keep: Callable[[str], None]) -> str:
    """`keep` is given each version that is saved, so a closed terminal costs only what was not."""
    command = _command(say)
    heading = f"<!-- {one_line(asked)} -->"
    try:
        handle, name = tempfile.mkstemp(prefix="solo-", suffix=".md")
        with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
            file.write(f"{heading}\n\n{text}")
    except OSError as error:
        raise Refused(say("seat.editor.failed", seat_name=command[0], seat_text=error.strerror)) from error
    path, began = Path(name), time.monotonic()

    def read() -> str:
        with suppress(OSError), path.open("rb") as saved:
            whole = printable(decode(saved.read(_MAX_BYTES)))
            # An editor may have reflowed the heading.
            return (whole.replace(heading, "", 1) if heading in whole else _COMMENT.sub("", whole)).strip()
        return text

    try:
        status = _run([*command, name], lambda: keep(read() or text))
    except OSError as error:
        path.unlink(missing_ok=True)
        raise Refused(say("seat.editor.failed", seat_name=command[0], seat_text=error.strerror)) from error
    written = read()
    if len(written) > MAX_PROSE:
        keep(text)
        raise Refused(say("seat.editor.too_long", seat_name=name))
    is_unchanged = written == text.strip()
    if is_unchanged and not status and time.monotonic() - began < 1:
        # A window may still have the file open, so it stays.
        raise Refused(say("seat.editor.no_wait", seat_name=command[0]))
    with suppress(OSError):
        path.unlink()
    if status and (is_unchanged or not written):
        keep(text)
        raise Refused(say("seat.editor.gave_up", seat_name=command[0]))
    return written


def _command(say: Say) -> list[str]:
    chosen = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    chosen = chosen or next(filter(shutil.which, ("nano", "notepad", "vi")), "")
    if not chosen:
        raise Refused(say("seat.editor.none"))
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen, posix=os.name != "nt")
    except ValueError as error:
        raise Refused(say("seat.editor.failed", seat_name=chosen, seat_text=str(error).lower())) from error
    program, *options = (word.strip('"') for word in words)
    # Windows finds code.cmd only by its whole name.
    return [shutil.which(program) or program if os.name == "nt" else program, *options]


def _run(command: list[str], meanwhile: Callable[[], None]) -> int:
    with ctrl_c_lent(), subprocess.Popen(command) as editor:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return editor.wait(0.25)
            meanwhile()
