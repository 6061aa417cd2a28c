"""All that a format needs in order to write a book."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from solo.export.book import Book, Source, Warn
from solo.journal.templates import Templates, render


@dataclass
class Job:
    source: Source
    book: Book
    # By file name: the game's own picture, and the player's.
    images: dict[str, bytes]
    templates: Templates
    # The name of the file being made.
    name: str
    paper: str
    font: str
    warn: Warn
    # Told of each stage as it begins.
    progress: Callable[[str], None]

    def render(self, template: str, **variables: object) -> str:
        return self.templates.render(f"book/{template}.j2", book=self.book, **variables)

    def cover_art(self, *, is_built_in: bool = False) -> bytes:
        """Every title has its own skyline."""
        random = Random(self.book.title)
        noise = [random.randrange(100) for _ in range(1000)]
        draw = render if is_built_in else self.templates.render
        return draw("book/cover.svg.j2", book=self.book, noise=noise).encode()
