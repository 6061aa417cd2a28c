"""Finding a sentence of the player's that is worth showing them again."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from itertools import islice, takewhile
from operator import itemgetter
from zlib import crc32

from solo.story.cast import FOES, FRIENDS, HEROES, PEOPLE, Answer, Cast, Entry
from solo.story.names import is_named
from solo.text import one_line

# The key of the prose in a scene of the player's own, which shares its number with another.
OWN_PROSE = "own.scene"
# Fewest bytes, so that scripts with no spaces are measured fairly; and most characters.
_SHORTEST, _LONGEST = 20, 180
# How many of the latest answers about someone are looked through, and how much of each.
_ANSWERS, _CHARACTERS = 6, 20_000
# How many answers back a sentence can be. That is the whole of any game but an endless one.
_REACH = 200

# An aside that is never closed hides all that follows it.
_PRIVATE = r"(?s)%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)"
_SENTENCE_END = (
    r"(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|Mx|St)\.)(?<!Mrs\.)"
    r"(?:(?<=[.!?])|(?<=[.!?][”’\"'*_)]))\s+(?=[^\sa-z])|(?<=[。！？])(?![」”])|\n\s*\n|\n(?=[-*>] )"
)
_SOMEONE = r"(?i)\b(?:he|him|his|she|her)\b"
_MYSELF = r"\b(?:I|me)\b"
_MARKUP = r"[\[\]`|<>#\0]|://"
_EMPHASIS = r"(?<!\w)([*_]{1,2})(?=\S)(.+?)(?<=\S)\1(?!\w)"


def without_asides(text: str, gap: str = "") -> str:
    return re.sub(_PRIVATE, gap, text)


@lru_cache(maxsize=64)
def sentences_of(text: str) -> list[str]:
    """Those that can stand alone in a question. One with a private aside in it is left out whole."""
    found = []
    for piece in re.split(_SENTENCE_END, without_asides(text, " \0. ")[:_CHARACTERS]):
        sentence = re.sub(_EMPHASIS, r"\2", " ".join(piece.split())).removeprefix("- ")
        is_whole = sentence.count('"') % 2 == 0 and sentence.count("“") == sentence.count("”")
        is_sized = len(sentence.encode()) >= _SHORTEST and len(sentence) <= _LONGEST
        if is_whole and is_sized and not re.search(_MARKUP, sentence):
            found.append(sentence)
    return found


def quote_id(sentence: str) -> str:
    """Counted among the rows that a question has used, so that no sentence is quoted twice."""
    return f"“{crc32(sentence.encode()):08x}"


def find_quote(
    cast: Cast, entry: Entry, pronouns: Collection[str], is_free: Callable[[Answer, str], bool]
) -> tuple[str, str]:
    """A sentence about them from an earlier scene, as it reads now, and its id. Empty if there is none."""

    def is_theirs(answer: Answer, sentence: str) -> bool:
        """Whether a sentence that does not name them is about them all the same."""
        if entry.role in (*HEROES, "threat"):
            # What is worth recalling of a threat is what the hero did about it.
            heroes = [name for each in cast.all(*HEROES) for name in each.names]
            return bool(re.search(_MYSELF, sentence) or is_named(heroes, sentence))
        if not is_named(entry.names, answer.question):
            return False
        if entry.role not in PEOPLE:
            return not re.search(_SOMEONE, sentence) and not _names_another(entry, sentence, cast)
        if entry.role in FOES and re.search(_MYSELF, sentence):
            return False
        # With anyone else in the answer, there is no telling who "he" is.
        has_pronoun = any(word in pronouns for word in re.findall(r"\w+", sentence.lower()))
        return has_pronoun and not _names_another(entry, f"{answer.question} {answer.text}", cast)

    free = [
        (_is_subject(entry, sentence, cast), answer.scene, _clearness(sentence), sentence, answer)
        for answer in islice(_answers_about(cast, entry), _ANSWERS)
        for sentence in sentences_of(answer.text)
        if is_free(answer, sentence)
    ]
    for names_them, _, _, sentence, answer in sorted(free, key=itemgetter(0, 1, 2), reverse=True):
        if names_them or is_theirs(answer, sentence):
            return one_line(cast.respell(sentence, answer.renames)), quote_id(sentence)
    return "", ""


def _answers_about(cast: Cast, entry: Entry) -> Iterator[Answer]:
    if entry.role in HEROES:
        # Nearly every answer is about the hero. The origin is the part that is worth recalling.
        return takewhile(lambda answer: answer.scene == 1 < cast.scene, cast.answers)
    deeds = [] if entry.role in PEOPLE else cast.done("visit", "threat")
    scenes, names = (
        {deed.scene: deed.detail.split() for deed in deeds if entry.id in (deed.who, deed.where)},
        entry.names,
    )
    return (
        answer
        for answer in reversed(cast.answers[-_REACH:])
        if answer.scene < cast.scene
        if _is_set_there(answer, scenes)
        or (entry.role != "threat" and (is_named(names, answer.text) or is_named(names, answer.question)))
    )


def _is_set_there(answer: Answer, scenes: Mapping[int, list[str]]) -> bool:
    """What is written at a place, or against a threat, is about it, unless the question looked back.

    A deed's detail, if it has one, is the keys of the only answers that count.
    """
    keys, key = scenes.get(answer.scene), answer.key.partition("#")[0]
    return keys is not None and (key in keys if keys else key != OWN_PROSE) and "“" not in answer.question


def _clearness(sentence: str) -> int:
    """A long one says more, but out of its place nobody knows what "it" was."""
    return min(len(sentence), 100) - 40 * len(re.findall(rf"{_SOMEONE}|\b(?:it|them|they)\b", sentence))


def _is_subject(entry: Entry, sentence: str, cast: Cast) -> bool:
    """Whether it names them, and for a person, before it names anyone else."""
    if not is_named(entry.names, sentence):
        return False
    start = min((at for name in entry.names if (at := sentence.find(name)) >= 0), default=0)
    return entry.role not in PEOPLE or not _names_another(entry, sentence[:start], cast)


def _names_another(entry: Entry, text: str, cast: Cast) -> bool:
    return any((each.short or each.name) in text for each in cast.all(*FRIENDS, *FOES) if each.id != entry.id)
