"""The formats, and the way from a campaign's text to the files of one of them."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from solo.errors import SoloError, did_you_mean

if TYPE_CHECKING:
    from solo.export.book import Manuscript
    from solo.export.job import Options

# Lonelog is before Markdown, whose ending it shares.
ENDINGS = {
    "lonelog": (".lonelog.md", ".lonelog"),
    "md": (".md", ".markdown"),
    "pdf": (".pdf",),
    "html": (".html", ".htm"),
    "epub": (".epub",),
    "zip": (".zip",),
    # A folder.
    "obsidian": (),
}
# Those with a cover and comic pages.
TYPESET = ("pdf", "html", "epub")
PAPERS = ("a5", "a4", "letter", "half-letter")


def format_for(typed: str | None, path: Path | None, usual: str = "md") -> str:
    """The one asked for, else the one that the path ends with, else the usual one."""
    known = ", ".join(sorted(ENDINGS))
    if typed is not None:
        name = typed.casefold().replace("markdown", "md")
        if name not in ENDINGS:
            raise SoloError(f"There is no format '{typed}'.{did_you_mean(typed, ENDINGS)} There are {known}.")
        return name
    if path is None or not path.suffix:
        return usual
    for name, endings in ENDINGS.items():
        if path.name.casefold().endswith(endings):
            return name
    raise SoloError(f"Cannot tell a format from the ending {path.suffix}. Add --format with one of {known}.")


def make(format_name: str, source: "Manuscript", name: str, options: "Options") -> dict[str, bytes]:
    """The file called `name`, and any that go beside it. The first is the one to open."""
    from solo.export.images import gather_images
    from solo.export.job import Job
    from solo.export.reader import read_book

    options.progress("Reading the journal")
    is_typeset = format_name in TYPESET
    book = read_book(source, is_story=options.is_story, is_typeset=is_typeset, warn=options.warn)
    images = gather_images(book, source.folder, options.warn, keeps_embeds=not is_typeset)
    job = Job(source, book, images, name, options)
    if book.map:
        job.images[book.map.file] = source.svg.encode()
    if is_typeset:
        from solo.export.comic import lay_out
        from solo.export.cover import draw_cover_of

        job.cover = draw_cover_of(book, source, options.cover, options.warn)
        for part in book.parts:
            part.laid_out = lay_out(part, source.labels)
    # Only the format in hand is imported.
    module = import_module(f"solo.export.{'markdown' if format_name == 'md' else format_name}")
    files: dict[str, bytes] = module.write(job)
    return files
