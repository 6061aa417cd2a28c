import pytest

from solo.export import pieces
from solo.export.book import walk
from solo.export.reader import read_book
from tests.export.books import SCENES, TITLE, Made, source, squeezed

LONG = {
    "lines": "rain on the roof  \n" * 40,
    "Chinese lines": "雨落在屋顶上。  \n" * 60,
    "sentences": "It *rained* all night. " * 40,
    "one emphasis": "So *" + "rain **and** wind  \n" * 40 + "fell*",
    "one word": "e\u0301" * 400,
    "signs": "♥" * 500,
    "quoted list": "> - " + "rain `and` [wind](https://example.org) " * 40,
    "listing": "```\n" + "rain on the roof\n" * 40 + "```",
}


def texts(book):
    blocks = walk([block for part in book.parts for block in part.blocks])
    return [block.text for block in blocks if block.kind in ("paragraph", "listing")]


@pytest.mark.parametrize("text", LONG.values(), ids=LONG)
def test_a_long_paragraph_is_cut_small_and_loses_nothing(tmp_path, monkeypatch, text):
    monkeypatch.setattr(pieces, "PIECE", 50)
    book = read_book(source(tmp_path, text))
    cut = texts(pieces.in_pieces(book))
    assert max(map(len, cut)) <= 100 and not any(it.startswith("\u0301") for it in cut)
    assert squeezed("".join(cut)) == squeezed(*texts(book))


def test_an_ordinary_book_is_not_cut(tmp_path):
    book = read_book(source(tmp_path, TITLE + SCENES + "It rained. " * 1800))
    assert pieces.in_pieces(book) == book


def test_pieces_of_every_kind_can_be_set(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "PIECE", 50)
    assert Made("pdf", source(tmp_path, "\n\n".join(LONG.values()))).text.count("rain") == 200


def test_a_cut_between_lines_does_not_show(tmp_path, monkeypatch):
    def heights():
        found = []
        page = Made("pdf", source(tmp_path, "rain on the roof  \n" * 20)).pdf.pages[4]
        page.extract_text(visitor_text=lambda text, at, *_: "rain" in text and found.append(round(at[5], 2)))
        return found

    whole = heights()
    monkeypatch.setattr(pieces, "PIECE", 50)
    assert heights() == whole and len(set(whole)) == 20
