"""Lonelog, the solo community's notation: the play in fenced blocks, with the prose between them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from solo.engine.cards import PIPS
from solo.export.appearances import Appearances
from solo.export.book import ASIDES, Mechanics, Node, Part
from solo.export.job import Job
from solo.export.markdown import with_pictures
from solo.export.private import public
from solo.story.cast import CLOSED, PEOPLE, PLACES, Entry
from solo.text import one_line

_TAGS = dict.fromkeys((*PEOPLE, "threat"), "N") | dict.fromkeys((*PLACES, "city", "district"), "L")
_TAGS |= {"hero": "PC", "self": "PC", "thread": "Thread"}
_SUITS = str.maketrans({pip: suit.lower() for suit, pip in PIPS.items()})
# These would open or close a tag, or pass for a result.
_RESERVED = str.maketrans("[]|", "()/")


def write(job: Job) -> dict[str, bytes]:
    notation = _Notation(job.source.cast)
    for part in job.book.parts:
        part.blocks = notation.blocks(part)
    # Readers of Lonelog look for scenes only within a session, so each act is one.
    parts = [part for part in job.book.parts if part.kind != "foreword"]
    opening = [part.id for at, part in enumerate(parts) if part.kind == "act" or not at]
    sessions = {part: number for number, part in enumerate(opening, 1)}
    today = Markup(datetime.date.today().isoformat())
    return with_pictures(job, "lonelog.md", today=today, sessions=sessions)


class _Notation:
    def __init__(self, cast: Sequence[Entry]) -> None:
        known = [entry for entry in cast if _tag_of(entry)]
        self._entries = {_words(public(entry.name)): entry for entry in known}
        self._appearances = Appearances(known)
        self._tagged: set[str] = set()

    def blocks(self, part: Part) -> list[Node]:
        """Whoever is new to the story, and has no record in this scene, is tagged at its end."""
        blocks: list[Node] = []
        for is_aside, group in groupby(part.blocks, lambda block: block.kind in ASIDES):
            run = list(group)
            blocks += [_fenced([line for aside in run for line in self._lines(aside)])] if is_aside else run
        named = self._appearances.in_blocks(part.blocks).values()
        tags = [self._tag(entry) for entry in named if entry.id not in self._tagged]
        if tags and blocks[-1].value == "lonelog":
            tags.insert(0, blocks.pop().text)
        return [*blocks, _fenced(tags)] if tags else blocks

    def _lines(self, aside: Node) -> Iterator[str]:
        if aside.kind == "question":
            yield f"? {_words(aside.text)}"
        elif aside.kind == "record":
            yield from (self._record(label, text) for label, text in _entries(aside))
        else:
            yield from _mechanics(Mechanics.of(aside))

    def _record(self, label: str, text: str) -> str:
        """A tag if the text opens with a name from the cast, and otherwise a consequence."""
        names = [name for name in self._entries if text == name or text.startswith((f"{name},", f"{name} ("))]
        name = max(names, key=len, default="")
        entry, detail = self._entries.get(name), text[len(name) :].strip(", ")
        # What follows an aspect is more aspects, and not a word about it.
        if entry is None or (detail and entry.role == "aspect"):
            return f"=> {label}: {text}" if label else f"=> {text}"
        if entry.role == "thread":
            return self._tag(
                entry, "Closed" if entry.id in self._tagged and entry.status == CLOSED else "Open"
            )
        if entry.id in self._tagged and "map" in label:
            return f"[#{_tag_of(entry)}:{name}]"
        # That a place is on the map goes without saying.
        return self._tag(entry, "" if "map" in label else label.lower(), detail)

    def _tag(self, entry: Entry, *notes: str) -> str:
        self._tagged.add(entry.id)
        return f"[{_tag_of(entry)}:{'|'.join(filter(None, [_words(public(entry.name)), *notes]))}]"


def _tag_of(entry: Entry) -> str:
    """An aspect that is somebody has pronouns."""
    return "N" if entry.role == "aspect" and entry.pronouns not in ("", "it") else _TAGS.get(entry.role, "")


def _fenced(lines: Sequence[str]) -> Node:
    return Node("listing", ["\n".join(lines)], "lonelog")


def _entries(record: Node) -> list[tuple[str, str]]:
    """A record is a run of bold labels, each followed by its text."""
    entries = [["", ""]]
    for child in record.children:
        if isinstance(child, Node) and child.kind == "strong":
            entries.append([child.text.rstrip(":"), ""])
        else:
            entries[-1][1] += child if isinstance(child, str) else child.text
    return [
        (_words(label), _words(text).removesuffix(" ·")) for label, text in entries if label or text.strip()
    ]


def _mechanics(mechanics: Mechanics) -> Iterator[str]:
    cards = [
        it.value.replace("Joker", "Jkr").translate(_SUITS) for it in mechanics.pieces if it.kind == "card"
    ]
    dice = [it.value for it in mechanics.pieces if it.kind != "card"]
    chance = [f"draw={','.join(cards)}"] if cards else []
    words = _words(Node("words", mechanics.words).text)
    if dice:
        # Other dice than d6s are named, unless it was a free roll.
        named = re.match(r"(d\d+)(?: · |$)", words)
        kind = f"{len(dice)}{named[1] if named else 'd6'}" if named or max(map(int, dice)) <= 6 else "roll"
        chance.append(f"{kind}={','.join(dice)}")
        words = words[named.end() :] if named else words
    parts = [child for child in mechanics.words if child != " "]
    if chance:
        # The outcome is the die kept, or else a closing sentence. Other words only say where, or why.
        outcome = ",".join(it.value for it in mechanics.pieces if it.kind == "kept")
        if not outcome and words.endswith((".", "!", "。")):
            words, _, outcome = words.rpartition(". ")
        yield f"d: {' '.join(chance)}" + f" ({words})" * bool(words) + f" -> {outcome}" * bool(outcome)
    elif [child.kind if isinstance(child, Node) else "" for child in parts] == ["em", "strong"]:
        question, answer = Node("", parts).nodes
        yield from (f"? {_words(question.text)}", f"-> {_words(answer.text)}")
    else:
        yield f"=> {words}"


def _words(text: str) -> str:
    return re.sub("[-=]>", "→", one_line(text)).translate(_RESERVED)
