"""Noticing a name that keeps turning up in the prose and is not in the cast."""

import re
from collections.abc import Callable, Collection

from solo.story.cast import Cast
from solo.story.names import is_named, name_key
from solo.story.quotes import without_asides

# Before a name, among the rows that a campaign has used, once it has been offered.
NOTICED = "?"
# It must be in this many of the latest answers.
TIMES, LATEST = 3, 60
_MOST_LOOKED_AT = 40

_WORD = r"[^\W\d_a-z][^\W\d_]+(?:-[^\W\d_]+)?"
_NAME = rf"(?<![\w'’]){_WORD}(?: {_WORD}){{0,2}}(?![\w]|['’]t\b)"


def noticed_names(cast: Cast, is_common: Callable[[str], bool], never: Collection[str]) -> list[str]:
    """Those of the last answer. `is_common` knows the words that are capitals only for opening a sentence."""
    texts = [cast.respell(without_asides(each.text[:5000]), each.renames) for each in cast.answers[-LATEST:]]

    def is_a_name(name: str) -> bool:
        if not name.istitle() or sum(is_named([name], text) for text in texts) < TIMES:
            return False
        if name.casefold() in never:
            return False
        first = name.partition(" ")[0]
        in_a_sentence, in_lower_case = rf"[a-z,] {re.escape(name)}\b", rf"\b{re.escape(first.lower())}\b"
        return bool(re.search(in_a_sentence, whole)) or not (
            re.search(in_lower_case, whole) or is_common(first)
        )

    whole, found = "\n".join(texts), []
    for words in map(str.split, list(dict.fromkeys(re.findall(_NAME, texts[-1])))[:_MOST_LOOKED_AT]):
        # "Then Dob" is Dob.
        found += [name for start in range(len(words)) if is_a_name(name := " ".join(words[start:]))][:1]
    return [name for name in found if not _is_known(cast, name)]


def _is_known(cast: Cast, name: str) -> bool:
    """A title such as "the Warden" may be in a description."""
    key, entries = name_key(name), cast.entries.values()
    return any(
        name in entry.note or any(key in name_key(known) for known in entry.names) for entry in entries
    )
