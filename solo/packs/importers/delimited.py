"""CSV, with any common separator, as spreadsheets and people save it."""

import csv
import io
import re
from collections import Counter

from solo.errors import SoloError
from solo.packs.importers.columns import GridLine, are_faces_in, are_lists, has_range, role_of, spans_in
from solo.packs.importers.grid import MAX_COLUMNS, read_grid
from solo.packs.importers.lists import read_list
from solo.packs.importers.markup import from_plain
from solo.packs.importers.ranges import are_faces, dice_in
from solo.packs.importers.source import Source, limit_rows
from solo.text import quoted

# When two fit as well, the first is the less likely to be punctuation.
SEPARATORS = "\t|;,"
_SAMPLE_LINES = 200
# The titles, header and rows of one table.
_Section = tuple[list[GridLine], GridLine | None, list[GridLine]]


def separator_of(text: str, is_csv: bool) -> str:
    """Empty if the lines are not in columns. Outside a .csv, commas alone do not make them so."""
    if stated := re.match(r'(?i)"?sep=(.)"?\n', text):
        return stated[1]
    sample = "\n".join(text[:200_000].split("\n")[:_SAMPLE_LINES])
    scores = {separator: _score(sample, separator, is_csv) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ""


def _score(sample: str, separator: str, is_csv: bool) -> float:
    try:
        lines = lines_of(sample, separator, is_strict=False)
    except SoloError:
        return 0
    split = [line for line in lines if len(line.cells) > 1]
    if not split:
        return 0
    rolls = [spans for line in split if len(line.filled) > 1 and (spans := spans_in(line.filled[0]))]
    has_header = any(_is_header(line) and len(line.filled) > 1 for line in split[:10])
    width, alike = _usual_width(split)
    are_ranged = len(rolls) * 2 >= len(lines) and are_faces(set(map(tuple, rolls)), is_marked=True)
    # Titles above the first full line do not count against it.
    below = sum(line.number >= split[0].number for line in lines)
    are_even = alike * 2 > len(lines) and alike >= below * 0.9 and (is_csv or separator in "\t|")
    is_prose = separator in ",;" and sample.count(f"{separator} ") >= alike * (width - 1)
    is_sideways = len(split[0].filled) > 2 and are_faces_in(split[0].filled[1:], True) and alike > 1
    if not (are_ranged or has_header or is_sideways or (are_even and not is_prose)):
        return 0
    return 2 * are_ranged + has_header + (alike + len(rolls)) / len(lines)


def read_delimited(text: str, separator: str, source: Source) -> None:
    if not separator:
        _read_column(text, source)
        return
    lines = [line for line in lines_of(text, separator) if not re.match("(?i)sep=", line.filled[0])]
    if all(len(line.filled) == 1 for line in lines) and not any(_is_header(line) for line in lines[:1]):
        read_list([(line.number, line.filled[0]) for line in lines], source, is_column=True)
        return
    lines = [line for line in lines if len(line.filled) > 1 or not source.takes_credit(line.filled[0])]
    for titles, header, body in _sections(lines, source):
        width = len(header.cells) if header else _usual_width(body)[0]
        tables = read_grid(header, [_rejoined(line, width, separator) for line in body], source, from_plain)
        said = [" ".join(title.filled).lstrip("# ") for title in titles]
        for table in tables:
            table.name = table.name if len(tables) > 1 or not said else said[0]
            table.description, table.is_titled = " ".join(said[1:]), bool(said)
            table.dice = table.dice or dice_in(" ".join(said))
        source.tables += tables


def _read_column(text: str, source: Source) -> None:
    """A single column: a spreadsheet quotes the cells with commas, and a person does not."""
    if all(re.fullmatch(r'"([^"]|"")*"\s*|[^",][^,]*|', line) for line in text.split("\n")):
        lines = [(line.number, line.filled[0]) for line in lines_of(text, ",")]
    else:
        try:
            lines = [(line.number, ", ".join(line.filled)) for line in lines_of(text, ",")]
        except SoloError:
            lines = list(enumerate(text.split("\n"), 1))
    header = next((index for index, (_, cell) in enumerate(lines[:5]) if role_of(cell) == "text"), 0)
    titles = [(number, f"# {cell}") for number, cell in lines[:header] if not source.takes_credit(cell)]
    is_headed = header and source.reading.has_header is None
    read_list(titles[:1] + lines[header + 1 :] if is_headed else lines, source, is_column=not is_headed)


def lines_of(text: str, separator: str, is_strict: bool = True) -> list[GridLine]:
    """Without the blank ones."""
    lines: list[GridLine] = []
    number = 1
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for cells in reader:
            line = GridLine(number, [" ".join(cell.split()) for cell in cells])
            lines += [line] if line.filled else []
            if is_strict and reader.line_num > number and _has_swallowed(cells, separator):
                raise SoloError(f"A quote opens on line {number} and is not closed. Close it, or remove it.")
            number = reader.line_num + 1
            limit_rows(len(lines))
    except (csv.Error, ValueError) as error:
        raise SoloError(f"Line {number} cannot be read ({error}). Look for a quote left open.") from None
    return lines


def _has_swallowed(cells: list[str], separator: str) -> bool:
    """Whether a cell of several lines has run on over rows that should be their own."""
    inner = [line for cell in cells for line in cell.split("\n")[1:]]
    is_row = [separator in line and bool(spans_in(line.partition(separator)[0])) for line in inner]
    return any(is_row) or (len(inner) > 1 and cells[-1].endswith("\n"))


def _is_header(line: GridLine) -> bool:
    roles = [role_of(cell) for cell in line.filled]
    if any(spans_in(cell) for cell in line.filled):
        # The top of a d66 grid.
        return roles[0] == "roll" and len(roles) > 2 and all(spans_in(cell) for cell in line.filled[1:])
    return "roll" in roles[:1] or sum(map(bool, roles)) >= min(2, len(roles))


def _sections(lines: list[GridLine], source: Source) -> list[_Section]:
    """A header further down starts another table, unless it is a repeat."""
    if not lines:
        return []
    start = _first_row(lines, source)
    above = lines[:start]
    has_header = bool(above) and (len(above[-1].filled) > 1 or role_of(above[-1].filled[0]))
    sections = [(above[:-1], above[-1], []) if has_header else (above, None, list[GridLine]())]
    for index, line in enumerate(lines[start:], start):
        _, header, body = sections[-1]
        if not (header and len(line.filled) > 1 and _is_header(line)):
            body.append(line)
        elif line.filled != header.filled or _restarts(body, lines[index + 1 : index + 2]):
            is_titled = body and len(body[-1].filled) == 1 and not spans_in(body[-1].filled[0])
            sections.append(([body.pop()] if is_titled else [], line, []))
    return [section for section in sections if section[2]]


def _restarts(body: list[GridLine], following: list[GridLine]) -> bool:
    starts = [spans_in(line.filled[0]) for line in (*body[:1], *following)]
    return len(starts) == 2 and bool(starts[0] and starts[1] and starts[0][0][0] == starts[1][0][0])


def _first_row(lines: list[GridLine], source: Source) -> int:
    if source.reading.has_header is False:
        return 0
    top = lines[:30]
    ranged = [index for index, line in enumerate(top) if len(line.filled) > 1 and spans_in(line.filled[0])]
    headers = [index for index, line in enumerate(top[:10]) if _is_header(line)]
    headers = [index for index in headers if len(top[index].filled) > 1] or headers
    if headers and (not ranged or headers[0] < ranged[0]):
        return headers[0] + 1
    first = next((index for index, line in enumerate(top) if len(line.filled) > 1), 0)
    if source.reading.has_header or _has_rolls_beside(top[first:]):
        return first + 1
    if len(top[first].filled) > 2 and are_faces_in(top[first].filled[1:], True):
        # The rolls run along it.
        corner = top[first].cells.index(top[first].filled[0])
        is_under_a_corner = any(cell for line in top[first + 1 : first + 2] for cell in line.cells[:corner])
        return first + (is_under_a_corner or not spans_in(top[first].filled[0]))
    if ranged and len(ranged) * 2 >= len(top) - first:
        return ranged[0]
    if any(role_of(cell) for cell in top[first].filled):
        return first + 1
    is_narrow = all(len(line.cells) <= MAX_COLUMNS for line in lines)
    if is_narrow and all(top[first].cells) and are_lists(lines[first + 1 :]):
        taken = f"{quoted(top[first].filled[0])} was read as a heading"
        source.doubt(source.place(top[first].number), taken, "that line is a row", "--no-header")
        return first + 1
    taken = f"{quoted(top[first].filled[0])} was read as a row"
    source.doubt(source.place(top[first].number), taken, "that line names the columns", "--header")
    return first


def _has_rolls_beside(lines: list[GridLine]) -> bool:
    """Whether the first has only words, and each of the others has its name and then its rolls."""
    is_worded = not any(map(spans_in, lines[0].filled))
    are_rolled = all(
        line.filled[1:] and not spans_in(line.filled[0]) and spans_in(line.filled[-1]) for line in lines[1:3]
    )
    return is_worded and are_rolled and any(has_range(line.filled) for line in lines[1:])


def _usual_width(lines: list[GridLine]) -> tuple[int, int]:
    """And how many lines have it."""
    return Counter(len(line.cells) for line in lines).most_common(1)[0]


def _rejoined(line: GridLine, width: int, separator: str) -> GridLine:
    """Cells past the last column are text that a person typed with a comma in it."""
    if len(line.cells) <= width or width < 2:
        return line
    glue = " " if separator == "\t" else f"{separator} "
    return GridLine(line.number, [*line.cells[: width - 1], glue.join(filter(None, line.cells[width - 1 :]))])
