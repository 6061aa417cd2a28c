"""Which scenes a journal holds, and what it would be with all that stand and none that were undone.

A scene is there if its marker is, or else if most of the phrases that only it has are. It is as the program
left it if its words and punctuation are, however they are formatted.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from solo.journal.file import MARKER, Block, Unsure
from solo.journal.merging import with_edits
from solo.journal.words import Words

# The share of its own phrases that shows a scene to be there. With none it is not, and in between we ask.
_MOST = 0.6

# The player's word on a scene that may be there.
Verdict = Literal["", "keep", "add"]


@dataclass
class Stretch:
    """The text that a marker ends. The last has no marker."""

    text: str
    id: str = ""
    marker: str = ""


@dataclass
class Matched:
    text: str = ""
    # Undone blocks that stay until they are told again, because they were edited.
    kept: list[Block] = field(default_factory=list)
    # Blocks that had gone back to what they said earlier.
    restored: list[Block] = field(default_factory=list)
    # How many blocks at the end the log has never had.
    unknown: int = 0


def match(
    text: str,
    blocks: Sequence[Block],
    undone: Sequence[Block] = (),
    verdict: Verdict = "",
    opening: str | None = None,
) -> Matched:
    """Raises Unsure. With `opening`, the open scene so far, the result is only for reading."""
    return _Matching(text, blocks, undone, verdict).result(opening)


class _Matching:
    def __init__(self, text: str, blocks: Sequence[Block], undone: Sequence[Block], verdict: Verdict) -> None:
        self.blocks, self.undone, self.verdict, self.found = blocks, undone, verdict, Matched()
        self.stretches, start = [], 0
        for marker in MARKER.finditer(text):
            self.stretches.append(Stretch(text[start : marker.start()], marker[1], marker[0]))
            start = marker.end()
        self.stretches.append(Stretch(text[start:]))
        self.by_id = {stretch.id: stretch for stretch in self.stretches}
        self.had_marker = len(self.stretches) > 1

    def result(self, opening: str | None) -> Matched:
        kept = {block.number: block for block in reversed(self.undone) if self._stays(block)}
        have = next((at for at in range(len(self.blocks), 0, -1) if self.blocks[at - 1].id in self.by_id), 0)
        missing = list(self.blocks[have:])
        kept = {number: block for number, block in kept.items() if number >= have}
        if self._finish_cut(missing):
            self._restore(self.blocks[:have])
        elif not (self.had_marker or self.verdict) and self.stretches[0].text.strip():
            raise Unsure
        else:
            missing = self._not_held(missing, kept)
            self._restore(self.blocks[: len(self.blocks) - len(missing)])
            self._add(missing, kept)
        self.found.kept = list(kept.values())
        if opening is not None:
            self._add_opening(opening, kept)
        known = {"", *(block.id for block in (*self.blocks, *self.undone))}
        ids = [stretch.id for stretch in self.stretches if stretch.id]
        self.found.unknown = len(ids) - max(
            (at for at, each in enumerate(ids, 1) if each in known), default=0
        )
        self.found.text = "".join(stretch.text + stretch.marker for stretch in self.stretches)
        return self.found

    def _stays(self, block: Block) -> bool:
        """Takes an undone block that has its marker out of the text, unless the player has edited it."""
        if (stretch := self.by_id.get(block.id)) is None:
            return False
        if not _take_out(block, stretch):
            return True
        following = self.stretches[(at := self._place(stretch)) + 1]
        following.text = _joined(stretch.text, following.text)
        del self.stretches[at]
        return False

    def _finish_cut(self, missing: Sequence[Block]) -> bool:
        """If the text ends part of the way through a write of these blocks, finishes it."""
        tail, wanted = self.stretches[-1], "\n".join(block.marked for block in missing)
        if not (rest := _rest_of(tail.text, wanted)):
            return False
        tail.text += rest
        return True

    def _not_held(self, missing: list[Block], kept: dict[int, Block]) -> list[Block]:
        """Looks for blocks that have lost their markers. Returns those after the last that is there."""
        tail = self.stretches[-1]
        unclaimed = [self.by_id[block.id].text for block in kept.values()] + [tail.text]
        if not (there := Words("\n".join(unclaimed))).tokens:
            return missing
        first = len(self.blocks) - len(missing)
        undone = [each for each in self.undone if each.number >= first]
        shares = _shares(missing, undone, there)
        retold = [block for block in missing if block.number in kept]
        held = [block for block in missing if shares[block.id] >= _MOST and block not in retold]
        later = missing[missing.index(held[-1]) + 1 :] if held else missing
        if doubtful := [block for block in later if shares[block.id] and block not in retold]:
            if not self.verdict:
                raise Unsure(doubtful[0])
            later = later[later.index(doubtful[-1]) + 1 :] if self.verdict == "keep" else later
        for block in sorted(undone, key=lambda each: (-each.number, -shares[each.id])):
            is_unmarked = block.id not in self.by_id and block.number not in kept
            is_told = block.number < len(self.blocks) - len(later)
            if is_unmarked and not is_told and not _take_out(block, tail) and shares[block.id] >= _MOST:
                kept[block.number] = block
                tail = self._close(block, tail)
        if len(later) < len(missing) and not kept:
            self._close(self.blocks[-len(later) - 1], tail)
        return later

    def _close(self, block: Block, tail: Stretch) -> Stretch:
        """Gives the last stretch the marker that it has lost. Returns the new last one."""
        tail.text, tail.id, tail.marker = tail.text + _gap(tail.text), block.id, block.marker
        self.by_id[block.id] = tail
        self.stretches.append(Stretch("\n"))
        return self.stretches[-1]

    def _restore(self, held: Sequence[Block]) -> None:
        """A save from a stale editor can put back what was struck, revised or renamed."""
        stretch = self.stretches[-1]
        for block in reversed(held):
            # One that has lost its marker is in the stretch of the next.
            stretch = self.by_id.get(block.id, stretch)
            if block.earlier and stretch.text.strip() != block.markdown:
                version, lines = _longest_version(block, stretch)
                if lines and version.key != Words(block.markdown).key:
                    stretch.text = stretch.text[: lines.start] + block.markdown + stretch.text[lines.stop :]
                    self.found.restored.append(block)

    def _add(self, missing: Sequence[Block], kept: dict[int, Block]) -> None:
        for block in missing:
            new = Stretch(f"\n\n{block.markdown}\n\n", block.id, block.marker)
            if old := kept.pop(block.number, None):
                stretch = self.by_id[old.id]
                new.text = f"\n\n{_retold(old, stretch, block.markdown)}\n\n"
                self.stretches[self._place(stretch)] = new
            elif kept:
                self.stretches.insert(self._place(self.by_id[kept[min(kept)].id]), new)
            else:
                tail = self.stretches[-1]
                is_first = not (self.stretches[1:] or tail.text)
                new.text = tail.text + ("" if is_first else _gap(tail.text)) + new.text.lstrip("\n")
                self.stretches[-1:] = [new, Stretch("\n")]

    def _add_opening(self, opening: str, kept: dict[int, Block]) -> None:
        """Of an undone scene, a reader is shown what stands and what the player wrote in by hand."""
        for number, block in kept.items():
            stretch, is_open = self.by_id[block.id], number == len(self.blocks)
            stretch.text = f"\n\n{_retold(block, stretch, opening * is_open)}\n\n"
        if opening and len(self.blocks) not in kept:
            if kept:
                self.stretches.insert(self._place(self.by_id[kept[min(kept)].id]), Stretch(f"\n\n{opening}"))
            else:
                self.stretches[-1].text = f"{self.stretches[-1].text.rstrip()}\n\n{opening}\n"

    def _place(self, stretch: Stretch) -> int:
        return next(at for at in range(len(self.stretches) - 1, -1, -1) if self.stretches[at] is stretch)


def _shares(standing: Sequence[Block], undone: Sequence[Block], there: Words) -> dict[str, float]:
    """For each block, how many of the phrases that no other has are there. Any version of it will do."""
    found = there.phrases()
    versions = {
        block.id: [Words(each).phrases() for each in _versions(block)] for block in (*standing, *undone)
    }
    every = {name: set().union(*phrases) for name, phrases in versions.items()}
    among_standing = Counter(phrase for block in standing for phrase in every[block.id])
    among_all = among_standing + Counter(phrase for block in undone for phrase in every[block.id])

    def share(block: Block, phrases: set[tuple[str, ...]]) -> float:
        own = {each for each in phrases if among_all[each] == 1}
        # A scene that was undone and then told in the same words is the one that stands.
        own = own or {each for each in phrases if among_standing[each] == (block in standing)} or phrases
        return len(own & found) / len(own)

    return {
        block.id: max(share(block, each) for each in versions[block.id]) for block in (*standing, *undone)
    }


def _versions(block: Block) -> list[str]:
    return [block.markdown, *block.earlier]


def _longest_version(block: Block, stretch: Stretch) -> tuple[Words, slice | None]:
    """Which version of the block the stretch has word for word, and where."""
    there = Words(stretch.text)
    versions = sorted(map(Words, _versions(block)), key=lambda each: -len(each.tokens))
    return next(
        ((each, lines) for each in versions if (lines := there.find_lines(each))), (versions[0], None)
    )


def _take_out(block: Block, stretch: Stretch) -> bool:
    if lines := _longest_version(block, stretch)[1]:
        stretch.text = _joined(stretch.text[: lines.start], stretch.text[lines.stop :])
    return lines is not None


def _retold(old: Block, stretch: Stretch, markdown: str) -> str:
    there = Words(stretch.text).phrases()
    told = min(_versions(old), key=lambda each: len(Words(each).phrases() ^ there))
    return with_edits(told, stretch.text, markdown)


def _joined(before: str, after: str) -> str:
    before, after = before.rstrip("\n"), after.lstrip("\n")
    return f"{before}\n\n{after}" if after else f"{before}\n"


def _gap(text: str) -> str:
    return "" if text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"


def _rest_of(tail: str, wanted: str) -> str:
    """In bytes, since a write can be cut within a character."""
    data, whole = (each.encode(errors="surrogateescape") for each in (tail, wanted))
    start = len(data) - len(data.lstrip(b"\n"))
    while start < len(data):
        if len(data) - start < len(whole) and whole.startswith(data[start:]):
            return whole[len(data) - start :].decode(errors="surrogateescape")
        start = data.find(b"\n\n", start) + 2
        if start < 2:
            break
    return ""
