"""Taking files out of a zip. It may be anyone's, so nothing in it is trusted."""

import os
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from solo.errors import SoloError
from solo.zips.limits import is_too_large, limits
from solo.zips.names import DRIVE, Placing, for_here, shown

UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)
_IS_UTF_8 = 0x800

Member = tuple[PurePosixPath, zipfile.ZipInfo]
Placed = Mapping[PurePosixPath, PurePosixPath]


def files_in(path: Path, archive: zipfile.ZipFile, what: str) -> list[Member]:
    """Checked before anything is written. `what` is "campaign" or "pack"."""
    members = archive.infolist()
    if is_too_large(len(members), sum(member.file_size for member in members)):
        raise SoloError(f"{path} is too large to import. {limits()}")
    named = [(_path_of(member), member) for member in members]
    for relative, member in named:
        is_rooted = relative.is_absolute() or any(map(DRIVE.fullmatch, relative.parts[:1]))
        if is_rooted or ".." in relative.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise SoloError(
                f"{path} holds {shown(member.filename)}, which could lead outside the {what}'s folder. "
                "Nothing was imported."
            )
    # Windows ends a folder's name with a backslash.
    return [each for each in named if each[0].parts and not each[1].filename.endswith(("/", "\\"))]


def unpack(
    archive: zipfile.ZipFile, members: Iterable[Member], folder: Path, warn: Callable[[str], None]
) -> Placed:
    """Returns where each file and folder went. Only the disk knows which names it takes for the same."""
    placing = Placing(for_here, lambda name: os.path.lexists(folder / name))
    for wanted, member in members:
        name = placing.place(wanted)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, (folder / name).open("xb") as target:
            shutil.copyfileobj(source, target)
        if name != wanted:
            warn(f"{shown(wanted)} cannot have that name here, so it is {shown(name)}. Mend any link to it.")
    return placing.placed


def _path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & _IS_UTF_8:
        # Many programs write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/"))
