"""Noticing a name that keeps turning up in the prose and is not in the cast."""

import re
from collections.abc import Callable

from solo.story.cast import Cast
from solo.story.names import is_named, name_key
from solo.story.quotes import without_asides

# Before a name, among the rows that a campaign has used, once it has been offered.
NOTICED = "?"
# It must be in this many of the latest answers.
TIMES, LATEST = 3, 60
_MOST_LOOKED_AT = 40

_WORD = r"[^\W\d_a-z][^\W\d_]+(?:-[^\W\d_]+)?"
_NAME = re.compile(rf"(?<![\w'’]){_WORD}(?: {_WORD}){{0,2}}(?![\w]|['’]t\b)")


def noticed_names(cast: Cast, is_common: Callable[[str], bool]) -> list[str]:
    """Those of the last answer. `is_common` knows the words that are capitals only for opening a sentence."""
    texts = [cast.respell(without_asides(each.text[:5000]), each.renames) for each in cast.answers[-LATEST:]]
    found = []
    for phrase in list(dict.fromkeys(_NAME.findall(texts[-1])))[:_MOST_LOOKED_AT]:
        words = phrase.split()
        # "Then Dob" is Dob.
        for name in (" ".join(words[start:]) for start in range(len(words))):
            if name.istitle() and sum(is_named([name], text) for text in texts) >= TIMES:
                lower = re.compile(rf"\b{re.escape(name.lower())}\b")
                is_inside = re.compile(rf"[a-z,] {re.escape(name)}\b")
                is_a_name = any(map(is_inside.search, texts)) or not (
                    any(map(lower.search, texts)) or is_common(name)
                )
                found += [name] if is_a_name and not _is_known(cast, name) else []
                break
    return found


def _is_known(cast: Cast, name: str) -> bool:
    key = name_key(name)
    return any(key in name_key(known) for entry in cast.entries.values() for known in entry.names)
