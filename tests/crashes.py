"""Kills and cut logs, for the tests and for scripts/crash-test."""

import json
import re
import shutil
import subprocess
import time
from collections import Counter
from random import Random

from solo.campaign.campaign import Campaign
from solo.store.history import History
from solo.store.log import Log
from tests.support import SOLO, sit, start, whim


def answers_in(folder):
    facts = History(Log(folder)).latest_first()
    return [fact.value for fact in facts if fact.is_answer][::-1]


def check_cut(original, folder, data, *, plays_on):
    """A log that ends with `data` holds the answers of its whole lines, no more and no fewer."""
    folder.mkdir(exist_ok=True)
    (folder / "log.jsonl").write_bytes(data)
    whole = (
        data
        if original.joinpath("log.jsonl").read_bytes()[len(data) :][:1] == b"\n"
        else data.rpartition(b"\n")[0]
    )
    expected = len(re.findall(rb'"kind":"(?:text|name|choice)","value"', whole))
    kept = answers_in(folder)
    assert len(kept) == expected
    if plays_on:
        sit(Campaign(folder), whim(1), most=2)
        assert answers_in(folder)[:-2] == kept
        shutil.rmtree(folder)


class Victim:
    """A campaign played by real processes that are killed, and what it has been told is saved."""

    def __init__(self, journals, game, seed):
        self.journals, self.random = journals, Random(f"{game}/{seed}")
        self.campaign = start(journals, game, f"{game}-{seed}", seed=seed)
        self.acknowledged, self.written, self.command_seconds = [], 0, {}

    def suffer(self):
        """One try at a kill. Returns what was killed, or nothing if it had finished first."""
        what = self.random.choice(["play", "play", "play", "undo", "export"]) if self.acknowledged else "play"
        possible = self._kill_play() if what == "play" else self._kill_command(what)
        found = answers_in(self.campaign.folder)
        assert found in possible, f"after killing {what} in {self.campaign.name}"
        self.acknowledged = found
        return what if self._process.returncode else ""

    def check_journal(self):
        """Every answer that stands is in the story once, and none that was undone."""
        campaign = Campaign(self.campaign.folder)
        campaign.tidy()
        told = Counter(re.findall(r"Prose (\d+)\.", campaign.text()))
        assert told == Counter(answer[6:-1] for answer in self.acknowledged if answer.startswith("Prose "))
        standing, _ = campaign.blocks()
        markers = re.findall(r"<!-- solo:(\S+) -->", campaign.journal.path.read_text(encoding="utf-8"))
        assert markers == [block.id for block in standing]

    def _start(self, *arguments):
        command = [*SOLO, arguments[0], self.campaign.name, "--journals", str(self.journals), *arguments[1:]]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        return self._process

    def _kill_play(self):
        before = after = self.acknowledged
        with self._start("play", "--json") as process:
            for _ in range(self.random.randint(1, 16)):
                ask = self._next_ask(process)
                before = after
                if ask is None:
                    break
                if self.random.random() < 0.15:
                    message, after = {"command": "undo"}, before[:-1]
                else:
                    message = {"answer": self._answer(ask)}
                    after = [*before, message["answer"]]
                process.stdin.write(json.dumps(message).encode() + b"\n")
                process.stdin.flush()
            time.sleep(self.random.choice([0.001, 0.004, 0.02]) * self.random.random())
            process.kill()
            assert process.stderr.read() == b""
        return before, after

    def _kill_command(self, what):
        arguments = [what, "--force"] if what == "export" else [what]
        began = time.monotonic()
        with self._start(*arguments) as process:
            # The first is timed, so that the others can be killed late, while they are writing.
            if what in self.command_seconds:
                time.sleep(self.command_seconds[what] * self.random.uniform(0.4, 1))
                process.kill()
            assert process.stderr.read() == b""
        self.command_seconds.setdefault(what, time.monotonic() - began)
        return self.acknowledged, self.acknowledged[:-1] if what == "undo" else self.acknowledged

    def _answer(self, ask):
        self.written += 1
        if ask["kind"] == "choice":
            return self.random.choice(ask["choices"])["value"]
        if ask["key"].startswith("power.redo.words"):
            # A later rewrite of the same caption takes its place, so only the log is sure to have it.
            return f"Rewrite {self.written}."
        return f"Prose {self.written}." if ask["kind"] == "text" else f"Name {self.written}"

    def _next_ask(self, process):
        for line in process.stdout:
            if (event := json.loads(line))["type"] == "ask":
                return event
        return None
