"""Reading a whole journal into a Book, whatever its editor has done to it."""

import re

from solo.engine.sheet import Line, Section
from solo.errors import Report
from solo.export.book import ASIDES, Book, Figure, Manuscript, Node, Part
from solo.export.parse import parse
from solo.journal.file import MARKER
from solo.journal.generated import MAP
from solo.text import one_line, printable
from solo.yaml_reader import read_yaml

_PRINTED_SECTIONS = ("cast", "saved", "lost")

# One of its fences may be gone. Without the second it ends at the first line that is not YAML.
_FRONT_MATTER = re.compile(
    r"\s*(?:---[ \t]*\n|(?=title: ))((?:[a-z][\w-]*:.*\n|[ \t]+\S.*\n|- .*\n)+)(?:\n*(?:---|\.\.\.)[ \t]*\n)?"
)
_TORN_MARKER = re.compile(r"^<!--\s*solo:[\w-]*[ -]*>?$", re.MULTILINE)
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Z]{2})?")


def read_book(source: Manuscript, *, is_story: bool = False, is_typeset: bool = False) -> Book:
    fields, text = _front_matter(printable(source.text) + "\n")
    # Block by block, so that nothing left open in one scene can swallow the next.
    chunks = MARKER.split(text)[::2]
    blocks = [
        block for chunk in chunks for block in parse(_TORN_MARKER.sub("", chunk), is_typeset=is_typeset)
    ]
    for record in (block for block in blocks if is_typeset and block.kind == "record"):
        record.children = _one_a_line(record.children)
    heading, byline, credit = _title_page(blocks)
    # The title is in two places, and the player may have changed either.
    titles = [title for title in (heading, fields.get("title")) if title and _straight(title) != source.name]
    hero = next((entry.name for entry in reversed(source.cast) if entry.role == "hero"), "")
    language = fields.get("lang", "")
    tidy = _curled if is_typeset else one_line
    return Book(
        title=tidy(titles[0] if titles else source.name),
        byline=tidy(byline or fields.get("author", "")),
        credit=" ".join(filter(None, [credit, *map(tidy, source.pack_credits)])),
        hero=tidy(hero),
        game=source.game,
        game_title=tidy(source.game_title),
        accent=source.colours.accent,
        pale_accent=source.colours.pale_accent,
        started=source.started,
        language=language if _LANGUAGE.fullmatch(language) else source.language,
        is_finished=source.is_finished,
        parts=_parts(
            [block for block in blocks if not (is_story and (block.kind in ASIDES or block.value == "note"))]
        ),
        map=Figure(MAP, tidy(source.listing[0]), list(source.listing[1:])) if source.svg else None,
        sections=[
            Section(
                section.id,
                tidy(section.title),
                [Line(tidy(line.name), tidy(line.text), line.is_struck) for line in section.lines],
                tidy(section.empty),
            )
            for section in source.sections
            if section.id in _PRINTED_SECTIONS and (section.lines or section.empty)
        ],
    )


def _front_matter(text: str) -> tuple[dict[str, str], str]:
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    # The reader mends what it can, so one broken field does not cost the others.
    root = read_yaml(found[1], Report("", []))
    keys = root.value if root and isinstance(root.value, dict) else {}
    fields = {name: one_line(node.value) for name, node in keys.items() if isinstance(node.value, str)}
    return fields, text[found.end() :]


def _title_page(blocks: list[Node]) -> tuple[str, str, str]:
    """Takes the title, byline and credit from the front of the blocks."""

    def take(kind: str, value: str = "") -> str:
        is_there = blocks and (blocks[0].kind, blocks[0].value) == (kind, value)
        return one_line(blocks.pop(0).text) if is_there else ""

    title = take("heading", "1")
    has_credit_next = [block.kind for block in blocks[1:2]] == ["mechanics"]
    byline = take("narration") if title and has_credit_next else ""
    return title, byline, take("mechanics") if title else ""


def _parts(blocks: list[Node]) -> list[Part]:
    parts = [Part("foreword", "foreword", "")]
    scenes = 0
    for block in blocks:
        title = one_line(block.text) if block.kind == "heading" else ""
        if title and block.value in ("1", "2"):
            parts.append(Part(f"act-{len(parts) - scenes}", "act", title))
        elif title and block.value == "3":
            scenes += 1
            has_act = len(parts) > scenes
            parts.append(Part(f"scene-{scenes}", "scene", title, scenes, 2 if has_act else 1))
        elif title or block.kind != "heading":
            parts[-1].blocks.append(block)
    return parts if parts[0].blocks else parts[1:]


def _one_a_line(entries: list[Node | str]) -> list[Node | str]:
    lines: list[Node | str] = []
    for child in entries:
        is_last_of_entry = isinstance(child, str) and child.endswith(" · ")
        lines += [str(child)[:-3], Node("newline")] if is_last_of_entry else [child]
    return lines


def _curled(text: str) -> str:
    """Quotation marks for text that was never Markdown."""
    text = re.sub(r'"([^"]*)"', r"“\1”", one_line(text))
    return re.sub(r"(?<!\S)'(?=.*'(?!\w))", "‘", text).replace("'", "’")


def _straight(text: str) -> str:
    return text.translate(str.maketrans("‘’“”", "''\"\""))
