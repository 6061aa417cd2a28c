"""Writing files so that a crash or a full disk leaves them whole."""

import os
import time
from contextlib import suppress
from pathlib import Path

BACKUPS = "backups"


def append(path: Path, data: bytes, *, sync: bool = True) -> None:
    """All of it or, if the disk refuses, none."""
    with path.open("ab", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[file.write(rest) :]
            if sync:
                os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(size)
            raise


def replace(path: Path, data: bytes, *, sync: bool = True) -> None:
    """The old file stays until the new one is whole."""
    path = path.resolve()
    # Named for this process, so that two programs writing at once cannot mix their halves.
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()
        raise
    if sync:
        sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network drives cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def backup_path(folder: Path, name: str) -> Path:
    """A place in the campaign's backups that nothing else has."""
    (folder / BACKUPS).mkdir(exist_ok=True)
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    path, copies = folder / BACKUPS / f"{stamp}-{name}", 1
    while path.exists():
        copies += 1
        path = path.with_name(f"{stamp}-{copies}-{name}")
    return path


def keep_aside(path: Path, data: bytes) -> Path:
    backup = backup_path(path.parent, path.name)
    replace(backup, data)
    return backup


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
