import pytest

from solo.export import images
from solo.export.reader import read_book
from solo.journal.prose import prose
from tests.export.books import FORMATS, SVG, Made, png, source


@pytest.fixture
def campaign(tmp_path):
    folder = tmp_path / "campaign"
    (folder / "art").mkdir(parents=True)
    (tmp_path / "outside.png").write_bytes(png())
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "art" / "my sketch.png").write_bytes(png())
    (folder / "torn.png").write_bytes(png()[:30])
    (folder / "notes.png").write_text("not a picture")
    (folder / "still.svg").write_text(SVG)
    (folder / "script.svg").write_text(SVG.replace("<rect", "<script>go()</script><rect"))
    (folder / "handler.svg").write_text(SVG.replace("<rect", '<rect onload="go()"'))
    (folder / "linked.svg").write_text(SVG.replace("<rect", '<image href="../outside.png"/><rect'))
    return folder


def gather(folder, text):
    book, warnings = read_book(source(folder, text)), []
    return book, images.gather_images(book, folder, warnings.append), warnings


def test_a_picture_in_the_folder_is_taken_once(campaign):
    _, files, warnings = gather(
        campaign, "![a](art/my%20sketch.png) ![b](<art/my sketch.png>) ![c](still.svg)"
    )
    assert (files, warnings) == ({"picture-1.png": png(), "picture-2.svg": SVG.encode()}, [])


@pytest.mark.parametrize(
    ("path", "problem"),
    [
        ("../outside.png", "only from inside"),
        ("art/%2e%2e/%2e%2e/outside.png", "only from inside"),
        ("{outside}", "only from inside"),
        ("link.png", "only from inside"),
        ("https://example.invalid/a.png", "only from inside"),
        ("gone.png", "no such file"),
        ("art", "no such file"),
        ("torn.png", "damaged"),
        ("notes.png", "not a PNG"),
        ("script.svg", "script"),
        ("handler.svg", "script"),
        ("linked.svg", "other files"),
    ],
)
def test_any_other_gives_way_to_its_caption(campaign, path, problem):
    book, files, (warning,) = gather(
        campaign, f"![The tower]({path.format(outside=campaign.parent / 'outside.png')})"
    )
    assert not files and problem in warning
    assert [(block.kind, block.text) for block in book.parts[0].blocks] == [("paragraph", "[The tower]")]


def test_a_picture_past_the_limit_is_refused(campaign, monkeypatch):
    monkeypatch.setattr(images, "MAX_BYTES", 10)
    assert "smaller copy" in gather(campaign, "![a](still.svg)")[2][0]


@pytest.mark.parametrize("format_name", FORMATS)
def test_the_book_is_made_all_the_same(campaign, format_name):
    made = Made(format_name, source(campaign, "![The tower](torn.png)\n\n- ![](still.svg) after", svg=""))
    assert made.has("[The tower]") and made.has("after") and len(made.warnings) == 1


@pytest.mark.parametrize(
    ("text", "caption", "width"),
    [
        ("![[my sketch.png]]", "", None),
        ("![[My Sketch.png|120]]", "", "120"),
        ("![Tower|300x200](art/my%20sketch.png)", "Tower", "300"),
        ("![Room 101](art/my sketch.png)", "Room 101", None),
    ],
)
@pytest.mark.parametrize("laid_out", [str, prose])
def test_a_picture_can_be_put_in_as_obsidian_does(campaign, laid_out, text, caption, width):
    book, files, warnings = gather(campaign, laid_out(text))
    (image,) = book.parts[0].blocks[0].nodes
    assert (list(files.values()), warnings) == ([png()], [])
    assert (image.text, image.attributes.get("width")) == (caption, width)


def test_a_picture_of_too_many_pixels_is_refused(campaign, monkeypatch):
    monkeypatch.setattr("solo.export.photos.MAX_PIXELS", 3)
    assert "million pixels" in gather(campaign, "![[my sketch.png]]")[2][0]
