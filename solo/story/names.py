"""Names in text: when two are the same, and changing one for another."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from solo.text import capitalised

# Where "the Moth" needs a capital, though the "Wren" that it replaces had one anyway.
_SENTENCE_START = r"(?:[\n“`]|[.!?][*”]* )[#>*◆ ]*\Z"


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'").strip(" .!?")
    return re.sub("^the ", "", plain)


def respelt(text: str, spellings: Mapping[str, str], spared: str = "(?!)") -> str:
    """Whole words only, the longest name first, and nothing that matches the pattern `spared`."""
    spellings = {capitalised(old): capitalised(new) for old, new in spellings.items()} | dict(spellings)
    if not any(old in text for old in spellings):
        return text
    longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))

    def replacement(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        before = ("\n" + text[max(0, found.start() - 12) : found.start()])[-12:]
        has_capital = found[1][0].isupper() and re.search(_SENTENCE_START, before)
        return capitalised(spellings[found[1]]) if has_capital else spellings[found[1]]

    return re.sub(rf"(?m){spared}|(?<!\w)({longest_first})(?!\w)", replacement, text)


def is_named(names: Iterable[str], text: str) -> bool:
    """As whole words. A name that opens with "the" is found without it."""
    for name in names:
        core = name[4:] if name[:4] in ("the ", "The ") else name
        if core[1:] in text and re.search(
            rf"(?<![A-Za-z])({re.escape(core)}|{re.escape(capitalised(core))})(?![a-z])", text
        ):
            return True
    return False
