"""Making text safe in Markdown, as GitHub and Obsidian read it, while changing as little as will do."""

import json
import re
from functools import lru_cache

from solo.text import one_line, printable

# A quotation that opens with one of these is the program's: a question, the mechanics, a record, a note.
QUESTION, MECHANICS, RECORD, NOTE = "✎", "◆", "⚑", "✐"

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
_BLOCK_START = re.compile(r"\A(?:(?=[>=]|[-+*](?: |$)|[-: ]+$)|[0-9]{1,9}(?=[.)](?: |$)))")
_BREAK = re.compile(r"([-*_])( *\1){2,}")


@lru_cache(maxsize=8192)
def inline(text: str) -> str:
    """A name or a caption, on one line, with nothing in it read as Markdown."""
    return line_start(escaped(one_line(text)))


def escaped(text: str) -> str:
    """For the middle of a line."""
    return _without_html(_IN_NAMES.sub(r"\\\g<0>", text))


def line_start(line: str) -> str:
    """Keeps an escaped line from opening a list, a quotation or a rule, or passing for the program's."""
    if line.startswith((QUESTION, MECHANICS, RECORD, NOTE)):
        return f"&#{ord(line[0])};{line[1:]}"
    return _BLOCK_START.sub(r"\g<0>\\", line, count=1)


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


def indented(text: str) -> str:
    """The player's paragraphs, within a quotation."""
    return "\n".join(f"> {line}" if line else ">" for line in prose(text).split("\n"))


def quoted(text: object) -> str:
    """A YAML string that stays text even where front matter is read as Markdown."""
    return json.dumps(one_line(str(text)), ensure_ascii=False).replace("<", "\\u003c")


def _prose_line(line: str) -> str:
    found = _OPENING.match(line)
    opening = re.sub(" +", " ", found[0]) if found else ""
    rest = line[found.end() if found else 0 :].lstrip()
    return opening + line_start(_without_html(_IN_PROSE.sub(r"\\\g<0>", rest)))


def _without_html(text: str) -> str:
    return re.sub(r"<(?=[^\s\d]|[^\s<]*@)", "&lt;", _ENTITY.sub("&amp;", text))
