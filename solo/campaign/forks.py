"""Two versions of one campaign, as file sync makes them. Both are kept; they are never merged."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from solo import disk
from solo.errors import SoloError
from solo.games.finding import COPY
from solo.journal.file import JOURNAL, Journal
from solo.shell import as_argument
from solo.store.entries import Change
from solo.store.folders import Folders, name_of
from solo.store.log import LOG, Log, chain
from solo.store.scratch import locked


def conflict_copies(folder: Path) -> list[Path]:
    """Such as `log (conflicted copy).jsonl` and `log 2.jsonl`, if they began as this campaign's log."""
    named = [
        path for path in sorted(folder.glob("log*.jsonl*")) if path.name != LOG and not path.name[3].isalpha()
    ]
    ours = named and _identity(folder / LOG)
    return [path for path in named if ours and _identity(path) == ours]


def _identity(path: Path) -> list[bytes]:
    """What its first line says that no migration changes."""
    with suppress(OSError), path.open("rb") as file:
        return re.findall(rb'"(?:game|seed|started)":[^,]+', file.read(2000).partition(b"\n")[0])[:3]
    return []


def part_conflict_copies(folders: Folders, folder: Path) -> list[str]:
    """Gives each copy that has anything of its own a campaign of its own. Returns what to tell the player."""
    news = []
    for copy in conflict_copies(folder):
        with locked(folder):
            if not _up_to_date(folder / LOG).startswith(_up_to_date(copy)):
                (name,) = part(folders, folder, (folder / LOG).read_bytes(), [copy.read_bytes()])
                news.append(f"File sync left another version of this campaign, {copy.name}. {kept_as(name)}")
                disk.move(copy, disk.backup_path(folder, copy.name))
    news += [
        f"{copy} looks like a copy of the journal left by file sync. It is untouched, and not read."
        for copy in _journal_copies(folder)
    ]
    return news


def _journal_copies(folder: Path) -> list[Path]:
    """Such as `journal 2.md`. A file of the player's own has no marker."""
    named = (path for path in sorted(folder.glob("journal?*")) if path.name != JOURNAL and path.is_file())
    return [
        path for path in named if "conflict" in path.name or "<!-- solo:" in Journal(folder, path.name).read()
    ]


def part(folders: Folders, folder: Path, log: bytes, others: Sequence[bytes]) -> list[str]:
    """Makes a campaign of each other log, and gives each its share of the journal. Returns their names."""
    from solo.journal.merging import share_of

    ids = [set(re.findall(r'"block":"([\w-]+)"', each.decode(errors="replace"))) for each in (log, *others)]
    journal, names = Journal(folder), []
    copies = [Journal(folder, path.name).read() for path in _journal_copies(folder)]

    def share(at: int, text: str) -> str:
        theirs = set().union(*ids) - ids[at]
        mine = ids[at] - set.intersection(*ids)
        # A copy that sync left is used if it alone has this version's scenes.
        best = max([text, *copies], key=lambda each: any(name in each for name in mine))
        return share_of(best, mine, theirs, side=min(at, 1))

    for at, other in enumerate(others, 1):
        names.append(other_name(folders, folder))
        with folders.making(names[-1]) as made:
            disk.replace(made / LOG, other)
            disk.replace(made / JOURNAL, share(at, journal.read()).encode(), like=journal.path)
            copy_belongings(folder, made)
            with suppress(SoloError):
                list((its_log := Log(made)).read())
                its_log.append([Change(name=names[-1])])
    journal.edit(partial(share, 0))
    return names


def _up_to_date(path: Path) -> bytes:
    """One of two copies may have been migrated."""
    with suppress(SoloError):
        if (log := Log(path.parent, path.name)).is_old():
            return chain(log.read())[0]
    return path.read_bytes().replace(b"\r", b"")


def other_name(folders: Folders, folder: Path) -> str:
    return folders.free_name(f"{name_of(folder)[:150]} (other version)")


def kept_as(name: str) -> str:
    return f"Both are kept. To play the other: solo play {as_argument(name)}"


def copy_belongings(folder: Path, other: Path) -> None:
    import shutil

    for name in ("packs", "templates"):
        if (folder / name).is_dir():
            shutil.copytree(folder / name, other / name)
    if (folder / COPY).is_file():
        shutil.copyfile(folder / COPY, other / COPY)
