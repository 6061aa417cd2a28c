"""Which files make up a pack, and reading one within the limits."""

import os
import re
import unicodedata
from pathlib import Path
from typing import NoReturn

from solo.errors import SoloError
from solo.text import decode

SUFFIXES = (".yaml", ".yml")
MAX_PACK_BYTES = 4_000_000
MAX_FOLDER_ENTRIES = 2_000

_COLOUR = re.compile("\x1b\\[[\\d;]{0,20}m")


def files_of(path: Path) -> list[Path]:
    """`pack.yaml` first, then the rest by name."""
    files = [file for file in entries_of(path) if file.suffix.lower() in SUFFIXES or file == path]
    return sorted(files, key=lambda file: (not is_front(file, path), file.as_posix().lower()))


def is_front(file: Path, pack: Path) -> bool:
    """Whether this is the file that speaks for the whole pack."""
    return file == pack or (file.stem.lower() == "pack" and file.parent == pack)


def entries_of(path: Path) -> list[Path]:
    """Every file that is not hidden, in folders within too."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    seen = 0
    for folder, folders, names in os.walk(path, onerror=refuse_unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
        if (seen := seen + len(folders) + len(names)) > MAX_FOLDER_ENTRIES:
            raise SoloError(
                f"This folder holds over {MAX_FOLDER_ENTRIES:,} files, the most for a pack. "
                "Give the pack a folder of its own."
            )
    return found


def read_text(path: Path, most: int) -> str:
    try:
        if path.is_dir():
            raise SoloError("This is a folder. Name a file in it.")
        if path.exists() and not path.is_file():
            raise SoloError("This is not an ordinary file. Save its text in one.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise SoloError(f"This cannot be read: {error.strerror}. Check its name and permissions.") from None
    if len(data) > most:
        raise SoloError(f"This is over the limit of {most // 1_000_000} MB. Split it up.")
    text = decode(data)
    is_binary = text.rstrip("\0").count("\0") > 1 + len(text) // 200
    if is_binary or data.startswith((b"PK\x03\x04", b"%PDF-", b"{\\rtf")):
        raise SoloError("This is not a text file. Save it again as plain text (or from a spreadsheet, CSV).")
    return _unfenced(unicodedata.normalize("NFC", _COLOUR.sub("", text)))


def _unfenced(text: str) -> str:
    """Without the code fence that came with it from a web page. Lines keep their numbers."""
    body = text.strip()
    if not (body.startswith("```") and body.endswith("\n```") and body.count("```") == 2):
        return text
    return re.sub("```.*", "", text)


def refuse_unreadable(error: OSError) -> NoReturn:
    raise SoloError(f"{error.filename} cannot be read: {error.strerror}. Check its permissions.") from None
