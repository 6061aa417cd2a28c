"""Noticing a Signature Move or Catchphrase in the player's prose."""

import re
import unicodedata

# Scripts written without spaces, in which a phrase has no word boundary to look for.
_UNSPACED = "[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]"


def is_worked_in(phrase: str, prose: str) -> bool:
    """Case and punctuation are ignored, and so is an article that the phrase starts with."""
    wanted = re.sub("^(the|an?) ", "", _words(phrase))
    if not wanted.isascii() and re.search(_UNSPACED, wanted):
        return wanted in _words(prose)
    return bool(wanted) and f" {wanted} " in f" {_words(prose)} "


def _words(text: str) -> str:
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(re.findall(r"[^\W_]+", plain))
