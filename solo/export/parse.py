"""From Markdown, as the program writes it or a player edits it, to blocks. No word is dropped."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, takewhile
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from solo.export.book import Node
from solo.journal.markdown import MECHANICS, NOTE, QUESTION, RECORD
from solo.text import printable

# Lists and quotations nested deeper than this are shown as typed. A list takes two levels.
MAX_DEPTH = 14

_ASIDES = {QUESTION: "question", MECHANICS: "mechanics", RECORD: "record", NOTE: "note"}
_KINDS = {
    "blockquote": "quote",
    "bullet_list": "bullets",
    "ordered_list": "numbers",
    "list_item": "item",
    "tr": "row",
    "th": "cell",
    "td": "cell",
    "s": "strike",
}
# Markdown would take a line typed straight under one of the program's for more of it.
_CROWDED = re.compile(rf"^(> ?[{''.join(_ASIDES)}].*\n(?:>.*\n)*+)(?=.)", re.MULTILINE)
_CARD = re.compile(r"(?:[2-9JQKA]|10)[♣♦♥♠]|Joker")
_ADDRESS = re.compile(
    r"https?://(?:[a-z\d]+(?:-+[a-z\d]+)*\.)*[a-z][a-z\d-]*(?::\d{1,5})?(?:[/?][^\s#\[\]]*)?(?:#[^\s#\[\]]*)?"
    r"|mailto:[\w.+-]+@[\w.-]+",
    re.IGNORECASE | re.ASCII,
)


@cache
def _parser(is_typeset: bool, has_fences: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": is_typeset})
    # An indented paragraph is not code to a writer, and a link definition would vanish from the page.
    parser.enable(["table", "strikethrough", "smartquotes"]).disable(["code", "reference"])
    return parser if has_fences else parser.disable("fence")


def parse(text: str, *, is_typeset: bool = False, has_fences: bool = True) -> list[Node]:
    """`is_typeset` curls the quotation marks."""
    text = _CROWDED.sub("\\1\n", printable(text))
    lines = text.split("\n")
    blocks: list[Node] = []
    for tokens in _top_level(_parser(is_typeset, has_fences).parse(text)):
        first = tokens[0]
        start, end = first.map or (0, 0)
        if first.type == "fence" and not _is_closed(first, lines[start:end]):
            return blocks + parse("\n".join(lines[start:]), is_typeset=is_typeset, has_fences=False)
        if any(token.level > MAX_DEPTH for token in tokens) or _has_spare_cells(tokens, lines):
            blocks += [Node("paragraph", [line.strip()]) for line in lines[start:end] if line.strip()]
        elif first.type == "blockquote_open" and (kind := _aside_kind(tokens)):
            aside, *rest = _tree(tokens).nodes
            if kind == "note":
                # A kind of quotation, so that a player's template need not know of notes to show them.
                blocks.append(Node("quote", [_aside("paragraph", aside.children), *rest], "note"))
                continue
            blocks.append(_aside(kind, aside.children))
            blocks += [Node("quote", list(rest))] if rest else []
        else:
            blocks += _told_apart(_tree(tokens), blocks[-1].kind if blocks else "")
    return blocks


def _top_level(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for index, token in enumerate(tokens):
        if token.level == 0 and token.nesting < 1:
            yield tokens[start : index + 1]
            start = index + 1


def _is_closed(fence: Token, lines: Sequence[str]) -> bool:
    last = lines[-1].strip()
    return len(lines) > 1 and last.startswith(fence.markup) and not last.strip(fence.markup[0])


def _has_spare_cells(tokens: Sequence[Token], lines: Sequence[str]) -> bool:
    """Markdown drops the cells of a row that is wider than its table's head."""
    for start, end in (token.map for token in tokens if token.type == "table_open" and token.map):
        widths = [len(re.split(r"(?<!\\)\|", line.strip("> \t").strip("|"))) for line in lines[start:end]]
        if max(widths) > widths[1]:
            return True
    return False


def _aside_kind(tokens: Sequence[Token]) -> str:
    """Judged by the source, where a sign that the player typed is an entity."""
    return _ASIDES.get(tokens[2].content[:1], "") if tokens[1].type == "paragraph_open" else ""


def _tree(tokens: Sequence[Token]) -> Node:
    stack = [Node("")]
    for token in tokens:
        name = token.type.removesuffix("_open").removesuffix("_close")
        if name in ("thead", "tbody"):
            continue
        if token.nesting > 0:
            value = (
                token.tag[1]
                if name == "heading"
                else token.attrs.get("start", 1 if token.tag == "ol" else "")
            )
            node = Node(_KINDS.get(name, name), [], str(value))
            stack[-1].children.append(node)
            stack.append(node)
        elif token.nesting < 0:
            stack.pop()
        elif name == "inline":
            stack[-1].children += _inline(token.children or [])
        elif name == "fence":
            stack[-1].children.append(Node("listing", [token.content.rstrip("\n")], token.info.strip()))
        else:
            stack[-1].children.append(Node("break"))
    return stack[0].nodes[0]


def _inline(tokens: Sequence[Token]) -> list[Node | str]:
    stack = [Node("")]
    for token in tokens:
        name = token.type.removesuffix("_open").removesuffix("_close")
        if token.nesting > 0:
            kind = _KINDS.get(name, name)
            # Emphasis within the same emphasis adds nothing, and could nest without end.
            if any(node.kind == kind for node in stack):
                stack.append(stack[-1])
            else:
                stack.append(Node(kind, [], str(token.attrs.get("href", ""))))
        elif token.nesting < 0:
            node = stack.pop()
            if node is stack[-1]:
                continue
            node.children = _joined(node.children)
            if node.kind == "link" and not _ADDRESS.fullmatch(node.value):
                target = printable(unquote(node.value))
                _add(stack[-1], *node.children, f" ({target})" if target not in ("", node.text) else "")
            else:
                _add(stack[-1], node)
        elif name == "image":
            caption = Node("", _inline(token.children or [])).text
            _add(stack[-1], Node("image", [caption], printable(unquote(str(token.attrs["src"])))))
        elif name == "code_inline":
            _add(stack[-1], Node("code", [token.content]))
        elif name == "hardbreak":
            _add(stack[-1], Node("newline"))
        elif name == "softbreak":
            _add(stack[-1], " ")
        else:
            # An entity may stand for a control character.
            text = token.content
            _add(stack[-1], text if text.isprintable() else printable(text).replace("\n", " "))
    return _joined(stack[0].children)


def _add(parent: Node, *children: Node | str) -> None:
    parent.children += filter(None, children)


def _joined(children: list[Node | str]) -> list[Node | str]:
    """Neighbouring strings as one. Joining each as it came would copy a long paragraph once a line."""
    joined: list[Node | str] = []
    for is_text, run in groupby(children, lambda child: isinstance(child, str)):
        pieces = list(run)
        joined += ["".join(map(str, pieces))] if is_text else pieces
    return joined


def _told_apart(block: Node, after: str) -> list[Node]:
    """What follows a question is the player's answer, whatever it looks like."""
    if block.kind != "paragraph":
        return [block]
    kinds = [child.kind if isinstance(child, Node) else "" for child in block.children]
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
    return children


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
