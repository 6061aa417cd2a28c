"""The lines of a typed list, and putting right those that were wrapped or set side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from solo.packs.importers.ranges import RANGE, follows, parse_spans
from solo.packs.importers.source import MAX_ROWS, Span, described, plain

BULLET = re.compile(r"[-*+•–] +")
_NUMBERED = re.compile(rf"(?i)[(\[]?({RANGE})(?:( ?\.{{3,}}|[.):\]]+(?!\d)| [-–—|=:] )\s*|\s+|$)(.*)")
BOLD = re.compile(r"\*\*([^*]+)\*\*:?")
_GUTTER = re.compile(
    r"(?<=[^\s\d.):])(?:\s\s+|\t)(?=\d)|(?<=[^\W\d][.!?)])\s\s+(?=\d)|(?<=[^\W\d]) (?=\d{1,3}[.)] )"
)
SENTENCE_END = tuple('.!?…”"')


@dataclass
class ListLine:
    number: int
    text: str
    # There is no empty line above it.
    is_close: bool = False
    is_bulleted: bool = False
    # What it opens with, if that could be a roll; the rest; and whether a mark such as '.' is between.
    spans: Sequence[Span] = ()
    rest: str = ""
    is_marked: bool = False

    def __post_init__(self) -> None:
        if bullet := BULLET.match(self.text):
            self.text, self.is_bulleted = self.text[bullet.end() :], True
        if found := _NUMBERED.fullmatch(self.text):
            self.spans, self.rest, self.is_marked = parse_spans(found[1]), found[3], bool(found[2])

    def comes_after(self, other: "ListLine") -> bool:
        return bool(self.spans and other.spans and follows(other.spans[-1], self.spans[0]))


def are_unbroken(numbered: list[ListLine], share: float = 1) -> bool:
    """Whether so many of their numbers, put in order, run on from the one before."""
    steps = list(pairwise(sorted(numbered, key=lambda line: list(line.spans))))
    return sum(after.comes_after(before) for before, after in steps) >= share * len(steps)


def with_their_rolls(body: list[ListLine]) -> list[ListLine]:
    """A PDF may put each roll on a line of its own. On a d10, the 0 after a 9 is 10."""
    numbered = [line for line in body if line.spans]
    for before, line in pairwise(numbered):
        if line.spans == [(0, 0)] and before.spans[-1][1] == 9:
            line.spans = [(10, 10)]
    if sum(not line.rest for line in numbered) * 2 <= len(numbered) or not are_unbroken(numbered, 0.8):
        return body
    joined = body[:1]
    for line in body[1:]:
        if joined[-1].spans and not joined[-1].rest and not line.spans:
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text.rstrip('.:)')}. {line.text}")
        else:
            joined.append(line)
    return joined


def _run_in(text: str) -> list[str]:
    """The rows of a line such as "Weather: 1. fog 2. rain 3. sun"."""
    pieces = re.split(r"(?<=\S)\s+(?=\d{1,3}[.)] )", text.strip(), maxsplit=MAX_ROWS)
    rows = pieces[not pieces[0][0].isdigit() :]
    is_run = len(rows) > 2 and all(re.match(rf"0*{at}[.)] ", row) for at, row in enumerate(rows, 1))
    return [piece.rstrip(",;") for piece in pieces] if is_run else [text]


def one_a_line(numbered: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Rows set side by side are parted, if their numbers then run without a gap."""
    parted = [(number, piece) for number, text in numbered for piece in _run_in(text)]
    beside = [(number, piece) for number, text in parted for piece in _GUTTER.split(text, MAX_ROWS)]
    if not len(parted) + 2 <= len(beside) <= MAX_ROWS:
        return parted
    lines = [ListLine(number, " ".join(text.split())) for number, text in beside]
    rows = sorted((line for line in lines if line.spans), key=lambda line: list(line.spans))
    if not rows or not are_unbroken(rows):
        return parted
    ordered = iter(rows)
    lines = [next(ordered) if each.spans else each for each in lines]
    return [(line.number, "- " * line.is_bulleted + line.text) for line in lines]


def under_bold_titles(body: list[ListLine]) -> list[ListLine]:
    """A bold line and the paragraphs under it are one row."""
    titles = [bool(BOLD.fullmatch(line.text)) for line in body]
    if not any(titles) or titles[-1]:
        return body
    groups: list[list[ListLine]] = []
    for line, is_title in zip(body, titles, strict=True):
        if is_title or not groups or not BOLD.fullmatch(groups[-1][0].text):
            groups.append([])
        groups[-1].append(line)
    return [_titled(first, rest) if rest else first for first, *rest in groups]


def _titled(title: ListLine, rest: list[ListLine]) -> ListLine:
    text = described([title.text.strip("*:")], [" ".join(line.text for line in rest)])
    return ListLine(title.number, plain(text))


def unwrapped(body: list[ListLine]) -> list[ListLine]:
    """Where empty lines part short runs of lines that each make whole sentences, each run is a row."""
    runs: list[list[ListLine]] = []
    for line in body:
        runs += [[]] if not (runs and line.is_close) else []
        runs[-1].append(line)

    def is_wrapped(run: list[ListLine]) -> bool:
        is_one = len(run) <= 4 and not any(line.is_bulleted for line in run)
        runs_on = all(line.text[0].islower() for line in run[1:])
        return is_one and runs_on and run[-1].text.endswith(SENTENCE_END)

    if len(runs) < 2 or not all(map(is_wrapped, runs)):
        return body
    return [ListLine(run[0].number, " ".join(line.text for line in run)) for run in runs]


def without_strays(numbered: list[ListLine]) -> list[ListLine]:
    """A page's number, or one that opens a wrapped line, fits neither the roll before it nor the next."""
    if are_unbroken(numbered):
        return numbered
    kept: list[ListLine] = []
    for line, after in zip(numbered, [*numbered[1:], None], strict=False):
        may_be_stray = kept and not line.is_marked and (line.is_close or not line.rest)
        if may_be_stray and not line.comes_after(kept[-1]):
            low, high = line.spans[0]
            is_far = len(kept) > 1 and low == high and not -1 <= low - kept[-1].spans[-1][1] <= 5
            if after.comes_after(kept[-1]) if after else is_far:
                continue
        kept.append(line)
    return kept


def runs_in(rows: list[ListLine]) -> Iterator[list[ListLine]]:
    """Numbers that start again begin another table."""
    start = 0
    for index, line in enumerate([] if are_unbroken(rows) else rows):
        first, before, here = (each.spans[0][0] for each in (rows[start], rows[index - 1], line))
        is_back = index > start and max(first, here) < before and here <= max(first, 2)
        if is_back and not line.comes_after(rows[index - 1]):
            yield rows[start:index]
            start = index
    yield rows[start:]


def is_prose(body: list[ListLine]) -> bool:
    """Long lines that stop in mid-sentence, and sentences that end in mid-line."""
    wrapped = sum(
        len(line.text) > 55 and after.is_close and after.text[0].islower() and not after.is_bulleted
        for line, after in pairwise(body)
    )
    stops = sum(bool(re.search(r"[a-z][.!?] [A-Z]", line.text)) for line in body)
    return wrapped > 2 and wrapped * 2 >= len(body) and stops * 4 >= len(body)
