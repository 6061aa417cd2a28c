"""All that a format needs in order to write a book."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.export.book import Book, Manuscript, Warn

if TYPE_CHECKING:
    from solo.journal.templates import Templates


@dataclass(frozen=True)
class Options:
    is_story: bool = False
    paper: str = "a5"
    font: str = ""
    cover: Path | None = None
    is_booklet: bool = False
    warn: Warn = lambda _: None
    # Told of each stage as it begins, and of what the player is to do with the result.
    progress: Callable[[str], None] = lambda _: None
    advise: Callable[[str], None] = lambda _: None


@dataclass
class Job:
    source: Manuscript
    book: Book
    # By file name: the game's own picture, and the player's.
    images: dict[str, bytes]
    # The name of the file being made.
    name: str
    options: Options
    # The cover's art, as an SVG, in the formats that have a cover.
    cover: bytes = b""

    @property
    def warn(self) -> Warn:
        return self.options.warn

    def render(self, template: str, **variables: object) -> str:
        return self._templates.render(f"book/{template}.j2", book=self.book, **variables)

    @cached_property
    def _templates(self) -> "Templates":
        # Not before it is needed: a PDF has no use for Jinja.
        from solo.journal.templates import Templates

        return Templates(self.source.folder, self.warn)
