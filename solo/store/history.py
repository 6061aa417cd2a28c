"""What a log adds up to: the finished scenes, the facts that stand, and the words taken back.

Only the recent scenes of a long campaign are held. Whatever reaches further back reads the whole log again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import Raw, structs

from solo.engine.facts import Fact
from solo.store.bookmark import Bookmark, Totals, keep_bookmark, read_bookmark
from solo.store.entries import TITLE, Change, Commit, Header, LogEntry, Rewind
from solo.store.log import Damaged, Log, TooNew
from solo.story.cast import Answer, Cast, Deed, Edit, Entry
from solo.text import clipped, one_line

# When this many scenes are held, all but a few are folded away behind a bookmark.
MOST_HELD = 30
# Enough for the recap and for most undos.
FEWEST_HELD = 3


class History:
    def __init__(self, log: Log) -> None:
        self._log, self._folder = log, log.path.parent
        bookmark = read_bookmark(self._folder)
        if bookmark and log.begins_with(bookmark.position) and not log.is_old():
            # Read from its start, damage is reported with its line.
            with suppress(Damaged, TooNew):
                self._resume(bookmark, log.read(bookmark.position))
                return
        self._read(log.read())

    def apply(self, entry: LogEntry) -> None:
        if self._earlier.scenes and self._reaches_back(entry):
            self._unfold()
        self._count += 1
        if not isinstance(entry, Fact):
            self._held.clear()
        if isinstance(entry, Fact):
            if (old := self._facts[entry.scene].get(entry.key)) and old.written:
                self._reword_copies(old, entry.value)
                self._withdraw(old.written, entry.written)
            self._facts[entry.scene][entry.key] = entry
        elif isinstance(entry, Commit):
            self.recent.append(entry)
        elif isinstance(entry, Rewind):
            self._rewind(entry)
        elif isinstance(entry, Change):
            self._change(entry)

    @property
    def open_scene(self) -> int:
        return self._earlier.scenes + len(self.recent) + 1

    @property
    def last_scene(self) -> Commit | None:
        return self.recent[-1] if self.recent else None

    @property
    def outcome(self) -> str:
        return self.recent[-1].outcome if self.recent else ""

    @property
    def commits(self) -> list[Commit]:
        """Every finished scene."""
        self._unfold()
        return self.recent

    def second_thoughts(self) -> tuple[dict[str, list[str]], list[tuple[str, str]]]:
        """What each block said earlier; and words that were struck or revised, with what took their place."""
        self._unfold()
        return self._superseded, self._withdrawn

    def facts(self, scene: int) -> dict[str, Fact]:
        if scene <= self._earlier.scenes:
            self._unfold()
        return self._facts[scene]

    def facts_after(self, scene: int) -> list[Fact]:
        return [fact for later, facts in self._facts.items() if later > scene for fact in facts.values()]

    def cast(self) -> Cast:
        """As the open scene begins."""
        entries, deeds = self._cast(self.recent).values(), self._deeds(self.recent)
        return Cast(
            entries, deeds, self.edits, self.open_scene, self.header.legacy, self._answers(self.recent)
        )

    def box(self) -> dict[str, Raw]:
        return self._box(self.recent)

    def used(self) -> Counter[str]:
        """How often the finished scenes showed each pack row."""
        return self._used(self.recent)

    def latest_first(self) -> Iterator[Fact]:
        for scene in range(self.open_scene, 0, -1):
            yield from reversed(self.facts(scene).values())

    def last_decision(self) -> list[Fact]:
        """The last answer, then all that came of it. Notes stay: they were not decisions."""
        since = []
        for fact in self.latest_first():
            if not fact.outlives_undo:
                since.append(fact)
            if fact.is_answer:
                return since[::-1]
        return []

    def fold(self) -> None:
        """Only for whoever holds the campaign, just after saving."""
        if len(self.recent) < MOST_HELD:
            return
        folded, kept = self.recent[:-FEWEST_HELD], self.recent[-FEWEST_HELD:]
        scenes = self._earlier.scenes + len(folded)
        earlier = Totals(
            scenes,
            self._cast(folded),
            self._deeds(folded),
            self._answers(folded),
            self._box(folded),
            self._used(folded),
        )
        bookmark = Bookmark(
            position=self._log.position,
            count=self._count,
            header=self.header,
            name=self.name,
            packs=self.packs,
            limits=self.limits,
            edits=self.edits,
            retracted=self.retracted,
            retellings=self.retellings,
            taken_back=list(self.taken_back.items()),
            earlier=earlier,
            commits=kept,
            facts=self.facts_after(scenes),
        )
        keep_bookmark(self._folder, bookmark)
        self._resume(bookmark, ())

    def _unfold(self) -> None:
        if self._earlier.scenes:
            # No further than before, whatever another program has added since.
            self._read(islice(Log(self._folder).read(), self._count))

    def _read(self, entries: Iterator[LogEntry]) -> None:
        header = next(entries)
        assert isinstance(header, Header)
        self._resume(
            Bookmark(self._log.position, 1, header, header.name, header.packs, header.limits), entries
        )

    def _resume(self, bookmark: Bookmark, entries: Iterable[LogEntry]) -> None:
        self.header, self._count = bookmark.header, bookmark.count
        self.name, self.packs, self.limits = bookmark.name, bookmark.packs, bookmark.limits
        self.edits: list[Edit] = bookmark.edits
        # Scenes that were finished and then reopened. Their blocks may still be in the journal.
        self.retracted: list[Commit] = bookmark.retracted
        # How many times words have been struck or changed after they were written.
        self.retellings = bookmark.retellings
        self._superseded: dict[str, list[str]] = {}
        self._withdrawn: list[tuple[str, str]] = []
        self._held: defaultdict[str, list[Commit]] = defaultdict(list)
        self.taken_back = dict(bookmark.taken_back)
        self._earlier: Totals = bookmark.earlier
        self.recent: list[Commit] = bookmark.commits
        self._facts: defaultdict[int, dict[str, Fact]] = defaultdict(dict)
        for fact in bookmark.facts:
            self._facts[fact.scene][fact.key] = fact
        for entry in entries:
            self.apply(entry)

    def _reaches_back(self, entry: LogEntry) -> bool:
        if isinstance(entry, Rewind):
            # Reopening a scene needs the one before it too.
            return min([entry.scene - 1, *(scene for scene, _ in entry.forget)]) <= self._earlier.scenes
        if isinstance(entry, Fact):
            return entry.scene <= self._earlier.scenes
        return isinstance(entry, Change) and bool(entry.blocks)

    def _rewind(self, rewind: Rewind) -> None:
        at = rewind.scene - 1 - self._earlier.scenes
        self.retracted += self.recent[at:]
        del self.recent[at:]
        for scene, key in rewind.forget:
            fact = self._facts[scene].pop(key, None)
            if rewind.is_struck:
                taken_back = self.taken_back.pop((scene, key), "")
                self._withdraw((fact.value if fact.kind == "name" else fact.written) if fact else taken_back)
            elif fact and fact.kind in ("text", "name", "caption") and fact.value:
                self.taken_back[scene, key] = fact.value

    def _change(self, change: Change) -> None:
        self.name = change.name or self.name
        self.packs = self.packs if change.packs is None else change.packs
        self.limits = self.limits if change.limits is None else change.limits
        self.edits += change.edits
        if change.blocks:
            self.retellings += 1
            blocks: dict[str, Header | Commit] = {
                each.block: each for each in (*self.recent, *self.retracted)
            }
            for block, told in (blocks | {TITLE: self.header}).items():
                if change.blocks.get(block, told.markdown) != told.markdown:
                    self._superseded.setdefault(block, []).append(told.markdown)
                    told.markdown = change.blocks[block]

    def _withdraw(self, old: str, new: str = "") -> None:
        if old and old != new:
            self.retellings += 1
            self._withdrawn.append((old, new))

    def _reword_copies(self, answer: Fact, words: str) -> None:
        """A game may keep an answer for its sheet. When the answer is struck or revised, so is the copy."""
        old = one_line(answer.written)

        def reworded(value: Any) -> Any:
            # Format 1 cut a long copy short.
            is_copy = isinstance(value, str) and one_line(value) in (
                old,
                value.endswith("…") and clipped(old, 300),
            )
            return one_line(words) if is_copy else value

        holders = self._holders()
        found = [*holders.get(old, ()), *holders.get(clipped(old, 300), ())] if old else []
        for commit in {each.number: each for each in found if each.number >= answer.scene}.values():
            holders[one_line(words)].append(commit)
            commit.deeds = [structs.replace(deed, detail=reworded(deed.detail)) for deed in commit.deeds]
            commit.cast = [
                structs.replace(entry, data={name: reworded(value) for name, value in entry.data.items()})
                for entry in commit.cast
            ]

    def _holders(self) -> defaultdict[str, list[Commit]]:
        """The scenes that keep each text, so that rewording many answers at once reads each scene once."""
        if not self._held:
            for commit in self.recent:
                data = (value for entry in commit.cast for value in entry.data.values())
                for value in (*(deed.detail for deed in commit.deeds), *data):
                    if isinstance(value, str):
                        self._held[one_line(value)].append(commit)
        return self._held

    def _answers(self, commits: Sequence[Commit]) -> list[Answer]:
        return self._earlier.answers + [
            Answer(fact.scene, fact.key, fact.text, fact.value, fact.renames)
            for commit in commits
            for fact in self._facts[commit.number].values()
            if fact.kind == "text" and fact.value
        ]

    def _box(self, commits: Sequence[Commit]) -> dict[str, Raw]:
        return self._earlier.box | {name: kept for commit in commits for name, kept in commit.box.items()}

    def _cast(self, commits: Sequence[Commit]) -> dict[str, Entry]:
        return self._earlier.cast | {entry.id: entry for commit in commits for entry in commit.cast}

    def _deeds(self, commits: Sequence[Commit]) -> list[Deed]:
        return self._earlier.deeds + [deed for commit in commits for deed in commit.deeds]

    def _used(self, commits: Sequence[Commit]) -> Counter[str]:
        used = Counter(self._earlier.used)
        used.update(
            [row for commit in commits for fact in self._facts[commit.number].values() for row in fact.rows]
        )
        return used
