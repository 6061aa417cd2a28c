"""A process of its own for templates that may have come from someone else.

Jinja's sandbox keeps a template away from files and code. Only a process can be stopped in the middle of a
step that fills the memory or runs for ever. `sandboxed.py` is the other end.
"""

import atexit
import json
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

MAX_SECONDS = 10
MAX_BYTES = 200_000_000


class Broken(Exception):
    def __init__(self, problem: str, where: str = "", is_runaway: bool = False) -> None:
        self.problem, self.where, self.is_runaway = problem, where, is_runaway


class Sandbox:
    """Started when it is first needed, and kept: starting takes far longer than rendering."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        # The variables that it has from the last time. Each page of an EPUB is given the whole book.
        self._held: dict[str, Any] = {}

    def render(self, folders: tuple[Path, ...], name: str, variables: dict[str, Any]) -> str:
        """Raises Broken."""
        began, reply = time.monotonic(), b""
        try:
            reply = self._ask(folders, name, variables)
        except OSError as error:
            raise Broken(f"the process that runs it failed: {error.strerror}") from error
        finally:
            # After Ctrl-C too, or its late reply would be taken for the next.
            if not reply.endswith(b"\n"):
                self.stop()
        if not reply.endswith(b"\n"):
            if time.monotonic() - began >= MAX_SECONDS:
                raise Broken(f"it was still running after {MAX_SECONDS} seconds", is_runaway=True)
            raise Broken("the process that runs it stopped, perhaps for want of memory", is_runaway=True)
        # Not pickle, in this direction: that would let the process run code here.
        made = json.loads(reply)
        if isinstance(made, str):
            return made
        raise Broken(*made)

    def stop(self) -> None:
        process, self.process, self._held = self.process, None, {}
        if process:
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), process:
                process.kill()

    def _ask(self, folders: tuple[Path, ...], name: str, variables: dict[str, Any]) -> bytes:
        if self.process is None or self.process.poll() is not None:
            self.stop()
            self.process = subprocess.Popen(
                # -P, so that nothing is imported from the folder that the player happens to be in.
                [sys.executable, "-X", "utf8", "-P", "-m", "solo.journal.sandboxed"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        assert self.process.stdin and self.process.stdout
        kept = [key for key, value in variables.items() if key in self._held and self._held[key] is value]
        fresh = {key: pickle.dumps(value) for key, value in variables.items() if key not in kept}
        self.process.stdin.write(pickle.dumps((folders, name, kept, fresh, MAX_SECONDS, MAX_BYTES)))
        self.process.stdin.flush()
        self._held = variables
        return self.process.stdout.readline()


SANDBOX = Sandbox()
atexit.register(SANDBOX.stop)
