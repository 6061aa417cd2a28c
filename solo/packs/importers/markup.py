"""Markdown and HTML in a row, made plain but for its links."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from solo.dice import are_sound
from solo.packs.importers.source import MAX_ROW_LENGTH, Link, Roll, Text, described, plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_WIKI_LINK = re.compile(r"\[\[([^][|]+)(?:\|([^][]*))?\]\]")
# Before a table's name, where Solo RPG Toolkit's `{keyword}` may mean it.
KEYWORD = "{}"
_MAX_REPEATS = 10

_ROLLED_LINK = re.compile(
    r"(?:(\d{1,3})d?)?(?:\[\[([^][|]+)(?:\|[^][]*)?\]\]|\[([^][]*)\]\(([^()]+)\))(?:\|(.*))?"
)
_FLAGS = ("nodice", "render", "norender", "form", "noform", "avg", "none", "link", "-", "+", "xy", "")
_ORACLE = re.compile(r"\{\{\w+[:>]([^{}]+)\}\}")
_FOUNDRY = re.compile(r"@(\w{1,30})\[([^][]*)\](?:\{([^{}]*)\})?|\[\[(?:/\w+ )?([^][]*)\]\](?:\{([^{}]*)\})?")
_BLOCK_TAG = re.compile(r"(?i)</?(?:br|p|div|li|[uo]l|h[1-6r]|t[dhr]|table|tbody|blockquote)\b[^<>]*>")
_INLINE_TAG = re.compile(r"(?i)</?(?:a|b|i|u|s|em|strong|span|su[bp]|font|code|img|small)(?:\s[^<>]*)?/?>")


def from_plain(cell: str) -> Text:
    """` ### ` sets off a description, in the lists that Foundry's importer reads."""
    if "<" in cell or "&" in cell:
        cell = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), _without_tags(cell))
    name, _, description = re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", cell).partition(" ### ")
    return described([name.strip()], [description.strip()])


def from_markdown(cell: str) -> Text:
    if len(cell) > MAX_ROW_LENGTH or not re.search(r"[][*_`\\&<{]", cell):
        return [cell]
    text: Text = []
    target, label = None, ""
    # Dice Roller's notes give the dice again, for readers without it.
    cell = re.sub(r"(`dice[^`]*`) ?\(`[^`]*`\)", r"\1", cell)
    # A run of underscores is a blank to fill in, which the parser leaves alone.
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
            text += _with_wiki_links(said)
    return text


def from_note(line: str, is_template: bool = False) -> Text:
    """Markdown in which `{keyword}`, or `{note/keyword}`, rolls on the section of that name."""
    text: Text = []
    for piece in from_markdown(line):
        parts = re.split(r"(\{[^{}|]+\})", piece) if isinstance(piece, str) else []
        text += [
            Link(KEYWORD + part[1:-1].rpartition("/")[2].strip(), part, is_template) if at % 2 else part
            for at, part in enumerate(parts)
        ] or [piece]
    return text


def from_html(cell: str) -> Text:
    """With Foundry's `@UUID[...]{label}` links and `[[/r d8]]` rolls."""
    written = html.unescape(_without_tags(re.sub(r"(?<=&#)\d{9,}", "65533", cell)))
    text: Text = []
    end = 0
    for match in _FOUNDRY.finditer(written):
        kind, target, label, dice, dice_label = match.groups()
        text.append(written[end : match.start()])
        if kind:
            last = target.rpartition(".")[2]
            is_table = "table" in f"{kind}{target}".lower()
            text.append(
                Link(last, label or last, is_table)
                if is_table or "Compendium" in f"{kind}{target}"
                else label or last
            )
        else:
            dice = dice.partition("#")[0].strip()
            text.append(dice_label or (Roll(dice) if are_sound(dice) else dice))
        end = match.end()
    return [*text, written[end:]]


def words_of(markdown: str) -> str:
    return " ".join(plain(from_markdown(markdown)).split())


def _from_dice_roller(written: str) -> Text:
    """Dice, a table or one of its columns, or a tag; any of them with flags after a bar."""
    if found := _ROLLED_LINK.fullmatch(written.strip()):
        target = _last_part(found[2] or unquote(found[4]))
        column = next(
            (each for each in (found[5] or "").split("|") if each.strip().lower() not in _FLAGS), ""
        )
        link = Link(target, found[3] or target, is_roll=True, column=column.strip().lower())
        repeated: Text = [", ", link]
        return (repeated * min(int(found[1] or 1), _MAX_REPEATS))[1:]
    asked = written.partition("|")[0].strip()
    if are_sound(asked):
        return [Roll(asked)]
    return [Link(f"tag {asked}", asked, is_roll=True)] if "#" in asked else _with_wiki_links(written)


def _last_part(link: str) -> str:
    """The block or heading, or else the note."""
    return re.split("[#^]", link)[-1].removesuffix(".md")


def _with_wiki_links(said: str) -> Text:
    text: Text = []
    end = 0
    for match in re.finditer(f"{_WIKI_LINK.pattern}|{_ORACLE.pattern}", said):
        target = re.split("[#^]", match[1])[-1] if match[1] else match[3]
        label = match[2] or target.rpartition("/")[2]
        text += [said[end : match.start()], Link(target, label, bool(match[3]))]
        end = match.end()
    return [*text, said[end:]]


def _without_tags(cell: str) -> str:
    """Only tags that HTML has: <name> in a row is a blank to fill in."""
    return _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", cell)).strip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
