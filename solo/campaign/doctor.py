"""Mending a campaign whose log is damaged."""

import datetime
import re
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import json, structs

from solo import disk
from solo.campaign import forks
from solo.campaign.campaign import Campaign, Unfit
from solo.engine.chance import fresh_seed
from solo.engine.facts import Fact
from solo.engine.questions import AbsentSeat, Question, Quit
from solo.engine.settings import complete_settings
from solo.errors import SoloError
from solo.games import GAMES
from solo.games.finding import COPY, game_in
from solo.journal.file import MARKER, Journal, Unsure
from solo.store.entries import FORMAT, Commit, Header, LogEntry, Rewind
from solo.store.folders import Folders, name_of
from solo.store.log import LOG, Damaged, Log, chain
from solo.store.migrations import with_old_ids
from solo.store.salvage import field_in, salvage
from solo.store.scratch import SCRATCH, locked
from solo.text import counted


def examine(folders: Folders, folder: Path) -> list[str]:
    """Returns what was found and done."""
    findings: list[str] = []
    try:
        Campaign(folder).standing()
    except Damaged as damage:
        with locked(folder):
            findings += [damage.finding, *_mend(folders, folder)]
    findings += forks.part_conflict_copies(folders, folder)
    amiss: list[str] = []
    campaign = Campaign(folder, amiss.append)
    with campaign.held():
        campaign.refresh(campaign.standing())
        try:
            campaign.catch_up(is_thorough=True)
        except Unsure:
            amiss.append(
                "The journal has lost some of its markers. solo play will ask what to do about that."
            )
    scenes = counted(len(campaign.history.commits), "finished scene")
    verdict = f"can be played, and has {scenes}. See above." if amiss else f"is sound, with {scenes}."
    return [*findings, *amiss, f"'{campaign.name}' {verdict}"]


def _mend(folders: Folders, folder: Path) -> list[str]:
    found = salvage(folder / LOG)
    if not found.branches:
        raise SoloError(
            f"Not one line of {folder / LOG} can be read. The journal is untouched, and has the story."
        )
    copy = disk.backup_path(folder, "campaign")
    shutil.copytree(folder, copy, symlinks=True, ignore=shutil.ignore_patterns(disk.BACKUPS, SCRATCH))
    findings = [f"The campaign as it was is in {copy}."]
    if found.unreadable:
        words = [
            f"Line {number}\n\n{field_in(line, 'markdown') or field_in(line, 'value') or line}\n"
            for number, line in found.unreadable.items()
        ]
        kept = disk.keep_aside(folder / "recovered-words.txt", "\n".join(words).encode())
        findings.append(f"What could be made out in the unreadable lines is in {kept}.")
    first, *others = (_Rebuilding(folder, found.unreadable).of(branch, findings) for branch in found.branches)
    for name in (
        forks.part(folders, folder, chain(first)[0], [chain(each)[0] for each in others]) if others else ()
    ):
        findings.append(f"The log held two versions of the story. {forks.kept_as(name)}")
    disk.replace(folder / LOG, chain(first)[0])
    return findings


class _SkippingSeat(AbsentSeat):
    """Gets a scene that was once finished to its end, whatever is asked that has no answer in the log."""

    def ask(self, question: Question) -> str:
        if question.kind == "card":
            raise Quit
        return (
            question.choices[0].value if question.choices else f"{min(3, question.sides)} " * question.count
        )


class _Rebuilding:
    """A scene that was finished stays finished, under its old marker, so the journal never has it twice."""

    def __init__(self, folder: Path, unreadable: dict[int, str]) -> None:
        self._folder, self._unreadable = folder, unreadable
        self._log = (folder / LOG).read_text("utf-8", "replace")
        self._markers = {block.partition("-")[0]: block for block in MARKER.findall(Journal(folder).read())}

    def of(self, entries: Sequence[LogEntry], findings: list[str]) -> list[LogEntry]:
        """The entries, with a lost header, undo or end of scene made again."""
        header = entries[0]
        if not isinstance(header, Header):
            header = _guess_header(self._folder, entries, self._unreadable.get(1, ""))
            findings.append(
                "The first line was lost. Settings and packs that could not be read are at their defaults."
            )
        with tempfile.TemporaryDirectory() as temporary:
            ward = Path(temporary)
            (ward / LOG).write_bytes(chain([header])[0])
            forks.copy_belongings(self._folder, ward)
            self._campaign = campaign = Campaign(ward)
            for entry in entries:
                kept = self._fitted(entry) if isinstance(entry, Commit) else entry
                if kept and not isinstance(kept, Header):
                    campaign.save(kept, sync=False)
            # The last scene's own line may be the one that was lost.
            was_finished = f'"type":"scene","number":{campaign.history.open_scene},' in "".join(
                self._unreadable.values()
            )
            if not campaign.history.outcome and (last := self._remade(was_finished)):
                campaign.save(last, sync=False)
            finished = max((entry.number for entry in entries if isinstance(entry, Commit)), default=0)
            if finished >= campaign.history.open_scene and not any(
                isinstance(each, Rewind) for each in entries
            ):
                findings.append(
                    f"Scene {campaign.history.open_scene} lost a card, which will be asked for again. "
                    "The answers after it are kept."
                )
            return list(Log(ward).read())

    def _fitted(self, commit: Commit) -> Commit | None:
        """Brings the campaign to the point where this scene is the open one, if that can be done."""
        campaign = self._campaign
        if commit.number < campaign.history.open_scene:
            campaign.save(Rewind(max(commit.number, 1)), sync=False)
        while campaign.history.open_scene < commit.number:
            if campaign.history.outcome or not (lost := self._remade(was_finished=True)):
                return None
            campaign.save(lost, sync=False)
        with suppress(Unfit):
            campaign.state_after(commit)
            return commit
        again = self._remade(was_finished=True)
        return again and structs.replace(commit, state=again.state, box=again.box, next=again.next)

    def _remade(self, was_finished: bool) -> Commit | None:
        campaign = self._campaign
        table = campaign.table(_SkippingSeat() if was_finished else AbsentSeat())
        known = list(table.cast.entries)
        try:
            commit = campaign.finished(table, campaign.run_scene(table))
        except Quit:
            return None
        commit.block = self._markers.get(str(commit.number), commit.block)
        new_ids = list(table.cast.entries)[len(known) :]
        if not re.search(r'"[a-z_]+-\d+"', self._log) or any(f'"{each}"' in self._log for each in new_ids):
            return commit
        return json.decode(with_old_ids(json.encode(commit).decode(), new_ids, known, self._log), type=Commit)


def _guess_header(folder: Path, entries: Sequence[LogEntry], damaged: str) -> Header:
    hints = [
        field_in(damaged, "game"),
        *(fact.key.partition(".")[0] for fact in entries if isinstance(fact, Fact)),
    ]
    game_id = next((hint for hint in hints if hint in GAMES), None)
    if game_id is None and not (folder / COPY).is_file():
        raise SoloError(
            f"Too little is left of {folder / LOG} to tell which game it was. The journal is untouched."
        )
    game = game_in(folder, game_id or "").game
    settings = complete_settings(game)
    for name in settings:
        with suppress(SoloError):
            settings[name] = complete_settings(game, {name: field_in(damaged, name)})[name]
    seed = field_in(damaged, "seed")
    return Header(
        FORMAT,
        game.id,
        name_of(folder),
        int(seed) if seed.removeprefix("-").isdecimal() else fresh_seed(),
        settings,
        field_in(damaged, "started") or datetime.date.today().isoformat(),
        field_in(damaged, "markdown"),
        version=game.version,
    )
