"""The terminal seat: it prints the story, and runs one prompt at a time beneath it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from solo.engine.page import Beat
from solo.engine.questions import Question, Quit
from solo.seats.human import HumanSeat
from solo.seats.terminal.choosing import AidMenu, Menu, PageTurn, Pause
from solo.seats.terminal.drawing import drawn, drawn_small, long_rows
from solo.seats.terminal.prompt import MENU, Prompt, answered
from solo.seats.terminal.screen import Row, Screen
from solo.seats.terminal.writing import Writing
from solo.session.aids.catalogue import Aids, Command
from solo.words.wording import Say

# The fewest rows that a prompt gives up to what was printed above it.
_LEAST_ROWS = 7
# No empty row comes between these, whichever is first.
_CLOSE_SET = (
    *({"record"}, {"mechanics"}, {"record", "mechanics"}),
    *({"tell"}, {"tell", "panel"}, {"tell", "narration"}, {"panel", "narration"}, {"panel", "speech"}),
)


class TerminalSeat(HumanSeat):
    _prompt: Prompt

    def __init__(self, aids: Aids) -> None:
        super().__init__(aids)
        self._screen = Screen()
        self._last_kind = ""
        # A board waits for what follows it, so that it shares the screen with its question.
        self._boards: list[Beat] = []

    def draw(self, beat: Beat) -> None:
        is_close = {beat.kind, self._last_kind} in _CLOSE_SET
        if beat.kind == "board":
            self._boards, self._last_kind = [*self._boards, beat], beat.kind
        elif rows := drawn(beat, self.aids.say, self._screen.width):
            self._last_kind = beat.kind
            self._print(rows if is_close else [[], *rows], room_after=1)

    def draw_long(self, beats: Sequence[Beat]) -> None:
        self._page(
            [row for beat in beats for row in ([], *long_rows(beat, self.aids.say, self._screen.width))][1:]
        )

    def offer_idea(self, idea: str) -> None:
        if isinstance(self._prompt, Writing):
            self._prompt.offer(idea)

    @contextmanager
    def lend_keys(self) -> Iterator[None]:
        self._screen.release_keys()
        try:
            yield
        finally:
            # Before anything is drawn, or a quick Ctrl-S would freeze the terminal.
            self._screen.hold_keys()

    def ask(self, question: Question) -> str:
        self.draw_held()
        self.offer_stray(question)
        screen = self._screen
        try:
            answer = self._run(question, is_aside=False)
        except Quit:
            screen.release_keys()
            raise
        screen.print([[], *answered(question, answer, self.aids.say, screen.width)])
        screen.unread, self._last_kind = 0, ""
        return answer

    def ask_aside(self, question: Question) -> str:
        outer = self._prompt
        try:
            return self._run(question, is_aside=True)
        finally:
            self._prompt = outer

    def _run(self, question: Question, is_aside: bool) -> str:
        screen, say = self._screen, self.aids.say
        prompt = self._prompt = (
            Menu(screen, say, question, self.keep_stray)
            if question.choices
            else Writing(screen, say, question, partial(self.keep, question))
        )
        prompt.is_aside = is_aside
        self._print([], room_after=min(len(prompt.view().rows), screen.height // 2 + 1))
        prompt.spared = min(screen.unread, screen.height // 2 - 1)
        while True:
            screen.hold_keys()
            result = prompt.run()
            if isinstance(result, str):
                return result
            screen.unread = 0
            self._reach_for(result, prompt)
            if screen.unread:
                prompt.spared = min(screen.unread, screen.height - _LEAST_ROWS)

    def _print(self, rows: list[Row], room_after: int) -> None:
        """First waits for the player, if this would push story that they have not read out of sight."""
        screen = self._screen
        boards, self._boards = self._boards, []

        def with_boards(draw: Callable[[Beat, Say, int], list[Row]]) -> list[Row]:
            return [
                *(row for board in boards for row in ([], *draw(board, self.aids.say, screen.width))),
                *rows,
            ]

        # The first unread row is an empty one.
        room = screen.height - (screen.unread - 1) - room_after
        shown = with_boards(drawn)
        if screen.unread > 1 and len(shown) > room:
            if len(small := with_boards(drawn_small)[bool(boards) :]) <= room:
                shown = small
            else:
                screen.hold_keys()
                screen.unread = 0
                PageTurn(screen, self.aids.say).run()
        screen.print(shown)

    def _reach_for(self, command: Command, prompt: Prompt) -> None:
        while command.name in (MENU, "aids"):
            menu = AidMenu(self._screen, self.aids.say, prompt.question, is_whole=command.name != MENU)
            command = Command(str(menu.run()))
        if not command.name:
            return
        if isinstance(prompt, Writing):
            prompt.replace(self.use_aid(command, prompt.question, prompt.text))
        else:
            self.use_aid(command, prompt.question, "")

    def _page(self, rows: list[Row]) -> None:
        """A screenful at a time, if the question would push any of it out of sight."""
        screen = self._screen
        screen.print([[]])
        step = max(screen.height - 2, 1)
        for start in range(0, len(rows), step):
            screen.print(rows[start : start + step])
            left = len(rows) - start
            if left > screen.height - _LEAST_ROWS:
                screen.unread = 0
                if not Pause(screen, self.aids.say, left <= step).run():
                    return
