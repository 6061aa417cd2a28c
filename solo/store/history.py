"""What a log adds up to: the finished scenes, the facts that stand, and the words taken back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from solo.engine.cast import Cast, Deed, Entry, Rename
from solo.engine.facts import Fact
from solo.store.entries import TITLE, Change, Commit, Header, LogEntry, Rewind


class History:
    def __init__(self, entries: Iterable[LogEntry]) -> None:
        entries = iter(entries)
        header = next(entries)
        assert isinstance(header, Header)
        self.header = header
        self.name, self.packs, self.limits = header.name, header.packs, header.limits
        self.commits: list[Commit] = []
        # Scenes that were finished and then reopened. Their blocks may still be in the journal.
        self.retracted: list[Commit] = []
        self.facts: defaultdict[int, dict[str, Fact]] = defaultdict(dict)
        self.taken_back: dict[tuple[int, str], str] = {}
        self.renames: list[Rename] = []
        self._forget_sums()
        for entry in entries:
            self.apply(entry)

    def apply(self, entry: LogEntry) -> None:
        if isinstance(entry, Fact):
            self.facts[entry.scene][entry.key] = entry
        elif isinstance(entry, Commit):
            self.commits.append(entry)
        elif isinstance(entry, Rewind):
            self._rewind(entry)
        elif isinstance(entry, Change):
            self.name = entry.name or self.name
            self.packs = self.packs if entry.packs is None else entry.packs
            self.limits = self.limits if entry.limits is None else entry.limits
            self.renames += [entry.rename] if entry.rename else []
            if entry.blocks:
                self.header.markdown = entry.blocks.get(TITLE, self.header.markdown)
                for commit in self.commits:
                    commit.markdown = entry.blocks.get(commit.block, commit.markdown)

    @property
    def open_scene(self) -> int:
        return len(self.commits) + 1

    @property
    def outcome(self) -> str:
        return self.commits[-1].outcome if self.commits else ""

    def cast(self) -> Cast:
        """As the open scene begins."""
        self._add_up()
        return Cast(self._entries.values(), self._deeds, self.renames, self.open_scene)

    def used(self) -> Counter[str]:
        """How often the finished scenes showed each pack row."""
        self._add_up()
        return self._used.copy()

    def latest_first(self) -> Iterator[Fact]:
        for scene in range(self.open_scene, 0, -1):
            yield from reversed(self.facts[scene].values())

    def last_decision(self) -> list[Fact]:
        """The last answer, then all that came of it. Notes stay: they were not decisions."""
        since = []
        for fact in self.latest_first():
            if fact.kind != "aside":
                since.append(fact)
            if fact.is_answer:
                return since[::-1]
        return []

    def _rewind(self, rewind: Rewind) -> None:
        if rewind.scene < self.open_scene:
            self.retracted += self.commits[rewind.scene - 1 :]
            del self.commits[rewind.scene - 1 :]
            self._forget_sums()
        for scene, key in rewind.forget:
            fact = self.facts[scene].pop(key, None)
            if rewind.is_struck:
                self.taken_back.pop((scene, key), None)
            elif fact and fact.kind in ("text", "name") and fact.value:
                self.taken_back[scene, key] = fact.value

    def _forget_sums(self) -> None:
        self._summed = 0
        self._entries: dict[str, Entry] = {}
        self._deeds: list[Deed] = []
        self._used: Counter[str] = Counter()

    def _add_up(self) -> None:
        unsummed = self.commits[self._summed :]
        self._entries.update((entry.id, entry) for commit in unsummed for entry in commit.cast)
        self._deeds += [deed for commit in unsummed for deed in commit.deeds]
        self._used.update(
            [row for commit in unsummed for fact in self.facts[commit.number].values() for row in fact.rows]
        )
        self._summed = len(self.commits)
