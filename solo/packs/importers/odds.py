"""From dice and ranges to weights, noting gaps and overlaps."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from solo.dice import DIGIT_DICE, are_sound, odds_of
from solo.packs.importers.ranges import OPEN, is_sum
from solo.packs.importers.source import Found, Span

_MAX_THROWS = 10**9


@dataclass
class _Dice:
    low: int
    high: int
    # How many throws give each total. Empty when all are as likely.
    ways: Counter[int] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._totals = sorted(self.ways)
        self._below = list(accumulate((self.ways[total] for total in self._totals), initial=0))

    def closed(self, low: int, high: int) -> Span:
        """Such as "10+", with the end that these dice give it."""
        return min(self.low, high) if low == -OPEN else low, max(self.high, low) if high == OPEN else high

    def chance(self, low: int, high: int) -> int:
        if not self.ways:
            return max(0, high - low + 1)
        first, last = bisect_left(self._totals, low), bisect_right(self._totals, high)
        return max(0, self._below[last] - self._below[first])


def set_weights(table: Found) -> None:
    """A row with a range weighs as many throws of the dice as would give it. Open ranges are closed."""
    ranged = [result for result in table.results if result.spans]
    if not ranged:
        return
    spans = [span for result in ranged for span in result.spans]
    if spans[0] == (100, 100) and spans[1:2] and spans[1][0] == 1:
        # A first row of 00 is zero.
        ranged[0].spans, spans[0] = [(0, 0)], (0, 0)
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends, default=1), max(ends, default=1)
    dice = _dice_for(table, ends, low, high)
    covered: list[tuple[int, int, str]] = []
    for result in ranged:
        result.spans = spans = [dice.closed(*span) for span in result.spans]
        covered += [(*span, result.place) for span in spans]
        result.weight = max(1, sum(dice.chance(*span) for span in spans))
        if any(bottom < dice.low or top > dice.high or not dice.chance(bottom, top) for bottom, top in spans):
            table.notes.append(
                f"{result.place}: {table.dice} cannot roll all of {_shown(spans)}. It is kept."
            )
    _note_coverage(table, dice, sorted(covered))


def _dice_for(table: Found, ends: list[int], low: int, high: int) -> _Dice:
    has_digits = low == 11 and high == 66 and all(1 <= end % 10 <= 6 for end in ends)
    nearby = _parse(table.dice_nearby)
    if has_digits and table.dice in ("", "d6", "2d6"):
        table.dice = "d66"
    elif not table.dice and nearby and (nearby.low, nearby.high) == (low, high):
        table.dice = table.dice_nearby
    elif not table.dice and (guess := {(2, 12): "2d6", (3, 18): "3d6"}.get((low, high))):
        table.dice = guess
        table.notes.append(f"no dice are named, and {low}-{high} was taken as {guess}.")
    elif not table.dice and low <= 4 and is_sum(low, high):
        table.notes.append(
            f"no dice are named, so each number is as likely. "
            f"If they are {low}d{high // low}, say so in the heading."
        )
    dice = _parse(table.dice)
    if dice and (sides := table.dice.rpartition("d")[2]) in DIGIT_DICE and low < dice.low:
        table.notes.append(f"{table.dice} cannot roll {low}, so it was taken as one die with {sides} sides.")
        return _Dice(1, int(sides))
    if dice and not dice.ways and (dice.low, low) == (1, 0) and high < dice.high:
        return _Dice(0, dice.high - 1)
    if table.dice and not dice:
        table.notes.append(
            f"the dice '{table.dice[:40]}' have odds that I cannot count, so each number is as likely."
        )
    return dice or _Dice(low, high)


@lru_cache(maxsize=256)
def _parse(written: str) -> _Dice | None:
    odds = odds_of(written) if are_sound(written) else None
    if isinstance(odds, range):
        return _Dice(odds[0], odds[-1])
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
