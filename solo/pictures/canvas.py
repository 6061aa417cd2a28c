"""A grid of characters over the map's frame, to draw and write on."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import dist

from solo.pictures.cells import cells
from solo.pictures.geometry import Point, between, paced
from solo.pictures.terrain import FRAME

ROWS = 27
WATER = "~"


class Canvas:
    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.rows = [[" "] * columns for _ in range(ROWS)]
        self._written: set[tuple[int, int]] = set()

    def cell_at(self, point: Point) -> tuple[int, int]:
        across = (point[0] - FRAME.left) / (FRAME.right - FRAME.left)
        down = (point[1] - FRAME.top) / (FRAME.bottom - FRAME.top)
        column, row = int(across * self.columns), int(down * ROWS)
        return min(self.columns - 1, max(0, column)), min(ROWS - 1, max(0, row))

    def point_at(self, column: int, row: int) -> Point:
        return (
            FRAME.left + (column + 0.5) / self.columns * (FRAME.right - FRAME.left),
            FRAME.top + (row + 0.5) / ROWS * (FRAME.bottom - FRAME.top),
        )

    def road(self, line: list[Point]) -> None:
        """From its start, over dry land, one character thick."""
        is_upright = runs_down(line[0], line[-1])
        steps = self._steps(line, is_upright)
        for (column, row), (next_column, next_row) in pairwise([*steps, steps[-1]]):
            is_falling = (next_column - column) * (next_row - row) > 0
            if is_upright and next_column != column:
                left, right = "╰╮" if is_falling else "╭╯"
                signs = {(min(column, next_column), row): left, (max(column, next_column), row): right}
            elif not is_upright and next_row != row:
                upper, lower = "╮╰" if is_falling else "╭╯"
                signs = {(column, min(row, next_row)): upper, (column, max(row, next_row)): lower}
            else:
                signs = {(column, row): "─│"[is_upright]}
            for (x, y), sign in signs.items():
                self.rows[y][x] = WATER if self.rows[y][x] == WATER else sign

    def trace(self, line: Sequence[Point], sign: str, over: str = "") -> None:
        """In one sign. Given what to go over, it leaves the rest alone."""
        for column, row in self._along(line):
            if not over or self.rows[row][column] in over:
                self.rows[row][column] = sign

    def thread(self, line: list[Point], across: str, down: str) -> None:
        """In one sign for the way that it runs, and one character thick."""
        is_upright = runs_down(line[0], line[-1])
        for column, row in self._steps(line, is_upright):
            self.rows[row][column] = down if is_upright else across

    def scatter(self, signs: dict[tuple[int, int], str]) -> None:
        """Only on blank ground, and apart from all writing, so that none is taken for a place's mark."""
        for (column, row), sign in signs.items():
            is_apart = all((column + step, row) not in self._written for step in range(-2, 3))
            if is_apart and self.rows[row][column] == " ":
                self.rows[row][column] = sign

    def bridge(self, start: Point, end: Point) -> None:
        """Straight across, for as far as the water goes."""
        is_upright = runs_down(start, end)
        column, row = self.cell_at(between(start, end))
        for step in range(-1, 2) if is_upright else range(-5, 6):
            x, y = (column, row + step) if is_upright else (column + step, row)
            if 0 <= x < self.columns and 0 <= y < ROWS and self.rows[y][x] == WATER:
                self.rows[y][x] = "═║"[is_upright]

    def write(self, text: str, column: int, row: int) -> bool:
        """Only where it would touch no other writing."""
        span = range(column, column + cells(text))
        is_inside = 0 <= row < ROWS and span.start >= 0 and span.stop <= self.columns
        if not is_inside or any(
            (near, row) in self._written for near in range(span.start - 1, span.stop + 1)
        ):
            return False
        self.rows[row][span.start : span.stop] = [text, *[""] * (len(span) - 1)]
        self._written.update((taken, row) for taken in span)
        return True

    def extend(self, signs: str, column: int, row: int) -> int:
        """Carries on from some writing, for as far as there is room. Returns the column after."""
        for sign in signs[: self.columns - column]:
            if (column + 1, row) in self._written:
                break
            self.rows[row][column] = sign
            self._written.add((column, row))
            column += 1
        return column

    def is_only(self, signs: str, column: int, row: int, width: int) -> bool:
        return set(self.rows[row][column : column + width]) <= set(signs)

    def write_near(self, text: str, point: Point) -> tuple[int, int] | None:
        column, row = self.cell_at(point)
        for across, down in _NUDGES:
            if self.write(text, start := column - cells(text) // 2 + across, row + down):
                return start, row + down
        return None

    def _along(self, line: Sequence[Point]) -> list[tuple[int, int]]:
        return [self.cell_at(point) for point in paced(line, 4) if FRAME.holds(point)]

    def _steps(self, line: Sequence[Point], is_upright: bool) -> list[tuple[int, int]]:
        """One cell in each row that it runs down, or in each column that it runs across."""
        return list({cell[is_upright]: cell for cell in self._along(line)}.values())


_NUDGES = sorted(
    product(range(-6, 7), range(-2, 3)), key=lambda nudge: dist((0, 0), (nudge[0], nudge[1] * 2.5))
)


def runs_down(start: Point, end: Point) -> bool:
    return abs(end[1] - start[1]) > abs(end[0] - start[0])
