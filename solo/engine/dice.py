"""Dice as players write them: 2d6+1, d20, d%, d66, 4d6kh3."""

import re
from random import Random

from solo.errors import SoloError
from solo.text import quoted

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_EXPRESSION = 200

_TERM = re.compile(r"([+-]?)(?:(\d*)d(\d+|%|f)(?:(kh|kl|k)(\d*))?|(\d+))")
_FORMS = "Write them like d20, 2d6+1, d%, d66 or 4d6kh3."


def is_dice(typed: str) -> bool:
    """Whether it is meant as dice, even if it is not right."""
    return bool(re.match(r"[\d\s+-]*d\s*([\d%]|f\b)|\s*\d+\s*d\s*$", typed[:MAX_EXPRESSION].lower()))


def roll_dice(typed: str, random: Random) -> int:
    if len(typed) > MAX_EXPRESSION:
        raise SoloError(f"Dice may be written in {MAX_EXPRESSION} characters at most. {_FORMS}")
    written = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(typed.lower().replace("−", "-").split()))
    terms = [_TERM.fullmatch(term) for term in re.split(r"(?<=.)(?=[+-])", written)]
    total = thrown = 0
    for term in terms:
        if term is None:
            raise SoloError(f"I cannot read the dice {quoted(typed)}. {_FORMS}")
        sign, dice, sides, keeping, kept, number = term.groups()
        if number is None:
            count = int(dice or 1)
            if (thrown := thrown + count) > MAX_DICE or count == 0:
                raise SoloError(f"Roll from 1 to {MAX_DICE:,} dice at once.")
            if sides.isdigit() and not 1 <= int(sides) <= MAX_SIDES and sides != "00":
                raise SoloError(f"A die has from 1 to {MAX_SIDES:,} sides.")
            keep = int(kept or 1) if keeping else count
            if not 1 <= keep <= count:
                raise SoloError(f"Of {count} dice you can keep from 1 to {count}, as in 4d6kh3.")
            number = sum(sorted((_face(sides, random) for _ in range(count)), reverse=keeping != "kl")[:keep])
        total += -int(number) if sign == "-" else int(number)
    return total


def _face(sides: str, random: Random) -> int:
    if sides in ("66", "666"):
        return int("".join(str(random.randint(1, 6)) for _ in sides))
    if sides == "f":
        return random.randint(-1, 1)
    return random.randint(1, 100 if sides in ("%", "00") else int(sides))
