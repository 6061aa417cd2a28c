"""Where in a book each of the cast is named."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from solo.export.book import Node, joined
from solo.story.cast import Entry
from solo.story.names import stands_for
from solo.text import capitalised

# Their strings are not prose.
_UNREAD = ("code", "image", "listing", "pieces", "link", "live")

# What is to stand in place of a name, given whose it is and how it was written.
Replacer = Callable[[Entry, str], list[Node | str]]


class Appearances:
    def __init__(self, cast: Sequence[Entry]) -> None:
        known: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
        for entry in cast:
            for name in (spelt for each in entry.names for spelt in _spellings(each)):
                known[name][entry.id] = entry
        # A short name that two share is neither's. A whole name, with its article, is always its owner's.
        self._named = {name: next(iter(who.values())) for name, who in known.items() if len(who) == 1}
        self._named |= {spelt: entry for entry in cast for spelt in _spellings(entry.name)[:4] if entry.name}
        names = sorted(self._named, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, names)) or "(?!)")

    def in_blocks(self, blocks: Sequence[Node]) -> dict[str, Entry]:
        """By id, in order of appearance."""
        text = "\n".join(block.text for block in blocks)
        return {entry.id: entry for entry, _ in self._found(text)}

    def mark(self, node: Node, replacer: Replacer) -> None:
        """In place."""
        if node.kind in _UNREAD:
            return
        children: list[Node | str] = []
        for child in node.children:
            if isinstance(child, Node):
                self.mark(child, replacer)
                children.append(child)
                continue
            start = 0
            for entry, found in self._found(child):
                children += [child[start : found.start()], *replacer(entry, found[0])]
                start = found.end()
            children.append(child[start:])
        node.children = joined(children)

    def _found(self, text: str) -> Iterator[tuple[Entry, re.Match[str]]]:
        for found in self._pattern.finditer(text):
            if stands_for(found):
                yield self._named[found[0]], found


def _spellings(name: str) -> list[str]:
    """With either apostrophe. "The Widow" is also found as "Widow", but "the pier" is not every pier."""
    has_article = name[:4] in ("the ", "The ")
    forms = [capitalised(name), f"the {name[4:]}" if has_article else name]
    forms += [name[4:]] * (has_article and name[4:5].isupper())
    return [spelt for form in forms for spelt in (form, form.replace("'", "’"))]
