"""Taking the player's struck words out of a scene that is already written."""

import re

from solo.journal.file import MARKER
from solo.journal.markdown import QUESTION, inline, prose


def without_words(markdown: str, words: str) -> str:
    """Less the last place where they stand: as paragraphs, with their question, or in a panel."""
    paragraphs = rf"(?m)(?:^> {QUESTION}.*\n\n)?^{re.escape(prose(words))}$\n*"
    in_panel = rf"(?m)(?<=[*“ ]){re.escape(inline(words))}(?=[*”]?$)"
    for pattern in (paragraphs, in_panel):
        if found := list(re.finditer(pattern, markdown)):
            return markdown[: found[-1].start()] + markdown[found[-1].end() :]
    return markdown


def without_words_in_block(text: str, block: str, words: str) -> str:
    """The same in the whole journal, touching only the one block if its marker is there."""
    start, end = 0, len(text)
    for marker in MARKER.finditer(text):
        if marker[1] == block:
            end = marker.start()
            break
        start = marker.end()
    return text[:start] + without_words(text[start:end], words) + text[end:]
