"""Taking the player's words out of a scene that is already written, or putting others in their place."""

import html
import re

from solo.journal.file import MARKER, Block
from solo.journal.markdown import NOTE, QUESTION, inline
from solo.journal.prose import indented, prose
from solo.journal.words import Words

# Words as long as this cannot be there twice by chance.
_DISTINCTIVE = 20
# What is left of a caption, a panel or a line of speech when its words are gone.
_EMPTIED = re.compile(r"(?m)^(?:\*\*|\*\*[^*\n]+\*\* ?(?:“”)?)$\n*")


def reworded(markdown: str, old: str, new: str = "") -> str:
    """Replaces or removes the last `old`: as paragraphs with their question, or in a caption or panel."""
    before = markdown
    if found := _last(rf"(^> (?:{NOTE}|\*\*).*\n>\n){_however_escaped(indented(old))}$(\n*)", markdown):
        return _with(markdown, found, new and f"{found[1]}{indented(new)}{found[2]}")
    if found := _last(rf"(^> {QUESTION}.*\n\n)?^{_however_escaped(prose(old))}$(\n*)", markdown):
        markdown = _with(markdown, found, new and f"{found[1] or ''}{prose(new)}{found[2]}")
    if markdown != before and (new or len(old) < _DISTINCTIVE):
        return markdown
    # A caption gives them a capital and a full stop.
    words = "|".join(
        f"(?i:{_however_escaped(form[:cut])}){_however_escaped(form[cut:])}"
        for form in dict.fromkeys((inline(old), prose(old)))
        for cut in [form[:1].isalpha()]
    )
    within = rf"(?<![^*“ \n])(?:{words})\.?(?=[*” ]|$)"
    if found := _last(within if new else rf"(?<=[*“]){within} ?| ?{within}", markdown):
        is_question = markdown.startswith(f"> {QUESTION}", markdown.rfind("\n", 0, found.start()) + 1)
        if not is_question:
            is_panel = markdown.endswith("** ", 0, found.start())
            return _EMPTIED.sub("", _with(markdown, found, prose(new) if is_panel else inline(new)))
    return markdown


def block_span(text: str, block: Block, is_sought: bool) -> slice | None:
    """Where a block is in the journal. If its marker is gone: the whole text if `is_sought`, else None."""
    start = 0
    for marker in MARKER.finditer(text):
        if marker[1] == block.id:
            return slice(start, marker.start())
        start = marker.end()
    return slice(0, len(text)) if is_sought else None


def retold_within(text: str, old: str, new: str) -> str:
    """With one telling of a scene in place of another. Empty if the player has changed its words."""
    lines = Words(text).find_lines(Words(old))
    return text[: lines.start] + new + text[lines.stop :] if lines else ""


def _however_escaped(markdown: str) -> str:
    """A pattern. A scene keeps the escapes and line ends of the release that laid it out."""

    def pattern(found: re.Match[str]) -> str:
        sign = html.unescape(found[0].removeprefix("\\") or "\\")
        if "\n" in sign:
            return r" *\n[\n> ]*?"
        return rf"(?:\\?{re.escape(sign)}|&#?\w+;)" if sign in "<&✎◆⚑✐" else rf"\\?{re.escape(sign)}"

    return re.sub(r" *\n[\n> ]*|&(?:lt|amp|#\d+);|\\?[^\w\s]|\\?_", pattern, markdown)


def _last(pattern: str, markdown: str) -> re.Match[str] | None:
    return next(reversed(list(re.finditer(pattern, markdown, re.MULTILINE))), None)


def _with(markdown: str, found: re.Match[str], new: str) -> str:
    return markdown[: found.start()] + new + markdown[found.end() :]
