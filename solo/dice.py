"""Dice as players write them: 2d6+1, d%, d66, 4d6kh3, d6!. The same in a roll, a row and an import."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from random import Random
from typing import NamedTuple

from solo.errors import SoloError
from solo.text import quoted

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_EXPRESSION = 200
# Each digit is a die of its own.
DIGIT_DICE = ("44", "66", "88", "666")

# German and Russian have their own letters.
_D = "[dwкд]"
_DIE = rf"\d{{0,4}}{_D}(?:\d{{1,7}}|%|f)!?(?:(?:k[hl]?|d[hl])\d{{0,4}}|d\d{{1,4}})?"
# For finding them among words, in lower case.
DICE = rf"{_DIE}(?: ?[;+*×x-] ?-?(?:{_DIE}|\d{{1,7}})){{0,5}}(?![\w%])"

_TERM = rf"([+-]*)(?:(\d*){_D}(\d+|%|f)(!?)(?:(k[hl]?|d[hl]?)(\d*))?|(\d+))(?:[*×x](\d+))?"
_FORMS = "Write them like d20, 2d6+1, d%, d66, 4d6kh3 or d6!."
_TOO_MANY = f"Roll from 1 to {MAX_DICE:,} dice at once."
# A die explodes so many times at most.
_MOST_EXPLOSIONS = 20
# Of the sums that are worked through to find the odds.
_MOST_WORK = 300_000


class Term(NamedTuple):
    # With its sign. A plain number is this times one die of one side.
    factor: int
    number: int = 1
    # The faces of one die, or of each of its digits.
    faces: tuple[range, ...] = (range(1, 2),)
    explodes: bool = False
    # So many of the highest or, if negative, of the lowest.
    kept: int = 1

    def throw(self, random: Random) -> int:
        if self.faces == (range(1, 2),) and self.number == 1:
            return self.factor
        return self._sum([self._die(random) for _ in range(self.number)])

    def odds(self) -> Counter[int] | None:
        if self.explodes or prod(map(len, self.faces)) > _MOST_WORK:
            return None
        faces = [_read(digits) for digits in product(*self.faces)]
        if abs(self.kept) == self.number:
            return _summed([Counter(self.factor * face for face in faces)] * self.number)
        if self.number > 20 or comb(len(faces) + self.number - 1, self.number) * self.number > _MOST_WORK:
            return None
        ways: Counter[int] = Counter()
        for dice in combinations_with_replacement(faces, self.number):
            orders = factorial(self.number) // prod(map(factorial, Counter(dice).values()))
            ways[self._sum(dice)] += orders
        return ways

    def _die(self, random: Random) -> int:
        total, highest = 0, _read([each[-1] for each in self.faces])
        for _ in range(1 + _MOST_EXPLOSIONS * self.explodes):
            total += (face := _read([random.randint(each[0], each[-1]) for each in self.faces]))
            if face != highest:
                break
        return total

    def _sum(self, dice: Sequence[int]) -> int:
        return self.factor * sum(sorted(dice, reverse=self.kept > 0)[: abs(self.kept)])


def is_dice(typed: str) -> bool:
    """Whether it is meant as dice, even if it is not right."""
    return bool(
        re.match(r"[\d\s+-]*(d\s*([\d%]|f\b)|(?<=\d)[wкд]\d)|\s*\d+\s*d\s*$", typed[:MAX_EXPRESSION].lower())
    )


def are_sound(typed: str) -> bool:
    try:
        return is_dice(typed) and bool(terms_of(typed))
    except SoloError:
        return False


def roll_dice(typed: str, random: Random) -> int:
    return sum(term.throw(random) for term in terms_of(typed))


def odds_of(typed: str) -> Counter[int] | range | None:
    """How many throws give each total; a range if one die gives them all. None if they cannot be counted."""
    terms = terms_of(typed)
    dice = [term for term in terms if term != Term(term.factor)]
    if len(dice) == 1 and dice[0] == Term(1, faces=dice[0].faces[:1]):
        shift = sum(term.factor for term in terms) - 1
        return range(dice[0].faces[0].start + shift, dice[0].faces[0].stop + shift)
    parts = [term.odds() for term in terms]
    return _summed([part for part in parts if part]) if all(parts) else None


@lru_cache(maxsize=1024)
def terms_of(typed: str) -> tuple[Term, ...]:
    if len(typed) > MAX_EXPRESSION:
        raise SoloError(f"Dice may be written in {MAX_EXPRESSION} characters at most. {_FORMS}")
    written = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(re.sub("[−–]", "-", typed.lower()).split()))
    if re.fullmatch(rf"1?{_D}[1-9](;1?{_D}[1-9]){{1,2}}", written):
        return (Term(1, faces=tuple(range(1, int(die[-1]) + 1) for die in written.split(";"))),)
    found = [re.fullmatch(_TERM, term) for term in re.split(r"(?<=[^+-])(?=[+-])", written)]
    if not all(found):
        raise SoloError(f"I cannot read the dice {quoted(typed)}. {_FORMS}")
    terms = tuple(_term(*each.groups("")) for each in found if each)
    if sum(int(each[2] or 1) for each in found if each and each[3]) > MAX_DICE:
        raise SoloError(_TOO_MANY)
    return terms


def _term(
    signs: str, dice: str, sides: str, bang: str, keeping: str, kept: str, number: str, times: str
) -> Term:
    factor = (-1) ** signs.count("-") * int(times or 1)
    if number:
        return Term(factor * int(number))
    if not 1 <= (count := int(dice or 1)) <= MAX_DICE:
        raise SoloError(_TOO_MANY)
    if sides.isdigit() and not 1 <= int(sides) <= MAX_SIDES and sides != "00":
        raise SoloError(f"A die has from 1 to {MAX_SIDES:,} sides.")
    keep = count if not keeping else int(kept or 1) if keeping[0] == "k" else count - int(kept or 1)
    if not 1 <= keep <= count:
        raise SoloError(f"Of {count} dice you can keep from 1 to {count}, as in 4d6kh3.")
    each = list(sides) if sides in DIGIT_DICE else ["100" if sides in ("%", "00") else sides]
    faces = tuple(range(-1, 2) if die == "f" else range(1, int(die) + 1) for die in each)
    return Term(factor, count, faces, bool(bang), -keep if keeping in ("kl", "dh") else keep)


def _read(digits: Sequence[int]) -> int:
    return int("".join(map(str, digits)))


def _summed(parts: list[Counter[int]]) -> Counter[int] | None:
    ways, work = Counter([0]), 0
    for part in parts:
        if (work := work + len(ways) * len(part)) > _MOST_WORK:
            return None
        sums: Counter[int] = Counter()
        for total, more in product(ways, part):
            sums[total + more] += ways[total] * part[more]
        ways = sums
    return ways
