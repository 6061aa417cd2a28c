"""The topics that lines and veils keep out, as a player types them."""

import re
from collections.abc import Iterable

from solo.errors import did_you_mean
from solo.words.library import Library
from solo.words.wording import sayer

_NO_TOPIC = ("", "none", "and")


def known_topics(library: Library) -> list[str]:
    """The tags that packs put on hard content."""
    return [row.text for row in library.get("topics", ())]


def complaint_about_topics(topics: Iterable[str], library: Library) -> str:
    """Words for the first topic that no row is tagged with, or nothing."""
    known = known_topics(library)
    tags = {*known, *(tag for rows in library.values() for row in rows for tag in row.tags)}
    unknown = next((topic for topic in topics if topic not in tags), "")
    complaint = sayer(library)("refuse.topic", typed=unknown, topics=", ".join(known))
    return complaint and complaint + did_you_mean(unknown, tags)


def parse_topics(typed: str) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(topic for topic in re.split(r"[\s,;]+", typed.casefold()) if topic not in _NO_TOPIC)
    )
