"""From Markdown, as the program writes it or a player edits it, to blocks. No word is dropped."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any

from markdown_it.token import Token

from solo.export.book import ASIDES, FOOTNOTE, Node
from solo.export.dialect import LANGUAGE, parser
from solo.export.spans import spans
from solo.journal.markdown import NOTE, cells_in
from solo.text import printable

# Lists and quotations nested deeper than this are shown as typed. A list takes two levels.
MAX_DEPTH = 14

_SIGNED = {sign: kind for kind, sign in ASIDES.items()} | {NOTE: "note"}
_KINDS = {"blockquote": "quote", "bullet_list": "bullets", "ordered_list": "numbers", "tr": "row"}
# Markdown would take a line typed straight under one of the program's for more of it.
_CROWDED = re.compile(rf"^(> ?[{''.join(_SIGNED)}].*\n(?:>.*\n)*+)(?=.)", re.MULTILINE)
_CARD = re.compile(r"(?:[2-9JQKA]|10)[♣♦♥♠]|Joker")
_CALLOUT = re.compile(r"\[!([\w-]{1,40})\]([+-]?) *")


def parse(text: str) -> list[Node]:
    text = _CROWDED.sub("\\1\n", printable(text))
    lines = text.split("\n")
    blocks: list[Node] = []
    found: dict[str, Any] = {}
    for tokens in _top_level(parser().parse(text, found)):
        start, end = tokens[0].map or (0, 0)
        if any(token.level > MAX_DEPTH for token in tokens) or _has_spare_cells(tokens, lines):
            blocks += [Node("paragraph", [line.strip()]) for line in lines[start:end] if line.strip()]
        elif tokens[0].type == "blockquote_open" and (kind := _aside_kind(tokens)):
            aside, *rest = _tree(tokens, found)[0].nodes
            if kind == "note":
                # A kind of quotation, so that a player's template need not know of notes to show them.
                blocks.append(Node("quote", [_aside("paragraph", aside.children), *rest], "note"))
                continue
            blocks.append(_aside(kind, aside.children))
            blocks += [Node("quote", list(rest))] if rest else []
        else:
            for block in _tree(tokens, found):
                blocks += _told_apart(block, blocks[-1].kind if blocks else "")
    return blocks


def _top_level(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = depth = 0
    for index, token in enumerate(tokens):
        if not (depth := depth + token.nesting):
            yield tokens[start : index + 1]
            start = index + 1


def _has_spare_cells(tokens: Sequence[Token], lines: Sequence[str]) -> bool:
    """Markdown drops the cells of a row that is wider than its table's head."""
    for start, end in (token.map for token in tokens if token.type == "table_open" and token.map):
        widths = [len(cells_in(line)) for line in lines[start:end]]
        if max(widths) > widths[1]:
            return True
    return False


def _aside_kind(tokens: Sequence[Token]) -> str:
    """Judged by the source, where a sign that the player typed is an entity."""
    return _SIGNED.get(tokens[2].content[:1], "") if tokens[1].type == "paragraph_open" else ""


def _tree(tokens: Sequence[Token], found: dict[str, Any]) -> list[Node]:
    stack = [Node("")]
    for token in tokens:
        name = token.type.removesuffix("_open").removesuffix("_close")
        if name in ("thead", "tbody"):
            continue
        if token.nesting > 0:
            stack.append(_opened(name, token))
        elif token.nesting < 0:
            node = stack.pop()
            stack[-1].children += _closed(node)
        elif name == "inline":
            stack[-1].children += spans(token.children or [], found)
        elif name == "fence":
            info, text = token.info.strip(), token.content.rstrip("\n")
            # A block with the value FOOTNOTE would be taken for one.
            is_words = info == FOOTNOTE or (info and not re.fullmatch(LANGUAGE, token.info.rstrip()))
            stack[-1].children.append(
                Node("listing", [f"{info}\n{text}"] if is_words else [text], "" if is_words else info)
            )
        else:
            stack[-1].children.append(Node("break"))
    return stack[0].nodes


def _opened(name: str, token: Token) -> Node:
    match name:
        case "heading":
            return Node(name, [], token.tag[1])
        case "list_item":
            return Node("item", [], token.info + token.markup)
        case "th" | "td":
            return Node("cell", [], str(token.attrs.get("style", "")).partition(":")[2])
        case "footnote_reference":
            return Node("paragraph", [], FOOTNOTE, {"label": token.meta["label"]})
    return Node(_KINDS.get(name, name))


