"""Play, second thoughts and a player's own tools in any order, with what must hold after each."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from solo import disk
from solo.campaign import renaming
from solo.campaign.campaign import Campaign
from solo.engine.questions import Quit
from solo.errors import SoloError
from solo.export.bundle import bundle
from solo.export.unbundle import read_bundle
from solo.journal.file import MARKER, Unsure
from solo.store.folders import Folders
from tests.support import first_choice, once, sit, start


def formatted(text):
    """As prettier and a trimming editor would leave it."""
    text = re.sub(r"(?<!\*)\*([^*\n]+)\*(?!\*)", r"_\1_", text)
    return re.sub(r"(?m) +$", "", text)


class Killed(BaseException):
    pass


class Meddling:
    """Every answer and hand edit has one word that nothing else has."""

    def __init__(self, folder, game, seed):
        self.random, self.made = Random(seed), 0
        self.folder = start(folder, game, f"{game} {seed}", seed=seed).folder
        self.path, self.own_file = self.folder / "journal.md", self.folder / "logbook.jsonl"
        self.own_file.write_text("{}\n")
        self.buffer, self.edits, self.struck, self.told = "", set(), set(), []
        self.steps = [*[self.answer] * 5, self.undo, self.strike, self.revise, self.rename]
        self.steps += [self.edit, self.format, self.lose_marker, self.open_editor, self.save_stale]
        self.steps += [self.fail, self.travel]

    def run(self, most):
        """Returns how many steps were taken before the story ended."""
        for taken in range(most):
            if self.opened().history.outcome:
                return taken
            self.random.choice(self.steps)()
            self.check()
        return most

    def opened(self):
        return Campaign(self.folder, self.told.append)

    def word(self, kind):
        self.made += 1
        return f"{kind}{self.made}q"

    def standing(self):
        written = (fact.written for fact in self.opened().history.latest_first() if fact.kind == "text")
        return [word for each in written for word in re.findall(r"said\d+q", each)]

    def answer(self):
        given, acknowledged = [], self.standing()

        def write(question):
            # Being asked the next question is the program's word that it has the last answer.
            acknowledged[:] = {*acknowledged, *given}
            is_prose = question.kind == "text" and question.scene > 1
            given.extend([self.word("said")] * is_prose)
            # Too short to be quoted, which would print it again.
            return f"Then {given[-1]}" if is_prose else first_choice(question)

        try:
            sit(self.opened(), write, self.random.randint(1, 8))
        finally:
            assert set(acknowledged) <= set(self.standing())

    def undo(self):
        with (campaign := self.opened()).held():
            for _ in range(self.random.randint(1, 3)):
                campaign.undo()

    def strike(self):
        before = set(self.standing())

        def x_card(question, aid):
            aid("strike")
            raise Quit

        sit(self.opened(), x_card)
        self.struck |= before - set(self.standing())

    def revise(self):
        if words := self.standing():
            once(self.opened(), f"revise {(old := self.random.choice(words))} => {self.word('said')}")
            self.struck |= {old} - set(self.standing())

    def rename(self):
        campaign = self.opened()
        if places := campaign.standing().cast.all("place"):
            renaming.Renaming(campaign, self.random.choice(places).name, self.word("Quay")).carry_out(True)

    def fail(self):
        """Some step meets a full disk, or is killed half way through a write."""
        error = self.random.choice([Killed(), OSError(28, "No space left on device")])
        writes = self.random.randint(0, 4)

        def failing(write):
            def attempt(path, data, **options):
                nonlocal writes
                if (writes := writes - 1) >= 0:
                    return write(path, data, **options)
                if writes == -1 and write is append and isinstance(error, Killed):
                    write(path, data[: self.random.randrange(len(data))], **options)
                raise error

            return attempt

        append = disk.append
        with (
            patch.multiple(disk, append=failing(append), replace=failing(disk.replace)),
            suppress(Killed, SoloError, OSError),
        ):
            self.random.choice([self.answer, self.undo, self.strike, self.revise, self.rename])()

    def travel(self):
        with TemporaryDirectory() as away:
            (zipped := Path(away, "campaign.zip")).write_bytes(bundle(self.folder))
            arrived = read_bundle(zipped, Folders(Path(away, "journals")))
            assert Campaign(arrived).text() == self.opened().text()

    def read(self):
        return self.path.read_text(encoding="utf-8")

    def write(self, text):
        self.path.write_text(text, encoding="utf-8")

    def edit(self):
        if markers := list(MARKER.finditer(text := self.read())):
            at, word = self.random.choice(markers).start(), self.word("hand")
            self.write(f"{text[:at]}{word}\n\n{text[at:]}")
            self.edits.add(word)

    def format(self):
        self.write(formatted(self.read()))

    def lose_marker(self):
        if markers := list(MARKER.finditer(text := self.read()))[1:]:
            self.write(text.replace(self.random.choice(markers)[0], ""))

    def open_editor(self):
        self.buffer = self.read()

    def save_stale(self):
        if self.buffer:
            self.write(self.buffer)
            # The player's own editor has just written over these.
            self.edits = {word for word in self.edits if word in self.buffer}

    def check(self):
        self.told.clear()
        with (campaign := self.opened()).held():
            try:
                campaign.catch_up()
            except Unsure:
                campaign.catch_up("keep")
        counts = Counter(re.findall(r"(?:said|hand)\d+q", campaign.text()))
        assert {word: counts[word] for word in self.standing() if counts[word] != 1} == {}
        assert {word: counts[word] for word in self.edits if counts[word] != 1} == {}
        assert [word for word in self.struck if word in self.read() and word not in " ".join(self.told)] == []
        assert self.own_file.read_text() == "{}\n"
