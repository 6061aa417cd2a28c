"""Excel and OpenDocument files, as one CSV text for each sheet.

They are opened in a process of their own, since a few bytes can describe a sheet too large for any memory.
"""

import csv
import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from solo.errors import SoloError
from solo.packs.importers.source import MAX_SOURCE_BYTES
from solo.processes import memory_capped
from solo.text import one_line
from solo.zips.reading import UNREADABLE

_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_UNPACKED = 50_000_000
MAX_CELLS = 2_000_000
_MAX_SECONDS = 20
_MAX_MEMORY = 1_000_000_000
_CURE = "Copy the tables to a new spreadsheet, or save them as CSV."


def is_spreadsheet(path: Path) -> bool:
    """Some programs save text under these endings."""
    with suppress(OSError):
        if path.suffix.lower() in _SUFFIXES and path.is_file():
            with path.open("rb") as file:
                return file.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
    return False


def sheets_in(path: Path) -> dict[str, str]:
    """By name. A line's number is its row's."""
    _refuse_large(path)
    try:
        command = [sys.executable, "-P", "-m", __name__, str(path.absolute())]
        done = subprocess.run(command, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise SoloError(f"This was still being read after {_MAX_SECONDS} seconds. {_CURE}") from None
    said: dict[str, str] | str = json.loads(done.stdout) if done.returncode == 0 else _too_many_cells()
    if isinstance(said, str):
        raise SoloError(said)
    return said


def _refuse_large(path: Path) -> None:
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise SoloError(f"This is over the limit of {MAX_SOURCE_BYTES // 10**6} MB. {_CURE}")
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                    raise SoloError(
                        f"Unpacked, this is over the limit of {MAX_UNPACKED // 10**6} MB. {_CURE}"
                    )
                # Which also shows whether those sizes are true.
                if damaged := archive.testzip():
                    raise zipfile.BadZipFile(f"{damaged} is damaged")
    except UNREADABLE as error:
        raise SoloError(_unreadable(error)) from None


def _too_many_cells() -> str:
    return (
        f"This spans over {MAX_CELLS:,} cells or {MAX_SOURCE_BYTES // 10**6} MB of text, the limit. {_CURE}"
    )


def _unreadable(error: Exception) -> str:
    return (
        f"This is not a spreadsheet that I can read ({one_line(str(error))[:100]}). Save it again, or as CSV."
    )


def _read(path: str) -> dict[str, str] | str:
    """Or else what is wrong."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    sheets, cells, size = {}, 0, 0
    try:
        book = CalamineWorkbook.from_path(path)
        for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
            sheet, text = book.get_sheet_by_name(about.name), io.StringIO()
            if (cells := cells + (sheet.total_height + 1) * (sheet.total_width + 1)) > MAX_CELLS:
                return _too_many_cells()
            writer = csv.writer(text, lineterminator="\n")
            rows = sheet.to_python(skip_empty_area=False)
            # A result that is merged over several rolls is that of each. The library cannot tell in an .ods.
            for (top, left), (bottom, _) in (
                () if path.lower().endswith(".ods") else sheet.merged_cell_ranges or ()
            ):
                for row in (each for each in rows[top + 1 : bottom + 1] if left < len(each)):
                    row[left] = rows[top][left]
            for row in rows:
                if (size := size + writer.writerow(map(_shown, row))) > MAX_SOURCE_BYTES:
                    return _too_many_cells()
            sheets[about.name] = text.getvalue()
    except (CalamineError, OSError) as error:
        return _unreadable(error)
    return sheets


def _shown(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else one_line(str(value))


if __name__ == "__main__":
    with memory_capped(_MAX_MEMORY):
        print(json.dumps(_read(sys.argv[1])))
