"""Two versions of one campaign, as file sync makes them. Both are kept; they are never merged."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from solo import disk
from solo.errors import SoloError
from solo.store.entries import Change, LogEntry
from solo.store.folders import Folders, name_of
from solo.store.log import LOG, Log, chain
from solo.store.scratch import locked


def conflict_copies(folder: Path) -> list[Path]:
    """Such as `log (conflicted copy).jsonl`, `log.sync-conflict-1.jsonl` and `log 2.jsonl`."""
    return sorted(path for path in folder.glob("log*.jsonl*") if path.name != LOG)


def part_conflict_copies(folders: Folders, folder: Path) -> list[str]:
    """Gives each copy that has anything of its own a campaign of its own. Returns what to tell the player."""
    news = []
    for copy in conflict_copies(folder):
        with locked(folder):
            if not _up_to_date(folder / LOG).startswith(_up_to_date(copy)):
                name = other_name(folders, folder)
                with folders.making(name) as other:
                    disk.replace(other / LOG, copy.read_bytes())
                    copy_belongings(folder, other)
                news.append(f"File sync left another version of this campaign, {copy.name}. {kept_as(name)}")
            copy.rename(disk.backup_path(folder, copy.name))
    news += [
        f"{copy} looks like a copy of the journal left by file sync. It is untouched, and not read."
        for copy in sorted(folder.glob("journal*conflict*"))
    ]
    return news


def _up_to_date(path: Path) -> bytes:
    """One of two copies may have been migrated."""
    with suppress(SoloError):
        if (log := Log(path.parent, path.name)).is_old():
            return chain(log.read())[0]
    return path.read_bytes().replace(b"\r", b"")


def keep_branch(folders: Folders, folder: Path, entries: Sequence[LogEntry]) -> str:
    name = other_name(folders, folder)
    with folders.making(name) as other:
        disk.replace(other / LOG, chain([*entries, Change(name=name)])[0])
        copy_belongings(folder, other)
    return name


def other_name(folders: Folders, folder: Path) -> str:
    return folders.free_name(f"{name_of(folder)[:150]} (other version)")


def kept_as(name: str) -> str:
    return f'Both are kept. To play the other: solo play "{name}"'


def copy_belongings(folder: Path, other: Path) -> None:
    import shutil

    for name in ("packs", "templates"):
        if (folder / name).is_dir():
            shutil.copytree(folder / name, other / name)
