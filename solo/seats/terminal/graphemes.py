"""Editing by what a reader takes for one character: a letter with its accents, a flag, a joined emoji."""

from prompt_toolkit.buffer import Buffer
from wcwidth import iter_graphemes

# Only this many code points each way are looked at, so that a key costs no more in a long answer.
_REACH = 128


def edges(text: str, position: int) -> tuple[int, int]:
    """The ends of the grapheme that `position` is inside, or `position` twice if it is between two."""
    if text[max(position - 1, 0) : position + 1].isascii():
        return position, position
    start = max(position - _REACH, 0)
    for grapheme in iter_graphemes(text[start : position + _REACH]):
        if start < position < start + len(grapheme):
            return start, start + len(grapheme)
        if (start := start + len(grapheme)) >= position:
            break
    return position, position


class GraphemeBuffer(Buffer):
    """Every key that moves or deletes comes through these three, so none can split a grapheme."""

    @property
    def cursor_position(self) -> int:
        return super().cursor_position

    @cursor_position.setter
    def cursor_position(self, value: int) -> None:
        start, end = edges(self.text, max(value, 0))
        Buffer.cursor_position.fset(self, end if value > self.cursor_position else start)  # type: ignore[attr-defined]

    def delete_before_cursor(self, count: int = 1) -> str:
        start, _ = edges(self.text, max(self.cursor_position - count, 0))
        return super().delete_before_cursor(self.cursor_position - start)

    def delete(self, count: int = 1) -> str:
        _, end = edges(self.text, self.cursor_position + count)
        return super().delete(end - self.cursor_position)
