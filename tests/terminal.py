"""`solo` in a real pseudo-terminal, and campaigns that stand at a question of a given kind."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

from solo.campaign.campaign import Campaign
from solo.engine.questions import AbsentSeat, Quit
from solo.session.evening import Evening
from solo.store.folders import Folders
from solo.store.scratch import Drafts

ENTER, TAB, ESC, BACKSPACE = "\r", "\t", "\x1b", "\x7f"
UP, DOWN, RIGHT, LEFT, HOME, END, PAGE_UP = (f"\x1b[{code}" for code in (*"ABCDHF", "5~"))
PATIENCE = 20


def ctrl(letter):
    return chr(ord(letter.upper()) - 64)


class _Screen(pyte.Screen):
    """Remembers what scrolls off the top."""

    def __init__(self, columns, rows):
        self.scrolled = []
        super().__init__(columns, rows)

    def row(self, number):
        line = self.buffer[number]
        return "".join(line[column].data for column in range(self.columns)).rstrip()

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrolled.append(self.row(0))
        super().index()


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, **environment):
        left_out = ("VISUAL", "EDITOR", "NO_COLOR", "COLUMNS", "LINES")
        inherited = {name: value for name, value in os.environ.items() if name not in left_out}
        self.screen = _Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "solo", *arguments],
            env=inherited | {"TERM": "xterm-256color"} | environment,
            dimensions=(rows, columns),
            cwd=Path(__file__).parent.parent,
            # Tests that are run in the background would hand down their deafness to Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = self.child.ptyproc.delayafterterminate = 0.02

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.child.isalive():
            self.child.kill(9)
            self.child.wait()
        self.child.close()

    @property
    def rows(self):
        return [self.screen.row(number) for number in range(self.screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows).rstrip()

    @property
    def transcript(self):
        return "\n".join([*self.screen.scrolled, self.text])

    @property
    def toolbar(self):
        return self.text.rpartition("\n")[2]

    @property
    def before_cursor(self):
        cursor = self.screen.cursor
        return self.screen.row(cursor.y).ljust(cursor.x)[: cursor.x]

    def send(self, *keys):
        """Reading as it goes, as a terminal does: otherwise a long paste would block both sides."""
        data = "".join(keys).encode(errors="surrogateescape")
        for start in range(0, len(data), 1000):
            self.child.send(data[start : start + 1000])
            self._read(0)
        return self

    def see(self, text):
        return self.until(lambda: text in self.text, repr(text))

    def until(self, is_so, what="the screen"):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            is_open = self._read(0.02)
            is_late = not is_open or time.monotonic() > deadline
            assert not is_late or is_so(), f"Gave up waiting for {what}:\n{self.text}"
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def exit_status(self):
        self.until(lambda: not self._read(0.02), "the program to end")
        return self.child.wait()

    def _read(self, timeout):
        try:
            data = self.child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True


class _Until(AbsentSeat):
    def __init__(self, kind):
        self.kind = kind

    def ask(self, question):
        self.question = question
        if question.kind == self.kind:
            raise Quit
        if question.key == "mask.quick":
            return "rename"
        return question.choices[0].value if question.choices else ""


class Night:
    """A Mask campaign, played as far as its first question of this kind."""

    def __init__(self, journals, kind, **settings):
        campaign = Campaign.create(Folders(journals), "mask", "Night", seed=1, settings=settings)
        seat = _Until(kind)
        with suppress(Quit):
            Evening(campaign).run(seat)
        self.folder, self.question = campaign.folder, seat.question
        self._known = len(self.facts())

    def facts(self):
        entries = Campaign(self.folder).log.read()
        return [entry for entry in entries if getattr(entry, "is_answer", False)]

    def answers(self):
        """Those given since it was set up."""
        return [fact.value for fact in self.facts()[self._known :]]

    def draft(self):
        return Drafts(self.folder).get(self.question.scene, self.question.key)

    def log(self):
        return Campaign(self.folder).log.path.read_text(encoding="utf-8")

    def journal(self):
        return (self.folder / "journal.md").read_text(encoding="utf-8")


def fake_editor(folder, body):
    """A command for $EDITOR. `body` is Python that has the file as `path`."""
    script = folder / "my editor.py"
    script.write_text(f"import pathlib, sys\npath = pathlib.Path(sys.argv[1])\n{body}\n", encoding="utf-8")
    return f'"{sys.executable}" -S "{script}"'