def _closed(node: Node) -> list[Node]:
    if node.kind == "numbers":
        return _numbered(node)
    if node.value == FOOTNOTE:
        node.children = _in_lines(node.nodes)
    elif node.kind == "quote" and (first := node.nodes[:1]) and first[0].kind == "paragraph":
        return [_as_callout(node) or node]
    return [node]


def _numbered(numbers: Node) -> list[Node]:
    """A list only if it counts as one does. Years, and a countdown, are lines that open with a number."""
    start = int(numbers.nodes[0].value[:-1])
    if start < 100 and all(item.value == f"{start + at}." for at, item in enumerate(numbers.nodes)):
        return [Node("numbers", numbers.children, str(start))]
    blocks: list[Node] = []
    for item in numbers.nodes:
        has_words = [(each.kind, each.value != FOOTNOTE) for each in item.nodes[:1]] == [("paragraph", True)]
        blocks.append(
            Node("paragraph", [f"{item.value} ", *(item.nodes[0].children if has_words else ())], "line")
        )
        blocks += item.nodes[has_words:]
    return blocks


def _in_lines(blocks: list[Node]) -> list[Node | str]:
    lines: list[Node | str] = []
    for block in blocks:
        label = [f"[^{block.attributes['label']}]: "] if block.value == FOOTNOTE else []
        lines += [Node("newline"), *label, *(block.children if block.kind == "paragraph" else [block.text])]
    return lines[1:]


def _as_callout(quote: Node) -> Node | None:
    """`> [!tip] Title`, whose first line is its heading."""
    first, *rest = quote.nodes
    opening, *words = first.children or [""]
    if not isinstance(opening, str) or not (found := _CALLOUT.match(opening)):
        return None
    words.insert(0, opening[found.end() :])
    title = list(takewhile(lambda child: isinstance(child, str) or child.kind != "newline", words))
    body = [Node("paragraph", after)] if (after := words[len(title) + 1 :]) else []
    heading = Node("strong", list(filter(None, title)) or [found[1].capitalize()])
    return Node(
        "quote", [Node("paragraph", [heading]), *body, *rest], "callout", {"callout": found[0].strip()}
    )


def _told_apart(block: Node, after: str) -> list[Node]:
    """What follows a question is the player's answer, whatever it looks like."""
    if block.kind != "paragraph" or block.value:
        return [block]
    kinds = [
        child.kind + child.value * (child.kind != "image") if isinstance(child, Node) else ""
        for child in block.children
    ]
    if "image" in kinds:
        return list(_around_images(block))
    if after != "question" and kinds == ["em"]:
        return [Node("narration", block.nodes[0].children)]
    if after != "question" and kinds[:2] == ["strong", ""]:
        return [Node("dialogue", block.children)]
    return [block] if kinds else []


def _around_images(paragraph: Node) -> Iterator[Node]:
    for is_image, run in groupby(paragraph.children, lambda it: isinstance(it, Node) and it.kind == "image"):
        if is_image:
            yield from (Node("figure", [image]) for image in run)
        elif (words := Node("paragraph", _trimmed(list(run)))).text.strip():
            yield words


def _aside(kind: str, children: list[Node | str]) -> Node:
    signed, *rest = children
    words = _trimmed([str(signed)[1:], *rest])
    if kind != "mechanics":
        return Node(kind, words)
    opening = list(takewhile(lambda child: child == " " or _piece(child), words))
    pieces: list[Node | str] = [piece for child in opening if (piece := _piece(child))]
    return Node(kind, [Node("pieces", pieces), Node("words", _trimmed(words[len(opening) :]))])


def _trimmed(children: list[Node | str]) -> list[Node | str]:
    if children and isinstance(first := children[0], str):
        return [first.lstrip(), *children[1:]] if first.strip() else children[1:]
    return children[1:] if children[:1] == [Node("newline")] else children


def _piece(child: Node | str) -> Node | None:
    if isinstance(child, str):
        return None
    if child.kind == "strong" and len(child.children) == 1:
        inner = _piece(child.children[0])
        return Node("kept", inner.children, inner.value) if inner and inner.kind == "die" else inner
    if child.kind == "code" and _CARD.fullmatch(child.text):
        return Node("card", child.children, child.text)
    if child.kind == "code" and re.fullmatch("[0-9]{1,3}", child.text):
        return Node("die", child.children, child.text)
    return None
