"""The PDF. The book reaches Typst as JSON, so nothing that a player wrote is ever read as Typst."""

import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import json, structs

from solo import disk
from solo.errors import SoloError
from solo.export import typeset
from solo.export.appearances import Appearances
from solo.export.book import Book, Node
from solo.export.job import Job
from solo.export.pieces import in_pieces
from solo.paths import config_dir, shipped
from solo.story.cast import Entry
from solo.text import decode

if TYPE_CHECKING:
    from solo.export.fonts import Typefaces

# Typst lets a word run off the page. Words this long are given places to break.
_LONG = 28
_LONG_WORD = rf"[^\s\u0e00-\u0eff\u2e80-\ud7ff]{{{_LONG},}}"
_BREAK = "\u200b"


def write(job: Job) -> dict[str, bytes]:
    if problem := typeset.why_unusable():
        raise SoloError(f"PDF needs Typst, which {problem}. Use --format html and print that from a browser.")
    from solo.export.fonts import Typefaces, lack_in_words

    typefaces = Typefaces(job.options.font, json.encode(job.book).decode())
    if lacking := typefaces.lacking():
        job.warn(lack_in_words(lacking))
    job.options.progress("Setting the pages")
    _mark_mentions(job)
    pdf = _typeset(job, typefaces, "pdf")
    if job.options.is_booklet:
        from solo.export.booklet import imposed

        try:
            pdf, advice = imposed(pdf, job.options.paper, job.book.direction)
        except (typeset.Failed, OSError) as failure:
            raise SoloError(f"Typst could not make a booklet: {failure}. Try without --booklet.") from failure
        job.options.advise(advice)
    return {job.name: pdf}


def cover_png(job: Job) -> bytes | None:
    if problem := typeset.why_unusable():
        job.warn(f"The book has no cover. Drawing one needs Typst, which {problem}.")
        return None
    from solo.export.fonts import Typefaces

    return _typeset(job, Typefaces(job.options.font, job.book.title + job.book.hero + job.book.byline), "png")


def _mark_mentions(job: Job) -> None:
    """Only Typst knows on which page a name falls."""
    wanted = {line.who for section in job.book.sections for line in section.lines if line.parts}
    appearances = Appearances(job.source.cast)

    def marked(entry: Entry, written: str) -> list[Node | str]:
        return [Node("em", [], "mention", {"who": entry.id}), written] if entry.id in wanted else [written]

    for part in job.book.parts if wanted else ():
        for block in part.laid_out or part.blocks:
            appearances.mark(block, marked)


def _typeset(job: Job, typefaces: "Typefaces", format_name: str) -> bytes:
    is_cover_only = format_name == "png"
    book = (
        structs.replace(job.book, parts=[], sections=[], map=None) if is_cover_only else in_pieces(job.book)
    )
    own = _own_templates(job.source.folder)
    if "book.typ" not in own:
        # A long book's fights would be held twice over.
        parts = [
            structs.replace(part, blocks=part.laid_out or part.blocks, laid_out=[]) for part in book.parts
        ]
        book = structs.replace(book, parts=parts)
    options = {"paper": job.options.paper, "font": typefaces.family, "is_cover_only": is_cover_only}
    files = job.images | {
        "book.json": _as_json(book),
        "options.json": json.encode(options),
        "cover.svg": job.cover,
    }
    built_in = {path.name: path.read_bytes() for path in (shipped("templates") / "book").glob("*.typ")}
    try:
        if own:
            try:
                texts = {name: decode(path.read_bytes()).encode() for name, path in own.items()}
                lacks_paper = "theme.typ" in texts and job.options.paper.encode() not in texts["theme.typ"]
                if job.options.is_booklet and lacks_paper:
                    # A theme from 1.0.0 has no half-letter. Its pages are fitted to the sheet.
                    texts["options.json"] = json.encode(options | {"paper": "a5"})
                return typeset.typeset_guarded(files | built_in | texts, typefaces.folders, format_name)
            except typeset.Failed as failure:
                job.warn(f"{_where(failure, own)}: {failure}. The built-in layout was used.")
            except OSError as error:
                job.warn(f"{error.filename}: {disk.reason(error)}. The built-in layout was used.")
        return typeset.typeset(files | built_in, typefaces.fonts, format_name)
    except typeset.Failed as failure:
        raise SoloError(f"Typst could not set this book: {failure}. Try --format html.") from failure
    except OSError as error:
        raise SoloError(f"Cannot write temporary files: {disk.reason(error)}. Free some space.") from error


def _own_templates(campaign: Path) -> dict[str, Path]:
    """The campaign's come last, and so win. Neither may be a link to somewhere else."""
    return {
        path.name: path
        for folder in (config_dir(), campaign)
        for path in (folder / "templates" / "book").glob("*.typ")
        if path.is_file()
        and path.resolve().is_relative_to((folder if folder is campaign else folder / "templates").resolve())
    }


def _where(failure: typeset.Failed, own: dict[str, Path]) -> str:
    every = ", ".join(map(str, own.values()))
    file = own.get(failure.file) or f"{every}, by way of the built-in {failure.file}"
    return f"{file}, line {failure.line}" if failure.line else every


def _as_json(book: Book) -> bytes:
    data = json.encode(book)
    # A quick look first, since most books have no long word and walking one is slow.
    if max(map(len, data.replace(b'\\"', b"'").replace(b'"', b" ").split())) >= _LONG:
        data = json.encode(_breakable(json.decode(data)))
    # No line of names opens with the dot between two.
    return re.sub(' (?=· [^"])'.encode(), "\xa0".encode(), data)


def _breakable(data: object) -> object:
    if isinstance(data, str):
        return re.sub(_LONG_WORD, _with_breaks, data)
    if isinstance(data, list):
        return [_breakable(item) for item in data]
    if isinstance(data, dict):
        return {key: item if key == "value" else _breakable(item) for key, item in data.items()}
    return data


def _with_breaks(word: re.Match[str]) -> str:
    """Before every fourth character, unless that would part a letter from its accent."""
    return "".join(
        _BREAK + character
        if index and not index % 4 and unicodedata.category(character)[0] in "LNPS"
        else character
        for index, character in enumerate(word[0])
    )
