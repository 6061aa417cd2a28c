"""Checks that no word of a table was lost: each is in a row, was used as a roll or name, or was reported."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator


class Ledger:
    def __init__(self) -> None:
        self._read: defaultdict[str, list[str]] = defaultdict(list)
        self._used: Counter[str] = Counter()

    def expect(self, place: str, text: str) -> None:
        self._read[place] += _words(text)

    def use(self, *texts: str) -> None:
        for text in texts:
            self._used.update(_words(text))

    def unaccounted(self, rows: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        """Given each row's place and text, the places with words left over, and those words."""
        spare, kept = self._used.copy(), defaultdict[str, Counter[str]](Counter)
        for place, text in rows:
            kept[place].update(_words(text))
        # A row may have words from another line: its continuation, or a heading.
        for place, words in kept.items():
            spare.update(words - Counter(self._read.get(place, ())))
        for place, read in self._read.items():
            left = []
            for word in read:
                holder = kept[place] if kept[place][word] else spare
                if holder[word]:
                    holder[word] -= 1
                else:
                    left.append(word)
            if left:
                yield place, " ".join(left)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
