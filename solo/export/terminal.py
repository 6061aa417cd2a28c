"""A book as lines for a terminal. Nothing in it is read as rich's markup."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from solo.export.book import ASIDES, FOOTNOTE, Book, Mechanics, Node

MEASURE = 78

_STYLES = {"em": "italic", "strong": "bold", "strike": "strike", "code": "cyan", "link": "underline"}
_VARIETIES = {"underline": "underline", "highlight": "reverse"}
_LABELS = {"question": "Question:", "mechanics": "Rules:", "record": "Record:"}


class Pages:
    """Plain pages have no styles or signs, and leave it to the terminal or screen reader to wrap lines."""

    def __init__(self, console: Console, *, is_plain: bool) -> None:
        self._console, self._is_plain = console, is_plain
        self._width = min(console.width - 1, MEASURE)

    def text(self, book: Book) -> Text:
        opening = [Text(book.title, "bold"), *(Text(it, "dim") for it in (book.byline, book.credit) if it)]
        blocks = [self._wrapped(line, self._width) for line in opening]
        for part in book.parts:
            if part.title:
                heading = self._wrapped(
                    Text(part.title, "bold red" if part.kind == "act" else "bold"), self._width
                )
                rule = Text(("═" if part.kind == "act" else "─") * self._width, "dim")
                blocks.append([Text(), *heading, *([] if self._is_plain else [rule])])
            blocks += [self._block(block, self._width) for block in part.blocks]
        return Text("\n\n").join(Text("\n").join(lines) for lines in blocks)

    def _block(self, block: Node, width: int) -> list[Text]:
        match block.kind:
            case "question" | "mechanics" | "record":
                sign = f"{(_LABELS if self._is_plain else ASIDES)[block.kind]} "
                lines = _hanging(sign, "  ", self._wrapped(self._aside(block), width - 2))
                return [Text.assemble(line, style="dim") for line in lines]
            case "quote":
                bar = "> " if self._is_plain else "│ "
                return _hanging(bar, bar, self._nested(block, width - 2))
            case "bullets" | "numbers":
                return list(self._items(block, width))
            case "listing":
                return [Text(f"  {line}", "cyan") for line in block.text.split("\n")]
            case "table":
                rows = [Text(" | ").join(_inline(cell.children) for cell in row.nodes) for row in block.nodes]
                return [line for row in rows for line in self._wrapped(row, width)]
            case "break":
                return [Text("* * *")]
        style = {"narration": "italic", "heading": "bold"}.get(block.kind, "")
        return self._wrapped(_inline(block.children, style), width)

    def _aside(self, block: Node) -> Text:
        if block.kind != "mechanics":
            return _inline(block.children)
        mechanics = Mechanics.of(block)
        pieces = [Text(f"[{it.value}]", "bold" if it.kind == "kept" else "") for it in mechanics.pieces]
        return Text(" ").join([*pieces, _inline(mechanics.words)])

    def _items(self, block: Node, width: int) -> Iterator[Text]:
        for item in block.nodes:
            mark = f"{item.value} "
            yield from _hanging(mark, " " * len(mark), self._nested(item, width - len(mark)))

    def _nested(self, parent: Node, width: int) -> list[Text]:
        lines: list[Text] = []
        for block in parent.nodes:
            lines += [Text()] if lines and block.kind not in ("bullets", "numbers") else []
            lines += self._block(block, width)
        return lines or [Text()]

    def _wrapped(self, text: Text, width: int) -> list[Text]:
        lines = list(text.split() if self._is_plain else text.wrap(self._console, max(width, 10)))
        for line in lines:
            line.rstrip()
        return lines


def _hanging(first: str, others: str, lines: Sequence[Text]) -> list[Text]:
    return [Text.assemble(others if index else first, line) for index, line in enumerate(lines)]


def _inline(children: Sequence[Node | str], style: str = "") -> Text:
    text = Text(style=style)
    for child in children:
        if isinstance(child, str):
            text.append(child)
        elif child.kind == "newline":
            text.append("\n")
        elif child.kind == "image":
            text.append(f"[Picture: {child.text or child.value}]", "italic")
        elif child.value == FOOTNOTE:
            text.append(f"[{child.text}]", "dim")
        else:
            text.append(_inline(child.children, _VARIETIES.get(child.value) or _STYLES.get(child.kind, "")))
            if child.kind == "link" and child.value != child.text:
                text.append(f" ({child.value})", "dim")
    return text
