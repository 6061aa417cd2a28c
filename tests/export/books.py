"""A small journal, and ways to make each format of it and read the text back."""

import io
import zipfile
from functools import cache, cached_property
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

from solo.engine.sheet import Line, Section
from solo.export.book import Labels, Manuscript
from solo.export.formats import ENDINGS, make
from solo.export.job import Options
from solo.games import GAMES
from solo.packs.stack import load_library
from solo.story.cast import Entry
from solo.words.wording import sayer

FORMATS = ("md", "lonelog", "obsidian", "html", "epub", "pdf")

# For a book that reads no file.
NOWHERE = Path("nowhere")

TITLE = """---
title: "Harbour Nights"
started: 2031-03-04
---

# Harbour Nights

*By Wren*

> ◆ A game by somebody.

<!-- solo:title -->
"""
SCENES = """
## Act One

### The pier

> ◆ `Q♥` Dockside

*Fog comes off the water.*

> ✎ Hero · *What does it cost?*

I went in after her, and it was *cold*.

> ◆ `2` **`6`** A rescue

> ◆ *Is she breathing?* **Yes.**

> ⚑ **On the map:** the pier, Dockside · **Saved:** Ada Okoro

<!-- solo:1-aaaa -->

### The tower

**The Widow:** “Too late.”

> ⚑ **On the map:** the pier, Dockside

<!-- solo:2-bbbb -->
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="70" height="90"><rect width="9" height="9"/></svg>'


@cache
def _say():
    return sayer(load_library(GAMES, "mask").library)


def source(folder, text=TITLE + SCENES, **changes):
    fields = {
        "name": "Harbour Nights",
        "game": "mask",
        "game_title": "The Mask",
        "started": "2031-03-04",
        "cast": [
            Entry("1", "hero", "Moth"),
            Entry("2", "place", "the pier"),
            Entry("3", "bystander", "Ada Okoro"),
        ],
        "sections": [
            Section("deck", "Secret cards", [Line("Two of clubs")]),
            Section("cast", "The cast", [Line("Moth", "the hero")]),
            Section("saved", "The saved", [Line("Ada Okoro", "at the pier")], "Nobody."),
            Section("lost", "The lost", [], "Nobody yet."),
        ],
        "svg": SVG,
        "say": _say(),
        "labels": Labels(r"Panel \d+\.", ".+ thinks"),
        "listing": ["Map of Brackwater", "1. the pier: Saved"],
    }
    return Manuscript(folder=folder, text=text, **fields | changes)


class Made:
    def __init__(self, format_name, source, **options):
        self.format, self.warnings, self.advice = format_name, [], []
        name = "book" + "".join(ENDINGS[format_name][:1])
        options = Options(warn=self.warnings.append, advise=self.advice.append, **options)
        self.files = make(format_name, source, name, options)
        self.data = next(iter(self.files.values()))

    @cached_property
    def pdf(self):
        return PdfReader(io.BytesIO(self.data))

    @property
    def zip(self):
        return zipfile.ZipFile(io.BytesIO(self.data))

    @property
    def pages(self):
        """As markup that a browser would be given. Markdown's own HTML is let through, as on GitHub."""
        if self.format == "epub":
            names = [name for name in self.zip.namelist() if name.endswith(".xhtml")]
            assert all(ElementTree.fromstring(self.zip.read(name)) is not None for name in names)
            return [Markup(self.zip.read(name).decode()) for name in names]
        if self.format == "html":
            return [Markup(self.data.decode())]
        return [rendered(self.data.decode())]

    @cached_property
    def text(self):
        pages = self.pdf.pages if self.format == "pdf" else self.pages
        return " ".join(page.extract_text() if self.format == "pdf" else page.text for page in pages)

    @property
    def body(self):
        """Without the feet of a PDF's pages, which would break into a paragraph."""
        if self.format != "pdf":
            return self.text
        found = []
        for page in self.pdf.pages:
            page.extract_text(visitor_text=lambda text, at, *_: at[5] > 60 and found.append(text))
        return "".join(found)

    def has(self, words):
        return squeezed(words) in squeezed(self.text)


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.comments = "", [], []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += "" if self.cdata_elem == "style" else data

    def handle_comment(self, data):
        self.comments.append(data)

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def rendered(markdown):
    return Markup(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def squeezed(text):
    return "".join(text.replace("\xad", "").split())


def photo(format_name="JPEG", size=(30, 20), turn=1):
    """As a phone saves it: with where it was taken, and by whom."""
    exif, data = Image.Exif(), io.BytesIO()
    exif.update({0x8825: {1: "N", 2: (51.0, 30.0, 7.0)}, 0x013B: "Wren at home", 0x0112: turn})
    Image.new("RGB", size, "teal").save(
        data, format_name, exif=exif, comment=b"Wren at home", xmp=b"Wren at home"
    )
    return data.getvalue()


def override(folder, name, text):
    path = folder / "templates" / "book" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def png():
    Image.new("L", (2, 2)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()
