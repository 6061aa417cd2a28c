"""Menus: a question's choices, and the aids."""

from collections.abc import Callable

from prompt_toolkit.data_structures import Point
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, ScrollOffsets, Window

from solo.engine.questions import Choice, Question, Quit, choices_meant
from solo.seats.human import parse_command
from solo.seats.terminal import paste
from solo.seats.terminal.prompt import DIRECT_KEYS, Prompt, View, key_name
from solo.seats.terminal.screen import Row, Screen, classed, length_of, styled
from solo.session.aids.catalogue import AIDS, FIRST_AIDS, Command
from solo.text import clipped, one_line, printable
from solo.words.wording import Say

_COLUMN = 39


class Menu(Prompt):
    """Typing a number or the start of a label moves to it. Only Enter chooses.

    questionary lists the choices. The heading and keys are ours, so that the aids work here as everywhere.
    """

    def __init__(
        self, screen: Screen, say: Say, question: Question, keep: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`keep` is given whatever is typed that is no choice, and says whether it was worth keeping."""
        super().__init__(screen, say, question)
        self.index = 0
        self._keep = keep
        # Enter twice is how prose ends, so after a sentence it chooses nothing until a choice is pointed at.
        self._has_strayed = False
        self._is_cut = False

    def bind(self) -> None:
        super().bind()
        self.on("up", "c-p", do=lambda _: self.go((self.index - 1) % len(self.question.choices)))
        self.on("down", do=lambda _: self.go((self.index + 1) % len(self.question.choices)))
        self.on("pageup", do=lambda _: self.go(self.index - 8))
        self.on("pagedown", do=lambda _: self.go(self.index + 8))
        self.on("home", do=lambda _: self.go(0))
        self.on("end", do=lambda _: self.go(len(self.question.choices)))
        self.on("c-s", "c-d", do=self.enter)
        if also := self.question.also:
            # Not a bare letter, which could be the start of a sentence.
            self.on(f"c-{also.value[0]}", do=self._also)

    def go(self, index: int) -> None:
        self.buffer.text, self._has_strayed = "", False
        self.index = min(max(index, 0), len(self.question.choices) - 1)

    def insert(self, text: str) -> None:
        super().insert(" ".join(text.splitlines()))
        typed = self.buffer.text
        # A second thought, not a longer number.
        if typed.isdecimal() and len(typed) > 1 and not self._meant():
            self.buffer.text = typed[-1]

    def changed(self) -> None:
        super().changed()
        if self.buffer.text.strip() and (meant := self._meant()):
            self.index = meant[0]

    def enter(self, event: KeyPressEvent) -> None:
        typed, is_meant = self.buffer.text.strip(), self._meant()
        command = parse_command(typed) if self.has_aids else None
        self.buffer.text = ""
        if command and command.is_aid:
            event.app.exit(result=command)
        elif command:
            self.notice = command.complaint(self.say)
        elif typed and not is_meant:
            # The empty lines of a stray paste must not choose anything.
            if paste.is_text_coming(event):
                typed += paste.take_pasted(event).replace("\r", "\n")
            is_kept = self._keep(printable(typed).strip())
            self._has_strayed |= is_kept
            self.notice = self.say(
                "seat.stray" if is_kept else "seat.terminal.no_choice", typed=f"'{one_line(typed[:40])}'"
            )
        elif self._has_strayed and not typed:
            self.notice = self.say("seat.stray")
        else:
            event.app.exit(result=self.question.choices[self.index].value)

    def escape(self, event: KeyPressEvent) -> None:
        if not self.buffer.text and self.question.is_narrowing:
            event.app.exit(result=Command("undo"))
        elif not self.buffer.text:
            super().escape(event)
        self.buffer.text = ""

    def _also(self, event: KeyPressEvent) -> None:
        if self._meant() and (self.buffer.text or not self._has_strayed):
            event.app.exit(result=self.question.with_also(self.question.choices[self.index].value))

    def tools(self) -> list[str]:
        has_hint = self.question.inspire is not Question.inspire
        question = self.question
        own = [*([question.also.value] if question.also else []), *["back"] * question.is_narrowing]
        return ["choose", *own, *(["hint", "move"] if has_hint and own else ["move", *["hint"] * has_hint])]

    def layout(self) -> Layout:
        # Not before it is needed: most evenings resume at prose.
        from questionary import Choice as Listed
        from questionary.prompts.common import InquirerControl

        listing = InquirerControl(
            [Listed(value) for value, _ in self.question.choices], pointer="❯", use_indicator=False
        )

        def list_height() -> int:
            """Asked before each redraw, which is the time to wrap the labels and move the pointer."""
            listing.pointed_at = self.index
            for index, listed in enumerate(listing.choices):
                listed.title = _joined(self.entry(index, self.screen.width))
            return len(self.parts()[1].rows) - len(self._foot(self.screen.width))

        def foot() -> View:
            _, (_, cursor), below = self.parts()
            own = self._foot(self.screen.width)
            return View([*own, *below], Point(cursor.x, max(len(own) - 1, 0)))

        heading = Window(FormattedTextControl(lambda: [*_joined(self.parts()[0])]), dont_extend_height=True)
        keys = self.window(foot)
        keys.always_hide_cursor = Condition(lambda: not self.buffer.text)
        choices = Window(listing, height=list_height, scroll_offsets=ScrollOffsets(bottom=1))
        return Layout(HSplit([heading, choices, keys]), keys)

    def body(self, width: int, height: int) -> View:
        rows = [row for index in range(len(self.question.choices)) for row in self.entry(index, width)]
        self._is_cut = len(rows) > height
        foot = self._foot(width)
        return View([*rows[: height - len(foot)], *foot], Point(length_of(foot[-1]) - 1 if foot else 0, 0))

    def entry(self, index: int, width: int) -> list[Row]:
        """To follow the pointer's three columns."""
        is_current, choices = index == self.index, self.question.choices
        lead = f"{str(index + 1).rjust(len(str(len(choices))))}  "
        rows = styled(
            choices[index].label, width, "strong" if is_current else "", margin=" " * (len(lead) + 3)
        )
        rows[0][0] = ("current" if is_current else "accent", lead)
        return rows

    def _foot(self, width: int) -> list[Row]:
        """How many choices lie each way, if some are out of sight; then what has been typed."""
        typed, last = self.buffer.text, len(self.question.choices) - 1
        more = [
            self.say("seat.terminal.above", count=self.index or None),
            self.say("seat.terminal.below", count=last - self.index or None),
        ]
        rows: list[Row] = [[("quiet", "  " + "  ".join(filter(None, more)))]] if self._is_cut else []
        if typed and not typed.isdecimal():
            rows.append([*styled(typed, width, margin="› ")[-1], ("", " " * (1 + typed.endswith(" ")))])
        return rows

    def _meant(self) -> list[int]:
        return choices_meant(self.question.choices, self.buffer.text)


def _joined(rows: list[Row]) -> Row:
    return [piece for row in rows for piece in (("", "\n"), *classed(row))][1:]


class Pause(Prompt):
    """Between the screenfuls of something long. It gives an empty answer if the player has seen enough."""

    def __init__(self, screen: Screen, say: Say, is_last: bool) -> None:
        super().__init__(screen, say, Question("", "choice", ""))
        self.has_aids, self.is_aside = False, not is_last

    def enter(self, event: KeyPressEvent) -> None:
        event.app.exit(result="on")

    def escape(self, event: KeyPressEvent) -> None:
        event.app.exit(result="")

    def bind(self) -> None:
        super().bind()
        self.on("space", "down", "pagedown", do=self.enter)

    def tools(self) -> list[str]:
        return ["read_on" if self.is_aside else "return"]

    def body(self, width: int, height: int) -> View:
        return View([], Point(0, 0))


class PageTurn(Pause):
    """Before more story. Any other key than those that read on is kept for the question that follows."""

    def __init__(self, screen: Screen, say: Say) -> None:
        super().__init__(screen, say, is_last=True)

    def bind(self) -> None:
        self.on(Keys.Any, Keys.BracketedPaste, do=self._pass_on)
        self.on(*(key_name(key) for key in (*DIRECT_KEYS.values(), "F1")), do=self._pass_on)
        self.on("enter", "c-j", "space", "down", "pagedown", "escape", do=self.enter)
        self.on("c-c", "<sigint>", do=lambda event: event.app.exit(exception=Quit))

    def tools(self) -> list[str]:
        return ["read_on"]

    def _pass_on(self, event: KeyPressEvent) -> None:
        event.key_processor.feed_multiple(event.key_sequence, first=True)
        self.enter(event)


class AidMenu(Menu):
    """In two columns if there is room, so that the story stays in sight. A letter works, listed or not."""

    def __init__(self, screen: Screen, say: Say, at: Question, is_whole: bool) -> None:
        self._usable = [name for name in AIDS if at.takes_words or name not in ("edit", "recover")]
        names = [name for name in self._usable if name != "aids"] if is_whole else FIRST_AIDS
        wordings = {"inspire": "hint"} if at.choices else {}
        choices = [Choice(name, say(f"seat.aid.{wordings.get(name, name)}")) for name in names]
        super().__init__(screen, say, Question("", "choice", say("seat.terminal.aids"), choices=choices))
        self.has_aids, self.is_aside = False, True
        self._half = (len(choices) + 1) // 2

    def bind(self) -> None:
        super().bind()
        self.on("c-o", "f1", do=self.escape)
        self.on("left", do=lambda _: self.go(self.index % self._half))
        self.on("right", do=lambda _: self.go(self.index % self._half + self._half))
        for name in self._usable:
            self.on(AIDS[name].letter, do=lambda event, name=name: event.app.exit(result=name))  # type: ignore[misc]

    def insert(self, text: str) -> None:
        pass

    def tools(self) -> list[str]:
        return ["choose", "letter"]

    def layout(self) -> Layout:
        return Prompt.layout(self)

    def body(self, width: int, height: int) -> View:
        cells = [self._cell(index, min(width, _COLUMN)) for index in range(len(self.question.choices))]
        if width < 2 * _COLUMN or height < self._half:
            top = max(self.index - height + 1, 0)
            return View(cells[top : top + height], Point(0, self.index - top))
        for row, cell in zip(cells, cells[self._half :], strict=False):
            row += [("", " " * (_COLUMN - length_of(row))), *cell]
        return View(cells[: self._half], Point(_COLUMN * (self.index // self._half), self.index % self._half))

    def _cell(self, index: int, width: int) -> Row:
        (name, label), is_current = self.question.choices[index], index == self.index
        lead = (
            ("current", f"❯ {AIDS[name].letter}  ") if is_current else ("accent", f"  {AIDS[name].letter}  ")
        )
        cell, key = (
            [lead, ("strong" if is_current else "", clipped(label, width - 5))],
            DIRECT_KEYS.get(name, ""),
        )
        return [*cell, ("quiet", f"  {key}")] if key and length_of(cell) + len(key) + 2 <= width else cell
