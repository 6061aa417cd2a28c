"""What the player must be told about their journal, because only they can put it right."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from solo.journal.file import Block
from solo.journal.matching import Matched
from solo.journal.merging import CONFLICT
from solo.journal.prose import prose
from solo.journal.words import Words
from solo.text import quoted

# Fewer words than this may be in a journal by chance, unless they are all that was written.
_FEWEST_WORDS = 4


def notices(
    found: Matched,
    path: Path,
    blocks: Sequence[Block],
    withdrawn: Sequence[tuple[str, str]],
    just_undone: Collection[str],
) -> Iterator[str]:
    for block in found.kept:
        if block.id in just_undone:
            yield (
                f"You have edited the scene “{block.title}”, so it stays in the journal for now. "
                "When it is told again, your edits will be kept in it."
            )
    if found.restored:
        yield (
            f"{path} had words that have since been struck, revised or renamed, "
            f"in “{found.restored[0].title}”{' and elsewhere' * bool(found.restored[1:])}. "
            "It is up to date again, and the old file is in backups."
        )
    if found.unknown:
        yield (
            f"The journal ends with scenes that the log does not have ({found.unknown} of them). If this "
            "folder is synced, leave now and let it finish. Playing on adds new scenes after them."
        )
    if conflict := CONFLICT.search(found.text):
        line = _line(found.text, conflict.start())
        yield f"{path}, line {line}, has a conflict from a merge. Settle it by hand."
    for line, old, new in lingering(found.text, blocks, withdrawn):
        cure = f"change them to: {new}" if new else "delete them."
        yield f"{path}, line {line}, has words that you took back: {quoted(old)}. Please {cure}"


def lingering(
    text: str, blocks: Sequence[Block], withdrawn: Sequence[tuple[str, str]]
) -> Iterator[tuple[int, str, str]]:
    """Withdrawn words that the text has more often than the story does: the line, the words, the new."""
    if not withdrawn:
        return
    found = Counter(text.split("\n\n"))
    wanted = Counter(paragraph for block in blocks for paragraph in block.markdown.split("\n\n"))
    # Paragraphs that both have cancel out, and that is nearly all of them.
    there, told = (Words("\n\n".join(each.elements())) for each in (found - wanted, wanted - found))
    for old, new in withdrawn:
        sentences = [
            each for each in re.split(r"(?<=[.!?。！？])\s*", old) if len(Words(each).tokens) >= _FEWEST_WORDS
        ]
        for piece in (old, *sentences):
            words = Words(prose(piece))
            is_extra = words.tokens and there.key.count(words.key) > told.key.count(words.key)
            if is_extra and words.key not in Words(new).key and (span := there.find(words)):
                line = there.text[there.text.rfind("\n", 0, span.start) + 1 :].partition("\n")[0]
                yield _line(text, text.rfind(line)), piece, new
                break


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
