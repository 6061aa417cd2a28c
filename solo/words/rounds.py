"""Rows waiting their turn. They are kept between rolls, so that a roll need not read the whole table."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate

# Rows of one rank are a round. The lowest is drawn from first.
Rank = tuple[bool, float, int, bool]

# A draw reads each block's total, and the rows of one block.
BLOCK = 256


class Rounds:
    """Rows are known by their index."""

    def __init__(self, count: int) -> None:
        self._rounds: dict[Rank, _Round] = {}
        self._ranks: dict[int, Rank] = {}
        # Rows to be placed afresh before the next draw.
        self.moved = set(range(count))

    def draw(
        self, standing: Callable[[int], tuple[Rank, float]], fraction: Callable[[], float]
    ) -> Iterator[int]:
        """Each row once, a round at a time. `standing` gives a row's round, and its weight there."""
        for index in self.moved:
            if index in self._ranks:
                self._take(index)
            rank, weight = standing(index)
            self._ranks[index] = rank
            if rank not in self._rounds:
                self._rounds[rank] = _Round()
            self._rounds[rank].add(index, weight)
        self.moved = set()
        while self._rounds:
            index = self._rounds[min(self._rounds)].at(fraction())
            self._take(index)
            self.moved.add(index)
            yield index

    def _take(self, index: int) -> None:
        rank = self._ranks.pop(index)
        self._rounds[rank].remove(index)
        if not self._rounds[rank].blocks:
            del self._rounds[rank]


class _Round:
    def __init__(self) -> None:
        self.blocks: dict[int, dict[int, float]] = {}
        self._totals: dict[int, float] = {}

    def add(self, index: int, weight: float) -> None:
        self.blocks.setdefault(index // BLOCK, {})[index] = weight
        self._totals.pop(index // BLOCK, None)

    def remove(self, index: int) -> None:
        block = index // BLOCK
        del self.blocks[block][index]
        self._totals.pop(block, None)
        if not self.blocks[block]:
            del self.blocks[block]

    def at(self, fraction: float) -> int:
        """The row that far through the round's weight, in the table's order."""
        for block in self.blocks.keys() - self._totals.keys():
            weights = self.blocks[block] = dict(sorted(self.blocks[block].items()))
            self._totals[block] = sum(weights.values())
        blocks = sorted(self.blocks)
        *starts, total = accumulate(map(self._totals.__getitem__, blocks), initial=0.0)
        point = fraction * total
        found = bisect_right(starts, point) - 1
        point -= starts[found]
        weights = self.blocks[blocks[found]]
        for index, weight in weights.items():
            if (point := point - weight) < 0:
                return index
        return max(weights)
