"""What every open question has: its heading, its toolbar, and the keys that reach the aids."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, UIContent, Window

from solo.engine.questions import Question, Quit
from solo.seats.lines import width_of
from solo.seats.terminal import paste
from solo.seats.terminal.drawing import ANSWER_MARGIN
from solo.seats.terminal.graphemes import GraphemeBuffer
from solo.seats.terminal.screen import STYLE, Row, Screen, classed, length_of, styled
from solo.session.aids.catalogue import Command
from solo.text import printable
from solo.words.wording import Say

MENU = "menu"
# None is taken by Windows Terminal, macOS or tmux.
DIRECT_KEYS = {
    MENU: "Ctrl-O",
    "inspire": "Tab",
    "edit": "Ctrl-G",
    "note": "Ctrl-N",
    "sheet": "Ctrl-T",
    "undo": "Ctrl-R",
    "x": "Ctrl-X",
    "quit": "Ctrl-C",
}


class View(NamedTuple):
    rows: list[Row]
    cursor: Point


class Prompt(ABC):
    """It can be run again after an aid, and is then as it was left."""

    def __init__(self, screen: Screen, say: Say, question: Question, text: str = "") -> None:
        self.screen, self.say, self.question = screen, say, question
        self.buffer = GraphemeBuffer(document=Document(text), on_text_changed=lambda _: self.changed())
        # Shown above the toolbar until the text changes.
        self.notice = ""
        self.has_aids = True
        # Esc backs out of it.
        self.is_aside = False
        # Rows above that should stay in sight.
        self.spared = 0
        self.keys = KeyBindings()
        self._words: dict[str, str] = {}
        self._is_touched = False

    @abstractmethod
    def body(self, width: int, height: int) -> View: ...

    @abstractmethod
    def tools(self) -> list[str]:
        """Ids under `seat.key.`: first how to finish, then others that are shown if there is room."""

    @abstractmethod
    def enter(self, event: KeyPressEvent) -> None: ...

    def changed(self) -> None:
        self.notice, self._is_touched = "", True

    def escape(self, event: KeyPressEvent) -> None:
        if self.is_aside:
            event.app.exit(result="")

    def insert(self, text: str) -> None:
        if self.buffer.selection_state:
            self.buffer.cut_selection()
        self.buffer.insert_text(printable(text))

    def on(self, *keys: str, do: Callable[[KeyPressEvent], object]) -> None:
        def handle(event: KeyPressEvent) -> None:
            do(event)

        for key in keys:
            self.keys.add(*key.split(), eager=key != "escape")(handle)

    def bind(self) -> None:
        self.on("enter", "c-j", do=self.enter)
        self.on("escape", do=self.escape)
        self.on("c-c", "<sigint>", do=lambda event: event.app.exit(exception=Quit))
        self.on(Keys.BracketedPaste, do=lambda event: self.insert(event.data))
        self.keys.add(Keys.Any, save_before=lambda event: not event.is_repeat or event.data == " ")(
            self._type
        )
        for name, key in [*DIRECT_KEYS.items(), (MENU, "F1")] if self.has_aids else []:
            if name != "quit":
                self.on(key_name(key), do=_leave_for(name))

    def run(self) -> str | Command:
        if not self.keys.bindings:
            self.bind()
        app: Application[str | Command] = Application(
            self.layout(), STYLE, include_default_pygments_style=False, erase_when_done=True
        )
        app.ttimeoutlen = app.timeoutlen = 0.05
        try:
            return app.run(set_exception_handler=False)
        except (EOFError, KeyboardInterrupt):
            raise Quit from None

    def layout(self) -> Layout:
        return Layout(self.window(self.view))

    def window(self, view: Callable[[], View]) -> Window:
        """One that takes the keys."""
        return Window(_Control(self, view), dont_extend_height=True)

    def view(self) -> View:
        above, (rows, cursor), below = self.parts()
        return View([*above, *rows, *below], Point(cursor.x, cursor.y + len(above)))

    def parts(self) -> tuple[list[Row], View, list[Row]]:
        """The heading, the body, and any notice with the toolbar."""
        width, height = self.screen.width, self.screen.height
        notice = styled(self.notice, width, "error", margin="! ") if self.notice else []
        below = [*notice, *self._toolbar(width)]
        above = [[], *heading(self.question, width)] if self.question.text else []
        if len(above) > (most := max(height - len(below) - 3, 1)):
            above = above[-most:]
        room = max(height - self.spared - len(above) - len(below), 3)
        rows, cursor = self.body(width, room)
        # The first unread row is an empty one.
        is_hidden = self.screen.unread - 1 + len(above) + len(rows) + len(below) > height
        if is_hidden and above and not above[0] and not self._is_touched:
            above[0] = styled(self.word("seat.terminal.scroll"), width, "quiet")[0]
        return above, View(rows, cursor), below

    def word(self, wording: str) -> str:
        if wording not in self._words:
            self._words[wording] = self.say(wording)
        return self._words[wording]

    def _toolbar(self, width: int) -> list[Row]:
        """How to finish, get help and leave is always there, on a second row if need be."""
        first, *extras = self.tools()
        last = ["menu"] * self.has_aids + ["back"] * self.is_aside + ["quit"]
        while len(rows := self._flow([first, *extras, *last], width)) > 1 and extras:
            extras.pop()
        return rows

    def _flow(self, tools: Sequence[str], width: int) -> list[Row]:
        rows: list[Row] = []
        for tool in tools:
            key, _, does = self.word(f"seat.key.{tool}").partition(" ")
            if rows and length_of(rows[-1]) + width_of(key + does) + 3 <= width:
                rows[-1].append(("", "  "))
            else:
                rows.append([])
            rows[-1] += [("accent", key), ("quiet", f" {does}")]
        return rows

    def _type(self, event: KeyPressEvent) -> None:
        if paste.is_text(event.key_sequence[0]):
            self.insert(event.data + paste.take_text(event))


def heading(question: Question, width: int) -> list[Row]:
    rows = styled(question.text, width, "strong", f"{question.voice} ›" if question.voice else "")
    return [[("accent", lead[1]), text] for _, lead, text in rows]


def answered(question: Question, answer: str, say: Say, width: int) -> list[Row]:
    """What a question leaves in the scrollback."""
    labels = {choice.value: choice.label for choice in question.choices}
    labels |= {question.with_also(value): label for value, label in labels.items()}
    shown = labels.get(answer) or answer or question.suggestion
    return [
        *heading(question, width),
        *styled(shown or say("seat.terminal.skipped"), width, "" if shown else "quiet", margin=ANSWER_MARGIN),
    ]


def key_name(shown: str) -> str:
    return shown.lower().replace("ctrl-", "c-")


def _leave_for(name: str) -> Callable[[KeyPressEvent], None]:
    return lambda event: event.app.exit(result=Command(name))


class _Control(BufferControl):
    """A buffer's control, for the usual editing keys; but the prompt lays it out."""

    def __init__(self, prompt: Prompt, view: Callable[[], View]) -> None:
        super().__init__(prompt.buffer, key_bindings=prompt.keys)
        self._view = view

    def preferred_height(self, *_: object, **__: object) -> int:
        return len(self._view().rows)

    def create_content(self, width: int, height: int, preview_search: bool = False) -> UIContent:
        rows, cursor = self._view()
        return UIContent(lambda index: [*classed(rows[index])], len(rows), cursor)
