"""The terminal itself: its styles, its size, and the story printed on it."""

import atexit
from collections.abc import Iterable
from contextlib import ExitStack

from prompt_toolkit.application import get_app_session
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from solo.seats.lines import width_of, wrap
from solo.seats.terminal.keys import mend_keys

# A line of the screen, as pieces of (style, text).
Row = list[tuple[str, str]]

MEASURE = 78

# The terminal's own text colour, and those of its palette that show on both light and dark.
STYLE = Style.from_dict(
    {
        "strong": "bold",
        "quiet": "dim",
        "story": "italic",
        "accent": "ansimagenta",
        "error": "ansired",
        "red": "ansired",
        "current": "bold ansimagenta",
        "marked": "reverse",
        # questionary's own names.
        "pointer": "bold ansimagenta",
        "answer": "nobold fg:default",
        "instruction": "dim",
    }
)


class Screen:
    def __init__(self) -> None:
        session = get_app_session()
        self.input, self.output = session.input, session.output
        mend_keys(self.input)
        if isinstance(self.output, Vt100_Output):
            # Nothing here needs to know where the cursor is, and some terminals never say.
            self.output.enable_cpr = False
        # Rows printed since the player last had their say.
        self.unread = 0
        self._held: ExitStack | None = None

    @property
    def width(self) -> int:
        return max(min(self.output.get_size().columns - 2, MEASURE), 8)

    @property
    def height(self) -> int:
        return self.output.get_size().rows

    def hold_keys(self) -> None:
        """Between questions too, so that keys typed ahead are not echoed and Ctrl-S freezes nothing."""
        if self._held is None:
            self._held = ExitStack()
            self._held.enter_context(self.input.raw_mode())
            atexit.register(self.release_keys)

    def release_keys(self) -> None:
        held, self._held = self._held, None
        if held:
            atexit.unregister(self.release_keys)
            held.close()

    def print(self, rows: Iterable[Row]) -> None:
        pieces: Row = []
        for row in rows:
            pieces += [*classed(row), ("", "\n")]
            self.unread += 1
        print_formatted_text(self.output, [*pieces], STYLE)


def classed(row: Row) -> Row:
    return [(style and f"class:{style}", text) for style, text in row]


def length_of(row: Row) -> int:
    return sum(width_of(text) for _, text in row)


def styled(text: str, width: int, style: str = "", lead: str = "", margin: str = "") -> list[Row]:
    """Wrapped text that opens with `lead` in bold, and has `margin` down its left side."""
    rows: list[Row] = []
    for line in wrap(f"{lead} {text}" if lead else text, max(width - width_of(margin), 2)):
        bold, lead = line[: len(lead)], lead[len(line) :].lstrip()
        rows.append([("accent", margin), ("strong", bold), (style, line[len(bold) :])])
    return rows
