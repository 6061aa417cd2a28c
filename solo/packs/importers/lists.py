"""Lists: one result a line, bare, bulleted, or after its roll or card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solo.dice import DICE
from solo.errors import SoloError
from solo.packs.importers.columns import role_of
from solo.packs.importers.lines import (
    BOLD,
    SENTENCE_END,
    ListLine,
    are_unbroken,
    is_prose,
    one_a_line,
    runs_in,
    under_bold_titles,
    unwrapped,
    with_their_rolls,
    without_strays,
)
from solo.packs.importers.markup import from_plain
from solo.packs.importers.ranges import are_bonuses, are_faces, dice_in
from solo.packs.importers.source import Found, Markup, Result, Source, Span, limit_rows, plain
from solo.text import quoted

_RANKED = re.compile(r"(?i)(ace|jack|queen|king|[ajqk2-9]|10)(?:[.):]| [-–—]) +(.+)")
_TITLE = re.compile(rf"(?i)(?:roll )?({DICE})[\s:.–—-]*(.*)")
_RULE = re.compile(r"[-=_*~]{3,}")
# As Solo RPG Toolkit writes them: a row's weight, and a heading's bell curve.
_WEIGHT = re.compile(r"(.*\S) ?\^(\d{1,4})")
_CURVE = re.compile(r"(.*\S) (\d{1,2}d)")


def read_list(
    numbered: list[tuple[int, str]], source: Source, markup: Markup = from_plain, is_column: bool = False
) -> None:
    numbered = [(number, text) for number, text in numbered if text.strip() and not source.takes_credit(text)]
    limit_rows(len(numbered))
    lines: list[ListLine] = []
    for number, text in one_a_line(numbered):
        text = " ".join(text.split())
        source.ledger.expect(source.place(number), plain(markup(text)))
        lines.append(ListLine(number, text, bool(lines) and number - lines[-1].number <= 1))
    _Lists(source, markup, lines, is_column).read()


def _carries_on(line: ListLine, last_row: ListLine) -> bool:
    is_text = line.text[0].islower() or line.rest or (line.number < last_row.number and not line.spans)
    return line.is_close and bool(is_text)


@dataclass
class _Lists:
    source: Source
    markup: Markup
    lines: list[ListLine]
    # They are a spreadsheet's only column.
    is_column: bool

    def read(self) -> None:
        """A heading starts a table. What is under it is read by its rolls, by its cards, or as it is."""
        sections: list[tuple[Found, list[ListLine]]] = [(Found(), [])]
        for line, after in pairwise([*self.lines, ListLine(0, "")]):
            table, body = sections[-1]
            if _RULE.fullmatch(line.text):
                continue
            if line.text.startswith("### ") and table.dice and not body:
                more = line.text[4:].replace("\\n", " ")
                table.description = " ".join(f"{table.description} {more}".split())
                self.source.ledger.use(line.text)
            elif self._is_title(line, after, body):
                sections += [(Found(), [])] if body else []
                self._entitle(sections[-1][0], line)
            else:
                body.append(line)
        for table, body in sections:
            body = with_their_rolls(under_bold_titles(body))
            tables = self._by_rank(table, body) or self._by_roll(table, body) or self._bare(table, body)
            self.source.tables += [each for each in tables if each.results]

    def _is_title(self, line: ListLine, after: ListLine, body: list[ListLine]) -> bool:
        text, is_first = line.text, line is self.lines[0]
        if is_first and self.source.reading.has_header is not None:
            return self.source.reading.has_header
        is_heading = re.match("#+ ", text)
        if line.is_bulleted or (line.spans and line.rest and not is_heading):
            return False
        is_underlined = _RULE.fullmatch(after.text) and (after.is_close or not text.endswith(SENTENCE_END))
        is_after_list = len(body) > 2 and all(len(each.text) < 60 and not each.spans for each in body[-3:])
        is_set_apart = is_after_list and body[-1].is_close and not line.is_close
        if is_heading or is_underlined or (is_set_apart and after.spans and after.spans[0][0] <= 11):
            return True
        if after.is_bulleted:
            return not (body and line.is_close and text[0].islower())
        if BOLD.fullmatch(text):
            is_over_a_row = bool(after.spans) or not after.text.endswith(SENTENCE_END)
            return bool(after.text) and not BOLD.fullmatch(after.text) and is_over_a_row
        heads_a_run = after.is_close and not line.is_close and not after.spans
        is_shouted = text.isupper() and len(text) > 3 and not after.text.isupper()
        if heads_a_run and (text.endswith(":") or is_shouted or re.match(r"[dD][\d%]+ [A-Z]", text)):
            return True
        # Further down, "d6 rats" is a result; and so is "2d6 rats" at the top.
        is_named = bool(re.match(r"(?i)d[\d%]", text) and _TITLE.fullmatch(text))
        return is_first and (is_named or text.endswith(":") or role_of(text) == "text")

    def _entitle(self, table: Found, line: ListLine) -> None:
        title, is_heading = plain(self.markup(line.text.lstrip("# "))), line.text.startswith("#")
        self.source.ledger.use(title)
        if is_heading and (curve := _CURVE.fullmatch(title)):
            title = curve[1]
            table.notes.append(
                f"{self.source.place(line.number)}: '{curve[2]}' asks for a bell curve, "
                "but these rows are as likely as one another."
            )
        found = _TITLE.fullmatch(title)
        # 1.0.0 did not know Russian dice, and so kept them in a table's id.
        name = (found[2] if found and found[1].isascii() else title).rstrip(":")
        table.dice = dice_in(title) if found else table.dice or dice_in(title)
        if role_of(name) and not is_heading:
            return
        if table.name and not is_heading and (not (found and name) or title.lower().startswith("roll ")):
            table.description = f"{table.description} {title}".strip()
        elif name:
            table.name, table.description = name, table.description if is_heading else ""

    def _add(self, table: Found, line: ListLine, text: str, spans: Sequence[Span] = ()) -> Result:
        self.source.ledger.use(line.text.removesuffix(text))
        weighed = None if spans else _WEIGHT.fullmatch(text)
        result = Result(self.markup(weighed[1] if weighed else text), self.source.place(line.number), spans)
        if weighed:
            result.weight = int(weighed[2])
            self.source.ledger.use(weighed[2])
        table.results.append(result)
        return result

    def _carry_on(self, table: Found, line: ListLine) -> None:
        table.results[-1].text += [" ", *self.markup(line.text)]

    def _pass_over(self, table: Found, line: ListLine, why: str) -> None:
        self.source.pass_over(table, self.source.place(line.number), plain(self.markup(line.text)), why)

    def _doubt(self, line: ListLine, taken: str, other: str, option: str) -> None:
        self.source.doubt(self.source.place(line.number), f"{quoted(line.text)} {taken}", other, option)

    def _by_rank(self, table: Found, body: list[ListLine]) -> list[Found]:
        ranked = [_RANKED.fullmatch(line.text) for line in body]
        ranks = [each[1] for each in ranked if each]
        are_cards = len(ranks) >= 0.8 * len(body) and not all(map(str.isdecimal, ranks))
        if not are_cards or self.source.reading.has_rolls is False:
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

    def _by_roll(self, table: Found, body: list[ListLine]) -> list[Found]:
        """Nothing, unless its numbers are the faces of some dice."""
        source, numbered = self.source, [line for line in body if line.spans]
        if are_bonuses(line.text for line in numbered):
            numbered = [line for line in numbered if line.text[0] != "+"]
        runs = list(runs_in(without_strays(numbered)))
        rows = [line for run in runs for line in run]
        if not any(line.rest for line in rows) or source.reading.has_rolls is False:
            return []
        is_marked = all(line.is_marked for line in rows)
        is_plain = is_marked or any(low < high for line in rows for low, high in line.spans)
        has_dice = bool(table.dice or any(dice_in(line.text) for line in body[: body.index(rows[0])][:4]))
        # Markdown lets every item of a list be "1."
        is_all_ones = is_marked and all(line.spans == [(1, 1)] for line in rows)
        fitting = [run for run in runs if are_faces((line.spans for line in run), is_marked or has_dice)]
        are_rolls = is_all_ones or sum(map(len, fitting)) * 2 > len(rows)
        share = len(rows) / max(1, len(body) - 2 * len(runs))
        # With only the numbers to go by, they must be nearly perfect.
        is_likely = (
            share >= 0.25
            if is_plain or has_dice
            else share >= 0.66 and all(are_unbroken(each, 0.8) for each in runs_in(numbered))
        )
        if not (source.reading.has_rolls or (are_rolls and is_likely)):
            if share >= 1 and len(rows) > 1:
                taken = "keeps its number, as the numbers fit no dice"
                self._doubt(rows[0], taken, "they are rolls", "--rolls")
            return []
        if not (is_plain or has_dice):
            taken = "was read as a roll and a row"
            self._doubt(rows[0], taken, "the numbers are part of the rows", "--no-rolls")
        return self._rolled(table, body, runs, is_all_ones)

    def _rolled(
        self, table: Found, body: list[ListLine], runs: list[list[ListLine]], is_all_ones: bool
    ) -> list[Found]:
        """A table for each run of rows. Any other line is a title, the rest of a row, or passed over."""
        rows = [line for run in runs for line in run]
        tables, starts, is_row = [table], {id(run[0]) for run in runs[1:]}, set(map(id, rows))
        passed_over = None
        for index, line in enumerate(body):
            ahead = next((each for each in body[index : index + 3] if id(each) in is_row), None)
            runs_on = line is not ahead and line.is_close and line.text[0].islower()
            if id(ahead) in starts and not runs_on and tables[-1].results and not is_all_ones:
                tables.append(Found())
            if id(line) in is_row:
                self._add(tables[-1], line, line.rest, () if is_all_ones else line.spans)
            elif not tables[-1].results:
                self._entitle(tables[-1], line)
            elif body[index - 1] is not passed_over and _carries_on(line, rows[-1]):
                self._carry_on(tables[-1], line)
            else:
                why = "has no roll" if line.rest or not line.spans else "has no text"
                self._pass_over(tables[-1], passed_over := line, why)
        return tables

    def _bare(self, table: Found, body: list[ListLine]) -> list[Found]:
        lines, body = self.lines, unwrapped(body)
        if is_prose(body):
            raise SoloError(
                f"From {self.source.place(body[0].number)}, this reads as running prose. "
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
        sides = table.dice.partition("d")[2]
        is_short = sides.isdecimal() and int(sides) > len(body) > 0
        if is_short and lines[0].text[0] in "dD" and body[0] is lines[1]:
            self._doubt(lines[0], "was read as a title", "it is a row", "--no-header")
        # A spreadsheet's column often has a heading, and nothing sets it apart.
        is_first = len(body) > 2 and body[0] is lines[0]
        if is_first and (self.is_column or (not body[1].is_close and body[2].is_close)):
            self._doubt(body[0], "was read as a row", "it is a title", "--header")
        return [table]
