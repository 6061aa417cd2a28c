"""Markdown and HTML in a row, made plain but for its links."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from solo.dice import are_sound
from solo.packs.importers.source import (
    MAX_ROW_LENGTH,
    Link,
    Roll,
    Text,
    between,
    described,
    plain,
    repeated,
    substituted,
)

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Before a table's name, where Solo RPG Toolkit's `{keyword}` may mean it.
KEYWORD = "{}"

_ROLLED_LINK = re.compile(
    r"(?:(\d{1,3})d?)?(?:\[\[([^][|]+)(?:\|[^][]*)?\]\]|\[([^][]*)\]\(([^()]+)\))(?:\|(.*))?"
)
_FLAGS = ("nodice", "render", "norender", "form", "noform", "avg", "none", "link", "-", "+", "xy", "")
# Obsidian's `[[note|label]]`, or Datasworn's `{{table:id}}`.
_NAMED = re.compile(r"\[\[([^][|]+)(?:\|([^][]*))?\]\]|\{\{\w+[:>]([^{}]+)\}\}")
_KEYWORD = re.compile(r"\{([^{}|]+)\}")
# As many generators call on a table: `{{name}}`, `{{folder/name}}` or `{{ name.roll() }}`.
_CALLED = re.compile(r"\{\{ ?(?:[\w-]{1,80}/){0,9}([\w.-]{1,80}?)(?:\.\w{1,20}\(\))? ?\}\}")
_FOUNDRY = re.compile(r"@(\w{1,30})\[([^][]*)\](?:\{([^{}]*)\})?|\[\[(?:/\w+ )?([^][]*)\]\](?:\{([^{}]*)\})?")
_BLOCK_TAG = re.compile(r"(?i)</?(?:br|p|div|li|[uo]l|h[1-6r]|t[dhr]|table|tbody|blockquote)\b[^<>]*>")
_INLINE_TAG = re.compile(r"(?i)</?(?:a|b|i|u|s|em|strong|span|su[bp]|font|code|img|small)(?:\s[^<>]*)?/?>")


def from_plain(cell: str) -> Text:
    """` ### ` sets off a description, in the lists that Foundry's importer reads."""
    if "<" in cell or "&" in cell:
        cell = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), _without_tags(cell))
    name, _, description = re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", cell).partition(" ### ")
    return described(with_calls(name.strip()), with_calls(description.strip()))


def with_calls(written: str) -> Text:
    return substituted(_CALLED, written, lambda found: [Link(found[1], found[0], is_roll=True)])


def from_markdown(cell: str) -> Text:
    if len(cell) > MAX_ROW_LENGTH or not re.search(r"[][*_`\\&<{]", cell):
        return [cell]
    text: Text = []
    target, label = None, ""
    # Dice Roller's notes give the dice again, for readers without it.
    cell = re.sub(r"(`dice[^`]*`) ?\(`[^`]*`\)", r"\1", cell)
    for token in _parser().parseInline(_without_tags(cell))[0].children or ():
        said = " " if token.type.endswith("break") else token.content
        if token.type == "link_open":
            target, label = unquote(str(token.attrs["href"])), ""
        elif token.type == "link_close" and target is not None:
            text.append(Link(_last_part(target) if ".md" in target else target, label, "oracle" in target))
            target = None
        elif target is not None:
            label += said
        elif token.type == "code_inline" and (rolled := re.match(r"dice(?:-\w+)?: *(.*)", said)):
            text += _from_dice_roller(rolled[1])
        else:
            text += substituted(_NAMED, said, _named_link)
    return text


def from_note(line: str, is_template: bool = False) -> Text:
    """Markdown in which `{keyword}`, or `{note/keyword}`, rolls on the section of that name."""

    def link(found: re.Match[str]) -> Text:
        return [Link(KEYWORD + found[1].rpartition("/")[2].strip(), found[0], is_template)]

    return [
        part
        for piece in from_markdown(line)
        for part in (substituted(_KEYWORD, piece, link) if isinstance(piece, str) else [piece])
    ]


def from_html(cell: str) -> Text:
    """With Foundry's `@UUID[...]{label}` links and `[[/r d8]]` rolls."""
    written = html.unescape(_without_tags(re.sub(r"(?<=&#)\d{9,}", "65533", cell)))
    return substituted(_FOUNDRY, written, _from_foundry)


def _from_foundry(found: re.Match[str]) -> Text:
    kind, target, label, dice, dice_label = found.groups()
    if not kind:
        dice = dice.partition("#")[0].strip()
        return [dice_label or (Roll(dice) if are_sound(dice) else dice)]
    last, is_table = target.rpartition(".")[2], "table" in f"{kind}{target}".lower()
    return [
        Link(last, label or last, is_table) if is_table or "Compendium" in kind + target else label or last
    ]


def words_of(markdown: str) -> str:
    return " ".join(plain(from_markdown(markdown)).split())


def _from_dice_roller(written: str) -> Text:
    """Dice, a table or one of its columns, or a tag; any of them with flags after a bar."""
    if found := _ROLLED_LINK.fullmatch(written.strip()):
        target = _last_part(found[2] or unquote(found[4]))
        options = (each.strip().lower() for each in (found[5] or "").split("|"))
        column = next((each for each in options if each not in _FLAGS), "")
        return between(", ", repeated(Link(target, found[3] or target, True, column), int(found[1] or 1)))
    asked = written.partition("|")[0].strip()
    if are_sound(asked):
        return [Roll(asked)]
    return [Link(f"tag {asked}", asked, True)] if "#" in asked else substituted(_NAMED, written, _named_link)


def _last_part(link: str) -> str:
    """The block or heading, or else the note."""
    return re.split("[#^]", link)[-1].removesuffix(".md")


def _named_link(found: re.Match[str]) -> Text:
    target = re.split("[#^]", found[1])[-1] if found[1] else found[3]
    return [Link(target, found[2] or target.rpartition("/")[2], is_roll=bool(found[3]))]


def _without_tags(cell: str) -> str:
    """Only tags that HTML has: <name> in a row is a blank to fill in."""
    return _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", cell)).strip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
