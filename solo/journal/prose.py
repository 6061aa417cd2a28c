"""A player's paragraphs as Markdown. What they meant as markup stays live, and the rest stays text."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from solo.journal.markdown import SPACED_LETTER, VERSE, cells_in, line_start, without_html
from solo.text import printable

_FILE = r"(?:[\w-][\w./%-]*(?: [\w./%-]+)*)"
_TITLE = r'(?: "[^"<>\\\n]*")?'
_LIVE = (
    r"!?\[\[[^\[\]<>`$\\]{1,300}\]\]"
    rf"|!\[[^\[\]<>`$\\]{{0,500}}\]\({_FILE}{_TITLE}\)"
    r"|\[\^[\w-]{1,50}\]:?"
)
_INERT = (
    r"[`|$]|\\(?=[^\w ]|_|$)|\A#(?=#{0,5}(?: |$))|(?<=%)%|(?<==)=|~(?=~~)"
    rf"|(?<={SPACED_LETTER})\*+(?={SPACED_LETTER})"  # f**k, 2*3
    r"|\[(?=[\[^])|(?<=\[)\[|(?<=\]):"  # broken wiki links and footnotes, and link definitions
    rf"|(?<=\])\((?!https?://|[\w-][\w./%-]*{_TITLE}\))"  # links that are neither to the web nor to a file
    r"|!(?=\[)"  # pictures from anywhere but this folder
)
_MARKUP = re.compile(rf"({_LIVE})|{_INERT}")
# These are live only in pairs, which may be lines apart. The groups are the two ends.
_WITHIN = r"(?:[^\n]|\n(?!\s*\n)){0,2000}?"
_PAIRED = re.compile(
    r"(?s)(%%).*?(%%)"
    r"|(<!--)(?!\s*solo:|-?>)(?:(?!<!--)[^\n])*?(-->)"
    r"|(?<![^\n])(<!--)(?!\s*solo:|-?>)(?:(?!<!--).)*?(-->)"
    rf"|(?<!=)(==)(?=[^\s=]){_WITHIN}(?<=[^\s=])(==)(?!=)"
    rf"|(<u>){_WITHIN}(</u>)|(<br ?/?>)"
)
# While the rest is escaped, a control character stands for each of their signs. Text has none of its own.
_HIDE, _SHOW = str.maketrans("%<=|", "\1\2\3\4"), str.maketrans("\1\2\3\4", "%<=|")
_OPENING = re.compile(r"(?:> ?|[-*+] +|\d{1,9}[.)] +){0,6}")
_ITEM = re.compile(r"([-*+]|(\d{1,9})[.)]) ")
_BREAK = re.compile(r"([-*_])( *\1){2,}")
_TABLE_RULE = re.compile(r"\|? *:?-+:? *(\| *:?-+:? *)*\|?")


def prose(text: str) -> str:
    raws = _PAIRED.sub(_with_ends_hidden, printable(text).expandtabs(4)).split("\n")
    is_counting = _counts_up(raws)
    lines: list[str] = []
    in_list, at = False, 0
    while at < len(raws):
        raw, line = raws[at], raws[at].strip()
        if table := list(_table(raws, at)):
            lines += ["", *table, ""]
            in_list = False
        elif _BREAK.fullmatch(line):
            lines += ["", "* * *", ""]
            in_list = False
        elif not line:
            lines.append("")
        else:
            item = _ITEM.match(line)
            is_item = bool(item and (is_counting or not item[2]))
            # Any other indent would turn a paragraph into code.
            indent = " " * min(len(raw) - len(raw.lstrip()), 4) if in_list else ""
            in_list = is_item or bool(indent) or (in_list and bool(lines[-1]))
            if lines and lines[-1] and not is_item and (item or len(lines[-1]) < VERSE):
                lines[-1] += "  "
            lines.append(indent + (line_start(_escaped(line)) if item and not is_item else _line(line)))
        at += len(table) or 1
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n").translate(_SHOW)


def indented(text: str) -> str:
    """Within a quotation."""
    return "\n".join(f"> {line}" if line else ">" for line in prose(text).split("\n"))


def _with_ends_hidden(pair: re.Match[str]) -> str:
    opening, *closing = filter(None, pair.groups())
    end = "".join(closing)
    within = pair[0][len(opening) : len(pair[0]) - len(end)]
    return opening.translate(_HIDE) + _PAIRED.sub(_with_ends_hidden, within) + end.translate(_HIDE)


def _counts_up(lines: Sequence[str]) -> bool:
    """Markdown numbers a list by itself, so `1987.` and then `1999.` must not be one."""
    last: dict[int, int] = {}
    for before, line in zip(["", *lines], lines, strict=False):
        depth = len(line) - len(line.lstrip())
        if item := _ITEM.match(line.lstrip()):
            last = {each: number for each, number in last.items() if each <= depth}
            if item[2] and (item[2] != str(last.get(depth, int(item[2]) - 1) + 1)):
                return False
            last |= {depth: int(item[2])} if item[2] else {}
        elif line and not depth and not before.strip():
            last = {}
    return True


def _table(lines: Sequence[str], start: int) -> Iterator[str]:
    """The rows of one that starts here, unless one is wider than the head and would lose cells."""
    rule = "".join(lines[start + 1 : start + 2]).strip()
    if "|" not in rule or "|" not in lines[start] or not _TABLE_RULE.fullmatch(rule):
        return
    head, _, *rows = (cells_in(line) for line in takewhile(lambda line: "|" in line, lines[start:]))
    if len(head) == len(cells_in(rule)) and all(len(row) <= len(head) for row in rows):
        for number, row in enumerate([head, cells_in(rule), *rows]):
            cells = [cell.strip().replace("\\|", "|") for cell in row]
            texts = cells if number == 1 else [re.sub(r"(?<!\\)\|", r"\\|", _escaped(each)) for each in cells]
            yield f"| {' | '.join(texts)} |"


def _line(line: str) -> str:
    found = _OPENING.match(line)
    opening = re.sub(" +", " ", found[0]) if found else ""
    return opening + line_start(_escaped(line[found.end() if found else 0 :].lstrip()))


def _escaped(text: str) -> str:
    return without_html(_MARKUP.sub(lambda found: found[1] or "\\" + "\\".join(found[0]), text))
