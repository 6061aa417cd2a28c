"""Narration stays in pencil until the player's next move: they may have it redrawn, or rewrite it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from msgspec import structs

from solo.engine.page import Beat, BeatKind, Page
from solo.engine.questions import Choice
from solo.engine.table import Table
from solo.games.power.state import State
from solo.text import clipped, one_line
from solo.words.slots import Value

# Only the latest are offered.
MOST_SKETCHES = 5
# At one menu, so that an automated player cannot loop for ever.
MOST_CHANGES = 4
# The choice that leads to them.
PENCIL = "pencil"
# The keys of the menu of sketches, and of the words that replace one.
_REDO, REWRITE = "power.redo", "power.redo.words"


@dataclass
class Sketch:
    # Makes other words for it, if any others would do.
    draw: Callable[[], str] | None
    text: str
    # Its place among the page's beats.
    at: int = 0
    is_rewritten: bool = False
    # Called with the player's rewrite, where the cast keeps the words too.
    keep: Callable[[str], object] = str


@dataclass
class Pencils:
    table: Table[State]
    sketches: list[Sketch] = field(default_factory=list)
    changes: int = 0

    def sketch(
        self,
        kind: BeatKind,
        draw: Callable[[], str] | None,
        label: str = "",
        first: str = "",
        is_needed: bool = True,
        is_own: bool = False,
    ) -> Sketch:
        """Shows `first`, or else what `draw` makes."""
        sketch = Sketch(draw, first or (draw() if draw else ""))
        if sketch.text and not self.table.is_quiet:
            sketch.at = len(self.table.page.beats)
            self.table.show(Beat(kind, sketch.text, label, is_needed=is_needed, is_own=is_own))
            if (shown := self.table.page.beats[-1]).is_own and shown.text != sketch.text:
                # The player has had the last word on it already.
                sketch.text, sketch.is_rewritten = shown.text, True
            if shown.text:
                self.sketches = [*self.sketches, sketch][-MOST_SKETCHES:]
        return sketch

    def caption(self, wording: str, /, **slots: Value) -> None:
        self.sketch("narration", lambda: self.table.words(wording, **slots), is_needed=False)

    @property
    def is_open(self) -> bool:
        return bool(self.sketches) and self.changes < MOST_CHANGES

    def ink(self) -> None:
        self.sketches, self.changes = [], 0

    def change(self) -> None:
        table, beats = self.table, self.table.page.beats
        choices = [
            Choice(
                f"{how} {number}",
                table.say(f"power.pencil.{how}", words=clipped(one_line(sketch.text), 52)),
            )
            for how in ("rewrite", "redraw")
            for number, sketch in enumerate(self.sketches, 1)
            if how == "rewrite" or (sketch.draw and not sketch.is_rewritten)
        ]
        self.changes += 1
        # An earlier release listed other sketches, so what was rewritten there stays as prose.
        if not choices or (table.replay.is_replaying and table.replay.peek(_REDO) is None):
            table.replay.key(_REDO)
            return
        how, number = table.choose("power.pencil", choices, key=_REDO, is_narrowing=True).split()
        sketch = self.sketches[int(number) - 1]
        old = beats[sketch.at]
        if how == "redraw" and sketch.draw:
            sketch.text = sketch.draw() or old.text
            table.show(structs.replace(old, text=sketch.text, is_needed=True))
            beats[sketch.at] = beats.pop()
            return
        end = len(beats)
        words = table.write(
            "power.pencil.words",
            key=REWRITE,
            is_essential=True,
            draft=old.text,
            set_as=partial(in_place_of, old),
        )
        if words:
            sketch.is_rewritten |= words != old.text
            sketch.text = words
            sketch.keep(words)
            beats[sketch.at] = beats.pop(max(at for at in range(end, len(beats)) if beats[at].text == words))


def in_place_of(frame: Beat, prose: Beat) -> Beat:
    """The player's words as a panel or a caption. A caption with breaks or emphasis stays prose.

    What was only told stays out of the journal: stakes go in if they come about.
    """
    is_plain = frame.kind in ("tell", "panel") or (
        frame.kind != "prose" and set(prose.text).isdisjoint("\n*_")
    )
    return structs.replace(frame, text=prose.text, stock="", is_own=True) if is_plain else prose


def drop_empty_headings(page: Page) -> None:
    """For a scene's end, when it is known what the player skipped."""
    is_empty = True
    for at, beat in reversed(list(enumerate(page.beats))):
        if beat.kind == "heading":
            if is_empty:
                del page.beats[at]
            is_empty = True
        elif not beat.is_dropped and beat.kind not in ("tell", "rule", "board"):
            is_empty = False


def unasked(prose: Beat) -> Beat:
    """For words that read on from a heading or from the panels, and need no question over them."""
    return structs.replace(prose, question="")
