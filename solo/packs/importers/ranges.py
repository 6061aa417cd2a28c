"""The rolls written beside a row, and the dice written above them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solo.dice import DICE
from solo.packs.importers.source import Span

# Stands for the open end of "10+" and "3 or less".
OPEN = 10**9

_DASH = r"(?: ?(?:[-‐‑‒–—−~]{1,2}|\.\.) ?| (?:to|à|bis) )"
_PART = rf"\d{{1,7}}(?:{_DASH}\d{{1,7}})?"
_OPEN = (
    r"[<≤>≥]=? ?\d{1,7}|\d{1,7}(?: ?\+|[-–](?= [^\d\s]|[:.)]|$)| or (?:less|lower|under|more|higher|over))"
)
# For Fate dice, and rolls with a modifier.
_SIGNED = r"[-−+]\d{1,3}(?: to [-−+]?\d{1,3})?"
RANGE = rf"(?:{_SIGNED}|{_OPEN}|{_PART}(?:(?: ?[,;/] ?| or ){_PART}){{0,40}})"

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    r"(\d\d?)[-. ]+([a-z]{3})(?:-\d+)?|([a-z]{3})[- ](\d\d?)|20\d\d-(\d\d)-(\d\d)(?: 00:00:00)?"
    r"|(\d\d?)[/.](\d\d?)[/.]20\d\d"
)


def dice_in(heading: str) -> str:
    """From a column's heading, such as `dice: 1d20`, "D66" or "Roll (2d6)"."""
    match = re.search(rf"(?<!\w){DICE}", heading[:200].lower())
    return match[0].replace(" ", "").translate(str.maketrans("wкд", "ddd")) if match else ""


def has_several_dice(heading: str) -> bool:
    return len({dice_in(found[0]) for found in re.finditer(rf"(?<!\w){DICE}", heading[:200].lower())}) > 1


def parse_spans(cell: str) -> list[Span]:
    """Empty unless the whole cell is a roll, such as 7, 01–05, 96-00, "11,12", 10+ or 3-6;1-6."""
    if len(cell) > 200:
        return []
    # Spreadsheet users write ="1-2" or '1-2 to stop it turning into a date.
    written = " ".join(cell.lower().strip(" \t=\"'`*_()[]").split())
    written = re.sub(r"(?<=\d)(\.0+|[.:]|%)$", "", written)
    if not re.fullmatch(RANGE, written) or _DATE.fullmatch(written):
        return []
    if re.fullmatch(_SIGNED, written):
        ends = [int(each) for each in written.replace("−", "-").split(" to ")]
        return [(min(ends), max(ends))]
    if re.fullmatch(_OPEN, written):
        number = int(re.findall(r"\d+", written)[0])
        if re.search("[<≤–-]|less|lower|under", written):
            return [(-OPEN, number - bool(re.match("<[^=]", written)))]
        return [(number + bool(re.match(">[^=]", written)), OPEN)]
    dice = [[_span(part) for part in re.findall(_PART, die)] for die in written.split(";")]
    if len(dice) == 1 or len(dice) > 3 or any(high > 9 for die in dice for _, high in die):
        return [span for die in dice for span in die]
    # One digit from each die: 3-6;1-2 is 31-32, 41-42 and so on.
    leads = [0]
    for die in dice[:-1]:
        faces = sorted({face for low, high in die for face in range(low, high + 1)})
        leads = [(lead + face) * 10 for lead in leads for face in faces]
    return [(lead + low, lead + high) for lead in leads for low, high in dice[-1]]


def spans_of_date(cell: str) -> list[Span]:
    """A spreadsheet turns 3-5 into 5-Mar or 3-May. Either way, the lower number came first."""
    match = _DATE.fullmatch(cell.strip().lower())
    parts = [part for part in match.groups() if part] if match else []
    if not parts or not all(part.isdecimal() or part in _MONTHS for part in parts):
        return []
    low, high = sorted(int(part) if part.isdecimal() else _MONTHS.index(part) + 1 for part in parts)
    return [(low, high)]


def follows(before: Span, after: Span) -> bool:
    """As 7 does 6 or, on dice that are read as digits, as 21 does 16 and 211 does 166."""
    high, low = before[1], after[0]
    is_carry = high > 10 and high % 10 in (4, 6, 8) and low == high - high % 10 + 11
    return low == high + 1 or is_carry or (high % 100 == 66 and low == high + 45)


def are_bonuses(written: Iterable[str]) -> bool:
    """As in "+1 sword" and "+2 shield": a plus sign is part of a roll only beside a minus."""
    signs = {each[0] for each in written if re.match(r"[-−+]\d", each)}
    return signs == {"+"}


def are_faces(column: Iterable[Sequence[Span]], is_marked: bool = False) -> bool:
    """Whether some dice could have these faces: they run on from one another, from where dice start.

    Numbers that are marked as rolls, as by "7.", may start anywhere short of a year.
    """
    spans = sorted(span for spans in column for span in spans)
    if not spans:
        return False
    steps, low, high = list(pairwise(spans)), spans[0][0], max(high for _, high in spans)
    running = sum(follows(*step) for step in steps)
    clashing = sum(after[0] <= before[1] for before, after in steps)
    are_rolls = is_marked or any(bottom < top for bottom, top in spans)
    is_running = bool(steps) and running * 3 >= 2 * len(steps)
    is_orderly = is_running or (are_rolls and low <= 1 and clashing * 3 <= len(steps))
    starts_well = low <= 1 or low in (11, 111) or is_sum(low, high) or (are_rolls and low < 1000)
    return is_orderly and high >= 0 and starts_well


def is_sum(low: int, high: int) -> bool:
    """Whether several dice of a common size have these totals, as 3d8 has 3 to 24."""
    return 1 < low <= 10 and high / low in (4, 6, 8, 10, 12, 20)


def _span(part: str) -> Span:
    low, *rest = re.findall(r"\d+", part)
    high = rest[0] if rest else low
    # On percentile dice 00 is 100, and on a d10 the 0 of 9-0 is 10.
    top = int(high) or (10 ** len(high) if int(low) or len(high) > 1 else 0)
    bottom = int(low) if rest else top
    return min(bottom, top), max(bottom, top)
