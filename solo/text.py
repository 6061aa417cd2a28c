"""Text as it arrives from people and their editors."""

import re
from contextlib import suppress

# Controls, bidi overrides, surrogates and non-characters: each can break a terminal or a book.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def printable(text: str) -> str:
    """With plain line ends, and nothing that a terminal would obey."""
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentences(*parts: str) -> str:
    """On one line, each with a full stop unless it has its own ending. Empty ones are left out."""
    said = filter(None, map(one_line, parts))
    return " ".join(part if re.search("[.!?…。！？][”’\"'」]?$", part) else f"{part}." for part in said)


def mid_sentence(name: str) -> str:
    """The Moth is "the Moth" there."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clipped(text: str, width: int) -> str:
    """Cut after a word, where there is one to cut after."""
    return text if len(text) <= width else (text[:width].rpartition(" ")[0] or text[: width - 1]) + "…"


def decode(data: bytes) -> str:
    """A file's text with plain line ends. What is in no common encoding shows U+FFFD where it is damaged."""
    # The library can take a few words of sound UTF-8 for UTF-16, so it is asked only about the rest.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return plain_lines(data.decode())
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    return plain_lines(data.decode(errors="replace") if found is None else str(found))


def plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def quoted(text: str) -> str:
    """Enough of a text to find it by."""
    return f"'{one_line(text)}'" if len(text) <= 60 else f"'{one_line(text[:57])}...'"


def shortened(text: str, most: int) -> str:
    """On one line, with the middle left out: the end is where a writer picks up from."""
    text = one_line(text)
    if len(text) <= most:
        return text
    opening, closing = text[: most // 2], text[-(most // 2 - 3) :]
    return f"{opening.rpartition(' ')[0] or opening} … {closing.partition(' ')[2] or closing}"
