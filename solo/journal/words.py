"""Comparing Markdown by its words and punctuation, so that a formatter's work is not taken for an edit."""

import html
import re
from functools import cached_property

from solo.journal.file import MARKER

# Group 1 is a word, a mark of punctuation, or one character of a script that has no spaces.
_TOKEN = (
    rf"(?m){MARKER.pattern.replace('(', '(?:')}|^[> ]*\d{{1,9}}\\?[.)](?= )"
    r"|(&#?\w+;|[\u2e80-\ud7ff]|[^\W_\u2e80-\ud7ff]+|[^\w\s\0*_`>#\\+=|~-])"
)
STRAIGHT = str.maketrans("‘’“”", "''\"\"")
# So many words in a row are seldom in two scenes by chance.
_PHRASE = 4


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self._found = [found for found in re.finditer(_TOKEN, text) if found[1]]
        self.tokens = [html.unescape(found[1]).translate(STRAIGHT) for found in self._found]

    @cached_property
    def key(self) -> str:
        """Equal for texts that differ only in formatting, and within another's if its words are."""
        return "".join(f"\0{token}" for token in self.tokens) + "\0"

    def phrases(self) -> set[tuple[str, ...]]:
        words = [token for token in self.tokens if token.isalnum()]
        return {tuple(words[at : at + _PHRASE]) for at in range(max(len(words) - _PHRASE, 0) + 1)}

    def find(self, other: "Words") -> slice | None:
        """Where its words last stand in this text."""
        if not other.tokens or (at := self.key.rfind(other.key)) < 0:
            return None
        first = self.key.count("\0", 0, at)
        return slice(self._found[first].start(), self._found[first + len(other.tokens) - 1].end())

    def find_lines(self, other: "Words") -> slice | None:
        """The whole lines that have its words, and no others."""
        if (span := self.find(other)) is None:
            return None
        end = self.text.find("\n", span.stop)
        lines = slice(self.text.rfind("\n", 0, span.start) + 1, len(self.text) if end < 0 else end)
        is_alone = not Words(self.text[lines.start : span.start] + self.text[span.stop : lines.stop]).tokens
        return lines if is_alone else None
