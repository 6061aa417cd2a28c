"""The editor, for prose and for one-line answers."""

from collections.abc import Callable

from prompt_toolkit.data_structures import Point
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_selection
from prompt_toolkit.key_binding import KeyPressEvent

from solo.engine.questions import Question
from solo.seats.human import joined, parse_command
from solo.seats.keyboard import DAMAGED
from solo.seats.terminal import paste
from solo.seats.terminal.drawing import ANSWER_MARGIN
from solo.seats.terminal.prompt import Prompt, View
from solo.seats.terminal.screen import Row, Screen, styled
from solo.seats.terminal.wrapped import Wrapped, wrapped
from solo.session.aids.catalogue import Command
from solo.text import clipped, one_line, printable
from solo.words.wording import Say

_IDEAS_SHOWN = 3
# More text right after a line this long is a pasted paragraph, not the next answer typed ahead.
_LONG_LINE = 60


class Writing(Prompt):
    def __init__(self, screen: Screen, say: Say, question: Question, keep: Callable[[str], None]) -> None:
        super().__init__(screen, say, question, printable(question.draft).rstrip("\n"))
        self.is_prose = question.kind == "text"
        self._keep = keep
        self._top = 0
        # Where Up or Down last left the cursor, and the column that they aim for.
        self._aim = (-1, 0)
        self._ideas: list[str] = []
        self._picked: int | None = None
        self._known = [(name, f" {name.casefold()}") for name in question.known()]

    @property
    def text(self) -> str:
        return self.buffer.text

    def replace(self, text: str) -> None:
        if text != self.text:
            self.buffer.save_to_undo_stack()
            self.buffer.document = Document(text)

    def offer(self, idea: str) -> None:
        if not self._ideas and self.question.suggestion:
            self._ideas.append(self.question.suggestion)
        if idea not in self._ideas:
            self._ideas.append(idea)
        self._picked = self._ideas.index(idea)

    def changed(self) -> None:
        super().changed()
        self._picked = None
        self.spared = min(self.spared, 1)
        self._keep(self.text)

    def insert(self, text: str) -> None:
        super().insert(text if self.is_prose else printable(text).strip("\n").replace("\n", " "))

    def bind(self) -> None:
        super().bind()
        self.on("c-s", "c-d", "escape enter", do=self._finish)
        self.on("up", "c-p", do=lambda _: self._move(-1))
        self.on("down", do=lambda _: self._move(1))
        self.on("left", do=lambda _: self._step(-1))
        self.on("right", do=self._right)
        self.on("pageup", do=lambda _: self._move(4 - self.screen.height))
        self.on("pagedown", do=lambda _: self._move(self.screen.height - 4))
        self.on("home", do=lambda _: self._go(0))
        self.on("end", do=lambda _: self._go(self.screen.width + 1))
        self.keys.add("tab", filter=Condition(lambda: bool(self.text and self._completions())), eager=True)(
            lambda _: self._move(1)
        )
        self.on("c-l", do=lambda _: self.insert("\n"))
        self.keys.add("c-z", save_before=lambda _: False)(lambda _: self.buffer.undo())
        self.keys.add("c-x", filter=has_selection, eager=True)(self._cut)

    def enter(self, event: KeyPressEvent) -> None:
        buffer = self.buffer
        command = self._command()
        if self._picked is not None:
            self._use_idea(event)
        elif command and command.is_aid:
            self._finish(event)
        elif (self.is_prose or len(self.text) > _LONG_LINE) and self.text and paste.is_text_coming(event):
            pasted = paste.take_pasted(event)
            self.insert(pasted if self.is_prose else f" {pasted}")
        elif command and not (command.text and self.is_prose) and not self.notice:
            self.notice = f"{command.complaint(self.say)} {self.say('seat.terminal.unknown')}"
        elif self._is_ready:
            self._finish(event)
        else:
            self.insert("\n" if buffer.document.text_before_cursor.endswith("\n") else "\n\n")

    def escape(self, event: KeyPressEvent) -> None:
        if self._picked is None:
            super().escape(event)
        self._picked = None

    def tools(self) -> list[str]:
        if self._picked is not None:
            return ["use", "another", *["pick"] * (len(self._ideas) > 1), "own"]
        ideas = ["inspire"] if self.has_aids and not self.is_aside else []
        if not self.is_prose:
            known = ["complete" if self.text else "known"] if self._completions() else []
            if not self.text and self.question.suggestion:
                return ["suggestion", *known, *["another"] * len(ideas), "alter"]
            ideas *= self.question.kind == "name" and known != ["complete"]
            return ["done" if self.text or self.question.kind != "name" else "skip", *known, *ideas]
        if not self.text.strip():
            return ["skip", *ideas, "edit"]
        if self._is_ready:
            return ["done", "carry_on", *ideas]
        return ["twice" if self.buffer.document.is_cursor_at_the_end else "finish", *ideas, "edit"]

    def body(self, width: int, height: int) -> View:
        ideas = self._idea_rows(width, height - 2) or self._known_rows(width)
        if not self.text and self.question.suggestion and self._picked is None:
            offered = styled(self.question.suggestion, width, "quiet,story", margin=ANSWER_MARGIN)
            return View([*offered, *ideas], Point(2, 0))
        text, position = self._wrapped(), self.buffer.cursor_position
        height, row = max(height - len(ideas), 1), text.row_of(position)
        self._top = max(min(self._top, row, len(text) - height), row - height + 1, 0)
        bottom = min(self._top + height, len(text))
        rows = [self._row(text, index) for index in range(self._top, bottom)]
        if self._top:
            rows[0][0] = ("accent", "↑ ")
        if bottom < len(text):
            rows[-1][0] = ("accent", "↓ ")
        return View([*rows, *ideas], Point(2 + position - text.starts[row], row - self._top))

    @property
    def _is_ready(self) -> bool:
        """Enter would finish."""
        at_blank = self.buffer.document.is_cursor_at_the_end and self.text.rstrip(" ").endswith("\n\n")
        return not self.is_prose or not self.text.strip() or at_blank

    def _wrapped(self) -> Wrapped:
        return wrapped(self.text, self.screen.width - len(ANSWER_MARGIN))

    def _row(self, text: Wrapped, row: int) -> Row:
        shown = text.shown(row)
        start, end = (max(edge - text.starts[row], 0) for edge in self.buffer.document.selection_range())
        # The last space is somewhere for the cursor to stand.
        return [
            ("accent", ANSWER_MARGIN),
            ("", shown[:start]),
            ("marked", shown[start:end]),
            ("", shown[end:] + " "),
        ]

    def _idea_rows(self, width: int, height: int) -> list[Row]:
        """They stay in sight while the player writes, to borrow from."""
        if not self._ideas or (self._picked is None and not self.is_prose):
            return []
        last = len(self._ideas) - 1 if self._picked is None else self._picked
        first = last if self._picked is None else max(min(last, len(self._ideas) - _IDEAS_SHOWN), 0)
        blocks = []
        for index, idea in list(enumerate(self._ideas))[first : first + _IDEAS_SHOWN]:
            rows = styled(idea, width, "strong" if index == self._picked else "quiet", margin="    ")
            rows[0][0] = ("current", "  ❯ ") if index == self._picked else ("quiet", "  · ")
            blocks.append(rows)
        every = [row for rows in blocks for row in rows]
        return every if len(every) <= height else blocks[last - first]

    def _completions(self) -> list[str]:
        """The known names that have a word starting as the line does."""
        typed = f" {self.text.strip().casefold()}"
        return [name for name, spaced in self._known if typed in spaced and name != self.text]

    def _known_rows(self, width: int) -> list[Row]:
        if not (names := self._completions()[:12]):
            return []
        return styled(
            clipped(self.say("seat.known", seat_text=" · ".join(names)), width - 2),
            width,
            "quiet",
            margin="  ",
        )[:1]

    def _use_idea(self, event: KeyPressEvent) -> None:
        idea = self._ideas[self._picked or 0]
        self._ideas, self._picked = [], None
        self.replace(joined(self.question, self.text, idea))
        if not self.is_prose:
            self._finish(event)

    def _command(self) -> Command | None:
        """On the last line, if that is where the cursor is."""
        document = self.buffer.document
        return parse_command(document.current_line) if self.has_aids and document.on_last_line else None

    def _finish(self, event: KeyPressEvent) -> None:
        if (command := self._command()) and command.is_aid:
            self.replace(self.text.removesuffix(self.buffer.document.current_line))
            event.app.exit(result=command)
            return
        if self._picked is not None and not self.text.strip():
            self.replace(self._ideas[self._picked])
        if self.question.kind in ("card", "dice") and not self.text.strip():
            self.notice = self.say(f"seat.needs.{self.question.kind}")
            return
        if DAMAGED in self.text and self.notice != (warning := self.say("seat.terminal.damaged")):
            self.notice = warning
            return
        event.app.exit(result=self.text.strip() if self.is_prose else one_line(self.text))

    def _move(self, rows: int) -> None:
        if self._picked is not None:
            self._picked = min(max(self._picked + rows, 0), len(self._ideas) - 1)
            return
        if rows == 1 and (names := self._completions()):
            self._ideas, self._picked = names, 0
            return
        text, position = self._wrapped(), self.buffer.cursor_position
        column = self._aim[1] if self._aim[0] == position else text.column_of(position)
        self._go(column, rows)
        self._aim = (self.buffer.cursor_position, column)

    def _go(self, column: int, rows: int = 0) -> None:
        text = self._wrapped()
        self.buffer.exit_selection()
        self.buffer.cursor_position = text.position_at(
            text.row_of(self.buffer.cursor_position) + rows, column
        )

    def _right(self, _: KeyPressEvent) -> None:
        """On an empty line, takes up what is offered so that it can be altered."""
        if self.text:
            self._step(1)
        else:
            self.replace(self.question.suggestion if self._picked is None else self._ideas[self._picked])

    def _step(self, by: int) -> None:
        """Across the ends of paragraphs too."""
        self.buffer.exit_selection()
        self.buffer.cursor_position += by

    def _cut(self, event: KeyPressEvent) -> None:
        event.app.clipboard.set_data(self.buffer.cut_selection())
