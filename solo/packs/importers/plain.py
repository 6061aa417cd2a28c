"""Lists: one result a line, bare, bulleted, or after its roll or card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solo.dice import DICE
from solo.errors import SoloError
from solo.packs.importers.columns import role_of
from solo.packs.importers.markup import from_plain
from solo.packs.importers.ranges import RANGE, are_faces, dice_in, follows, parse_spans
from solo.packs.importers.source import Found, Markup, Result, Source, Span, described, limit_rows, plain
from solo.text import quoted

BULLET = re.compile(r"[-*+•–] +")
_NUMBERED = re.compile(rf"(?i)[(\[]?({RANGE})(?:([.):\]]+(?!\d)| [-–—|=] )\s*|\s+|$)(.*)")
_RANKED = re.compile(r"(?i)(ace|jack|queen|king|[ajqk2-9]|10)(?:[.):]| [-–—]) +(.+)")
_TITLE = re.compile(rf"(?i)(?:roll )?({DICE})[\s:.–—-]*(.*)")
_RULE = re.compile(r"[-=_*~]{3,}")
_BOLD = re.compile(r"\*\*([^*]+)\*\*:?")
# As Solo RPG Toolkit writes them: a row's weight, and a heading's bell curve.
_WEIGHT = re.compile(r"(.*\S) ?\^(\d{1,4})")
_CURVE = re.compile(r"(.*\S) (\d{1,2}d)")
_GUTTER = re.compile(r"(?<=[^\s\d.):])(?:\s\s+|\t)(?=\d)|(?<=[^\W\d][.!?)])\s\s+(?=\d)")
_SENTENCE_END = tuple('.!?…”"')


@dataclass
class _Line:
    number: int
    text: str
    # There is no empty line above it.
    is_close: bool = False
    is_bulleted: bool = False
    # What it opens with, if that could be a roll; the rest; and whether a mark such as '.' is between.
    spans: list[Span] | None = None
    rest: str = ""
    is_marked: bool = False

    def __post_init__(self) -> None:
        if bullet := BULLET.match(self.text):
            self.text, self.is_bulleted = self.text[bullet.end() :], True
        if found := _NUMBERED.fullmatch(self.text):
            self.spans, self.rest, self.is_marked = parse_spans(found[1]), found[3], bool(found[2])

    def comes_after(self, other: "_Line") -> bool:
        return bool(self.spans and other.spans and follows(other.spans[-1], self.spans[0]))


def read_plain(numbered: list[tuple[int, str]], source: Source, markup: Markup = from_plain) -> None:
    numbered = [(number, text) for number, text in numbered if text.strip() and not source.takes_credit(text)]
    limit_rows(len(numbered))
    lines: list[_Line] = []
    for number, text in _one_a_line(numbered):
        text = " ".join(text.split())
        source.ledger.expect(source.place(number), plain(markup(text)))
        lines.append(_Line(number, text, bool(lines) and number - lines[-1].number <= 1))
    _Lists(source, markup).read(lines)


def _run_in(text: str) -> list[str]:
    """The rows of a line such as "Weather: 1. fog 2. rain 3. sun"."""
    pieces = re.split(r"(?<=\S)\s+(?=\d{1,3}[.)] )", text.strip())
    rows = pieces[not pieces[0][0].isdigit() :]
    is_run = len(rows) > 2 and all(re.match(rf"0*{at}[.)] ", row) for at, row in enumerate(rows, 1))
    return pieces if is_run else [text]


def _one_a_line(numbered: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Rows set side by side are parted, if their numbers then run without a gap."""
    parted = [(number, piece) for number, text in numbered for piece in _run_in(text)]
    beside = [(number, piece) for number, text in parted for piece in _GUTTER.split(text)]
    if len(beside) < len(parted) + 2:
        return parted
    lines = [_Line(number, " ".join(text.split())) for number, text in beside]
    rows = sorted((line for line in lines if line.spans), key=lambda line: line.spans or [])
    if not rows or not all(after.comes_after(before) for before, after in pairwise(rows)):
        return parted
    return [(line.number, line.text) for line in (*(each for each in lines if not each.spans), *rows)]


