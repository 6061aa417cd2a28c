"""Names in text: when two are the same, and changing one for another."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from solo.text import capitalised, mid_sentence

# Where "the Moth" needs a capital, though the "Wren" that it replaces had one anyway.
_SENTENCE_START = r"(?:[\n“`]|(?<!\w)\"|[.!?][*_”\"]* )[#>*_◆ ]*\Z"
_UNSPACED, _HAN = r"\u0e00-\u0eff\u2e80-\ua9ff", r"[\u3400-\u9fff]"
# Where a link leads, an address, a file's name, and code such as a card or a die.
_NO_PROSE = r"\]\([^()\n]{0,500}\)|\bhttps?://\S+|(?<![^\s(\[])[\w/-]{1,200}\.[a-z]{2,4}\b|`[^`\n]{1,200}`"
# Names that may open a sentence without being anyone.
_ALSO_WORDS = frozenset(
    re.findall(
        r"\w+",
        "will may might can hope faith grace joy mercy patience honour justice chance luck dawn summer "
        "autumn winter spring april june august mark bill pat sue rob grant chase drew rose ray art rain "
        "storm sky night shadow love home mother father hero villain city nobody someone one ",
    )
)


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'").strip(" .!?")
    return re.sub("^the ", "", plain)


def respelt(text: str, spellings: Mapping[str, str], spared: str = "(?!)", *, is_sure: bool = False) -> str:
    """Changes what is certainly one of these names and, if the player is sure, what may be.

    Nothing that matches the pattern `spared` is a name.
    """
    pieces, start = [], 0
    for mention in mentions(text, spellings, spared):
        if mention.is_certain or is_sure:
            pieces += [text[start : mention.start], mention.new]
            start = mention.end
    return "".join(pieces) + text[start:]


class Mention(NamedTuple):
    start: int
    end: int
    new: str
    is_certain: bool


def mentions(text: str, spellings: Mapping[str, str], spared: str = "(?!)") -> Iterator[Mention]:
    """Whole words only, and the longest name first. One that is to stay as it is shields any within it."""
    variants = {
        form(old): form(new) for old, new in spellings.items() for form in (mid_sentence, capitalised)
    }
    spellings = variants | dict(spellings)
    if not any(old in text for old in spellings):
        return
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    letter = rf"[^\W_{_UNSPACED}]"
    for found in re.finditer(rf"(?m){spared}|{_NO_PROSE}|(?<!{letter})({names})(?!{letter})", text):
        if found[1] and spellings[found[1]] != found[1]:
            before, after = _around(found)
            is_first = bool(re.search(_SENTENCE_START, before))
            new = (
                capitalised(spellings[found[1]])
                if is_first and found[1][0].isupper()
                else spellings[found[1]]
            )
            yield Mention(*found.span(), new, _is_certain(found[1], before, after, is_first))


def stands_for(name: re.Match[str]) -> bool:
    """Whether these letters, which spell a name, are that name where they stand."""
    if max(name[0]) >= "\u2e80":
        # In a script with no spaces, letters on both sides are only to be expected.
        return True
    before, after = _around(name)
    is_whole = not any(each.isalnum() and each < "\u0e00" for each in before[-1:] + after[:1])
    is_first = name[0].casefold() in _ALSO_WORDS and bool(re.search(_SENTENCE_START, before))
    return is_whole and _is_certain(name[0], before, after, is_first)


def _around(found: re.Match[str]) -> tuple[str, str]:
    before = ("\n" + found.string[max(0, found.start() - 24) : found.start()])[-24:]
    return before, found.string[found.end() : found.end() + 3]


def _is_certain(name: str, before: str, after: str, is_first: bool) -> bool:
    if not name.isascii() and re.search(rf"[{_UNSPACED}]", name):
        return not re.search(f"{_HAN}\\Z", before) and not re.match(_HAN, after)
    if " " in name:
        return True
    is_a_word = name.islower() or name.isdecimal() or (is_first and name.casefold() in _ALSO_WORDS)
    # "Ada Lovelace" is somebody else, and "[[Ada]]" is the name of a file.
    return not (is_a_word or re.match(r" [A-Z][a-z]|_\w|\]\]|\|", after) or re.search(r"\w_\Z", before))


def is_named(names: Iterable[str], text: str) -> bool:
    """As whole words. A name that opens with "the" is found without it."""
    for name in names:
        core = name[4:] if name[:4] in ("the ", "The ") else name
        if core[1:] in text and re.search(
            rf"(?<![A-Za-z])({re.escape(core)}|{re.escape(capitalised(core))})(?![a-z])", text
        ):
            return True
    return False
