"""Joining a player's edits to a scene that is told again, and parting a journal between versions."""

import re
from collections import defaultdict
from collections.abc import Collection
from difflib import SequenceMatcher

from solo.journal.file import MARKER
from solo.journal.words import Words

# What git leaves: ours, perhaps the common ancestor, and theirs.
CONFLICT = re.compile(r"(?ms)^<{7} [^\n]*\n(.*?)^(?:\|{7} .*?^)?={7}\n(.*?)^>{7} [^\n]*\n?")


def with_edits(told: str, edited: str, retold: str) -> str:
    """`retold`, with the paragraphs that the player changed, added or deleted between the other two."""
    (_, base), (ours, our_keys), (theirs, their_keys) = map(_paragraphs, (told, edited, retold))
    matches = SequenceMatcher(None, base, their_keys, autojunk=False).get_matching_blocks()
    place_of = {start + step: at + step for start, at, size in matches for step in range(size)}
    # The player's paragraphs go before these of the retold ones, some of which give way to them.
    before, replaced = defaultdict[int, list[str]](list), set[int]()
    for kind, start, stop, first, last in SequenceMatcher(None, base, our_keys, autojunk=False).get_opcodes():
        if kind != "equal":
            places = [place_of[at] for at in range(start, stop) if at in place_of]
            after = max((place + 1 for at, place in place_of.items() if at < start), default=0)
            before[places[0] if places else after] += ours[first:last]
            replaced.update(places)
    merged = [each for at, new in enumerate(theirs) for each in [*before[at], *[new] * (at not in replaced)]]
    return "\n\n".join([*merged, *before[len(theirs)]])


def _paragraphs(text: str) -> tuple[list[str], list[str]]:
    found = [each.strip("\n") for each in re.split(r"\n\s*\n", text) if each.strip()]
    return found, [Words(each).key for each in found]


def share_of(text: str, mine: Collection[str], others: Collection[str], side: int = 0) -> str:
    """One version's part of a journal, by the ids of the blocks that only it has and that only others have.

    `side` is which half of a merge's conflicts to take, if the blocks do not tell.
    """
    sides = [CONFLICT.sub(rf"\{half}", text) for half in (1 + side, 2 - side)]
    text = max(
        sides, key=lambda each: sum((name in mine) - (name in others) for name in MARKER.findall(each))
    )
    kept, start, is_mine = "", 0, True
    for marker in MARKER.finditer(text):
        is_mine = marker[1] not in others
        kept, start = kept + text[start : marker.end()] * is_mine, marker.end()
    return kept + (text[start:] if is_mine else "\n")
