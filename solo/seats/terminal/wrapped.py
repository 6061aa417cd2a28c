"""Text being edited, as the rows that it takes on screen."""

from bisect import bisect_right
from functools import lru_cache

from solo.seats.lines import row_starts, width_of
from solo.seats.terminal.graphemes import edges


class Wrapped:
    def __init__(self, text: str, width: int) -> None:
        # One for one, so that positions hold.
        self.text = text.replace("\t", " ")
        self.starts: list[int] = []
        position = 0
        for line in self.text.split("\n"):
            self.starts += [position + start for start in _row_starts(line, width)]
            position += len(line) + 1

    def __len__(self) -> int:
        return len(self.starts)

    def row_of(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def column_of(self, position: int) -> int:
        return width_of(self.text[self.starts[self.row_of(position)] : position])

    def last_in(self, row: int) -> int:
        """The last position at which the cursor is still on this row."""
        return self.starts[row + 1] - 1 if row + 1 < len(self) else len(self.text)

    def shown(self, row: int) -> str:
        return self.text[self.starts[row] : self.last_in(row) + 1].removesuffix("\n")

    def position_at(self, row: int, column: int) -> int:
        if not 0 <= row < len(self):
            return 0 if row < 0 else len(self.text)
        position, last = self.starts[row], self.last_in(row)
        while position < last and (column := column - width_of(self.text[position])) >= 0:
            position += 1
        return edges(self.text, position)[0]


_row_starts = lru_cache(maxsize=8192)(row_starts)
wrapped = lru_cache(maxsize=2)(Wrapped)
