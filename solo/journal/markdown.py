"""Making text safe in Markdown, as GitHub and Obsidian read it, while changing as little as will do."""

import json
import re
from functools import lru_cache

from solo.text import one_line

# A quotation that opens with one of these is the program's: a question, the mechanics, a record, a note.
QUESTION, MECHANICS, RECORD, NOTE = "✎", "◆", "⚑", "✐"

# A letter or figure of a script that has spaces between its words. Asterisks between two are not emphasis.
SPACED_LETTER = r"(?:(?=[0-\u0dff\u1e00-\u1fff])[^\W_])"
# A line this short was ended on purpose; a longer one may have been wrapped by an editor.
VERSE = 60

_IN_NAMES = re.compile(
    r"[`|$*\[\]~]|\\(?=[^\w ]|_|$)|(?<!\w)#|(?<=%)%|(?<==)=|(?<![^\W_])_|_(?![^\W_])|(?<!\S)\^(?=[\w-]+$)"
)
_ENTITY = re.compile(r"&(?=#?\w+;)")
_BLOCK_START = re.compile(r"\A(?:(?=>|=+ *$|[-+*](?: |$)|[-: ]+$)|[0-9]{1,9}(?=[.)](?: |$)))")


@lru_cache(maxsize=8192)
def inline(text: str) -> str:
    """A name or a caption, on one line, with nothing in it read as Markdown."""
    return line_start(escaped(one_line(text)))


def escaped(text: str) -> str:
    """For the middle of a line."""
    return without_html(_IN_NAMES.sub(r"\\\g<0>", text))


def line_start(line: str) -> str:
    """Keeps an escaped line from opening a list, a quotation or a rule, or passing for the program's."""
    if line.startswith((QUESTION, MECHANICS, RECORD, NOTE)):
        return f"&#{ord(line[0])};{line[1:]}"
    return _BLOCK_START.sub(r"\g<0>\\", line, count=1)


def cells_in(row: str) -> list[str]:
    return re.split(r"(?<!\\)\|", row.strip("> \t").removeprefix("|").removesuffix("|"))


def yaml_string(text: object) -> str:
    """Quoted, so that it stays text even where front matter is read as Markdown."""
    return json.dumps(one_line(str(text)), ensure_ascii=False).replace("<", "\\u003c")


def without_html(text: str) -> str:
    return re.sub(r"<(?=[^\s\d]|[^\s<]*@)", "&lt;", _ENTITY.sub("&amp;", text))
