"""`--story`: the journal without its workings, in which it is still clear who speaks, and of what."""

import re
from collections.abc import Collection, Iterator

from solo.export.book import ASIDES, Node, Part
from solo.story.names import is_named

# An answer that opens so completes its question, or speaks of something that only the question names.
_LEANING = (
    r"(?:That|This|These|Those|To|Like|Because|So|Yes|No|Not|None|All|Both|Only|Just|From|As|If|And|But|Or"
    r"|It|Its|They|Their|His|Her|Whoever|What|How|Why|Who)\b|\W|\w+ing\b"
)
# What shows a sentence to be whole, if it comes before any clause that hangs from it.
_VERB = (
    r"\b(?:I|[Ww]e|[Ss]?[Hh]e|is|are|was|were|has|have|had|will|would|can|could|did|goes|comes|says|said)\b"
)
_HANGING = r"\b(?:who|whose|that|which|where|because)\b"
_POINTS_BACK = r"\b(?:it|that|so|them|any)\b"
_FEWEST_WORDS, _MOST_WORDS = 4, 12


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
            asked = Node("", block.children[bool(voice) :])
            cue: list[Node | str] = [Node("strong", [voice])] * (has_voices and voice not in ("", speaking))
            speaking = voice
            if not _stands_alone(answer.text, asked.text, names):
                cue += [" "] * bool(cue) + asked.children
            if cue:
                yield Node("paragraph", cue, "cue")
            else:
                answer.attributes["opens"] = "yes"
        elif not _is_left_out(block):
            yield block


def _is_left_out(block: Node) -> bool:
    return block.kind in ASIDES or (block.kind, block.value) == ("quote", "note")


def _voice_of(question: Node) -> str:
    first = next(iter(question.children), "")
    return first[:-3] if isinstance(first, str) and first.endswith(" · ") else ""


def _stands_alone(answer: str, question: str, names: Collection[str]) -> bool:
    """Only when that is plain, and so only in English. "Glass." and "To wait." keep their questions."""
    words = re.split(r"(?<=[.!?…:])\s", answer.strip(), maxsplit=1)[0].split()[:_MOST_WORDS]
    opening = re.split(_HANGING, " ".join(words))[0]
    if (
        len(words) < _FEWEST_WORDS
        or re.match(_LEANING, opening)
        or re.search(_POINTS_BACK, " ".join(words[:4]))
    ):
        return False
    if re.search(r"\b(?:[Hh]e|[Ss]he|him|his|her)\b", " ".join(words[:8])) and not is_named(names, opening):
        return not is_named(names, question) and not re.search(r"\b[Ww]hom?\b", question)
    is_subject = any(
        re.match(r" \w+(?:s|ed)\b", opening.partition(name)[2]) for name in names if name in opening
    )
    return is_subject or bool(re.search(_VERB, opening))
