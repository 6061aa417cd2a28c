"""A campaign as one zip, with the packs that it uses. `unbundle.py` reads it."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from solo import disk
from solo.errors import SoloError
from solo.export.book import Warn
from solo.export.destination import EXPORTS
from solo.games import GAMES
from solo.games.finding import game_in
from solo.journal.file import JOURNAL
from solo.packs.files import files_of
from solo.packs.find import CAMPAIGN_PACKS, pack_paths, ref_from
from solo.store.entries import Change
from solo.store.history import History
from solo.store.log import LOG, Log, chain, checksum
from solo.store.scratch import SCRATCH
from solo.zips.limits import is_too_large, limits
from solo.zips.names import Placing, changed_elsewhere, for_zip, shown

COMMENT = b"Made by solo. Open it with: solo import"
DRAFTS = PurePosixPath(SCRATCH, "drafts.json")
LEFT_BEHIND = (disk.BACKUPS, EXPORTS)
# What solo and macOS keep for themselves, which nobody would miss.
CLUTTER = (SCRATCH, "__MACOSX", ".DS_Store")


def bundle(folder: Path, warn: Warn = lambda _: None) -> bytes:
    entries, history = list(Log(folder).read()), History(Log(folder))
    files = {PurePosixPath(path.relative_to(folder).as_posix()): path for path in _files(folder, warn)}
    if _has_drafts(folder / DRAFTS):
        files[DRAFTS] = folder / DRAFTS
        warn("The zip holds what you have typed and not yet sent.")
    homes = _add_packs(folder, history, files, warn)
    for path in files.values():
        if not path.resolve().is_relative_to(folder.resolve()):
            warn(f"From outside the campaign, the zip holds {shown(path.resolve())}.")

    named: dict[PurePosixPath, Path] = {}
    taken = {PurePosixPath(LOG)}
    placing = Placing(for_zip, taken.__contains__)
    # Those that can keep their names go first.
    for wanted in sorted(files, key=lambda path: any(for_zip(part) != part for part in path.parts)):
        named[name := placing.place(wanted)] = files[wanted]
        taken |= {name, *name.parents}
        if name != wanted:
            warn(f"A zip cannot hold the name {shown(wanted)}, so there it is {shown(name)}.")
    for news in changed_elsewhere([PurePosixPath(LOG), *named]):
        warn(news)

    packs = {
        str(placing.placed.get(homes.get(pack, PurePosixPath(pack)), pack)): fingerprint
        for pack, fingerprint in history.packs.items()
    }
    log = chain([*entries, *([Change(packs=packs)] if packs != history.packs else [])])[0]
    if is_too_large(len(named) + 1, len(log) + sum(path.stat().st_size for path in named.values())):
        raise SoloError(f"{folder} is too large to import again. {limits()}")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = COMMENT
        archive.writestr(LOG, log)
        for name, path in named.items():
            archive.write(path, str(name))
    return buffer.getvalue()


def _files(folder: Path, warn: Warn) -> Iterator[Path]:
    """Not hidden files, nor links, which could lead anywhere. The journal goes wherever it is kept."""
    waiting = [
        path for path in sorted(folder.iterdir(), reverse=True) if path.name not in (LOG, *LEFT_BEHIND)
    ]
    while waiting:
        path = waiting.pop()
        name = shown(path.relative_to(folder))
        if path.name in CLUTTER:
            continue
        if path == folder / JOURNAL and path.is_file():
            yield path
        elif path.name.startswith("."):
            warn(f"The zip leaves out {name}, which is hidden.")
        # A junction, on Windows, is not a symlink.
        elif path.is_symlink() or path.resolve().parent != path.parent.resolve():
            warn(f"The zip leaves out {name}, which is a link.")
        elif path.is_dir():
            waiting += sorted(path.iterdir(), reverse=True)
        elif path.is_file():
            yield path
        else:
            warn(f"The zip leaves out {name}, which is not an ordinary file.")


def _has_drafts(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and bool(path.read_bytes().strip(b"{} \n"))


def _add_packs(
    folder: Path, history: History, files: dict[PurePosixPath, Path], warn: Warn
) -> dict[str, PurePosixPath]:
    """Adds the files of each pack that loads and is kept elsewhere. Returns where those packs went."""
    refs = [ref_from(folder, pack) for pack in history.packs]
    # All together, since one may roll on the tables of another.
    loaded = game_in(folder, history.header.game).stack(refs, forgiving=True).fingerprints
    homes = {}
    for pack in history.packs:
        if pack.startswith(f"{CAMPAIGN_PACKS}/"):
            continue
        if pack not in loaded:
            warn(f"The zip leaves out the pack {shown(pack)}, which does not load.")
            continue
        for path in pack_paths(GAMES, pack):
            # A folder each, so that two packs of one name stay apart. Hidden, it would not be imported.
            homes[pack] = home = PurePosixPath(CAMPAIGN_PACKS, checksum(pack.encode()), path.name.lstrip("."))
            files |= {home / file.relative_to(path).as_posix(): file for file in files_of(path)}
    return homes
