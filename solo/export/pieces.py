"""Cutting very long paragraphs for Typst, which reads one from its start again for each line that it sets."""

import re
from collections import deque
from collections.abc import Iterator

from msgspec import structs

from solo.export.book import FOOTNOTE, HOLDERS, Book, Node

# In characters. Nothing shorter than twice this, which is about ten pages, is cut.
PIECE = 10_000

_TEXTS = ("paragraph", "narration", "dialogue", "question", "record", "listing")
# Best first. A cut at a line's end does not show, and the last but one keeps a letter with its accent.
_ENDS = (r"\n", r"[.!?…][”’]? |[。！？][”」]?", " ", r".(?=\w)", ".")


def in_pieces(book: Book) -> Book:
    parts = [
        structs.replace(part, blocks=list(_blocks(part.blocks)), laid_out=list(_blocks(part.laid_out)))
        for part in book.parts
    ]
    return structs.replace(book, parts=parts)


def _blocks(blocks: list[Node]) -> Iterator[Node]:
    for block in blocks:
        if block.kind in HOLDERS:
            yield structs.replace(block, children=list(_blocks(block.nodes)))
        elif block.kind in _TEXTS and block.value != FOOTNOTE and (cuts := deque(_cuts(_text(block)))):
            first, *rest = _Cutter(cuts).cut(block)
            yield first
            yield from (
                structs.replace(it, value=it.value if it.kind == "listing" else "more") for it in rest
            )
        else:
            yield block


def _text(node: Node | str) -> str:
    if isinstance(node, str):
        return node
    if node.kind == "newline":
        return "\n"
    return "" if node.kind == "image" else "".join(map(_text, node.children))


def _cuts(text: str) -> Iterator[int]:
    at = 0
    while len(text) - at > 2 * PIECE:
        places = (re.compile(end).search(text, at + PIECE, at + 2 * PIECE) for end in _ENDS)
        at = next(filter(None, places)).end()
        yield at


class _Cutter:
    """Walks a block once. Emphasis that crosses a cut is closed before it and opened again after."""

    def __init__(self, cuts: deque[int]) -> None:
        self._cuts, self._at = cuts, 0

    def cut(self, node: Node) -> list[Node]:
        runs: list[list[Node | str]] = [[]]
        for child in node.children:
            first, *rest = self._parts(child)
            runs[-1].append(first)
            runs += [[part] for part in rest]
        return [structs.replace(node, children=run) for run in runs]

    def _parts(self, child: Node | str) -> list[Node | str]:
        if isinstance(child, Node) and child.kind != "newline":
            return [child] if child.kind == "image" else [*self.cut(child)]
        text, start, done = _text(child), self._at, 0
        self._at += len(text)
        parts: list[Node | str] = []
        while self._cuts and self._cuts[0] <= self._at:
            end = self._cuts.popleft() - start
            # The cut itself ends the line.
            parts.append(text[done:end].removesuffix("\n"))
            done = end
        return [*parts, text[done:]] if parts else [child]
