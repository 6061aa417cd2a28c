"""The formats, and the way from a campaign's text to the files of one of them."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from solo.errors import SoloError, did_you_mean

if TYPE_CHECKING:
    from solo.export.book import Manuscript, Warn

# Lonelog is before Markdown, whose ending it shares.
ENDINGS = {
    "lonelog": (".lonelog.md", ".lonelog"),
    "md": (".md", ".markdown"),
    "pdf": (".pdf",),
    "html": (".html", ".htm"),
    "epub": (".epub",),
    "zip": (".zip",),
}
PAPERS = ("a5", "a4", "letter")


def format_for(typed: str | None, path: Path | None) -> str:
    """The one asked for, else the one that the path ends with, else Markdown."""
    known = ", ".join(sorted(ENDINGS))
    if typed is not None:
        name = typed.casefold().replace("markdown", "md")
        if name not in ENDINGS:
            raise SoloError(f"There is no format '{typed}'.{did_you_mean(typed, ENDINGS)} There are {known}.")
        return name
    if path is None or not path.suffix:
        return "md"
    for name, endings in ENDINGS.items():
        if path.name.casefold().endswith(endings):
            return name
    raise SoloError(f"Cannot tell a format from the ending {path.suffix}. Add --format with one of {known}.")


def make(
    format_name: str,
    source: "Manuscript",
    name: str,
    *,
    is_story: bool = False,
    paper: str = "a5",
    font: str = "",
    warn: "Warn" = lambda _: None,
    progress: Callable[[str], None] = lambda _: None,
) -> dict[str, bytes]:
    """The file called `name`, and any that go beside it."""
    from solo.export.images import gather_images
    from solo.export.job import Job
    from solo.export.reader import read_book

    progress("Reading the journal")
    book = read_book(source, is_story=is_story, is_typeset=format_name not in ("md", "lonelog"))
    images = gather_images(book, source.folder, warn)
    if book.map:
        images[book.map.file] = source.svg.encode()
    # Only the format in hand is imported.
    module = import_module(f"solo.export.{'markdown' if format_name == 'md' else format_name}")
    files: dict[str, bytes] = module.write(Job(source, book, images, name, paper, font, warn, progress))
    return files
