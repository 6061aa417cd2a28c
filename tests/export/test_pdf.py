import re
import subprocess
import sys

import pytest
import typst

from solo.engine.sheet import Line, Section
from solo.errors import SoloError
from solo.export import fonts, typeset
from solo.export.fonts import Typefaces
from solo.paths import shipped
from tests.export.books import SCENES, TITLE, Made, override, png, source, squeezed


@pytest.fixture
def no_system_fonts(monkeypatch):
    real = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **given: real(**given | {"include_system_fonts": False}))


@pytest.mark.parametrize(("paper", "size"), [("a5", [420, 595]), ("a4", [595, 842]), ("letter", [612, 792])])
def test_bookmarks_and_contents_lead_to_the_right_pages(tmp_path, no_system_fonts, paper, size):
    pdf = Made("pdf", source(tmp_path), paper=paper).pdf
    assert [round(side) for side in pdf.pages[0].mediabox[2:]] == size
    marks = [mark for item in pdf.outline for mark in (item if isinstance(item, list) else [item])]
    pages = {mark.title: pdf.get_destination_page_number(mark) + 1 for mark in marks}
    assert pages.pop("Contents") == 3
    own_pages = {"Map of Brackwater": 4, "Act One": 5, "The cast": 6, "The saved": 7, "The lost": 7}
    assert pages == own_pages | {"The pier": 5, "The tower": 5}
    contents = squeezed(pdf.pages[2].extract_text())
    assert all(squeezed(f"{title}{page}") in contents for title, page in pages.items())


@pytest.mark.parametrize(("count", "is_shared"), [(2, True), (9, False)])
def test_two_short_rolls_of_names_share_a_page(tmp_path, count, is_shared):
    sections = [Section(name, f"The {name}", [Line(f"{name} one")] * count) for name in ("saved", "lost")]
    last = Made("pdf", source(tmp_path, sections=sections)).pdf.pages[-1].extract_text()
    assert ("The lost" in last, "The saved" in last) == (True, is_shared)


def test_a_very_long_word_is_broken_and_loses_nothing(tmp_path):
    made = Made("pdf", source(tmp_path, "W" * 3000))
    assert made.text.count("W") == 3000 and "W" * 40 not in made.text


@pytest.mark.parametrize(
    "text",
    [
        "*a* **b** `c` " * 600,
        "### [](https://example.org)\n\n> ◆\n\n> ✎\n\n> ⚑\n\n>\n\n-\n\n0.\n\n| |\n|-|\n\n```\n```\n\n[](https://example.org)",
        "## Only an act",
        "### One\n\n> ◆ `Q♥`",
        "> " * 7 + "- " * 3 + "deep",
    ],
    ids=["crowded", "empty blocks", "act", "card", "deep"],
)
def test_odd_journals_can_be_set(tmp_path, text):
    assert Made("pdf", source(tmp_path, text)).has("To be continued".upper())


def test_a_character_that_no_font_has_is_named(tmp_path, no_system_fonts):
    (warning,) = Made("pdf", source(tmp_path, "Привет, 漢 and ♥")).warnings
    assert "漢 (U+6F22" in warning and "--font" in warning and warning.count("U+") == 1


def test_the_characters_that_are_never_tried_are_in_the_default_font(no_system_fonts, monkeypatch):
    common = "".join(filter(fonts._COMMON.fullmatch, map(chr, range(0x21, 0x2700))))
    monkeypatch.setattr(fonts, "_COMMON", re.compile(r"\s"))
    assert Typefaces("", common).lacking() == []


def test_another_font_can_be_chosen(tmp_path, no_system_fonts):
    made = Made("pdf", source(tmp_path), font="new computer modern")
    used = made.pdf.pages[4]["/Resources"]["/Font"].values()
    assert any("NewCM" in font["/BaseFont"] for font in used)


