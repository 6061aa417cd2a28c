"""Taking out what the player wrote for themselves alone: `%%comments%%` and `<!-- comments -->`."""

import re
from typing import Any

from solo.export.book import Warn
from solo.journal.markdown import MECHANICS, QUESTION, RECORD
from solo.text import quoted

# Stands between two scenes.
SCENE_END = "\0"

_GONE = "\1"
_CODE = r"(?P<code>^```[^`\n]*\n[^\0]*?^```|(?<![\\`])`[^`\n\0]{1,200}`)"
_PROGRAMS_LINE = rf"\n(?:> [{QUESTION}{MECHANICS}{RECORD}]|#{{1,4}} )"
_ASIDE = (
    rf"(?m){_CODE}|(?<!\\)%%[^\0]*?%%|(?<!\\)<!--(?:(?!<!--)[\s\S])*?-->"
    # In a caption, and in any answer that 1.0.0 laid out, they are escaped.
    rf"|%\\%(?:(?!{_PROGRAMS_LINE})[^\0])*?%\\%|&lt;!--(?:(?!&lt;!--|{_PROGRAMS_LINE})[^\0])*?-->"
)
# Whole scenes that were put aside.
_LONG_ASIDE = rf"(?m){_CODE}|^%%[\s\S]*?%%"
_OPEN = rf"(?m){_CODE}|(?:%\\?%|(?:<|&lt;)!--)[^\n\0]*"
_TRACES = (
    (rf"(?m)^> {QUESTION}.*\n\s*{_GONE}[ {_GONE}]*$(?=\s*(?:^[>#*]|\0|\Z))", ""),
    (rf"(?m)^[> ]*{_GONE}[ {_GONE}]*\n", ""),
    (rf"(?m)(?<=\S) +{_GONE}(?=[ .,;:!?)”]|$)|^{_GONE} +|{_GONE}", ""),
)


def without_private(journal: str, warn: Warn) -> str:
    """One that is never closed could be a slip of the finger, so it stays, with a warning."""
    if not _may_have_any(journal):
        return journal
    for pattern in (_ASIDE, _LONG_ASIDE):
        journal = re.sub(
            pattern, lambda found: found["code"] or _GONE + SCENE_END * (SCENE_END in found[0]), journal
        )
    for pattern, rest in _TRACES:
        journal = re.sub(pattern, rest, journal)
    for found in re.finditer(_OPEN, journal):
        if not found["code"]:
            typed = quoted(found[0].replace("\\", "").replace("&lt;", "<"))
            warn(f"{typed} is in the book. To keep an aside private, close it with %% or -->.")
    return journal


def public(data: Any) -> Any:
    """The same, for names and notes, and for lists and mappings of them."""
    if isinstance(data, str):
        return re.sub(r"(?s) *(?:%%.*?%%|<!--.*?-->)", "", data) if _may_have_any(data) else data
    if isinstance(data, dict):
        return {key: public(inner) for key, inner in data.items()}
    return list(map(public, data)) if isinstance(data, list | tuple) else data


def _may_have_any(text: str) -> bool:
    return "%%" in text or "%\\%" in text or "!--" in text
