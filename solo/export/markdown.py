"""Markdown, written afresh from the blocks so that whatever was typed by hand is safe too."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from urllib.parse import quote

from markupsafe import Markup

from solo.export.book import ASIDES, FOOTNOTE, Mechanics, Node
from solo.export.job import Job
from solo.journal.markdown import MECHANICS, escaped, line_start

# By a span's value if it has one, or else its kind.
_AROUND = {
    "em": ("*", "*"),
    "strong": ("**", "**"),
    "strike": ("~~", "~~"),
    "highlight": ("==", "=="),
    "underline": ("<u>", "</u>"),
}
_RULES = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


def write(job: Job) -> dict[str, bytes]:
    return with_pictures(job, "book.md")


def with_pictures(job: Job, template: str, **variables: object) -> dict[str, bytes]:
    """The template's text, and each picture in a file whose name begins like the text's."""
    return markdown_files(job, template, job.name, f"{PurePath(job.name).stem}-", **variables)


def markdown_files(job: Job, template: str, name: str, prefix: str, **variables: object) -> dict[str, bytes]:
    """The template's text under `name`, then each picture under its own name after `prefix`."""
    links = {picture: Markup(quote(prefix + picture)) for picture in job.images}
    text = job.render(template, markdown=Markdown(links).markup, links=links, **variables)
    return {name: f"{text.strip()}\n".encode()} | {prefix + it: data for it, data in job.images.items()}


class Markdown:
    def __init__(self, links: Mapping[str, str]) -> None:
        self._links = links

    def markup(self, blocks: Sequence[Node]) -> Markup:
        return Markup(self.blocks(blocks))

    def blocks(self, blocks: Sequence[Node], gap: str = "\n\n") -> str:
        return gap.join(map(self._block, blocks))

    def _block(self, block: Node) -> str:
        match block.kind:
            case "question" | "record":
                return _prefixed("> ", "> ", f"{ASIDES[block.kind]} {self._lines(block.children)}")
            case "mechanics":
                mechanics = Mechanics.of(block)
                pieces = [
                    f"**`{it.value}`**" if it.kind == "kept" else f"`{it.value}`" for it in mechanics.pieces
                ]
                return _prefixed("> ", "> ", " ".join([MECHANICS, *pieces, self._lines(mechanics.words)]))
            case "narration":
                return self._lines([Node("em", block.children)])
            case "heading":
                return f"{'#' * int(block.value)} {self._inline(block.children).replace(chr(10), ' ')}"
            case "paragraph" if block.value == FOOTNOTE:
                return _prefixed(
                    f"[^{block.attributes['number']}]: ", "    ", self._lines(block.children[1:])
                )
            case "quote" if block.value == "callout":
                title, *body = block.nodes
                opening = f"{block.attributes['callout']} {self._inline(title.nodes[0].children)}"
                return _prefixed("> ", "> ", f"{opening}\n{self.blocks(body)}".strip())
            case "quote":
                return _prefixed("> ✐ " if block.value == "note" else "> ", "> ", self.blocks(block.nodes))
            case "bullets" | "numbers":
                return "\n".join(map(self._item, block.nodes))
            case "listing":
                fence = _ticks(block.text, 3)
                return f"{fence}{block.value}\n{block.text}\n{fence}"
            case "table":
                head, *rows = ([self._cell(cell) for cell in row.nodes] for row in block.nodes)
                rule = [_RULES[cell.value] for cell in block.nodes[0].nodes]
                return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))
            case "break":
                return "* * *"
        return self._lines(block.children)

    def _item(self, item: Node) -> str:
        mark, kinds = f"{item.value} ", [block.kind for block in item.nodes]
        is_tight = kinds == ["paragraph", "bullets"] and item.nodes[1].text.strip()
        return _prefixed(mark, " " * len(mark), self.blocks(item.nodes, "\n" if is_tight else "\n\n"))

    def _cell(self, cell: Node) -> str:
        return re.sub(r"(?<!\\)\|", r"\\|", self._inline(cell.children)).replace("\n", "<br>")

    def _lines(self, children: Sequence[Node | str]) -> str:
        return "  \n".join(line_start(line.strip()) for line in self._inline(children).split("\n"))

    def _inline(self, children: Sequence[Node | str]) -> str:
        text = ""
        for child in children:
            if isinstance(child, Node) and child.kind in ("link", "live") and text.endswith("!"):
                # After a bare ! a link would be a picture, fetched from the web.
                text = text[:-1] + "\\!"
            if isinstance(child, str):
                text += escaped(child)
            elif child.kind == "newline":
                text += "\n"
            elif child.kind == "live":
                text += child.value or escaped(child.text)
            elif child.value == FOOTNOTE:
                text += f"[^{child.text}]"
            elif child.value == "task":
                text += child.text
            elif child.kind == "code":
                ticks, pad = _ticks(child.text, 1), " " if "`" in child.text else ""
                text += f"{ticks}{pad}{child.text}{pad}{ticks}"
            elif child.kind == "image":
                width = f"|{child.attributes['width']}" if "width" in child.attributes else ""
                text += f"![{escaped(child.text)}{width}]({self._links[child.value]}{_title(child)})"
            elif child.kind == "link":
                address = child.value.replace("(", "%28").replace(")", "%29")
                text += f"[{self._inline(child.children)}]({address}{_title(child)})"
            else:
                opening, closing = _AROUND[child.value or child.kind]
                text += f"{opening}{self._inline(child.children)}{closing}"
        return text


def _title(node: Node) -> str:
    title = escaped(node.attributes.get("title", "")).replace('"', '\\"')
    return title and f' "{title}"'


def _prefixed(first: str, others: str, text: str) -> str:
    lines = [(others if number else first) + line for number, line in enumerate(text.split("\n"))]
    return "\n".join(line.rstrip() if line in (first, others) else line for line in lines)


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
