"""A campaign from a zip. It may be anyone's, so nothing in it is trusted."""

import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from msgspec import MsgspecError, json

from solo import disk
from solo.errors import SoloError
from solo.export.book import Warn
from solo.export.bundle import CLUTTER, DRAFTS, LEFT_BEHIND
from solo.journal.file import JOURNAL
from solo.packs.find import CAMPAIGN_PACKS, is_name
from solo.store.entries import Change
from solo.store.folders import Folders, clean_name
from solo.store.history import History
from solo.store.log import LOG, Log
from solo.text import one_line, printable
from solo.zips.names import shown
from solo.zips.reading import UNREADABLE, Member, Placed, files_in, unpack


def read_bundle(
    path: Path,
    folders: Folders,
    name: str | None = None,
    *,
    warn: Warn = lambda _: None,
    try_out: Callable[[Path], None] = lambda _: None,
) -> Path:
    """Returns the new campaign's folder. Whatever `try_out` raises, given the unpacked one, refuses it."""
    news: list[str] = []
    try:
        with zipfile.ZipFile(path) as archive, folders.staging() as folder:
            placed = _unpack(archive, _members(path, archive, news.append), folder, news.append)
            log = Log(folder)
            try:
                history = History(log)
                packs = _own_packs(history.packs, placed, news.append)
                if packs != history.packs:
                    log.append([Change(packs=packs)])
                try_out(folder)
            except OSError:
                raise
            # Checksums show that a log is whole, not that a game wrote it: it can fail in any way.
            except Exception as error:
                problem = _problem(error, folder).replace(str(folder), str(path))
                raise SoloError(f"{problem} Nothing was imported.") from error
            _set_aside_other_logs(folder, placed, news.append)
            name = clean_name(history.name if name is None else name)
            if folders.has(name):
                raise SoloError(
                    f"There is already a campaign called '{name}'. Give this one another with --name."
                )
            if name != history.name:
                log.append([Change(name=name)])
            admitted = folders.admit(folder, name)
    except UNREADABLE as error:
        raise SoloError(f"{path} is not a zip that can be read ({error}). Export it again.") from error
    for text in dict.fromkeys(news):
        warn(text)
    return admitted


def _members(path: Path, archive: zipfile.ZipFile, warn: Warn) -> list[Member]:
    """The campaign may be at the top, or in a folder."""
    named = files_in(path, archive, "campaign")
    logs = [relative for relative, _ in named if relative.name == LOG]
    if not logs:
        raise SoloError(
            f"{path} has no {LOG}, so it is not a campaign. Make one with: solo export --format zip"
        )
    root = min(logs, key=lambda log: len(log.parts)).parent
    kept = []
    for whole, member in named:
        if whole != root / DRAFTS and set(whole.parts[len(root.parts) :] or whole.parts) & set(CLUTTER):
            continue
        if root not in whole.parents:
            if whole.parts[0] not in CLUTTER:
                warn(f"Left out {shown(whole)}, which is not in the campaign's folder.")
            continue
        relative = whole.relative_to(root)
        hidden = [part for part in relative.parts if part.startswith(".")]
        if relative.parts[0] in LEFT_BEHIND:
            warn(f"Left out {shown(relative.parts[0])}, which does not move with a campaign.")
        elif hidden and relative != DRAFTS:
            warn(f"Left out {shown(hidden[0])}, which is hidden.")
        else:
            kept.append((relative, member))
    # So that they keep their names where `Journal.md` is the same file.
    return sorted(kept, key=lambda each: str(each[0]) not in (LOG, JOURNAL))


def _unpack(archive: zipfile.ZipFile, members: list[Member], folder: Path, warn: Warn) -> Placed:
    for name, member in members:
        if name == DRAFTS:
            _keep_drafts(archive.read(member), folder, warn)
    return unpack(archive, [each for each in members if each[0] != DRAFTS], folder, warn)


def _keep_drafts(data: bytes, folder: Path, warn: Warn) -> None:
    try:
        drafts = json.decode(data, type=dict[str, str])
    except (MsgspecError, UnicodeError):
        warn(f"Left out the half-typed answers in {DRAFTS}, which cannot be read.")
        return
    (folder / DRAFTS).parent.mkdir(exist_ok=True)
    # They are put straight on the screen.
    disk.replace(folder / DRAFTS, json.encode({key: printable(text) for key, text in drafts.items()}))


def _own_packs(packs: Mapping[str, str], placed: Placed, warn: Warn) -> dict[str, str]:
    kept = {}
    for pack, fingerprint in packs.items():
        if ref := _own_ref(pack, placed):
            kept[ref] = fingerprint
        else:
            warn(
                f"The campaign will play without the pack {shown(pack)}, which is not in the zip. "
                "If you have it and want it, add it with: solo play --pack"
            )
    return kept


def _own_ref(pack: str, placed: Placed) -> str:
    """What the campaign may know the pack by: a name, or a path that came in the zip. Else nothing."""
    if pack.startswith(f"{CAMPAIGN_PACKS}/"):
        path = placed.get(PurePosixPath(pack), PurePosixPath())
        return str(path) if path.parent.is_relative_to(CAMPAIGN_PACKS) else ""
    return pack if is_name(pack) else ""


def _set_aside_other_logs(folder: Path, placed: Placed, warn: Warn) -> None:
    """Play makes a campaign of another version of the log, and that would read the packs that it names."""

    def reaches_outside(line: bytes) -> bool:
        try:
            return not all(_own_ref(pack, placed) for pack in json.decode(line)["entry"].get("packs") or ())
        # The doctor reads what it can of a damaged line.
        except (MsgspecError, UnicodeError, RecursionError, LookupError, TypeError, AttributeError):
            return b"packs" in line or b"\\u00" in line

    for path in sorted(folder.iterdir()):
        is_copy = path.name != LOG and re.match(r"(?is)log.*\.jsonl", path.name) and path.is_file()
        if is_copy and any(map(reaches_outside, path.read_bytes().splitlines())):
            moved = path.rename(disk.backup_path(folder, path.name)).relative_to(folder)
            warn(f"{shown(path.name)} may name packs that are not in the zip, so it is now {shown(moved)}.")


def _problem(error: Exception, folder: Path) -> str:
    if isinstance(error, SoloError):
        return printable(getattr(error, "finding", str(error)))
    cause = f"it needs {error}, and does not have it" if isinstance(error, KeyError) else f"{error}"
    return f"The game cannot play {folder / LOG}: {one_line(cause)[:300] or type(error).__name__}."