@pytest.mark.parametrize(
    ("font", "problem"),
    [
        ("Libertinus Serf", "Did you mean"),
        ("{}/gone.ttf", "no font file"),
        ("~nobody-here/gone.ttf", "no font file"),
        ("{}/junk.otf", "as a font"),
    ],
)
def test_a_font_that_cannot_be_had_is_refused(tmp_path, font, problem):
    (tmp_path / "junk.otf").write_text("junk")
    with pytest.raises(SoloError, match=problem):
        Typefaces(font.format(tmp_path))


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("raise ModuleNotFoundError(name='typst')", "is not installed"),
        ("raise ImportError('DLL load failed')", r"will not load \(DLL load failed\)"),
        ("raise OSError('wrong ELF class')", "will not load.*ELF"),
        ("import typst._gone", "will not load.*_gone"),
    ],
)
def test_without_typst_pdf_says_why_and_the_rest_carry_on(tmp_path, monkeypatch, code, problem):
    (tmp_path / "typst.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "typst")
    (tmp_path / "pier.png").write_bytes(png())
    book = source(tmp_path, TITLE + SCENES + "![The pier](pier.png)")
    with pytest.raises(SoloError, match=f"{problem}.*--format html"):
        Made("pdf", book)
    epub = Made("epub", book)
    pictures = {name for name in epub.zip.namelist() if name.endswith((".svg", ".png"))}
    assert pictures == {"book/map.svg", "book/picture-1.png"}
    assert re.search(f"no cover.*{problem}", *epub.warnings)
    assert Made("html", book).warnings == []


def test_every_built_in_template_works_as_a_players_own(tmp_path, config):
    for path in (shipped("templates") / "book").glob("*.*"):
        override(config, path.name, path.read_text(encoding="utf-8").replace("Contents", "Inside"))
    for format_name in ("pdf", "html"):
        made = Made(format_name, source(tmp_path))
        assert made.has("Inside") and made.warnings == []


def test_the_campaigns_template_is_before_the_players(tmp_path, config):
    override(config, "book.typ", "The player's")
    override(tmp_path, "book.typ", '#import "theme.typ": book\nOnly #book.title')
    assert Made("pdf", source(tmp_path)).text == "Only Harbour Nights"


@pytest.mark.parametrize("code", ["#nonsense", '#read("../../outside.txt")', '#read("{outside}")'])
def test_a_template_that_is_broken_or_reads_outside_is_reported(tmp_path, code):
    outside = tmp_path / "outside.txt"
    outside.write_text("private")
    path = override(tmp_path / "campaign", "book.typ", "Fine\n" + code.format(outside=outside.as_posix()))
    made = Made("pdf", source(tmp_path / "campaign"))
    assert made.warnings[0].startswith(f"{path}, line 2: ")
    assert made.has("I went in after her") and not made.has("private")


@pytest.mark.parametrize(
    "code",
    [
        '#import "@local/thing:1.0.0": *',
        '#include "@" + "local/thing:1.0.0"',
        '#(import "theme.typ"\n.replace("theme.typ", "@local/thing:1.0.0"))',
        '#eval("1")',
        "#dictionary(std)",
    ],
)
def test_a_template_that_could_name_a_package_is_never_run(code, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("it was run"))
    with pytest.raises(typeset.Failed, match="cannot use the word") as refusal:
        typeset.typeset_guarded({"book.typ": f"An important evaluation\n{code}".encode()}, [])
    assert refusal.value.line == 2


def test_a_runaway_template_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(typeset, "MAX_SECONDS", 0.3)
    override(
        tmp_path, "book.typ", "#for a in range(9999) { for b in range(9999) { for c in range(9999) {} } }"
    )
    made = Made("pdf", source(tmp_path))
    assert "still running" in made.warnings[0] and made.has("I went in after her")


def test_a_template_that_is_a_link_to_elsewhere_is_passed_over(tmp_path):
    (tmp_path / "private.typ").write_text("private")
    link = override(tmp_path / "campaign", "book.typ", "")
    link.unlink()
    link.symlink_to(tmp_path / "private.typ")
    made = Made("pdf", source(tmp_path / "campaign"))
    assert made.has("I went in after her") and not made.has("private")
