"""A campaign's `.solo` folder: the lock, and the answer being typed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import MsgspecError, json

from solo import disk
from solo.errors import SoloError

SCRATCH = ".solo"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(folder / SCRATCH / "lock", timeout=0.3)
    try:
        (folder / SCRATCH).mkdir(exist_ok=True)
        lock.acquire()
    except Timeout:
        raise SoloError(f"'{folder.name}' is already open in another solo. Quit that one first.") from None
    except OSError as error:
        raise SoloError(
            f"Cannot write in {folder}: {disk.reason(error)}. It can still be read and exported. "
            "To play, make it writable or copy it elsewhere."
        ) from error
    try:
        yield
    finally:
        lock.release()


class Drafts:
    """Half-typed answers, by scene and key. Failing to keep one must not stop the typing."""

    def __init__(self, folder: Path) -> None:
        # Why the last one could not be kept, if it could not.
        self.failure = ""
        self._path = folder / SCRATCH / "drafts.json"
        try:
            self._texts = json.decode(self._path.read_bytes(), type=dict[str, str])
        except (OSError, MsgspecError, UnicodeError):
            self._texts = {}
        self._on_disk = self._texts

    @property
    def unsaved(self) -> list[str]:
        return [text for name, text in self._texts.items() if self._on_disk.get(name) != text]

    def all(self) -> list[str]:
        return list(self._texts.values())

    def get(self, scene: int, key: str) -> str:
        return self._texts.get(f"{scene}/{key}", "")

    def keep(self, scene: int, key: str, text: str) -> None:
        if text == self.get(scene, key):
            return
        texts = self._texts | {f"{scene}/{key}": text.encode(errors="replace").decode()}
        self._texts = {name: draft for name, draft in texts.items() if draft}
        try:
            disk.replace(self._path, json.encode(self._texts), sync=False)
            self._on_disk = self._texts
        except OSError as error:
            self.failure = disk.reason(error)
