"""Reading one step, amount, condition or band. Nothing here is ever run as code."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from solo.dice import DIGIT_DICE
from solo.errors import SoloError, did_you_mean
from solo.text import quoted

MAX_DICE = 200
MAX_SIDES = 2_000
MAX_LENGTH = 200

# Each verb, with what follows it.
VERBS = {
    **dict.fromkeys(("say", "teach", "write", "jot", "title"), "wording"),
    **dict.fromkeys(("draw", "answer", "shuffle", "return"), "source"),
    **dict.fromkeys(("gain", "lose"), "list"),
    "check": "check",
    "go": "phase",
    "end": "outcome",
}
# The verbs of the steps that are written without one.
CHANGE, ACT = "change", "act"
ELSE = "else"
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}

_NAME = r"[^\W\d]\w*"
_ID = r"\w[\w.]*"
_NUMBER = r"-?\d{1,4}"
_DICE = rf"(?:(\d{{1,4}}) ?|({_NAME}) )?(?:d(\d{{1,4}})|(coins?))(?: ?([+-]) ?(\d{{1,4}}|{_NAME}))?"
_WORDS = ("if", "and", "not", "is", "to", "times", "yes", "no", ELSE, "coin", "coins", "player", *VERBS)


class Misread(SoloError):
    pass


class Dice(NamedTuple):
    # This and `bonus` are numbers or names.
    many: int | str
    # A coin has none.
    sides: int
    sign: int = 1
    bonus: int | str = 0
    # As in a d66, each die is a digit.
    is_digits: bool = False


Amount = int | str | Dice


class Clause(NamedTuple):
    name: str
    # One of COMPARISONS, or `is` for a setting.
    how: str
    other: int | str
    is_denied: bool = False


# All must hold. None never does.
Condition = tuple[Clause, ...] | None


class Step(NamedTuple):
    verb: str
    name: str
    # For a change, one of + - =. For a return, which cards.
    how: str = ""
    amount: Amount = 0
    times: Amount = 1
    condition: Condition = ()


def is_free_name(name: str) -> bool:
    return bool(re.fullmatch(_NAME, name)) and name not in _WORDS and not re.fullmatch(r"d\d+", name)


@lru_cache(maxsize=8192)
def parse_step(typed: str) -> Step:
    body, has_condition, condition = _plain(typed).partition(" if ")
    times: Amount = 1
    if found := re.fullmatch(r"(.+?) (\S+) times?", body):
        body, times = found[1].rstrip(","), parse_amount(found[2])
    return _body(body.rstrip(","))._replace(
        times=times, condition=parse_condition(condition) if has_condition else ()
    )


def _body(text: str) -> Step:
    verb, _, rest = text.partition(" ")
    if ", " in text and verb != "return":
        raise Misread(f"Several steps go in brackets: [{text}]")
    if found := re.fullmatch(rf"return (.+) to ({_ID})", text):
        return Step(verb, found[2], found[1])
    if verb in VERBS:
        if not re.fullmatch(_ID, rest):
            raise Misread(f"After '{verb}' goes the name of one {VERBS[verb]}, and not {quoted(rest)}.")
        return Step(verb, rest)
    if found := re.fullmatch(rf"({_NAME}) ?([+=-]) ?(.+)", text):
        return Step(CHANGE, found[1], found[2], parse_amount(found[3]))
    if re.fullmatch(_NAME, text):
        return Step(ACT, text)
    raise Misread(
        f"I cannot read the step {quoted(text)}.{did_you_mean(verb, VERBS)} A step is an action's name, "
        f"a change such as 'trust +1', or starts with one of {', '.join(VERBS)}."
    )


@lru_cache(maxsize=1024)
def parse_amount(typed: str) -> Amount:
    text = _plain(typed)
    if found := re.fullmatch(_DICE, text):
        count, sides = found[2] or int(found[1] or 1), int(found[3] or 0)
        if isinstance(count, int) and not 1 <= count <= MAX_DICE:
            raise Misread(f"Roll from 1 to {MAX_DICE} dice at once.")
        if not (found[4] or 2 <= sides <= MAX_SIDES):
            raise Misread(f"A die has from 2 to {MAX_SIDES:,} sides.")
        dice = Dice(count, sides, -1 if found[5] == "-" else 1, _value(found[6] or "0"))
        is_digits = count == 1 and found[3] in DIGIT_DICE
        return dice._replace(many=len(found[3]), sides=sides % 10, is_digits=True) if is_digits else dice
    return _value(text, "a number of up to four digits, a counter, or dice such as d6, 2d6+1 or 3 coins")


@lru_cache(maxsize=1024)
def parse_condition(typed: str) -> Condition:
    text = _plain(typed)
    if text in ("yes", "true", "no", "false"):
        return () if text in ("yes", "true") else None
    return tuple(map(_clause, text.split(" and ")))


def _clause(text: str) -> Clause:
    if found := re.fullmatch(rf"({_NAME}) is (not )?(\w+)", text):
        return Clause(found[1], "is", found[3], bool(found[2]))
    if found := re.fullmatch(rf"(not )?({_ID})(?: ?(==?|[<>]=?) ?([\w.-]+))?", text):
        return Clause(found[2], (found[3] or ">").replace("==", "="), _value(found[4] or "0"), bool(found[1]))
    raise Misread(
        f"I cannot read the condition {quoted(text)}. Write it like 'kings = 4', 'trust > fear', "
        "'not tokens' or 'tower is off', and join several with 'and'."
    )


@lru_cache(maxsize=4096)
def parse_band(typed: str) -> tuple[int | str | None, int | str | None]:
    """Its lowest and highest. None is no limit."""
    text = _plain(typed)
    if text == ELSE:
        return None, None
    if found := re.fullmatch(r"(\S+?)(?:\+| or more)|(\S+) or less", text):
        return (_value(found[1]), None) if found[1] else (None, _value(found[2]))
    if found := re.fullmatch(rf"({_NUMBER}|{_NAME})(?:(?: ?- ?| to )({_NUMBER}|{_NAME}))?", text):
        return _value(found[1]), _value(found[2] or found[1])
    raise Misread(
        f"I cannot read {quoted(text)}. Write it like 6, 2 to 5, 7 or more, trust or less, or else."
    )


def names_in(*values: Amount | None) -> list[str]:
    parts = [part for it in values for part in ((it.many, it.bonus) if isinstance(it, Dice) else (it,))]
    return [part for part in parts if isinstance(part, str)]


def _value(text: str, wanted: str = "a number of up to four digits, or a counter") -> int | str:
    if re.fullmatch(_NUMBER, text):
        return int(text)
    if not re.fullmatch(rf"{_NAME}(\.\w+)*", text):
        raise Misread(f"{quoted(text)} should be {wanted}.")
    return text


def _plain(typed: str) -> str:
    if len(typed) > MAX_LENGTH:
        raise Misread(f"This is over {MAX_LENGTH} characters, the most for one step or condition.")
    return " ".join(re.sub("[−–]", "-", typed).lower().split())
