"""File names that a zip, or another system, cannot hold as they are."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from solo.shell import IS_WINDOWS

DRIVE = re.compile(r"[A-Za-z]:")
RESERVED = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)")

_MOST_BYTES = 255


class Placing:
    """Gives each file a path of its own, with a name changed only where it must be."""

    def __init__(self, fit: Callable[[str], str], is_taken: Callable[[PurePosixPath], bool]) -> None:
        self._fit, self._is_taken = fit, is_taken
        # Where each file and folder went.
        self.placed = {PurePosixPath(): PurePosixPath()}
        self._folders = dict(self.placed)
        self._copies: Counter[PurePosixPath] = Counter()

    def place(self, path: PurePosixPath) -> PurePosixPath:
        for folder in reversed(path.parents):
            if folder not in self._folders:
                self._folders[folder] = self._free(folder)
        return self._free(path)

    def _free(self, path: PurePosixPath) -> PurePosixPath:
        wanted = free = self._folders[path.parent] / self._fit(path.name)
        while self._is_taken(free):
            self._copies[wanted] += 1
            free = wanted.with_name(_shortened(wanted.name, f"~{self._copies[wanted] + 1}"))
        self.placed.setdefault(path, free)
        return free


def for_zip(name: str) -> str:
    """In UTF-8, and with nothing that would be read as a folder or a drive."""
    # A byte that is not UTF-8 arrives as a surrogate, and is most likely Latin-1.
    name = re.sub("[\udca0-\udcff]", lambda byte: chr(ord(byte[0]) - 0xDC00), name)
    name = re.sub("[\\\\\ud800-\udfff]", "-", name)
    return name.replace(":", "-") if DRIVE.fullmatch(name) else name


def for_windows(name: str) -> str:
    name = re.sub(r'[<>:"|?*\x00-\x1f]|[. ]\Z', "-", name)
    return f"_{name}" if RESERVED.match(name) else name


def for_here(name: str) -> str:
    return _shortened(for_windows(name) if IS_WINDOWS else name)


def changed_elsewhere(paths: Iterable[PurePosixPath]) -> list[str]:
    """What to tell the player of names that this system keeps and another will not."""
    news = []
    first: dict[str, PurePosixPath] = {}
    for path in dict.fromkeys(each for file in paths for each in (*file.parents[-2::-1], file)):
        if (name := for_windows(path.name)) != path.name:
            news.append(f"On Windows, {shown(path)} will be imported as {shown(name)}.")
        other = first.setdefault(unicodedata.normalize("NFC", str(path)).casefold(), path)
        if other != path and other.parent == path.parent:
            news.append(
                f"Windows or macOS takes {shown(other)} and {shown(path)} for one name, "
                "so one of them will be given a number there."
            )
    return news


def shown(path: object) -> str:
    """With what cannot be seen spelt out."""
    return "'" + "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(path)) + "'"


def _shortened(name: str, mark: str = "") -> str:
    suffix = PurePosixPath(name).suffix[:20]
    stem = name.removesuffix(suffix).encode()[: _MOST_BYTES - len(f"{mark}{suffix}".encode())]
    return f"{stem.decode(errors='ignore')}{mark}{suffix if name.endswith(suffix) else ''}"