class _Lists:
    def __init__(self, source: Source, markup: Markup) -> None:
        self.source, self.markup = source, markup

    def read(self, lines: list[_Line]) -> None:
        """A heading starts a table. What is under it is read by its rolls, by its cards, or as it is."""
        sections: list[tuple[Found, list[_Line]]] = [(Found(), [])]
        for index, line in enumerate(lines):
            table, body = sections[-1]
            if _RULE.fullmatch(line.text):
                continue
            if line.text.startswith("### ") and table.dice and not body:
                table.description = " ".join(
                    f"{table.description} {line.text[4:]}".replace("\\n", " ").split()
                )
                self.source.ledger.use(line.text)
            elif self._is_title(line, lines[index + 1 : index + 2], body, is_first=not index):
                sections += [(Found(), [])] if body else []
                self._entitle(sections[-1][0], line)
            else:
                body.append(line)
        for table, body in sections:
            body = _under_bold_titles(body)
            tables = (
                self._by_rank(table, body) or self._by_roll(table, body) or self._bare(table, body, lines)
            )
            self.source.tables += [each for each in tables if each.results]

    def _is_title(self, line: _Line, following: list[_Line], body: list[_Line], is_first: bool) -> bool:
        text, after = line.text, following[0] if following else _Line(0, "")
        if is_first and self.source.reading.has_header is not None:
            return self.source.reading.has_header
        if line.is_bulleted or (line.spans and line.rest and not re.match("#+ ", text)):
            return False
        if re.match("#+ ", text) or (
            _RULE.fullmatch(after.text) and (after.is_close or not text.endswith(_SENTENCE_END))
        ):
            return True
        if after.is_bulleted:
            return not (body and line.is_close and text[0].islower())
        if _BOLD.fullmatch(text):
            return (
                bool(after.text)
                and not _BOLD.fullmatch(after.text)
                and bool(after.spans or not after.text.endswith(_SENTENCE_END))
            )
        # Further down, "d6 rats" is a result; and so is "2d6 rats" at the top.
        is_named = bool(re.match(r"(?i)d[\d%]", text) and _TITLE.fullmatch(text))
        return is_first and (is_named or text.endswith(":") or role_of(text) == "text")

    def _entitle(self, table: Found, line: _Line) -> None:
        title, is_heading = plain(self.markup(line.text.lstrip("# "))), line.text.startswith("#")
        self.source.ledger.use(title)
        if is_heading and (curve := _CURVE.fullmatch(title)):
            title = curve[1]
            table.notes.append(
                f"{self.source.place(line.number)}: '{curve[2]}' asks for a bell curve, "
                "but these rows are as likely as one another."
            )
        found = _TITLE.fullmatch(title)
        name = (found[2] if found else title).rstrip(":")
        table.dice = dice_in(title) if found else table.dice or dice_in(title)
        if role_of(name) and not is_heading:
            return
        if table.name and not is_heading and not (found and name):
            table.description = f"{table.description} {title}".strip()
        elif name:
            table.name, table.description = name, table.description if is_heading else ""

    def _add(self, table: Found, line: _Line, text: str, spans: list[Span] | None = None) -> Result:
        self.source.ledger.use(line.text.removesuffix(text))
        weighed = None if spans else _WEIGHT.fullmatch(text)
        result = Result(self.markup(weighed[1] if weighed else text), self.source.place(line.number), spans)
        if weighed:
            result.weight = int(weighed[2])
            self.source.ledger.use(weighed[2])
        table.results.append(result)
        return result

    def _carry_on(self, table: Found, line: _Line) -> None:
        table.results[-1].text += [" ", *self.markup(line.text)]

    def _pass_over(self, table: Found, line: _Line, why: str) -> None:
        self.source.pass_over(table, self.source.place(line.number), plain(self.markup(line.text)), why)

    def _by_rank(self, table: Found, body: list[_Line]) -> list[Found]:
        ranked = [_RANKED.fullmatch(line.text) for line in body]
        ranks = [each[1] for each in ranked if each]
        if (
            len(ranks) < 0.8 * len(body)
            or all(map(str.isdecimal, ranks))
            or self.source.reading.has_rolls is False
        ):
            return []
        tables = [table]
        for line, found in zip(body, ranked, strict=True):
            if found:
                self._add(tables[-1], line, found[2]).tags = (found[1].lower(),)
            elif tables[-1].results and line.text[0].islower():
                self._carry_on(tables[-1], line)
            else:
                tables += [Found()] if tables[-1].results else []
                self._entitle(tables[-1], line)
        return tables

    def _by_roll(self, table: Found, body: list[_Line]) -> list[Found]:
        """Nothing, unless its numbers are the faces of some dice."""
        source, runs = self.source, list(_runs(_without_strays([line for line in body if line.spans])))
        rows = [line for run in runs for line in run]
        if not any(line.rest for line in rows) or source.reading.has_rolls is False:
            return []
        is_marked = all(line.is_marked for line in rows)
        is_plain = is_marked or any(low < high for line in rows for low, high in line.spans or ())
        has_dice = bool(table.dice or any(dice_in(line.text) for line in body[: body.index(rows[0])][:4]))
        # Markdown lets every item of a list be "1."
        is_all_ones = is_marked and all(line.spans == [(1, 1)] for line in rows)
        fitting = sum(
            len(run) for run in runs if are_faces([line.spans or [] for line in run], is_marked or has_dice)
        )
        share = len(rows) / max(1, len(body) - 2 * len(runs))
        if not (
            source.reading.has_rolls
            or (
                (is_all_ones or fitting * 2 > len(rows)) and share >= (0.25 if is_plain or has_dice else 0.66)
            )
        ):
            if share >= 1 and len(rows) > 1 and source.reading.has_rolls is None:
                source.doubt(
                    source.place(rows[0].number),
                    f"{quoted(rows[0].text)} keeps its number, as the numbers fit no dice",
                    "they are rolls",
                    "--rolls",
                )
            return []
        if not (is_plain or has_dice) and source.reading.has_rolls is None:
            source.doubt(
                source.place(rows[0].number),
                f"{quoted(rows[0].text)} was read as a roll and a row",
                "the numbers are part of the rows",
                "--no-rolls",
            )
        tables, starts, is_row = [table], {id(run[0]) for run in runs[1:]}, set(map(id, rows))
        for index, line in enumerate(body):
            ahead = next((each for each in body[index : index + 3] if id(each) in is_row), None)
            is_lead_in = (
                ahead is not None
                and id(ahead) in starts
                and (line is ahead or not (line.is_close and line.text[0].islower()))
            )
            if is_lead_in and tables[-1].results and not is_all_ones:
                tables.append(Found())
            if id(line) in is_row:
                self._add(tables[-1], line, line.rest, None if is_all_ones else line.spans)
            elif not tables[-1].results:
                self._entitle(tables[-1], line)
            elif line.is_close and (line.text[0].islower() or line.spans or line.number < rows[-1].number):
                self._carry_on(tables[-1], line)
            else:
                self._pass_over(tables[-1], line, "has no roll")
        return tables

    def _bare(self, table: Found, body: list[_Line], lines: list[_Line]) -> list[Found]:
        source = self.source
        body = _unwrapped(body)
        if _is_prose(body):
            raise SoloError(
                f"From {source.place(body[0].number)}, this reads as running prose. "
                "A list has one whole result on each line."
            )
        is_bulleted = sum(line.is_bulleted for line in body) * 2 > len(body)
        for line in body:
            if line.is_bulleted or not is_bulleted:
                self._add(table, line, line.text)
            elif line.is_close and table.results:
                self._carry_on(table, line)
            else:
                self._pass_over(table, line, "is not in the list")
        stands_apart = len(body) > 2 and body[0] is lines[0] and not body[1].is_close and body[2].is_close
        if stands_apart and source.reading.has_header is None:
            source.doubt(
                source.place(body[0].number),
                f"{quoted(body[0].text)} was read as a row",
                "it is a title",
                "--header",
            )
        return [table]


