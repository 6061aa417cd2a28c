"""Taking the player's words out of a scene that is already written, or putting others in their place."""

import re

from solo.journal.file import MARKER, Block
from solo.journal.markdown import NOTE, QUESTION, escaped, indented, inline, prose
from solo.journal.words import Words
from solo.text import one_line

# Words as long as this cannot be there twice by chance.
_DISTINCTIVE = 20
# What is left of a caption, a panel or a line of speech when its words are gone.
_EMPTIED = re.compile(r"(?m)^(?:\*\*|\*\*[^*\n]+\*\* ?(?:“”)?)$\n*")


def reworded(markdown: str, old: str, new: str = "") -> str:
    """Where they last stand: as paragraphs, with their question, or within a caption or panel."""
    before = markdown
    if found := _last(rf"(^> (?:{NOTE}|\*\*).*\n>\n){re.escape(indented(old))}$(\n*)", markdown):
        return _with(markdown, found, new and f"{found[1]}{indented(new)}{found[2]}")
    if found := _last(rf"(^> {QUESTION}.*\n\n)?^{re.escape(prose(old))}$(\n*)", markdown):
        markdown = _with(markdown, found, new and f"{found[1] or ''}{prose(new)}{found[2]}")
    if markdown != before and (new or len(old) < _DISTINCTIVE):
        return markdown
    # A caption gives them a capital and a full stop.
    words = "|".join(
        f"(?i:{re.escape(form[:1])}){re.escape(form[1:])}" for form in (inline(old), escaped(one_line(old)))
    )
    within = rf"(?<![^*“ \n])(?:{words})\.?(?=[*” ]|$)"
    if found := _last(within if new else rf"(?<=[*“]){within} ?| ?{within}", markdown):
        is_question = markdown.startswith(f"> {QUESTION}", markdown.rfind("\n", 0, found.start()) + 1)
        if not is_question:
            return _EMPTIED.sub("", _with(markdown, found, inline(new)))
    return markdown


def block_span(text: str, block: Block, is_sought: bool) -> slice | None:
    """Where a block is in the journal. Without its marker it could be anywhere, if it is there at all."""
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


def _last(pattern: str, markdown: str) -> re.Match[str] | None:
    return next(reversed(list(re.finditer(pattern, markdown, re.MULTILINE))), None)


def _with(markdown: str, found: re.Match[str], new: str) -> str:
    return markdown[: found.start()] + new + markdown[found.end() :]
