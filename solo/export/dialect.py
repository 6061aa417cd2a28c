"""The Markdown that journals are kept in: Obsidian's, as a writer uses it. Plug-ins for markdown-it."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from solo.journal.markdown import SPACED_LETTER, VERSE

LANGUAGE = r"[a-z][\w+#-]*"

Push = Callable[[StateInline, re.Match[str]], None]


@cache
def parser() -> MarkdownIt:
    made = MarkdownIt("commonmark", {"html": False})
    # An indented paragraph is not code to a writer, and a link definition would vanish from the page.
    made.enable(["table", "strikethrough"]).disable(["code", "reference"])
    made.use(footnote_plugin, move_to_end=False, always_match_refs=True).use(tasklists_plugin)
    made.block.ruler.at("fence", _closed_fence, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    made.core.ruler.before("inline", "verse", _verse)
    made.inline.ruler.before("emphasis", "obsidian", _inline)
    return made


def _closed_fence(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """One left open would swallow the scene, and `~~~ Later` is a break in the story."""
    if not fence(state, start, end, True):
        return False
    opening = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    ticks = opening[: len(opening) - len(opening.lstrip(opening[0]))]
    if ticks[0] == "~" and not re.fullmatch(LANGUAGE, opening[len(ticks) :].rstrip()):
        return False
    closing = re.compile(rf"(?m)^[> \t]*{ticks}+[ \t]*$").search(
        state.src, state.eMarks[start] + 1, state.eMarks[end - 1]
    )
    return bool(closing) and fence(state, start, end, is_silent)


def _verse(state: StateCore) -> None:
    """A line's end is kept, unless an editor wrapped the paragraph, as a stop in mid-sentence shows."""
    for token in state.tokens:
        if token.type == "inline" and "\n" in token.content:
            *lines, last = token.content.split("\n")
            is_wrapped = any(
                len(line) >= VERSE and line[-1] not in ".!?…:\"”’'*_) " and not after.lstrip()[:1].isupper()
                for line, after in pairwise([*lines, last])
            )
            ends = (
                "\n" if line.endswith("\\") or (is_wrapped and len(line) >= VERSE) else "  \n"
                for line in lines
            )
            token.content = "".join(map(str.__add__, lines, ends)) + last


def _inline(state: StateInline, is_silent: bool) -> bool:
    for pattern, push in _RULES.get(state.src[state.pos], ()):
        if found := re.compile(pattern).match(state.src, state.pos, state.posMax):
            if not is_silent:
                push(state, found)
            state.pos = found.end()
            return True
    return False


def _as_typed(state: StateInline, found: re.Match[str]) -> None:
    state.pending += found[0]


def _newline(state: StateInline, _: re.Match[str]) -> None:
    state.push("hardbreak", "br", 0)


def _around(name: str) -> Push:
    def push(state: StateInline, found: re.Match[str]) -> None:
        most = state.posMax
        state.push(f"{name}_open", "", 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = most
        state.push(f"{name}_close", "", -1)

    return push


def _live(label: Callable[[re.Match[str]], str]) -> Push:
    """What only Obsidian can follow, with the words that it shows."""

    def push(state: StateInline, found: re.Match[str]) -> None:
        token = state.push("live", "", 0)
        token.markup, token.content = found[0], label(found)

    return push


def _link_label(found: re.Match[str]) -> str:
    return (found[2] or "").strip() or " > ".join(filter(None, found[1].strip().split("#")))


def _picture(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("picture", "", 0)
    token.content, token.attrs = found["caption"] or "", {"src": found["file"].strip()}
    token.markup = found[0] * found[0].startswith("![[")


_WIKI = r"\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]"
# By their first character.
_RULES: dict[str, list[tuple[str, Push]]] = {
    "*": [(rf"(?<={SPACED_LETTER})\*+(?={SPACED_LETTER})", _as_typed)],
    "=": [(r"(?s)(?<!=)==(?=[^\s=])(.{1,2000}?)(?<=[^\s=\\])==(?!=)", _around("highlight"))],
    "<": [(r"(?i)<br ?/?>(?: *\n)?", _newline), (r"(?is)<u>(.{1,2000}?)</u>", _around("underline"))],
    # The second is too long for a footnote's label, and the plug-in would read to its end from every bracket.
    "[": [(_WIKI, _live(_link_label)), (r"\[\^[^\s\]]{100,}", _as_typed)],
    "!": [
        (r"!\[\[(?P<file>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<caption>[^\[\]\n]{0,500}))?\]\]", _picture),
        # CommonMark allows no space in a file's name.
        (r"!\[(?P<caption>[^\[\]\n]{0,500})\]\((?P<file>[^\s()<\"]+(?: [^\s()\"]+){1,20})\)", _picture),
    ],
    "#": [(r"(?<!\S)#[\d/-]*[^\W\d][\w/-]*", _live(lambda found: found[0]))],
    "^": [(r"(?<!\S)\^(?=\d*[A-Za-z]|\d{6})[A-Za-z\d-]+\Z", _live(lambda _: ""))],
}
