"""Long text, a screenful at a time. pydoc's pager will not do: on Windows it writes in a code page."""

import os
import shutil
import subprocess
from pathlib import Path

from rich.console import Console
from rich.text import Text

from solo.shell import ctrl_c_lent
from solo.words.wording import Say


def page(console: Console, text: Text, say: Say) -> None:
    if pager := os.environ.get("MANPAGER") or os.environ.get("PAGER") or (shutil.which("less") and "less"):
        _pipe(console, text, pager)
        return
    from solo.seats.terminal.choosing import Pause
    from solo.seats.terminal.screen import Screen

    screen, lines = Screen(), list(text.split())
    while lines:
        step = max(screen.height - 2, 1)
        shown, lines = lines[:step], lines[step:]
        console.print(Text("\n").join(shown), soft_wrap=True)
        if lines and not Pause(screen, say, is_last=False).run():
            return


def _pipe(console: Console, text: Text, pager: str) -> None:
    with console.capture() as styled:
        console.print(text, soft_wrap=True)
    # Only less is known to pass styles through, and only when told to.
    shown = styled.get() if Path(pager.partition(" ")[0]).stem == "less" else f"{text.plain}\n"
    options = {"LESS": f"-FRX {os.environ.get('LESS', '')}".strip(), "LESSCHARSET": "utf-8"}
    with ctrl_c_lent():
        subprocess.run(pager, shell=True, input=shown.encode(), env=os.environ | options)
