"""From markdown-it's tokens for one paragraph to its text, with emphasis, links and pictures."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from solo.export.book import FOOTNOTE, Node, joined
from solo.text import one_line, printable

# What 1.0.0's templates do not know is a variety of something that they do.
_SPANS = {"s": ("strike", ""), "underline": ("em", "underline"), "highlight": ("strong", "highlight")}
_ADDRESS = (
    r"(?ai)https?://(?:[a-z\d]+(?:-+[a-z\d]+)*\.)*[a-z][a-z\d-]*(?::\d{1,5})?(?:[/?][^\s#\[\]]*)?(?:#[^\s#\[\]]*)?"
    r"|mailto:[\w.+-]+@[\w.-]+"
)
# As in `![Tower|300](tower.png)`.
_SIZE = r"(?:^|\s*\|\s*)(\d{1,4})(?:x\d{1,4})?$"


def spans(tokens: Sequence[Token], found: dict[str, Any]) -> list[Node | str]:
    """`found` is what the parser noted of the whole text."""
    stack = [Node("")]
    for token in tokens:
        name = token.type.removesuffix("_open").removesuffix("_close")
        if token.nesting > 0:
            kind, value = _SPANS.get(name, (name, str(token.attrs.get("href", ""))))
            # Emphasis within the same emphasis adds nothing, and could nest without end.
            is_again = any((node.kind, node.value) == (kind, value) for node in stack)
            stack.append(stack[-1] if is_again else Node(kind, [], value, _title(token)))
        elif token.nesting < 0:
            if (node := stack.pop()) is not stack[-1]:
                stack[-1].children += _closed(node)
        else:
            stack[-1].children.append(_leaf(name, token, found))
    return joined(stack[0].children)


def _closed(node: Node) -> list[Node | str]:
    node.children = joined(node.children)
    if node.kind != "link" or re.fullmatch(_ADDRESS, node.value):
        return [node]
    target, title = printable(unquote(node.value)), node.attributes.get("title", "")
    told = ", ".join(each for each in (target, title) if each not in ("", node.text))
    return [*node.children, f" ({told})" if told else ""]


def _leaf(name: str, token: Token, found: dict[str, Any]) -> Node | str:
    match name:
        case "image" | "picture":
            caption = Node("", spans(token.children, found)).text if token.children else token.content
            attributes = _title(token) | ({"embed": token.markup} if token.markup else {})
            if ("|" in caption or token.markup) and (size := re.search(_SIZE, caption)):
                caption, attributes["width"] = caption[: size.start()], size[1]
            return Node("image", [caption], printable(unquote(str(token.attrs["src"]))), attributes)
        case "footnote_ref" if "label" in token.meta:
            return Node("em", [], FOOTNOTE, {"label": token.meta["label"]})
        case "footnote_ref":
            return Node("em", spans(found["footnotes"]["list"][token.meta["id"]]["tokens"], found), FOOTNOTE)
        case "html_inline":
            # With HTML off, only the plug-in for tasks makes one.
            return Node("code", ["[x]" if 'checked="' in token.content else "[ ]"], "task")
        case "live":
            return Node("live", [token.content], token.markup)
        case "code_inline":
            return Node("code", [token.content])
        case "hardbreak":
            return Node("newline")
        case "softbreak":
            return " "
    # An entity may stand for a control character.
    return token.content if token.content.isprintable() else printable(token.content).replace("\n", " ")


def _title(token: Token) -> dict[str, str]:
    return {"title": title} if (title := one_line(str(token.attrs.get("title", "")))) else {}
