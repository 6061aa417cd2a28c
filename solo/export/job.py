"""All that a format needs in order to write a book."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from solo.export.book import Book, Manuscript, Warn

if TYPE_CHECKING:
    from solo.journal.templates import Templates


@dataclass
class Job:
    source: Manuscript
    book: Book
    # By file name: the game's own picture, and the player's.
    images: dict[str, bytes]
    # The name of the file being made.
    name: str
    paper: str
    font: str
    warn: Warn
    # Told of each stage as it begins.
    progress: Callable[[str], None]

    def render(self, template: str, **variables: object) -> str:
        return self._templates.render(f"book/{template}.j2", book=self.book, **variables)

    @cached_property
    def _templates(self) -> "Templates":
        # Not before it is needed: a PDF has no use for Jinja.
        from solo.journal.templates import Templates

        return Templates(self.source.folder, self.warn)
