"""Markdown and HTML in a row, made plain but for its links."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from solo.packs.importers.source import MAX_ROW_LENGTH, Link, Text, described, plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_WIKI_LINK = re.compile(r"\[\[([^][|]+)(?:\|([^][]*))?\]\]")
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
    # A run of underscores is a blank to fill in, which the parser leaves alone.
    for token in _parser().parseInline(_without_tags(cell))[0].children or ():
        said = " " if token.type.endswith("break") else token.content
        if token.type == "link_open":
            target, label = unquote(str(token.attrs["href"])), ""
        elif token.type == "link_close" and target is not None:
            text.append(Link(target, label, is_roll="oracle" in target))
            target = None
        elif target is not None:
            label += said
        elif token.type == "code_inline" and (rolled := re.match(r"dice(?:-\w+)?: *(.*)", said)):
            text += _with_wiki_links(rolled[1], is_roll=True)
        else:
            text += _with_wiki_links(said, is_roll=False)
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
                Link(last, label or last, is_table) if is_table or kind == "Compendium" else label or last
            )
        else:
            text.append(dice_label or dice.partition("#")[0].strip())
        end = match.end()
    return [*text, written[end:]]


def words_of(markdown: str) -> str:
    return " ".join(plain(from_markdown(markdown)).split())


def _with_wiki_links(said: str, is_roll: bool) -> Text:
    text: Text = []
    end = 0
    for match in re.finditer(f"{_WIKI_LINK.pattern}|{_ORACLE.pattern}", said):
        target = re.split("[#^]", match[1])[-1] if match[1] else match[3]
        label = match[2] or target.rpartition("/")[2]
        text += [said[end : match.start()], Link(target, label, is_roll or bool(match[3]))]
        end = match.end()
    return [*text, said[end:]]


def _without_tags(cell: str) -> str:
    """Only tags that HTML has: <name> in a row is a blank to fill in."""
    return _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", cell)).strip()


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})
