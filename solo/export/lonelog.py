"""Lonelog, the solo community's notation: the play in fenced blocks, with the prose between them."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from solo.engine.cards import PIPS
from solo.export.book import ASIDES, Mechanics, Node
from solo.export.job import Job
from solo.export.markdown import with_pictures
from solo.story.cast import Entry
from solo.text import one_line

_TAGS = {"hero": "PC"} | dict.fromkeys(("city", "district", "home", "place"), "L")
_TAGS |= dict.fromkeys(
    ("self", "bystander", "ally", "loved", "confidante", "enemy", "villain", "threat"), "N"
)
_SUITS = str.maketrans({pip: suit.lower() for suit, pip in PIPS.items()})
# These would open or close a tag, or pass for a result.
_RESERVED = str.maketrans("[]|", "()/")


def write(job: Job) -> dict[str, bytes]:
    notation = _Notation(job.source.cast)
    for part in job.book.parts:
        runs = groupby(part.blocks, lambda block: block.kind in ASIDES)
        part.blocks = [
            block for is_aside, run in runs for block in ([notation.fenced(list(run))] if is_aside else run)
        ]
    return with_pictures(job, "lonelog.md", today=Markup(datetime.date.today().isoformat()))


class _Notation:
    def __init__(self, cast: Sequence[Entry]) -> None:
        self._tags = {_words(entry.name): _TAGS[entry.role] for entry in cast if entry.role in _TAGS}
        self._tagged: set[str] = set()

    def fenced(self, asides: Sequence[Node]) -> Node:
        return Node(
            "listing", ["\n".join(line for aside in asides for line in self._lines(aside))], "lonelog"
        )

    def _lines(self, aside: Node) -> Iterator[str]:
        if aside.kind == "question":
            yield f"? {_words(aside.text)}"
        elif aside.kind == "record":
            yield from (self._record(label, text) for label, text in _entries(aside))
        else:
            yield from _mechanics(Mechanics.of(aside))

    def _record(self, label: str, text: str) -> str:
        """A tag if the text opens with a name from the cast, and otherwise a consequence."""
        names = [name for name in self._tags if text == name or text.startswith((f"{name},", f"{name} ("))]
        if not names:
            return f"=> {label}: {text}" if label else f"=> {text}"
        name = max(names, key=len)
        tag, detail = self._tags[name], text[len(name) :].strip(", ")
        if name in self._tagged and "map" in label:
            return f"[#{tag}:{name}]"
        self._tagged.add(name)
        # That a place is on the map goes without saying.
        notes = ["" if "map" in label else label.lower(), detail]
        return f"[{tag}:{'|'.join(filter(None, [name, *notes]))}]"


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
    chance += [f"{len(dice)}d6={','.join(dice)}"] if dice else []
    words = _words(Node("words", mechanics.words).text)
    parts = [child for child in mechanics.words if child != " "]
    if chance:
        yield f"d: {' '.join(chance)}" + (f" -> {words}" if words else "")
    elif [child.kind if isinstance(child, Node) else "" for child in parts] == ["em", "strong"]:
        question, answer = Node("", parts).nodes
        yield from (f"? {_words(question.text)}", f"-> {_words(answer.text)}")
    else:
        yield f"=> {words}"


def _words(text: str) -> str:
    return re.sub("[-=]>", "→", one_line(text)).translate(_RESERVED)
