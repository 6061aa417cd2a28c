"""Packs from a zip, with a folder at its top or none."""

import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from solo import disk
from solo.engine.game import Registry
from solo.errors import SoloError
from solo.packs.files import SUFFIXES
from solo.packs.find import is_zip, name_of, open_pack, packs_in
from solo.paths import expanded
from solo.text import quoted
from solo.zips.names import for_here, shown
from solo.zips.reading import UNREADABLE, Member, files_in, unpack

_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
# A name, or a pack beside this one. Any other path would read the player's own files.
_BESIDE = re.compile(r"(?:\.\.?[/\\])?([^/\\:~.][^/\\:]*)[/\\]?")


def zip_at(typed: str) -> Path | None:
    path = expanded(typed)
    return path if is_zip(path) else None


@contextmanager
def unzipped(
    registry: Registry, path: Path, warn: Callable[[str], None]
) -> Iterator[tuple[list[Path], Callable[[str], str]]]:
    """Its packs, unpacked for a while, and a way to make a message name the zip and not where they are."""
    with TemporaryDirectory() as scratch:
        # A folder down, so that `extends: ../x` finds nothing of anyone else's.
        folder = Path(scratch, "zip").resolve()

        def in_zip(message: str) -> str:
            return message.replace(str(folder), str(path))

        try:
            yield _unpack(registry, path, folder, warn), in_zip
        except SoloError as error:
            raise SoloError(in_zip(str(error))) from None


def _unpack(registry: Registry, path: Path, folder: Path, warn: Callable[[str], None]) -> list[Path]:
    """Unpacks into `folder`. Returns the packs there that no other there extends: nearly always one."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = _as_one_folder(path, files_in(path, archive, "pack"), warn)
            unpack(archive, members, folder, warn)
    except UNREADABLE as error:
        raise SoloError(f"{path} is not a zip that can be read ({error}). Ask for it again.") from error
    except OSError as error:
        raise SoloError(f"{path} cannot be unpacked: {disk.reason(error)}.") from error
    (whole,) = folder.iterdir()
    inner = packs_in(whole)
    parents = {name: _parents(registry, path, each) for name, each in inner.items()}
    extended = {parent for name in inner for parent in parents[name] if parent in inner and parent != name}
    if "pack" in inner or not extended:
        return [whole]
    # These are packs side by side, and not the files of one.
    tops = [each for name, each in inner.items() if name not in extended]
    return [each for each in tops if each.is_file() or any(each.rglob("*.[yY]*[mM][lL]"))] or [whole]


def _as_one_folder(path: Path, members: list[Member], warn: Callable[[str], None]) -> list[Member]:
    """Under the pack's name: that of its folder, or of its only file, or else of the zip."""
    members = [
        (name, member)
        for name, member in members
        if not any(part.startswith(".") or part.lower() in _CLUTTER for part in name.parts)
    ]
    if any(name.name == "log.jsonl" for name, _ in members):
        raise SoloError(f"{path} is a campaign, not a pack. `solo import` opens it.")
    files = [name for name, _ in members if name.suffix.lower() in SUFFIXES]
    if not files:
        raise SoloError(f"{path} has no .yaml file, so it is not a pack. Zip the pack's file or folder.")
    root = PurePosixPath(posixpath.commonpath([file.parent for file in files]))
    fronts = [file for file in files if file.stem.lower() == "pack"]
    if not any(file.parent == root for file in fronts):
        root = PurePosixPath(*root.parts[:1])
    title = root.name or (files[0].stem if len(files) == 1 and not fronts else path.stem)
    top = PurePosixPath(for_here(title.lstrip(".") or "pack"))
    for name in (name for name, _ in members if root not in name.parents):
        warn(f"Left out {shown(name)}, which is not in the pack's folder.")
    return [(top / name.relative_to(root), member) for name, member in members if root in name.parents]


def _parents(registry: Registry, path: Path, pack: Path) -> list[str]:
    names = []
    for parent in open_pack(registry, pack).extends:
        if not (found := _BESIDE.fullmatch(parent.name)):
            raise SoloError(
                f"{path} extends {quoted(parent.name)}, which could lead outside the zip. "
                "A pack in a zip can extend one beside it, or one that you have, by its name."
            )
        names.append(name_of(Path(found[1])))
    return names