def _under_bold_titles(body: list[_Line]) -> list[_Line]:
    """A bold line and the paragraphs under it are one row."""
    titles = [bool(_BOLD.fullmatch(line.text)) for line in body]
    if not any(titles) or titles[-1]:
        return body
    groups: list[list[_Line]] = []
    for line, is_title in zip(body, titles, strict=True):
        if is_title or not groups or not _BOLD.fullmatch(groups[-1][0].text):
            groups.append([])
        groups[-1].append(line)
    return [
        _Line(
            first.number, plain(described([first.text.strip("*:")], [" ".join(line.text for line in rest)]))
        )
        if rest
        else first
        for first, *rest in groups
    ]


def _unwrapped(body: list[_Line]) -> list[_Line]:
    """Where empty lines part short runs of lines that each make whole sentences, each run is a row."""
    runs: list[list[_Line]] = []
    for line in body:
        runs += [[]] if not (runs and line.is_close) else []
        runs[-1].append(line)

    def is_wrapped(run: list[_Line]) -> bool:
        is_one = len(run) <= 4 and not any(line.is_bulleted for line in run)
        return (
            is_one
            and run[-1].text.endswith(_SENTENCE_END)
            and all(line.text[0].islower() for line in run[1:])
        )

    if len(runs) < 2 or not all(map(is_wrapped, runs)):
        return body
    return [_Line(run[0].number, " ".join(line.text for line in run)) for run in runs]


def _without_strays(numbered: list[_Line]) -> list[_Line]:
    """A wrapped line may open with a number, which then fits neither the roll before it nor the one after."""
    kept: list[_Line] = []
    for line, after in zip(numbered, [*numbered[1:], None], strict=False):
        if kept and line.spans and line.is_close and not line.is_marked and not line.comes_after(kept[-1]):
            gap = line.spans[0][0] - (kept[-1].spans or [(0, 0)])[-1][1]
            if (
                after.comes_after(kept[-1])
                if after
                else len(kept) > 1 and line.spans[0][0] == line.spans[0][1] and not -1 <= gap <= 5
            ):
                continue
        kept.append(line)
    return kept


def _runs(rows: list[_Line]) -> Iterator[list[_Line]]:
    """Numbers that start again begin another table."""
    start = 0
    for index, line in enumerate(rows):
        first, before, here = (
            (each.spans or [(0, 0)])[0][0] for each in (rows[start], rows[index - 1], line)
        )
        if (
            index > start
            and first < before
            and here < before
            and here <= max(first, 2)
            and not line.comes_after(rows[index - 1])
        ):
            yield rows[start:index]
            start = index
    yield rows[start:]


def _is_prose(body: list[_Line]) -> bool:
    """Long lines that stop in mid-sentence, and sentences that end in mid-line."""
    wrapped = sum(
        len(line.text) > 55 and after.is_close and after.text[0].islower() and not after.is_bulleted
        for line, after in pairwise(body)
    )
    stops = sum(bool(re.search(r"[a-z][.!?] [A-Z]", line.text)) for line in body)
    return wrapped > 2 and wrapped * 2 >= len(body) and stops * 4 >= len(body)
