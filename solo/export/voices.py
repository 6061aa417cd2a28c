"""`--story`: the journal without its workings, in which it is still clear who speaks, and of what."""

import re
from collections.abc import Collection, Iterator

from solo.export.book import ASIDES, Node, Part

# The first sentence of an answer that needs no question has a subject of its own at its head.
_SUBJECT = r"(?:I|We|My|Our|There|Nobody|Everybody|Everyone|Somebody|Someone|People)\b"
_POINTS_BACK = r"(?i)\b(?:it|that|this|so|them|him|her|they|he|she|one|too)\b"
_FEWEST_WORDS = 4


def as_story(parts: list[Part], names: Collection[str]) -> None:
    """In place. `names` are the cast's."""
    questions = [block for part in parts for block in part.blocks if block.kind == "question"]
    has_voices = len({_voice_of(each) for each in questions} - {""}) > 1
    for part in parts:
        part.blocks = list(_told(part.blocks, names, has_voices))


def _told(blocks: list[Node], names: Collection[str], has_voices: bool) -> Iterator[Node]:
    speaking = ""
    for block, answer in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind == "question" and answer and not _is_left_out(answer) and answer.kind != "heading":
            voice = _voice_of(block)
            cue: list[Node | str] = [Node("strong", [voice]), " "] * (
                has_voices and voice not in ("", speaking)
            )
            speaking = voice
            cue += [] if _stands_alone(answer.text, names) else block.children[bool(voice) :]
            if cue:
                yield Node("paragraph", cue[:-1] if cue[-1] == " " else cue, "cue")
        elif not _is_left_out(block):
            yield block


def _is_left_out(block: Node) -> bool:
    return block.kind in ASIDES or block.value == "note"


def _voice_of(question: Node) -> str:
    first = next(iter(question.children), "")
    return first[:-3] if isinstance(first, str) and first.endswith(" · ") else ""


def _stands_alone(answer: str, names: Collection[str]) -> bool:
    """Only when that is plain. "Glass." and "On the hill, in the dark." keep their questions."""
    words = re.split(r"(?<=[.!?…:])\s", answer.strip(), maxsplit=1)[0].split()
    opening = " ".join(words[:6])
    has_subject = re.match(_SUBJECT, opening) or any(
        opening.casefold().startswith(f"{name.casefold()} ") for name in names
    )
    is_a_list = any(word.endswith(",") for word in words[:3])
    return bool(has_subject and len(words) >= _FEWEST_WORDS and not is_a_list) and not re.search(
        _POINTS_BACK, " ".join(words[:4])
    )
