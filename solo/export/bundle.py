"""A campaign as one zip, with the packs that it uses, and back again."""

import io
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from solo import disk
from solo.errors import SoloError
from solo.games import GAMES
from solo.packs.find import pack_paths
from solo.store.entries import Change
from solo.store.folders import RESERVED, Folders, clean_name
from solo.store.history import History
from solo.store.log import LOG, Log, chain, checksum
from solo.store.scratch import SCRATCH

MAX_BYTES = 500_000_000
MAX_FILES = 10_000
COMMENT = b"Made by solo. Open it with: solo import"

_LEFT_BEHIND = (SCRATCH, disk.BACKUPS, "exports", "__MACOSX")


def bundle(folder: Path) -> bytes:
    entries, history = list(Log(folder).read()), History(Log(folder))
    files = {name: path for name, path in _files(folder) if name.split("/")[0] not in _LEFT_BEHIND}
    packs = {}
    for pack, fingerprint in history.packs.items():
        paths: list[Path] = []
        # One that is gone has been warned of, and one in `packs/` is with the campaign already.
        with suppress(SoloError):
            paths = [] if pack.startswith("packs/") else pack_paths(GAMES, pack)
        # A folder each, so that two packs of one name stay apart.
        home = f"packs/{checksum(pack.encode())}"
        for path in paths:
            inside = _files(path) if path.is_dir() else [("", path)]
            files |= {str(PurePosixPath(home, path.name, name)): file for name, file in inside}
        packs[f"{home}/{paths[-1].name}" if paths else pack] = fingerprint
    files.pop(LOG, None)
    if len(files) >= MAX_FILES or sum(path.stat().st_size for path in files.values()) > MAX_BYTES:
        raise SoloError(f"{folder} is too large to import again. {_limits()}")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = COMMENT
        archive.writestr(
            LOG, chain([*entries, *([Change(packs=packs)] if packs != history.packs else [])])[0]
        )
        for name, path in files.items():
            archive.write(path, name)
    return buffer.getvalue()


def read_bundle(path: Path, folders: Folders, name: str | None = None) -> Path:
    """Returns the new campaign's folder."""
    try:
        with zipfile.ZipFile(path) as archive, folders.staging() as folder:
            for relative, member in _members(path, archive):
                (folder / relative).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as source, (folder / relative).open("xb") as target:
                    shutil.copyfileobj(source, target)
            log = Log(folder)
            try:
                history = History(log)
            except SoloError as error:
                problem = getattr(error, "finding", str(error)).replace(str(folder), str(path))
                raise SoloError(f"{problem} Nothing was imported.") from error
            name = clean_name(history.name if name is None else name)
            if folders.has(name):
                raise SoloError(
                    f"There is already a campaign called '{name}'. Give this one another with --name."
                )
            if name != history.name:
                log.append([Change(name=name)])
            return folders.admit(folder, name)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError) as error:
        raise SoloError(f"{path} is not a zip that can be read ({error}). Export it again.") from error


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Not hidden files, nor links, which could lead anywhere."""
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        is_inside = path.resolve() == folder.resolve() / relative
        if path.is_file() and is_inside and not any(part.startswith(".") for part in relative.parts):
            yield relative.as_posix(), path


def _members(path: Path, archive: zipfile.ZipFile) -> list[tuple[PurePosixPath, zipfile.ZipInfo]]:
    """Checked before anything is written. The campaign may be at the top, or in a folder."""
    members = archive.infolist()
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
        raise SoloError(f"{path} is too large to import. {_limits()}")
    named = [(PurePosixPath(member.filename.replace("\\", "/")), member) for member in members]
    for relative, member in named:
        is_odd = any(
            re.search(r"[:\x00-\x1f]|^[. ]+$", part) or RESERVED.match(part) for part in relative.parts
        )
        if relative.is_absolute() or is_odd or stat.S_ISLNK(member.external_attr >> 16):
            raise SoloError(
                f"{path} holds '{member.filename}', which could lead outside the campaign's folder. "
                "Nothing was imported."
            )
    logs = [relative for relative, _ in named if relative.name == LOG]
    if not logs:
        raise SoloError(
            f"{path} has no {LOG}, so it is not a campaign. Make one with: solo export --format zip"
        )
    root = min(logs, key=lambda log: len(log.parts)).parent
    inside = [
        (relative.relative_to(root), member)
        for relative, member in named
        if root in relative.parents and not member.is_dir()
    ]
    return [(relative, member) for relative, member in inside if relative.parts[0] not in _LEFT_BEHIND]


def _limits() -> str:
    return f"The limits are {MAX_BYTES // 10**6} MB unpacked and {MAX_FILES:,} files."
