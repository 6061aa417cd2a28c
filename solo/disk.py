"""Writing files so that a crash or a full disk leaves them whole."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

BACKUPS = "backups"

_WAITS = (0.02, 0.1, 0.4, 1, 0)


def append(path: Path, data: bytes, *, sync: bool = True) -> None:
    """All of it or, if the disk refuses, none."""
    with _naming(path), path.open("ab", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        try:
            rest = memoryview(data)
            while rest:
                rest = rest[file.write(rest) :]
            if sync:
                _sync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(size)
            raise


def cut(path: Path, size: int) -> None:
    with _naming(path), path.open("r+b", buffering=0) as file:
        file.truncate(size)
        _sync(file.fileno())


def replace(path: Path, data: bytes, *, sync: bool = True, like: Path | None = None) -> None:
    """The old file stays until the new one is whole. That has its permissions, or those of `like`."""
    path = path.resolve()
    # Named for this process, so that two programs writing at once cannot mix their halves.
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with _naming(path):
            with unfinished.open("wb") as file:
                with suppress(OSError):
                    unfinished.chmod((like or path).stat().st_mode & 0o777 | 0o200)
                file.write(data)
                if sync:
                    file.flush()
                    _sync(file.fileno())
            move(unfinished, path)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()
        raise
    if sync:
        sync_folder(path.parent)


def move(old: Path, new: Path) -> None:
    """Windows refuses while anything has either open, which a virus scanner does for only a moment."""
    for wait in _WAITS:
        try:
            old.replace(new)
            return
        except OSError as error:
            if not _is_in_use(error) or not wait:
                raise
            time.sleep(wait)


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
    replace(backup, data, like=path)
    return backup


def reason(error: OSError) -> str:
    if _is_in_use(error):
        return "another program may have it open, so close it there"
    return (error.strerror or str(error)).lower()


def _is_in_use(error: OSError) -> bool:
    # Access denied, and a sharing violation.
    return getattr(error, "winerror", None) in (5, 32)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Not every file system can do more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """So that an error names the file that was meant, and never none or a temporary one."""
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = str(path), None
        raise
