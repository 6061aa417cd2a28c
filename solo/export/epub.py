"""EPUB 3: a zip of pages, one for each scene."""

import io
import time
import uuid
from contextlib import suppress
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from solo.export import typeset
from solo.export.book import Part, walk
from solo.export.images import MEDIA_TYPES
from solo.export.job import Job
from solo.export.pdf import cover_png

_PIXELS = 1600
_CONTAINER = """<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/book.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""


def write(job: Job) -> dict[str, bytes]:
    book = job.book
    images, links = {}, {}
    for name, image in (job.images | ({"cover.png": cover} if (cover := cover_png(job)) else {})).items():
        links[name], drawn = _for_readers(name, image)
        images[links[name]] = drawn
    chapters = _chapters(book.parts)
    pages: dict[str, list[Part]] = {"title": [], "contents": []}
    pages |= {"map": []} if book.map and not book.map.is_at_back else {}
    pages |= {parts[0].id: parts for parts in chapters} | {section.id: [] for section in book.sections}
    # A map that is at the front keeps its place.
    pages |= {"map": []} if book.map else {}
    links |= {page: f"{page}.xhtml" for page in pages}
    links |= {part.id: f"{parts[0].id}.xhtml#{part.id}" for parts in chapters for part in parts}
    texts = {
        f"{page}.xhtml": job.render("page.xhtml", page=page, parts=parts, links=links)
        for page, parts in pages.items()
    }
    texts["style.css"] = job.render("text.css")
    texts["book.opf"] = job.render(
        "book.opf",
        pages=list(pages),
        images={name: MEDIA_TYPES[PurePath(name).suffix] for name in images},
        # The same from one export to the next, so that a reader keeps its place.
        identifier=uuid.uuid5(uuid.NAMESPACE_OID, f"solo/{book.game}/{book.started}/{job.source.name}").urn,
        is_described=all(
            node.text for part in book.parts for node in walk(part.blocks) if node.kind == "image"
        ),
        modified=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
    )
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        archive.writestr("META-INF/container.xml", _CONTAINER)
        for name, content in ({name: text.encode() for name, text in texts.items()} | images).items():
            archive.writestr(f"book/{name}", content)
    return {job.name: data.getvalue()}


def _for_readers(name: str, image: bytes) -> tuple[str, bytes]:
    """E-readers draw SVG badly, and EPUB allows only some of it."""
    if name.endswith(".svg") and not typeset.why_unusable():
        with suppress(typeset.Failed):
            return f"{PurePath(name).stem}.png", typeset.as_png(image, _PIXELS)
    return name, image


def _chapters(parts: list[Part]) -> list[list[Part]]:
    """An act's heading shares a page with its first scene."""
    chapters: list[list[Part]] = []
    for part in parts:
        if chapters and part.kind == "scene" and chapters[-1][-1].kind == "act":
            chapters[-1].append(part)
        else:
            chapters.append([part])
    return chapters
