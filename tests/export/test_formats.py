import re
import shutil
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from solo.engine.sheet import Line, Section
from solo.errors import SoloError
from solo.export.formats import format_for
from solo.story.cast import Entry
from tests.export.books import FORMATS, SCENES, TITLE, Made, png, source

HOSTILE = "<script>go()</script> <!-- ``` | #read(x) $x$ {{ x }} [/end] @me <a> & ]]>"
BY_HAND = """
### By hand

- first item
  1. inner item

> a quotation

| Who | Fate |
|---|---|
| Bo | ~~gone~~ |

```text
a listing
```

* * *

#### Smaller

<div onclick=go()>raw</div> and [a link](https://example.org/)

![A sketch](sketch.png)

> ◆ `2♣` `3♦` `4♥` `5♠` `Joker` `10♣` `A♣` `20` A whole hand
"""
EPUBCHECK = Path("/usr/share/java/epubcheck.jar")


@pytest.fixture
def edited(tmp_path):
    (tmp_path / "sketch.png").write_bytes(png())
    return source(tmp_path, TITLE + SCENES + BY_HAND)


@pytest.mark.parametrize("format_name", FORMATS)
def test_the_text_can_be_read_back(edited, format_name):
    made = Made(format_name, edited)
    told = [
        "Harbour Nights",
        "By Wren",
        "A game by somebody.",
        "Act One",
        "The pier",
        "Fog comes off the water.",
    ]
    told += [
        "What does it cost?",
        "I went in after her, and it was cold.",
        "A rescue",
        "Too late.",
        "at the pier",
    ]
    told += ["Nobody yet.", "first item", "inner item", "a quotation", "Fate", "gone", "a listing", "Smaller"]
    told += ["<div onclick=go()>raw</div> and a link", "A whole hand"]
    assert [words for words in told if not made.has(words)] == []
    assert not made.has("solo:") and not made.has("Secret cards")
    assert made.warnings == []


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_story_has_no_questions_or_mechanics(tmp_path, format_name):
    made = Made(format_name, source(tmp_path), is_story=True)
    assert made.has("Fog comes off the water. I went in after her") and made.has("A game by somebody.")
    assert [words for words in ("What does it cost", "A rescue", "Dockside") if made.has(words)] == []


@pytest.mark.parametrize("format_name", FORMATS)
def test_text_stays_text_in_prose_and_in_every_name(tmp_path, format_name):
    typed = HOSTILE.replace("|", "\x1b\x00|&#x202e;")
    text = f"### scene {typed}\n\nprose {typed}"
    sections = [Section("cast", "Cast", [Line(f"name {HOSTILE}\x1b", f"note {HOSTILE}")])]
    cast = [Entry("1", "hero", HOSTILE)]
    made = Made(format_name, source(tmp_path, text, name=f"title {HOSTILE}", sections=sections, cast=cast))
    for place in ("scene", "prose", "name", "note", "title"):
        assert made.has(f"{place} {HOSTILE}"), place
    assert not re.search("[\x00\u202e\x1b]", made.text)
    if format_name != "pdf":
        assert not any(page.all("script") or page.comments for page in made.pages)


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_journal_with_nothing_in_it_is_still_a_book(tmp_path, format_name):
    assert Made(format_name, source(tmp_path, "", svg="", sections=[], cast=[])).has("Harbour Nights")


def test_markdown_keeps_the_players_formatting_and_has_its_pictures_beside_it(edited):
    made = Made("md", edited)
    (page,) = made.pages
    assert {"em", "ul", "ol", "blockquote", "table", "s", "pre", "a"} <= {tag for tag, _ in page.tags}
    assert [image["src"] for image in page.all("img")] == ["book-map.svg", "book-picture-1.png"]
    assert made.files["book-picture-1.png"] == png() and b"<svg" in made.files["book-map.svg"]


def test_a_highlight_can_open_a_paragraph_in_markdown(tmp_path):
    made = Made("md", source(tmp_path, f"{TITLE}\n### Dawn\n\n==Bright== water.\n\nA rule\n\\=\n"))
    assert "\n==Bright== water." in made.data.decode()
    assert not made.pages[0].all("h1")[1:]


def test_lonelog_uses_its_notation(tmp_path):
    text = Made("lonelog", source(tmp_path)).data.decode()
    front = yaml.safe_load(text.split("---\n")[1])
    assert list(front) == ["title", "ruleset", "pcs", "start_date", "last_update"]
    assert "### S2 *The tower*" in text
    assert re.findall("```lonelog\n(.*?)\n```", text, re.DOTALL) == [
        "d: draw=Qh (Dockside)",
        "? Hero · What does it cost?",
        "d: 2d6=2,6 (A rescue) -> 6\n? Is she breathing?\n-> Yes.\n"
        "[L:the pier|Dockside]\n[N:Ada Okoro|saved]",
        "[#L:the pier]",
    ]


