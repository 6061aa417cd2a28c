"""Mending a campaign whose log is damaged."""

import datetime
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from solo import disk
from solo.campaign.campaign import Campaign
from solo.engine.chance import fresh_seed
from solo.engine.facts import Fact
from solo.engine.questions import AbsentSeat, Quit
from solo.engine.settings import complete_settings
from solo.errors import SoloError
from solo.games import GAMES
from solo.journal.file import MarkersGone
from solo.store import forks
from solo.store.entries import FORMAT, Commit, Header, LogEntry, Rewind
from solo.store.folders import Folders, name_of
from solo.store.log import LOG, Damaged, Log, chain
from solo.store.salvage import field_in, salvage
from solo.store.scratch import SCRATCH, locked


def examine(folders: Folders, folder: Path) -> list[str]:
    """Returns what was found and done."""
    findings: list[str] = []
    try:
        Campaign(folder).standing()
    except Damaged as damage:
        with locked(folder):
            findings += [damage.finding, *_mend(folders, folder)]
    findings += forks.part_conflict_copies(folders, folder)
    campaign = Campaign(folder, findings.append)
    with campaign.held():
        campaign.refresh(campaign.standing())
        try:
            campaign.catch_up()
        except MarkersGone:
            findings.append("The journal has lost its markers. solo play will ask what to do about that.")
    return [*findings, f"'{campaign.name}' is sound, with {len(campaign.history.commits)} finished scenes."]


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
    damaged_header = found.unreadable.get(1, "")
    first, *others = (_rebuilt(folder, branch, damaged_header, findings) for branch in found.branches)
    for branch in others:
        name = forks.keep_branch(folders, folder, branch)
        findings.append(f"The log held two versions of the story. {forks.kept_as(name)}")
    disk.replace(folder / LOG, chain(first)[0])
    return findings


def _rebuilt(
    folder: Path, entries: Sequence[LogEntry], damaged_header: str, findings: list[str]
) -> list[LogEntry]:
    """The entries, with a lost header, undo or end of scene made again."""
    header = entries[0]
    if not isinstance(header, Header):
        header = _guess_header(folder, entries, damaged_header)
        findings.append(
            "The first line was lost. Settings and packs that could not be made out are at their defaults."
        )
    with tempfile.TemporaryDirectory() as temporary:
        ward = Path(temporary)
        (ward / LOG).write_bytes(chain([header])[0])
        forks.copy_belongings(folder, ward)
        campaign = Campaign(ward)
        for entry in entries:
            if isinstance(entry, Header) or (isinstance(entry, Commit) and not _make_way(campaign, entry)):
                continue
            campaign.save(entry, sync=False)
        # The last scene's own line may be the one that was lost.
        _finish_scene(campaign)
        last = max((entry.number for entry in entries if isinstance(entry, Commit)), default=0)
        if last >= campaign.history.open_scene and not any(isinstance(entry, Rewind) for entry in entries):
            findings.append(
                f"Scene {campaign.history.open_scene} lost an answer, which will be asked for again. "
                "The answers after it are kept."
            )
        return list(Log(ward).read())


def _make_way(campaign: Campaign, commit: Commit) -> bool:
    """Brings the campaign to the point where this scene is the open one, if that can be done."""
    if commit.number < campaign.history.open_scene:
        campaign.save(Rewind(max(commit.number, 1)), sync=False)
    while campaign.history.open_scene < commit.number:
        if not _finish_scene(campaign):
            return False
    try:
        campaign.state_after(commit)
    except Damaged:
        return False
    return True


def _finish_scene(campaign: Campaign) -> bool:
    if not campaign.history.outcome:
        table = campaign.table(AbsentSeat())
        with suppress(Quit):
            campaign.commit(table, campaign.run_scene(table))
            return True
    return False


def _guess_header(folder: Path, entries: Sequence[LogEntry], damaged: str) -> Header:
    hints = [
        field_in(damaged, "game"),
        *(fact.key.partition(".")[0] for fact in entries if isinstance(fact, Fact)),
    ]
    game_id = next((hint for hint in hints if hint in GAMES), None)
    if game_id is None:
        raise SoloError(
            f"Too little is left of {folder / LOG} to tell which game it was. The journal is untouched."
        )
    game = GAMES.find(game_id)
    settings = complete_settings(game)
    for name in settings:
        with suppress(SoloError):
            settings[name] = complete_settings(game, {name: field_in(damaged, name)})[name]
    seed = field_in(damaged, "seed")
    return Header(
        FORMAT,
        game_id,
        name_of(folder),
        int(seed) if seed.removeprefix("-").isdecimal() else fresh_seed(),
        settings,
        field_in(damaged, "started") or datetime.date.today().isoformat(),
        field_in(damaged, "markdown"),
    )
