"""Finding words in a book, whatever their case, accents or emphasis."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solo.export.book import Book
from solo.journal.words import STRAIGHT
from solo.text import one_line

# How much is shown on each side of what was found.
_CONTEXT = 60


class Hit(NamedTuple):
    where: str
    before: str
    found: str
    after: str


def search(book: Book, wanted: str) -> Iterator[Hit]:
    """The first match in each heading, paragraph or other block."""
    folded = _folded(one_line(wanted))
    passages = [("Title", book.title)]
    for part in book.parts:
        where = part.title or "Foreword"
        passages += [(where, text) for text in (part.title, *(block.text for block in part.blocks))]
    for where, passage in passages:
        text = one_line(passage)
        if folded and (start := _folded(text).find(folded)) >= 0:
            # Folding can change a length, as from ß to ss.
            origins = [index for index, character in enumerate(text) for _ in _fold(character)]
            yield _hit(where, text, origins[start], [*origins, len(text)][start + len(folded)])


def _hit(where: str, text: str, start: int, end: int) -> Hit:
    before, after = text[:start], text[end:]
    if len(before) > _CONTEXT:
        before = "…" + before[-_CONTEXT:].split(" ", 1)[-1]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT].rsplit(" ", 1)[0] + "…"
    return Hit(where, before, text[start:end], after)


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(_fold, text))


@cache
def _fold(character: str) -> str:
    parted = unicodedata.normalize("NFKD", character.translate(STRAIGHT).casefold())
    return "".join(it for it in parted if not unicodedata.combining(it))
