"""Text as it arrives from people and their editors."""

import codecs
import re

# Controls, bidi overrides, surrogates and non-characters: each can break a terminal or a book.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def printable(text: str) -> str:
    """With plain line ends, and nothing that a terminal would obey."""
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clipped(text: str, width: int) -> str:
    """Cut after a word, where there is one to cut after."""
    return text if len(text) <= width else (text[:width].rpartition(" ")[0] or text[: width - 1]) + "…"


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        # One bad byte after good multi-byte text is damage, not another encoding.
        return "cp1252" if data[: error.start].isascii() else "utf-8"
    return "utf-8"


def decode(data: bytes) -> str:
    """A file's text with plain line ends, whichever common encoding it was saved in."""
    text = data.decode(encoding_of(data), errors="replace").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
