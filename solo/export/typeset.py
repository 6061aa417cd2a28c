"""Running Typst. It sees a temporary folder that holds the templates, the book as JSON and its pictures."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from msgspec import json

from solo.processes import memory_capped
from solo.text import one_line

if TYPE_CHECKING:
    from typst import Fonts

MAIN = "book.typ"

# For a player's own templates.
MAX_SECONDS = 120
MAX_BYTES = 4_000_000_000

# Typst has no switch to keep it from downloading packages. Only `import` and `include` can name one, and
# the other three are the ways to run a string as code.
_FETCHING = re.compile(
    r'(?<![A-Za-z])(?!import "[\w-]+\.typ":)(import|include|eval|std|bibliography)(?![A-Za-z])'
)
_PPI = 200
_PLACE = re.compile(r"┌─ (?:.*[/\\])?([\w-]+\.typ):(\d+)")


class Failed(Exception):
    def __init__(self, problem: str, file: str = MAIN, line: int = 0) -> None:
        super().__init__(one_line(problem).rstrip("."))
        self.file, self.line = file, line


def why_unusable() -> str:
    """Empty if Typst loads. Being installed is not enough: its library may not suit this system."""
    try:
        import_module("typst")
    except (ImportError, OSError) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "typst":
            return "is not installed: it has no build for Windows on ARM"
        return f"is installed but will not load ({one_line(str(error)).rstrip('.')})"
    return ""


def typeset(files: Mapping[str, bytes], fonts: "Fonts", format_name: str = "pdf") -> bytes:
    with _folder_of(files) as folder:
        return _compile(folder, fonts, format_name)


def typeset_guarded(
    files: Mapping[str, bytes], font_folders: Sequence[Path], format_name: str = "pdf"
) -> bytes:
    """For templates that may have come from someone else: in a process of its own, which can be stopped."""
    import subprocess

    for name, data in files.items():
        if name.endswith(".typ") and (found := _FETCHING.search(text := data.decode())):
            problem = f'a template cannot use the word {found[1]}, except as: import "NAME.typ": ...'
            raise Failed(problem, name, text.count("\n", 0, found.start()) + 1)
    with _folder_of(files) as folder:
        # -P, so that nothing is imported from the folder that the player happens to be in.
        command = [sys.executable, "-P", "-m", __name__, str(folder), format_name, *map(str, font_folders)]
        try:
            done = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS)
        except subprocess.TimeoutExpired:
            raise Failed(f"it was still running after {MAX_SECONDS} seconds") from None
    if done.returncode == 0:
        return done.stdout
    with suppress(ValueError, TypeError):
        raise Failed(*json.decode(done.stdout or b"0"))
    raise Failed("Typst stopped, perhaps for want of memory")


def as_png(image: bytes, pixels: int) -> bytes:
    """Drawn to fit a square. Raises Failed if the image is damaged."""
    import typst

    side = pixels / _PPI
    source = f"""#set page(width: auto, height: auto, margin: 0pt)
    #context {{
      let (width, height) = measure(image("image"))
      image("image", width: {side}in * calc.min(1, width / height))
    }}"""
    return typeset({MAIN: source.encode(), "image": image}, typst.Fonts(), "png")


@contextmanager
def _folder_of(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="solo-") as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        yield Path(folder)


def _compile(folder: Path, fonts: "Fonts", format_name: str) -> bytes:
    import typst

    try:
        made: bytes | list[bytes] = typst.compile(
            folder / MAIN,
            root=folder,
            font_paths=fonts,
            format="png" if format_name == "png" else "pdf",
            ppi=_PPI,
        )
    except RuntimeError as error:
        place = _PLACE.search(getattr(error, "diagnostic", ""))
        problem = getattr(error, "message", str(error)).replace(str(folder), "")
        raise (Failed(problem, place[1], int(place[2])) if place else Failed(problem)) from error
    return made[0] if isinstance(made, list) else made


def _main(folder: str, format_name: str, *font_folders: str) -> int:
    import typst

    try:
        with memory_capped(MAX_BYTES):
            made = _compile(Path(folder), typst.Fonts(font_paths=list(font_folders)), format_name)
    except Failed as failure:
        sys.stdout.buffer.write(json.encode([str(failure), failure.file, failure.line]))
        return 1
    sys.stdout.buffer.write(made)
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
