"""Reading a whole journal into a Book, whatever its editor has done to it."""

import re

from solo.export.book import Book, Figure, Manuscript, Node, Part, Warn
from solo.export.cast_pages import cast_pages
from solo.export.footnotes import numbered, with_footnotes
from solo.export.front_matter import field, split_front_matter
from solo.export.parse import parse
from solo.export.private import SCENE_END, public, without_private
from solo.export.typography import curled, direction_of, polish, runs
from solo.export.voices import as_story
from solo.journal.file import MARKER
from solo.journal.generated import MAP
from solo.packs.language import language_tag
from solo.text import one_line, printable, quoted

_TORN_MARKER = re.compile(r"^<!--\s*solo:[\w-]*[ -]*>?$", re.MULTILINE)


def read_book(
    source: Manuscript,
    *,
    is_story: bool = False,
    is_typeset: bool = False,
    is_private: bool = False,
    warn: Warn = lambda _: None,
) -> Book:
    """`is_private` keeps the player's asides, for their own eyes."""
    front, text = split_front_matter(printable(source.text) + "\n")
    front = public(front)
    language = _language(field(front, "lang") or field(front, "language"), warn) or source.language
    text = _TORN_MARKER.sub("", MARKER.sub(SCENE_END, text))
    # Scene by scene, so that nothing left open in one can swallow the next.
    chunks = (text if is_private else without_private(text, warn)).split(SCENE_END)
    blocks = with_footnotes([block for chunk in chunks for block in parse(chunk)])

    def tidy(text: str) -> str:
        return curled(one_line(public(text)), language) if is_typeset else one_line(public(text))

    heading, byline, credit = _title_page(blocks)
    # The title is in two places, and the player may have changed either.
    heading_wins = heading not in ("", source.name) or f'title: "{source.name}"\n' in front
    title = (heading if heading_wins else field(front, "title")) or source.name
    parts = _parts(blocks)
    if is_story:
        as_story(parts, [name for entry in source.cast for name in entry.names])
    count = 0
    for part in parts:
        part.blocks += (notes := numbered(part.blocks, count))
        count += len(notes)
        part.title, part.direction = tidy(part.title), runs(part.title, language)
        part.listed_as = part.title
        for block in part.blocks if is_typeset else ():
            block.children = _one_a_line(block.children) if block.kind == "record" else block.children
            polish(block, language)
    if source.is_finished and len(parts) > 1 and parts[-1].kind == "scene":
        # Its title may say who won.
        parts[-1].listed_as = tidy(source.say("book.ending"))
    return Book(
        title=tidy(title),
        byline=tidy(byline or field(front, "author")),
        credit=tidy(" ".join([credit, *source.pack_credits])),
        hero=tidy(source.hero.name if source.hero else ""),
        game=source.game,
        game_title=tidy(source.game_title),
        accent=source.colours.accent,
        pale_accent=source.colours.pale_accent,
        started=source.started,
        language=language,
        direction=direction_of(language),
        is_finished=source.is_finished,
        parts=parts,
        map=Figure(MAP, tidy(source.listing[0]), list(source.listing[1:]), source.is_chart)
        if source.svg
        else None,
        sections=cast_pages(source, parts, language, tidy),
        front_matter=front,
    )


def _language(typed: str, warn: Warn) -> str:
    if typed and not language_tag(typed):
        warn(f"The journal's language, {quoted(typed)}, was passed over. Give a code such as de or pt-BR.")
    return language_tag(typed)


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
