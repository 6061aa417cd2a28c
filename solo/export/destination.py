"""Putting an export on disk without costing the player a file."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path

from solo import disk
from solo.errors import SoloError
from solo.journal.file import JOURNAL
from solo.paths import cache_dir
from solo.store.log import LOG
from solo.store.scratch import SCRATCH

EXPORTS = "exports"

_REMEMBERED = 2000


class Destination:
    """Knows its own work by fingerprint, so an export that has since been edited counts as the player's."""

    def __init__(self, campaign: Path, may_replace: Callable[[Path], bool]) -> None:
        self._campaign = campaign
        self._may_replace = may_replace
        self._allowed: set[Path] = set()
        # The second is for a campaign that is read-only.
        self._ledgers = (campaign / SCRATCH / "exported", cache_dir() / "exported")

    def claim(self, path: Path) -> None:
        """Raises unless the path may be written."""
        with _reporting(path):
            real = Path(os.path.realpath(path))
            if self._is_campaigns_own(path, real):
                raise SoloError(
                    f"{path} is a campaign's own journal or log, and an export never replaces that. "
                    "Choose another name with -o."
                )
            if path in self._allowed or not real.exists():
                return
            if not real.is_file():
                raise SoloError(f"{path} is not an ordinary file. Choose another name with -o.")
            is_ours = _fingerprint(real) in self._ours()
        if not is_ours and not self._may_replace(path):
            raise SoloError(
                f"{path} is already there, and is not an export as solo left it. Nothing was written. "
                "Choose another name with -o, or replace it with --force."
            )
        self._allowed.add(path)

    def write(self, folder: Path, files: Mapping[str, bytes]) -> None:
        """The first file goes last, so that it never names a picture that is not there."""
        paths = {folder / name: data for name, data in files.items()}
        for path in paths:
            self.claim(path)
        written = []
        try:
            for path, data in reversed(paths.items()):
                with _reporting(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    disk.replace(path, data)
                    written.append(_fingerprint(path))
            self._clear_out({path.parent for path in paths} - {folder}, paths.keys())
        finally:
            self._remember(written)

    def _clear_out(self, folders: Iterable[Path], wanted: Collection[Path]) -> None:
        """An earlier export's note on someone who has since been renamed or struck, unless it was edited."""
        ours = self._ours()
        for path in (each for folder in folders for each in folder.glob("*.md") if each not in wanted):
            with suppress(OSError):
                if _fingerprint(path) in ours:
                    path.unlink()

    def _ours(self) -> set[str]:
        return {line for ledger in self._ledgers for line in _lines(ledger)}

    def _is_campaigns_own(self, path: Path, real: Path) -> bool:
        # Windows drops dots and spaces from the end of a name, and it and macOS ignore case.
        if any(
            named.name.casefold().rstrip(". ") in (JOURNAL, LOG) and (named.parent / LOG).exists()
            for named in (path, real)
        ):
            return True
        own = [self._campaign / name for name in (JOURNAL, LOG)]
        return real.exists() and any(file.exists() and file.samefile(real) for file in own)

    def _remember(self, fingerprints: list[str]) -> None:
        for ledger in self._ledgers if fingerprints else ():
            with suppress(OSError):
                ledger.parent.mkdir(parents=True, exist_ok=True)
                kept = [line for line in _lines(ledger) if line not in fingerprints][-_REMEMBERED:]
                disk.replace(ledger, "\n".join([*kept, *fingerprints]).encode(), sync=False)
                return


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:
        reason = disk.reason(error) if isinstance(error, OSError) else "its links go round in a circle"
        raise SoloError(f"Cannot write {path}: {reason}. Choose another place with -o.") from error


def _fingerprint(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()[:32]


def _lines(ledger: Path) -> Iterable[str]:
    try:
        return ledger.read_text("ascii", "replace").split()
    except OSError:
        return []
