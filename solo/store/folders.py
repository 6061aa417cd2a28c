"""The journals folder: one folder a campaign, found by name."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solo import disk
from solo.errors import SoloError, did_you_mean
from solo.shell import as_argument
from solo.store.history import History
from solo.store.log import LOG, Log, checksum
from solo.text import one_line
from solo.zips.names import RESERVED

MAX_TITLE = 200

_UNSAFE = re.compile(r'[<>:"/\\|?*~]+')
_TAGGED = re.compile(r"~[0-9a-f]{8}$")


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", one_line(typed))
    if not name:
        raise SoloError("A campaign needs a name, such as harbour-nights.")
    if len(name) > MAX_TITLE:
        raise SoloError(f"A campaign's name can have {MAX_TITLE} characters, and that one has {len(name):,}.")
    return name


def name_of(folder: Path) -> str:
    """The folder's own name, unless the campaign's could not be used for it."""
    if _TAGGED.search(folder.name):
        try:
            return History(Log(folder)).name
        except (SoloError, OSError):
            pass
    return unicodedata.normalize("NFC", folder.name)


class Folders:
    def __init__(self, path: Path) -> None:
        self.path = path

    def campaigns(self) -> list[Path]:
        """The last played first."""
        logs = [log for log in self.path.glob(f"*/{LOG}") if not log.parent.name.startswith(".")]
        return [log.parent for log in sorted(logs, key=lambda log: -log.stat().st_mtime_ns)]

    def find(self, typed: str | None = None) -> Path:
        """By name or unique prefix, or the last played."""
        folders = self.campaigns()
        if not folders:
            raise SoloError(f"There are no campaigns in {self.path}. Start one with: solo new GAME NAME")
        if typed is None:
            return folders[0]
        wanted = clean_name(typed)
        names = {folder: name_of(folder) for folder in folders}
        for matches in (
            [folder for folder, name in names.items() if wanted in (name, folder.name)],
            [folder for folder, name in names.items() if _folded(name) == _folded(wanted)],
            [folder for folder, name in names.items() if _folded(name).startswith(_folded(wanted))],
        ):
            if len(matches) == 1:
                return matches[0]
            if matches:
                listed = ", ".join(sorted(names[folder] for folder in matches))
                raise SoloError(f"'{wanted}' could mean {listed}. Type more of the name.")
        raise SoloError(
            f"There is no campaign called '{wanted}' in {self.path}.{did_you_mean(wanted, names.values())} "
            f"It has {', '.join(list(names.values())[:10])}{', ...' if len(names) > 10 else '.'}"
        )

    def has(self, name: str) -> bool:
        return any(name_of(folder) == name for folder in self.campaigns())

    def free_name(self, name: str) -> str:
        free, copies = name, 1
        while self.has(free):
            copies += 1
            free = f"{name[: MAX_TITLE - 10]} {copies}"
        return free

    def folder_for(self, name: str, instead_of: Path | None = None) -> Path:
        """A folder that is safe on every system, and differs from every other by more than letter case."""
        if self.has(name):
            raise SoloError(
                f"There is already a campaign called '{name}'. "
                f"Carry on with: solo play {as_argument(name)}, or choose another name."
            )
        taken = {_folded(path.name) for path in self.path.glob("*") if path != instead_of}
        safe = _UNSAFE.sub("-", name).encode()[:120].decode(errors="ignore").strip(". ")
        if safe != name or RESERVED.match(safe) or _folded(safe) in taken:
            safe = f"{safe.replace('.', '-').strip('- ') or 'campaign'}~{checksum(name.encode())}"
        if _folded(safe) in taken:
            raise SoloError(f"{self.path / safe} is in the way. Move it, or choose another name.")
        return self.path / safe

    @contextmanager
    def making(self, name: str) -> Iterator[Path]:
        """A folder to fill. It becomes the campaign's only once it is whole."""
        self.folder_for(name)
        with self.staging() as unfinished:
            yield unfinished
            self.admit(unfinished, name)

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """A hidden folder, which is removed again unless it is admitted."""
        unfinished = self.path / f".new-{os.urandom(6).hex()}"
        try:
            unfinished.mkdir(parents=True)
            yield unfinished
        except OSError as error:
            raise SoloError(
                f"Cannot make a campaign in {self.path}: {disk.reason(error)}. "
                "--journals DIR chooses another place."
            ) from error
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)

    def admit(self, unfinished: Path, name: str) -> Path:
        folder = unfinished.rename(self.folder_for(name))
        disk.sync_folder(self.path)
        return folder


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