def test_a_name_cannot_end_a_lonelog_tag(tmp_path):
    odd = source(tmp_path, r"> ⚑ **Lost:** A\]\|B", cast=[Entry("1", "ally", "A]|B")])
    assert "[N:A)/B|lost]" in Made("lonelog", odd).data.decode()


def test_the_page_fetches_nothing_and_can_be_listened_to(edited):
    made = Made("html", edited)
    (page,) = made.pages
    assert list(made.files) == ["book.html"] and not re.search(r"url\(|@import", made.data.decode())
    assert all(image["src"].startswith("data:") and "alt" in image for image in page.all("img"))
    assert [link["href"] for link in page.all("link")] == ["data:,"]
    ids = {attributes.get("id") for _, attributes in page.tags}
    assert {link["href"][1:] for link in page.all("a") if link["href"][0] == "#"} <= ids
    labels = [span.get("aria-label") for span in page.all("span")]
    assert {"Queen of hearts", "Die: 6, kept"} <= set(labels) and made.has("1. the pier: Saved")
    levels = [int(tag[1]) for tag, _ in page.tags if re.fullmatch(r"h\d", tag)]
    assert all(levels[index + 1] <= levels[index] + 1 for index in range(len(levels) - 1))


def test_an_epub_lists_all_that_it_holds(edited):
    made = Made("epub", edited)
    first = made.zip.infolist()[0]
    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    items = ElementTree.fromstring(made.zip.read("book/book.opf")).findall(".//{*}item")
    held = {name.removeprefix("book/") for name in made.zip.namelist() if name.startswith("book/")}
    assert {item.get("href") for item in items} == held - {"book.opf"} >= {"cover.png", "map.png"}
    named = [it.get("src") or it["href"] for page in made.pages for it in page.all("img") + page.all("a")]
    assert {name.partition("#")[0] for name in named} - held == {"https://example.org/"}


@pytest.mark.skipif(
    "not config.getoption('keyword').count('epubcheck')", reason="slow: ask with -k epubcheck"
)
def test_epubcheck_passes(edited, tmp_path):
    if not (EPUBCHECK.exists() and shutil.which("java")):
        pytest.skip("epubcheck is not installed")
    edited.text += "\n**Panel 1.** A.[^1][^1]\n\n**B:** “C”\n\n[^1]: D\n\n#### E\n\n- [x] ==F==\n\nשלום\n"
    edited.text += f"\n## {HOSTILE}\n\n## Empty act\n\n{HOSTILE}\x0c"
    (tmp_path / "book.epub").write_bytes(Made("epub", edited).data)
    checked = subprocess.run(
        ["java", "-jar", EPUBCHECK, tmp_path / "book.epub"], capture_output=True, text=True
    )
    assert "No errors or warnings" in checked.stdout, checked.stderr


@pytest.mark.parametrize(
    ("typed", "path", "expected"),
    [
        (None, None, "md"),
        (None, "a.PDF", "pdf"),
        (None, "a.lonelog.md", "lonelog"),
        ("epub", "a.pdf", "epub"),
    ],
)
def test_the_format_may_come_from_the_path(typed, path, expected):
    assert format_for(typed, path and Path(path)) == expected


def test_an_unknown_format_is_refused():
    with pytest.raises(SoloError, match="Did you mean 'epub'"):
        format_for("epbu", None)
    with pytest.raises(SoloError, match=r"\.docx"):
        format_for(None, Path("a.docx"))


def test_lonelog_has_sessions_for_its_scenes_and_tags_for_everyone(tmp_path):
    cast = [
        Entry("1", "hero", "Moth"),
        Entry("2", "aspect", "Augie", pronouns="he"),
        Entry("3", "thread", "the debt"),
    ]
    before = "### Origin\n\nMoth owes Augie.\n\n> ⚑ **Unfinished:** the debt\n\n"
    before += "> ◆ `2♣` `9♥` Nine to two. Moth loses.\n"
    text = Made("lonelog", source(tmp_path, before + SCENES, cast=cast)).data.decode()
    headings = ["## Session 1", "### S1 *Origin*", "## Session 2 (Act One)", "### S2 *The pier*"]
    assert re.findall("(?m)^##.*", text)[:4] == headings
    assert (
        "[Thread:the debt|Open]\nd: draw=2c,9h (Nine to two) -> Moth loses.\n[PC:Moth]\n[N:Augie]\n```"
        in text
    )


@pytest.mark.parametrize(("caption", "is_text_enough"), [("A sketch", True), ("", False)])
def test_an_epub_says_how_accessible_it_is(edited, caption, is_text_enough):
    edited.text = edited.text.replace("A sketch", caption)
    package = ElementTree.fromstring(Made("epub", edited).zip.read("book/book.opf"))
    said = {
        (each.get("property", "").removeprefix("schema:"), each.text)
        for each in package.findall(".//{*}meta")
    }
    assert {("accessMode", "textual"), ("accessMode", "visual"), ("accessibilityHazard", "none")} <= said
    assert {"accessibilityFeature", "accessibilitySummary"} <= {name for name, _ in said}
    assert (("accessModeSufficient", "textual") in said) == is_text_enough
