"""Making text safe in Markdown, as GitHub and Obsidian read it, while changing as little as will do."""

import re
from functools import lru_cache

from solo.text import one_line, printable

# A quotation that opens with one of these is the program's: a question, the mechanics, a record.
QUESTION, MECHANICS, RECORD = "✎", "◆", "⚑"

# A line this short was ended on purpose; a longer one was wrapped by an editor.
_VERSE = 60

_NEVER = r"[`|$]|\\(?=[^\w ]|_|$)|(?<![\w\\])#|(?<=%)%|(?<==)="
_IN_NAMES = re.compile(rf"{_NEVER}|[*\[\]~]|(?<![^\W_])_|_(?![^\W_])|(?<=\\)#")
_IN_PROSE = re.compile(
    rf"{_NEVER}|(?<=\\)#|~(?=~~)"
    r"|\[(?=[\[^!])|(?<=\[)\[|(?<=\]):"  # wiki links, footnotes, callouts, link definitions
    r"|(?<=\])\((?!https?://|[\w-][\w./-]*\))"  # links that are neither to the web nor to a file
    r"|!(?=\[)(?!\[[^\[\]\\]{0,500}\]\([\w-][\w./-]*\))"  # pictures from anywhere but this folder
)
_ENTITY = re.compile(r"&(?=#?\w+;)")
_OPENING = re.compile(r"(?:> ?|[-*+] +|\d{1,9}[.)] +){0,6}")
_ITEM = re.compile(r"([-*+]|\d{1,9}[.)]) ")
_BREAK = re.compile(r"([-*_])( *\1){2,}")


@lru_cache(maxsize=8192)
def inline(text: str) -> str:
    """A name or a caption, on one line, with nothing in it read as Markdown."""
    return _without_html(_IN_NAMES.sub(r"\\\g<0>", one_line(text)))


def prose(text: str) -> str:
    """The player's paragraphs. Emphasis, lists, quotations and links work; the rest stays text."""
    lines: list[str] = []
    in_list = False
    for raw in printable(text).expandtabs(4).split("\n"):
        line = raw.strip()
        if _BREAK.fullmatch(line):
            lines += ["", "* * *", ""]
            in_list = False
        elif not line:
            lines.append("")
        else:
            is_item = bool(_ITEM.match(line))
            # Any other indent would turn a paragraph into code.
            indent = " " * min(len(raw) - len(raw.lstrip()), 4) if in_list else ""
            in_list = is_item or bool(indent) or (in_list and bool(lines[-1]))
            if lines and 0 < len(lines[-1]) < _VERSE and not is_item:
                lines[-1] += "  "
            lines.append(indent + _prose_line(line))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _prose_line(line: str) -> str:
    found = _OPENING.match(line)
    opening = re.sub(" +", " ", found[0]) if found else ""
    rest = line[found.end() if found else 0 :].lstrip()
    rest = _without_html(_IN_PROSE.sub(r"\\\g<0>", rest))
    if re.fullmatch(r"-+|=", rest) or rest.startswith((">", "=")):
        rest = "\\" + rest
    elif rest.startswith((QUESTION, MECHANICS, RECORD)):
        rest = f"&#{ord(rest[0])};{rest[1:]}"
    return opening + rest


def _without_html(text: str) -> str:
    return re.sub(r"<(?=[^\s\d]|\S*@)", "&lt;", _ENTITY.sub("&amp;", text))
