"""Nothing private leaves in a book."""

import io
from base64 import b64decode, b64encode

import pytest
from PIL import Image

from solo.engine.sheet import Line, Section
from solo.export.images import read_picture
from solo.export.reader import read_book
from solo.journal.markdown import inline
from solo.journal.prose import prose
from solo.story.cast import Entry
from tests.export.books import FORMATS, NOWHERE, SCENES, SVG, TITLE, Made, photo, source

ASIDES = [
    "Before %%secret%% after.",
    "Before <!-- secret --> after.",
    "Before %%secret\n\n- secret\n\nsecret%% after.",
    "Before <!-- secret\n\nsecret --> after.",
    "Before\n%%\nsecret\n%%\nafter.",
    "Before\n<!--\nsecret <b>\n\n# secret\n-->\nafter.",
]


def texts(journal, **options):
    return [
        block.text.strip()
        for part in read_book(source(NOWHERE, journal), **options).parts
        for block in part.blocks
    ]


def as_in_the_first_release(text):
    return text.replace("%%", "%\\%").replace("<", "&lt;").replace("#", "\\#")


@pytest.mark.parametrize("laid_out", [str, prose, inline, as_in_the_first_release])
@pytest.mark.parametrize("text", ASIDES)
def test_an_aside_is_left_out_however_it_reached_the_journal(text, laid_out):
    assert texts(laid_out(text)) == ["Before after."]
    assert "secret" in "".join(texts(laid_out(text), is_private=True))


def test_whole_scenes_can_be_put_aside():
    text = TITLE + "### Kept\n\nOne.\n\n%%\n<!-- solo:0-a -->" + SCENES + "%%\n\n### Also kept\n\nTwo."
    assert texts(text) == ["One.", "Two."]


def test_a_question_goes_with_an_answer_that_was_all_an_aside():
    assert texts("> ✎ *Why?*\n\n%%secret%%\n\n> ✎ *How?*\n\nSo.") == ["How?", "So."]


def test_marks_that_are_never_closed_hide_nothing_and_are_named():
    warnings = []
    text = f"{prose('100%% sure')}\n\n> ✎ *Why?*\n\n{prose('200%% so')} `%%code%%`"
    text += "\n<!-- solo:1-a -->\nA <!-- slip"
    assert texts(text, warn=warnings.append) == ["100%% sure", "Why?", "200%% so %%code%%", "A <!-- slip"]
    assert len(warnings) == 3 and "'<!-- slip' is in the book" in warnings[2]


@pytest.mark.parametrize("format_name", FORMATS)
def test_no_format_has_an_aside_a_note_or_a_position(tmp_path, format_name):
    (tmp_path / "me.jpg").write_bytes(photo())
    note = "> ✐ *Note*\n>\n> secret[^n]\n\n[^n]: secret\n\n"
    note += "### Last %%secret%%\n\nMoth came.\n\n![Me](me.jpg)\n\n"
    book = source(
        tmp_path,
        TITLE.replace("started:", "author: Wren %%secret%%\nstarted:") + note + "\n\n".join(ASIDES),
        cast=[Entry("1", "hero", "Moth", note="tall %%secret%%")],
        sections=[Section("cast", "Cast", [Line("Moth", "tall <!-- secret -->")])],
    )
    made = Made(format_name, book, is_story=True, cover=tmp_path / "me.jpg")
    files = list(made.files.values())
    if format_name == "epub":
        files = list(map(made.zip.read, made.zip.namelist()))
    if format_name == "html":
        files += [b64decode(image["src"].partition(",")[2]) for image in made.pages[0].all("img")]
    assert made.has("Before after.") and not made.has("secret") and made.warnings == []
    assert not [data for data in files if b"secret" in data or b"Wren at home" in data or b"Exif" in data]


@pytest.mark.parametrize("format_name", ["JPEG", "PNG", "WEBP"])
def test_a_photograph_is_turned_upright_and_says_nothing_more(tmp_path, format_name):
    (tmp_path / "me").write_bytes(photo(format_name, turn=6))
    data, ending = read_picture(tmp_path / "me")
    image = Image.open(io.BytesIO(data))
    assert (image.size, dict(image.getexif()), ending) == (
        (20, 30),
        {},
        ".png" if format_name == "PNG" else ".jpg",
    )
    assert b"Wren" not in data


def test_a_drawing_loses_its_comments_and_what_its_photographs_say(tmp_path):
    address = f"data:image/jpeg;base64,{b64encode(photo()).decode()}"
    within = f'<!-- Wren --><metadata>Wren</metadata><image width="9" height="9" href="{address}"/>'
    (tmp_path / "me.svg").write_text(SVG.replace("<rect", f"{within}<rect"))
    data, _ = read_picture(tmp_path / "me.svg")
    assert b"Wren" not in data + b64decode(data.split(b"base64,")[1].split(b'"')[0])
