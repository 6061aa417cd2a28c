"""Putting packs on disk (new, imported or added to the player's own folder), and taking them away."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from solo import disk
from solo.engine.game import Registry
from solo.errors import SoloError, did_you_mean
from solo.packs.files import SUFFIXES, entries_of, refuse_unreadable
from solo.packs.find import (
    built_in_packs,
    is_built_in,
    lineage,
    locate,
    name_of,
    open_pack,
    own_folder,
    pack_paths,
    packs_in,
    without_suffix,
)
from solo.packs.pack import errors_in, refuse_errors
from solo.packs.stack import check_pack
from solo.packs.unzip import unzipped, zip_at
from solo.paths import config_dir, shipped
from solo.shell import as_argument
from solo.text import capitalised, one_line, quoted


def start_pack(registry: Registry, typed: str) -> Path:
    """Writes the starter pack, at the path typed or as NAME.yaml here."""
    path = Path(typed)
    if not one_line(path.name).strip("."):
        raise SoloError("Give the pack a name, as in `solo pack new harbour`.")
    path = path if path.suffix.lower() in SUFFIXES else path.with_name(f"{path.name}.yaml")
    starter = (shipped("templates") / "pack" / "starter.yaml").read_text(encoding="utf-8")
    name = json.dumps(capitalised(one_line(path.stem)), ensure_ascii=False)
    text = starter.replace("$NAME", name).replace("$FILE", as_argument(one_line(path.name)))
    write_pack(registry, text, path, "Choose another name.")
    return path


def write_pack(registry: Registry, text: str, path: Path, cure: str, may_replace: bool = False) -> None:
    """Only a pack that loads is written, and a file already there is not touched until then."""

    def write(draft: Path) -> None:
        draft.write_text(text, encoding="utf-8")
        if errors := errors_in(check_pack(registry, draft)[1]):
            raise SoloError(f"{path} was not written, as it would not load. {errors[0].text}")

    _place(path, write, "" if may_replace else cure)


def write_folder(files: Mapping[str, str], path: Path) -> None:
    """A new pack of several files. With one that has no name, `path` is that file."""

    def write(draft: Path) -> None:
        for name, text in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_text(text, encoding="utf-8")

    _place(path, write, "Choose another name.")


def add_pack(registry: Registry, typed: str, may_replace: bool, warn: Callable[[str], None]) -> list[Path]:
    """Copies a pack, and those it extends, to where they are found by name. Returns the copies."""
    if path := zip_at(typed):
        with unzipped(registry, path, warn) as (packs, _):
            return _add(registry, packs, may_replace)
    # The file here is meant, even if an older copy has been added under its name.
    path = locate(f"./{typed}") if _is_here(typed) else locate(typed)
    if is_built_in(path):
        raise SoloError(f"'{name_of(path)}' is built in. Use it with --pack {name_of(path)}.")
    return _add(registry, [path], may_replace)


def remove_pack(registry: Registry, typed: str, is_forced: bool) -> tuple[str, Path]:
    """Returns its name, and where it is kept now: it may be the only copy."""
    own, name = packs_in(own_folder()), typed.strip().lower()
    name = name if name in own else without_suffix(name).removesuffix(".zip")
    if name not in own and name in built_in_packs():
        raise SoloError(f"'{name}' is built in, and cannot be removed. Only packs that you added can.")
    if name not in own:
        raise SoloError(
            f"You have added no pack called {quoted(typed)}.{did_you_mean(name, own)} "
            "`solo pack list` shows yours."
        )
    path = str(own[name].resolve())
    children = [
        other
        for other, place in own.items()
        if other != name and any(pack.path == path for pack in lineage(registry, place.resolve()))
    ]
    if children and not is_forced:
        raise SoloError(
            f"'{name}' is extended by {', '.join(children)}, which would stop working. "
            "Remove that first, or use --force."
        )
    try:
        return name, Path(shutil.move(own[name], disk.backup_path(config_dir(), own[name].name)))
    except OSError as error:
        raise SoloError(f"{own[name]} cannot be removed: {disk.reason(error)}.") from None


def _add(registry: Registry, paths: Sequence[Path], may_replace: bool) -> list[Path]:
    refuse_errors(problem for path in paths for problem in check_pack(registry, path)[1])
    own = packs_in(own_folder())
    copies: dict[str, Path] = {}
    for source in dict.fromkeys(each for path in paths for each in pack_paths(registry, str(path))):
        name = name_of(source)
        if name in built_in_packs() or name in copies:
            raise SoloError(f"Another pack is already called '{name}'. Rename {source}, and add it again.")
        if name in own and not may_replace and _content(own[name]) != _content(source):
            old, new = (one_line(open_pack(registry, each).version) for each in (own[name], source))
            versions = f" Yours is version {old}, and this is {new}." if old and new and old != new else ""
            raise SoloError(
                f"You already have a different '{name}', at {own[name]}.{versions} --force replaces it."
            )
        if own_folder().resolve().is_relative_to(source):
            raise SoloError(f"{source} holds your pack folder. Name one pack.")
        copies[name] = source
    added = []
    for name, source in copies.items():
        if name in own and own[name].resolve() == source:
            added.append(own[name])
            continue
        is_named = source.is_dir() or source.suffix.lower() in SUFFIXES
        target = own_folder() / (source.name if is_named else f"{source.name}.yaml")
        _place(target, partial(_copy, source), "", own.get(name))
        added.append(target)
    return added


def _is_here(typed: str) -> bool:
    return Path(typed).name == typed and typed.lower() in packs_in(Path())


def _content(path: Path) -> dict[Path, bytes]:
    try:
        return {file.relative_to(path): file.read_bytes() for file in entries_of(path) if file.is_file()}
    except OSError as error:
        refuse_unreadable(error)


def _copy(source: Path, draft: Path) -> None:
    for file in filter(Path.is_file, entries_of(source)):
        copy = draft / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _place(path: Path, make: Callable[[Path], None], cure: str, old: Path | None = None) -> None:
    """Made aside and then moved in. With a `cure`, anything already at the path is refused."""
    try:
        if path.is_dir() and old is None:
            raise SoloError(f"{path} is a folder. Name a file, such as {path / 'tables.yaml'}.")
        if path.exists() and (cure or not (path.is_file() or path.is_dir())):
            raise SoloError(f"{path} is already there. {cure or 'Name an ordinary file.'}")
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
            draft = Path(scratch, path.name).resolve()
            make(draft)
            if old:
                disk.move(old, Path(scratch, ".old"))
            try:
                disk.move(draft, path)
            except OSError:
                if old:
                    disk.move(Path(scratch, ".old"), old)
                raise
    except OSError as error:
        raise SoloError(
            f"{path} cannot be written: {error.strerror}. Choose another place or name."
        ) from None
