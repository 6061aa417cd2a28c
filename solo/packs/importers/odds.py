"""From dice and ranges to weights, noting gaps and overlaps."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from solo.dice import DIGIT_DICE, are_sound, odds_of
from solo.packs.importers.ranges import OPEN
from solo.packs.importers.source import Found, Span

_MAX_THROWS = 10**9


@dataclass
class _Dice:
    low: int
    high: int
    # How many throws give each total. Empty when all are as likely.
    ways: Counter[int]

    def __post_init__(self) -> None:
        self._totals = sorted(self.ways)
        self._below = list(accumulate((self.ways[total] for total in self._totals), initial=0))

    def chance(self, low: int, high: int) -> int:
        if not self.ways:
            return max(0, high - low + 1)
        return (
            self._below[bisect_right(self._totals, high)] - self._below[bisect_left(self._totals, low)]
            if low <= high
            else 0
        )


def set_weights(table: Found) -> None:
    """Each row with a range comes to weigh as many throws of the dice as would give it."""
    ranged = [result for result in table.results if result.spans]
    if not ranged:
        return
    spans = [span for result in ranged for span in result.spans or ()]
    if spans[0] == (100, 100) and spans[1:2] and spans[1][0] == 1:
        # A first row of 00 is zero.
        ranged[0].spans, spans[0] = [(0, 0)], (0, 0)
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends, default=1), max(ends, default=1)
    dice = _dice_for(table, ends, low, high)
    covered: list[tuple[int, int, str]] = []
    for result in ranged:
        closed = [
            (
                min(dice.low, top) if bottom == -OPEN else bottom,
                max(dice.high, bottom) if top == OPEN else top,
            )
            for bottom, top in result.spans or ()
        ]
        covered += [(bottom, top, result.place) for bottom, top in closed]
        result.weight = max(1, sum(dice.chance(bottom, top) for bottom, top in closed))
        if any(
            bottom < dice.low or top > dice.high or not dice.chance(bottom, top) for bottom, top in closed
        ):
            table.notes.append(
                f"{result.place}: {table.dice} cannot roll all of {_shown(closed)}. It is kept."
            )
    _note_coverage(table, dice, sorted(covered))


def _dice_for(table: Found, ends: list[int], low: int, high: int) -> _Dice:
    has_digits = low == 11 and high == 66 and all(1 <= end % 10 <= 6 for end in ends)
    if has_digits and table.dice in ("", "d6", "2d6"):
        table.dice = "d66"
    elif (
        not table.dice and (hinted := _parse(table.dice_nearby)) and (hinted.low, hinted.high) == (low, high)
    ):
        table.dice = table.dice_nearby
    elif not table.dice and (guess := {(2, 12): "2d6", (3, 18): "3d6"}.get((low, high))):
        table.dice = guess
        table.notes.append(f"no dice are named, and {low}-{high} was taken as {guess}.")
    elif not table.dice and 1 < low <= 4 and high / low in (4, 6, 8, 10, 12, 20):
        table.notes.append(
            f"no dice are named, so each number is as likely. "
            f"If they are {low}d{high // low}, say so in the heading."
        )
    dice = _parse(table.dice)
    if dice and (sides := table.dice.rpartition("d")[2]) in DIGIT_DICE and low < dice.low:
        table.notes.append(f"{table.dice} cannot roll {low}, so it was taken as one die with {sides} sides.")
        return _Dice(1, int(sides), Counter())
    if dice and not dice.ways and (dice.low, low) == (1, 0) and high < dice.high:
        return _Dice(0, dice.high - 1, Counter())
    if table.dice and not dice:
        table.notes.append(
            f"the dice '{table.dice[:40]}' have odds that I cannot count, so each number is as likely."
        )
    return dice or _Dice(low, high, Counter())


@lru_cache(maxsize=256)
def _parse(written: str) -> _Dice | None:
    odds = odds_of(written) if are_sound(written) else None
    if isinstance(odds, range):
        return _Dice(odds[0], odds[-1], Counter())
    return _Dice(min(odds), max(odds), odds) if odds and odds.total() <= _MAX_THROWS else None


def _note_coverage(table: Found, dice: _Dice, covered: list[tuple[int, int, str]]) -> None:
    gaps: list[Span] = []
    reached, holder = min(dice.low, covered[0][0]) - 1, ""
    for low, high, place in covered:
        if low > reached + 1:
            gaps.append((reached + 1, low - 1))
        elif low <= reached:
            shared = _shown([(low, min(high, reached))])
            table.notes.append(f"overlap: {holder} and {place} both have {shared}. It counts for each.")
        if high > reached:
            reached, holder = high, place
    gaps.append((reached + 1, dice.high))
    gaps = [(max(low, dice.low), min(high, dice.high)) for low, high in gaps]
    if gaps := [gap for gap in gaps if dice.chance(*gap)]:
        of_dice = f" on {table.dice}" if table.dice else ""
        table.notes.append(
            f"gap: no row has {_shown(gaps)}{of_dice}. The rows keep their odds to one another."
        )


def _shown(spans: Iterable[Span]) -> str:
    return ", ".join(
        str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}" for low, high in spans
    )
