"""Menus: a question's choices, and the aids."""

from prompt_toolkit.data_structures import Point
from prompt_toolkit.key_binding import KeyPressEvent
from prompt_toolkit.keys import Keys

from solo.engine.questions import Choice, Question, Quit
from solo.engine.wording import Say
from solo.seats.aids import AIDS, choices_meant, parse_command, takes_words
from solo.seats.terminal import paste
from solo.seats.terminal.prompt import DIRECT_KEYS, Prompt, View, key_name
from solo.seats.terminal.screen import Row, Screen, length_of, styled
from solo.text import one_line

_LETTERS = dict(zip(AIDS, "iornsmweubxklvphq", strict=True))
_COLUMN = 39


class Menu(Prompt):
    """Typing a number or the start of a label moves to it. Only Enter chooses."""

    def __init__(self, screen: Screen, say: Say, question: Question) -> None:
        super().__init__(screen, say, question)
        self.index = 0
        self._top = 0

    def bind(self) -> None:
        super().bind()
        self.on("up", "c-p", do=lambda _: self.go((self.index - 1) % len(self.question.choices)))
        self.on("down", do=lambda _: self.go((self.index + 1) % len(self.question.choices)))
        self.on("pageup", do=lambda _: self.go(self.index - 8))
        self.on("pagedown", do=lambda _: self.go(self.index + 8))
        self.on("home", do=lambda _: self.go(0))
        self.on("end", do=lambda _: self.go(len(self.question.choices)))
        self.on("c-s", "c-d", do=self.enter)

    def go(self, index: int) -> None:
        self.buffer.text = ""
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
                paste.take_pasted(event)
            self.notice = self.say("seat.terminal.no_choice", typed=f"'{one_line(typed[:40])}'")
        else:
            event.app.exit(result=self.question.choices[self.index].value)

    def escape(self, event: KeyPressEvent) -> None:
        if not self.buffer.text:
            super().escape(event)
        self.buffer.text = ""

    def tools(self) -> list[str]:
        has_hint = self.question.inspire is not Question.inspire
        return ["choose", "move", *["hint"] * has_hint]

    def body(self, width: int, height: int) -> View:
        typed = self.buffer.text
        echo = styled(typed, width, margin="› ")[-1:] if typed and not typed.isdecimal() else []
        rows, cursor = self._scrolled(self.entries(width), height - len(echo))
        if echo:
            echo[0].append(("", " " * (1 + typed.endswith(" "))))
            cursor = Point(sum(len(text) for _, text in echo[0]) - 1, len(rows))
        return View([*rows, *echo], cursor)

    def entries(self, width: int) -> list[list[Row]]:
        digits = len(str(len(self.question.choices)))
        return [
            self.entry(index, str(index + 1).rjust(digits), width)
            for index in range(len(self.question.choices))
        ]

    def entry(self, index: int, key: str, width: int) -> list[Row]:
        is_current = index == self.index
        lead = f"{'❯' if is_current else ' '} {key}  "
        label = self.question.choices[index].label
        rows = styled(label, width, "strong" if is_current else "", margin=" " * len(lead))
        rows[0][0] = ("current" if is_current else "accent", lead)
        return rows

    def _scrolled(self, entries: list[list[Row]], height: int) -> View:
        sizes = [len(entry) for entry in entries]
        is_cut = sum(sizes) > height
        room = height - is_cut
        top = min(self._top, self.index) if is_cut else 0
        while top < self.index and sum(sizes[top : self.index + 1]) > room:
            top += 1
        end = self.index + 1
        while end < len(entries) and sum(sizes[top : end + 1]) <= room:
            end += 1
        self._top = top
        rows = [row for entry in entries[top:end] for row in entry]
        if is_cut:
            more = [
                self.say("seat.terminal.above", count=top or None),
                self.say("seat.terminal.below", count=len(entries) - end or None),
            ]
            rows.append([("quiet", "  " + "  ".join(filter(None, more)))])
        return View(rows, Point(0, sum(sizes[top : self.index])))

    def _meant(self) -> list[int]:
        return choices_meant(self.question.choices, self.buffer.text)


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
    """In two columns if there is room, so that the story stays in sight. A letter takes an aid at once."""

    def __init__(self, screen: Screen, say: Say, at: Question) -> None:
        names = [name for name in AIDS if takes_words(at) or name not in ("edit", "recover")]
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
        for name, _ in self.question.choices:
            self.on(_LETTERS[name], do=lambda event, name=name: event.app.exit(result=name))  # type: ignore[misc]

    def insert(self, text: str) -> None:
        pass

    def tools(self) -> list[str]:
        return ["choose", "letter"]

    def entries(self, width: int) -> list[list[Row]]:
        entries = []
        for index, (name, _) in enumerate(self.question.choices):
            rows, key = self.entry(index, _LETTERS[name], min(width, _COLUMN)), DIRECT_KEYS.get(name, "")
            if key and length_of(rows[-1]) + len(key) + 2 <= min(width, _COLUMN):
                rows[-1].append(("quiet", f"  {key}"))
            entries.append(rows)
        return entries

    def body(self, width: int, height: int) -> View:
        entries = self.entries(width)
        if width < 2 * _COLUMN or height < self._half or any(len(entry) > 1 for entry in entries):
            return super().body(width, height)
        rows = [entry[0] for entry in entries[: self._half]]
        for row, entry in zip(rows, entries[self._half :], strict=False):
            row += [("", " " * (_COLUMN - length_of(row))), *entry[0]]
        return View(rows, Point(_COLUMN * (self.index // self._half), self.index % self._half))
