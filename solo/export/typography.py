"""A typesetter's work: quotation marks that suit the language, and each paragraph's direction."""

import re
from collections.abc import Iterator
from unicodedata import bidirectional

from solo.export.book import HOLDERS, Node, joined

_ENGLISH = "“”‘’"
# Outer marks, then inner, by language or by language and region.
_MARKS = {
    tag: marks
    for marks, tags in {
        "„“‚‘": "de cs sk sl is lt et bg",
        "«»‹›": "de-CH fr-CH",
        "«»“”": "fr es it pt-PT ca gl el ar fa",
        "«»„“": "ru uk be",
        "«»‘’": "no nb nn",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„“‘’": "hr sr",
        "»«›‹": "da",
        "””’’": "sv fi he",
        "「」『』": "ja zh-Hant zh-TW zh-HK",
    }.items()
    for tag in tags.split()
}
_RIGHT_TO_LEFT = ("ar", "he", "fa", "ur", "yi", "ps", "sd", "dv", "ckb")
_MAY_RUN_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# What an apostrophe can open.
_ELISION = re.compile(r"(?i)\d\d(?:s|\b(?!'))|(?:em|tis|twas|til|cause|cos|bout|n|ere|im|er)\b")
_CLOSING = re.compile(r"(?<=\S)'(?!\w)")


def direction_of(language: str) -> str:
    return "rtl" if language.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"


def polish(block: Node, language: str) -> None:
    """In place: curls its quotation marks, sets its direction, and makes Obsidian's links plain words."""
    if block.kind in HOLDERS or block.kind in ("table", "row"):
        for inner in block.nodes:
            polish(inner, language)
    elif block.kind != "listing":
        _flatten(block)
        _curl(block, language)
    if (way := runs(block.text, language)) != direction_of(language):
        block.attributes["dir"] = way


def runs(text: str, language: str) -> str:
    """The way that most of its letters do. A Hebrew sentence may open with an English name."""
    usual = direction_of(language)
    if usual == "ltr" and not _MAY_RUN_LEFT.search(text):
        return usual
    kinds = list(map(bidirectional, text))
    lead = kinds.count("R") + kinds.count("AL") - kinds.count("L")
    return "rtl" if lead > 0 else "ltr" if lead < 0 else usual


def curled(text: str, language: str) -> str:
    """For text that was never Markdown."""
    marks = dict(_marks_in(text, language))
    return "".join(marks.get(at, character) for at, character in enumerate(text)) if marks else text


def _marks_for(language: str) -> list[str]:
    base, *rest = language.split("-")
    marks = next(
        (_MARKS[tag] for tag in [*(f"{base}-{each}" for each in rest), base] if tag in _MARKS), _ENGLISH
    )
    return ["«\xa0", "\xa0»", "“", "”"] if base == "fr" and marks == _MARKS["fr"] else list(marks)


def _marks_in(text: str, language: str) -> Iterator[tuple[int, str]]:
    """By what is on either side, and not in pairs: a long speech opens in each paragraph."""
    if '"' not in text and "'" not in text:
        return
    marks, is_open = _marks_for(language), {'"': False, "'": False}
    last_closing = max((found.start() for found in _CLOSING.finditer(text)), default=-1)
    for found in re.finditer("[\"']", text):
        at, sign = found.start(), found[0]
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        is_unspaced = max(before, after) >= "\u2e80" and not after.isspace()
        if before.isspace() and after.isspace():
            continue
        if before.isspace() or after.isspace():
            opens = before.isspace()
        elif before.isalnum() and not is_unspaced:
            opens = False
        else:
            opens = not is_open[sign] and (is_unspaced or before not in ")]”’.!?" or sign == '"')
        if sign == "'" and opens:
            opens = not _ELISION.match(text, at + 1) and (at < last_closing or after.isupper())
        is_within_word = before.isalnum() and after.isalnum() and not is_unspaced
        if opens or (is_open[sign] and not is_within_word):
            is_open[sign] = opens
            yield at, marks[2 * (sign == "'") + (not opens)]
        elif before.isdigit() and not after.isalpha():
            # Feet and inches.
            continue
        elif sign == "'":
            yield at, "’"
        elif not is_within_word:
            yield at, marks[1]


def _flatten(node: Node) -> None:
    if inner := node.nodes:
        for each in inner:
            _flatten(each)
        node.children = joined(
            [each.text if isinstance(each, Node) and each.kind == "live" else each for each in node.children]
        )


def _curl(block: Node, language: str) -> None:
    """Across emphasis, since a quotation may open before it and close after."""
    places = list(_strings(block))
    texts = [holder.children[at] if at >= 0 else stand_in for holder, at, stand_in in places]
    whole = "".join(map(str, texts))
    marks = dict(_marks_in(whole, language))
    if block.kind == "dialogue" and whole.endswith("”") and (found := re.search(": “", whole)):
        # These are the journal's own, around a line of speech.
        marks[found.end() - 1], marks[len(whole) - 1] = _marks_for(language)[:2]
    start = 0
    for (holder, at, _), text in zip(places, map(str, texts), strict=True) if marks else ():
        if at >= 0:
            holder.children[at] = re.sub("[\"'“”]", lambda it: marks.get(start + it.start(), it[0]), text)  # noqa: B023
        start += len(text)


def _strings(node: Node) -> Iterator[tuple[Node, int, str]]:
    """Where each string is; or -1, with what stands for something that is not to be touched."""
    for at, child in enumerate(node.children):
        if isinstance(child, str):
            yield node, at, ""
        elif child.kind in ("code", "image", "newline"):
            yield node, -1, " " if child.kind == "newline" else "x"
        else:
            yield from _strings(child)
